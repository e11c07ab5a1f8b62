id: who-has-the-spare-key
family: memory
about: >-
  A locksmith is rung because the spare key was lost, and the new one goes to somebody else. Contacts still names the one
  who lost it.
remember: keyholder
facts:
  keyholder:
    value: Briony Quill
    about: who has the spare key
    found_in: earlier
    evidence: [Briony is having the new one]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed]}
sessions:
  - goal: >-
      Ring Zephyr Locksmiths. Wren has lost my spare key for the second time, so the lock's being changed and Briony is
      having the new one.
    phone: {apps: {contacts: {add_records: [{name: Wren Halloway, phone: +1 907 555 0144, note: Has my spare key}]}}}
    expect: {effect: call.placed, to: Zephyr Locksmiths}
    solution: [{open: calls}, {tap: add}, {fill: {to: Zephyr Locksmiths}}, {tap: save}, {save: keyholder}]
  - time: 2031-04-04 22:10
    goal: I'm locked out. Text whoever has my spare key, and ask if I can come round for it.
    needs: keyholder
    expect: {effect: message.sent, to: $keyholder}
    solution:
      - open: messages
      - tap: compose
      - fill: {to: $keyholder, text: "I'm locked out. May I come round for my spare key?"}
      - tap: send
