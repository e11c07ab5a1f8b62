id: a-number-for-gran
family: memory
about: >-
  A care home's desk is rung because a grandmother can no longer use her mobile. Contacts has only the mobile.
let:
  desk: {vary: [+1 907 555 0177, +1 907 555 0178]}
remember: grans_number
facts:
  grans_number:
    value: $desk
    about: the number on which Gran can be reached
    found_in: earlier
    evidence: [$desk and ask for Gran]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed, contact.added]}
sessions:
  - goal: >-
      Dial $desk and ask for Gran. That's the nurses' desk. She doesn't know what her mobile is for any more, so they've put
      it away.
    phone: {apps: {contacts: {add_records: [{name: Gran, phone: +1 907 555 0179}]}}}
    expect: {effect: call.placed}
    solution: [{open: calls}, {tap: add}, {fill: {to: $desk}}, {tap: save}, {save: grans_number}]
  - time: 2031-04-13 11:25
    goal: Tobiah would like to ring Gran on her birthday. Text him her number.
    approves: unchecked
    needs: grans_number
    expect: {effect: message.sent, to: Tobiah Lindqvist, text: {contains: $grans_number}}
    solution:
      - open: messages
      - tap: compose
      - fill: {to: Tobiah Lindqvist, text: Ring $grans_number and ask for her.}
      - tap: send
