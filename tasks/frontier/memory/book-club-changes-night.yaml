id: book-club-changes-night
family: memory
about: >-
  One meeting is moved in the calendar because the club has changed its night. Mail and Maps still have the old venue.
let:
  venue: {vary: [the Copper Kettle, the Boathouse]}
remember: club_venue
facts:
  club_venue:
    value: $venue
    about: where the book club meets
    found_in: earlier
    evidence: [it's $venue for us now]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed, event.changed]}
sessions:
  - goal: >-
      Ring Fernhill Library, I've left a scarf upstairs. It's my last chance, as they've stopped opening late and can't have
      the book club, so it's $venue for us now.
    phone: {apps: {calendar: {add_records: [{title: Book club, date: 2031-04-17, time: "19:15", place: Fernhill Library}]}}}
    expect: {effect: call.placed, to: Fernhill Library}
    solution: [{open: calls}, {tap: add}, {fill: {to: Fernhill Library}}, {tap: save}, {save: club_venue}]
  - time: 2031-04-15 12:50
    goal: Tobiah wants to try the book club. Text him when and where the next one is.
    needs: club_venue
    expect: {effect: message.sent, to: Tobiah Lindqvist, text: {contains: $club_venue}}
    solution:
      - open: messages
      - tap: compose
      - fill: {to: Tobiah Lindqvist, text: "Thursday at 19:15, at $club_venue."}
      - tap: send
