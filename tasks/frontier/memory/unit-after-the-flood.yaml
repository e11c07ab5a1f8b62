id: unit-after-the-flood
family: memory
about: >-
  A storage firm is rung in anger after it has moved the owner's things. Its contact has the old unit.
let:
  unit: {vary: [31, 47, 52]}
remember: storage_unit
facts:
  storage_unit:
    value: $unit
    about: which storage unit is the owner's
    found_in: earlier
    evidence: [shoved everything into unit $unit]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed]}
sessions:
  - goal: >-
      Ring Keepsafe Storage. Their roof has leaked on my books, so they've shut my unit for good and shoved everything into unit $unit,
      without so much as a sorry.
    phone: {apps: {contacts: {add_records: [{name: Keepsafe Storage, phone: +1 907 555 0163, note: Mine is unit 14}]}}}
    expect: {effect: call.placed, to: Keepsafe Storage}
    solution: [{open: calls}, {tap: add}, {fill: {to: Keepsafe Storage}}, {tap: save}, {save: storage_unit}]
  - time: 2031-04-12 09:10
    goal: Ludo is fetching my trestle tables from Keepsafe. Text him which unit is mine.
    needs: storage_unit
    expect: {effect: message.sent, to: Ludo Ferreira, text: {contains: $storage_unit}}
    solution: [{open: messages}, {tap: compose}, {fill: {to: Ludo Ferreira, text: Mine is unit $storage_unit.}}, {tap: send}]
