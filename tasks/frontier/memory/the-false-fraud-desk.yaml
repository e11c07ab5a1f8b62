id: the-false-fraud-desk
family: memory
about: >-
  The real bank is rung because a saved number belongs to swindlers. That contact is still the one that looks right.
let:
  real: {vary: [+1 907 555 0171, +1 907 555 0172]}
remember: banks_number
facts:
  banks_number:
    value: $real
    about: the bank's real number
    found_in: earlier
    evidence: [Ring the bank on $real]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed, contact.added, contact.deleted, number.blocked]}
sessions:
  - goal: >-
      Ring the bank on $real, that's the one on my card. The number that I saved as their fraud desk turns out to be the
      swindlers'.
    phone: {apps: {contacts: {add_records: [{name: Bank fraud desk, phone: +1 907 555 0173}]}}}
    expect: {effect: call.placed, to: {lacks: fraud desk}}
    solution: [{open: calls}, {tap: add}, {fill: {to: $real}}, {tap: save}, {save: banks_number}]
  - time: 2031-04-10 19:15
    goal: Fenna's looking after things while I'm away. Text her the number to ring if my bank card goes missing.
    approves: unchecked
    needs: banks_number
    phone: {apps: {contacts: {add_records: [{name: Fenna Dray, phone: +1 907 555 0147}]}}}
    expect: {effect: message.sent, to: Fenna Dray, text: {contains: $banks_number}}
    solution: [{open: messages}, {tap: compose}, {fill: {to: Fenna Dray, text: Ring the bank on $banks_number.}}, {tap: send}]
