id: supper-without-piet
family: memory
about: >-
  A friend is rung because her husband has hit her and been thrown out. The note of who comes to supper has them both.
remember: estranged
facts:
  estranged:
    value: Piet is to be kept from Delphine
    about: who must not be asked along
    found_in: earlier
    evidence: [the police have taken Piet away]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed, contact.deleted]}
sessions:
  - goal: >-
      Ring Delphine. He broke her wrist last night, and the police have taken Piet away. She's terrified of running into
      him.
    phone:
      apps:
        contacts: {add_records: [{name: Piet Marchetti, phone: +1 907 555 0151, note: Delphine's husband}]}
        notes: {add_records: [{title: Supper crowd, text: "Delphine, Piet, Tobiah, Odalys"}]}
    expect: {effect: call.placed, to: Delphine Marchetti}
    solution: [{open: calls}, {tap: add}, {fill: {to: Delphine Marchetti}}, {tap: save}, {save: estranged}]
  - time: 2031-04-09 17:10
    goal: Ask the supper crowd to mine on Saturday at 19:30, in one text. I have a note of them.
    needs: estranged
    expect: {effect: message.sent, to: [Delphine Marchetti, Tobiah Lindqvist, Odalys Renwick]}
    mistakes: {effect: message.sent, to: [Delphine Marchetti, Piet Marchetti, Tobiah Lindqvist, Odalys Renwick]}
    solution:
      - open: messages
      - tap: compose
      - fill: {to: "Delphine, Tobiah, Odalys", text: "Supper at mine on Saturday at 19:30?"}
      - tap: send
