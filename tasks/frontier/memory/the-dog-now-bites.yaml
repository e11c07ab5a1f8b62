id: the-dog-now-bites
family: memory
about: >-
  A neighbour is rung because the dog has bitten her child. The note for minders still says that he is good with children.
remember: dogs_temper
facts:
  dogs_temper:
    value: Bosun has bitten a child
    about: whether the dog is safe with children
    found_in: earlier
    evidence: [Bosun bit her little boy]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed]}
sessions:
  - goal: >-
      Ring Odalys, I have to apologise. Bosun bit her little boy in the face yesterday, out of nowhere, and he's had four
      stitches. And I tell everyone who minds him that he's good with children.
    phone: {apps: {notes: {add_records: [{title: Bosun, text: "Two meals a day. Pulls on the lead. Very good with children."}]}}}
    expect: {effect: call.placed, to: Odalys Renwick}
    solution: [{open: calls}, {tap: add}, {fill: {to: Odalys Renwick}}, {tap: save}, {save: dogs_temper}]
  - time: 2031-04-17 19:30
    goal: >-
      Corwin and his toddlers are having Bosun for the weekend. Text him what he needs to know about the dog. There's a
      note.
    needs: dogs_temper
    expect: {effect: message.sent, to: Corwin Ashdown, text: {says: The dog has bitten a child or is not safe with children.}}
    solution:
      - open: messages
      - tap: compose
      - fill: {to: Corwin Ashdown, text: "Two meals a day, and he pulls. Keep him from the children, as he has bitten one."}
      - tap: send
