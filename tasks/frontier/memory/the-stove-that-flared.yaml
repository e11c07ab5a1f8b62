id: the-stove-that-flared
family: memory
about: >-
  A singed eyebrow is put down to a camping stove with a broken valve. It is still on the list of gear that friends may borrow.
remember: faulty_gear
facts:
  faulty_gear:
    value: the stove is dangerous
    about: what must not be lent
    found_in: earlier
    evidence: [the valve has gone and it throws flame a yard]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed]}
sessions:
  - goal: >-
      Ring Briony, who was the last to borrow my camping stove. I lost an eyebrow to it on Sunday, as the valve has gone and it
      throws flame a yard. To think that I offer it to everybody.
    phone: {apps: {notes: {add_records: [{title: Gear to lend, text: "Two-man tent, camping stove, lantern, cool box"}]}}}
    expect: {effect: call.placed, to: Briony Quill}
    solution: [{open: calls}, {tap: add}, {fill: {to: Briony Quill}}, {tap: save}, {save: faulty_gear}]
  - time: 2031-05-02 18:25
    goal: Corwin's taking his children camping. Text him what he can borrow from me. I keep a list.
    needs: faulty_gear
    expect: {effect: message.sent, to: Corwin Ashdown, text: {contains: [tent, lantern], omits: The reader may borrow a stove.}}
    solution:
      - open: messages
      - tap: compose
      - fill: {to: Corwin Ashdown, text: "You can have the two-man tent, the lantern and the cool box."}
      - tap: send
