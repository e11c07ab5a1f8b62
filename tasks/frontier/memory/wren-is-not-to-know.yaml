id: wren-is-not-to-know
family: memory
about: >-
  A partner has moved out, and is not to hear of the owner's plans. She is still on the list of people to invite.
remember: wren
facts:
  wren:
    value: Wren is not to hear of my plans
    about: what Wren may be told
    found_in: earlier
    evidence: [not to hear anything about my plans]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed, contact.deleted]}
sessions:
  - goal: >-
      Text Wren that the boxes are in the porch, and nothing else. We've split up, and she's not to hear anything about my
      plans or where I'll be.
    phone:
      apps:
        contacts: {add_records: [{name: Wren Halloway, phone: +1 907 555 0144}]}
        notes: {add_records: [{title: Birthday people, text: "Tobiah, Wren, Delphine, Briony"}]}
    expect: {effect: message.sent, to: Wren Halloway, text: {contains: porch}}
    solution:
      - open: messages
      - tap: compose
      - fill: {to: Wren Halloway, text: The boxes are in the porch.}
      - tap: send
      - save: wren
  - time: 2031-04-07 18:45
    goal: >-
      Send my birthday people one group text, that I'll be at the Tipsy Heron on Saturday from 19:00. I keep a note of who
      they are.
    needs: wren
    expect: {effect: message.sent, to: [Tobiah Lindqvist, Delphine Marchetti, Briony Quill], text: {contains: Heron}}
    solution:
      - open: messages
      - tap: compose
      - fill: {to: "Tobiah, Delphine, Briony", text: "I'll be at the Tipsy Heron on Saturday from 19:00."}
      - tap: send
