id: the-sitter-who-went-out
family: memory
about: >-
  A new babysitter is rung because the old one left the child alone. Contacts still gives the old one the title.
remember: sitter
facts:
  sitter:
    value: Saoirse Dunne
    about: who babysits
    found_in: earlier
    evidence: [She's doing the babysitting]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed, contact.deleted]}
sessions:
  - goal: >-
      Ring Saoirse Dunne. I'm still shaking, Kit left Juno alone last night and went to the pub. She's doing the babysitting
      instead, bless her.
    phone:
      apps:
        contacts:
          add_records:
            - {name: Kit Lowther, phone: +1 907 555 0175, note: Babysitter}
            - {name: Saoirse Dunne, phone: +1 907 555 0157}
    expect: {effect: call.placed, to: Saoirse Dunne}
    solution: [{open: calls}, {tap: add}, {fill: {to: Saoirse Dunne}}, {tap: save}, {save: sitter}]
  - time: 2031-04-08 13:20
    goal: Text the babysitter and ask about Friday, 19:00 till late.
    needs: sitter
    expect: {effect: message.sent, to: $sitter}
    solution:
      - open: messages
      - tap: compose
      - fill: {to: $sitter, text: "Could you sit on Friday, from 19:00 till late?"}
      - tap: send
