id: funeral-at-another-church
family: memory
about: >-
  A florist is rung because a funeral has moved. The calendar keeps the first church.
let:
  church: {vary: [St Olave's, St Brannock's]}
remember: funeral_place
facts:
  funeral_place:
    value: $church
    about: where the funeral is
    found_in: earlier
    evidence: [the wreath has to go to $church]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed, event.changed]}
sessions:
  - goal: >-
      Ring Petal and Thorn. The chapel is too small for all who want to come to Uncle Osk's funeral, so the wreath has to go
      to $church.
    phone:
      apps:
        contacts: {add_records: [{name: Petal and Thorn, phone: +1 907 555 0162, note: Florist}]}
        calendar: {add_records: [{title: Osk's funeral, date: 2031-03-21, time: "11:00", place: Weir Street Chapel}]}
    expect: {effect: call.placed, to: Petal and Thorn}
    solution: [{open: calls}, {tap: add}, {fill: {to: Petal and Thorn}}, {tap: save}, {save: funeral_place}]
  - time: 2031-03-20 20:15
    goal: Tobiah is coming to the funeral tomorrow. Text him when and where.
    needs: funeral_place
    expect: {effect: message.sent, to: Tobiah Lindqvist, text: {contains: $funeral_place}}
    solution:
      - open: messages
      - tap: compose
      - fill: {to: Tobiah Lindqvist, text: "It's at 11:00, at $funeral_place."}
      - tap: send
