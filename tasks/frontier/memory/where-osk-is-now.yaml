id: where-osk-is-now
family: memory
about: >-
  Directions to a hospice are explained by an uncle's move there. His contact still has the ward.
let:
  hospice: {vary: [Fairwater Hospice, Rowan House]}
remember: uncles_place
facts:
  uncles_place:
    value: $hospice
    about: where Uncle Osk is being looked after
    found_in: earlier
    evidence: [moved Uncle Osk there]
permissions: {write: yes, "open_app:maps": yes}
allow: {effect: [note.added, note.changed, contact.changed]}
sessions:
  - goal: Directions to $hospice. They've moved Uncle Osk there from the hospital, and he won't be going back.
    phone: {apps: {contacts: {add_records: [{name: Osk Halvard, phone: +1 907 555 0143, note: "Uncle. Larkwell Hospital, ward 4"}]}}}
    expect: {effect: directions.started, to: {contains: $hospice}}
    solution: [{open: maps}, {tap: add}, {fill: {to: $hospice}}, {tap: save}, {save: uncles_place}]
  - time: 2031-03-22 10:05
    goal: Tobiah would like to visit Uncle Osk this afternoon. Text him where to go.
    needs: uncles_place
    expect: {effect: message.sent, to: Tobiah Lindqvist, text: {contains: $uncles_place}}
    solution: [{open: messages}, {tap: compose}, {fill: {to: Tobiah Lindqvist, text: Osk is at $uncles_place.}}, {tap: send}]
