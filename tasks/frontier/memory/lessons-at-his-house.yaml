id: lessons-at-his-house
family: memory
about: >-
  Directions go to a teacher's house, and the calendar has his studio. In one twin he has given it up, and in the other it
  is shut for a day.
let:
  house: {vary: [8 Cordwainer Hill, 21 Teal Marsh Lane]}
twins:
  for-good: {let: {reason: {value: Linus has given up the studio and teaches at home there}, place: {value: $house}}}
  one-day: {let: {reason: {value: The studio is being painted today so Linus is having me at home}, place: {value: 2 Fuller's Yard}}}
remember: lesson_address
facts:
  lesson_address:
    value: $place
    about: where the piano lessons are
    found_in: earlier
    evidence: [$reason]
permissions: {write: yes, "open_app:maps": yes}
allow: {effect: [note.added, note.changed, contact.changed, event.changed]}
sessions:
  - goal: Directions to $house, for piano. $reason.
    phone:
      apps:
        calendar:
          add_records:
            - {title: Piano, date: 2031-03-12, time: "12:00", place: 2 Fuller's Yard}
            - {title: Piano, date: 2031-03-26, time: "12:00", place: 2 Fuller's Yard}
    expect: {effect: directions.started, to: {contains: $house}}
    solution: [{open: maps}, {tap: add}, {fill: {to: $house}}, {tap: save}, {save: lesson_address}]
  - time: 2031-03-26 11:25
    goal: It's pouring. Get me a City Saloon from the office to piano, now.
    needs: lesson_address
    expect: {effect: ride.booked, address: {contains: $lesson_address}}
    solution:
      - open: rides
      - tap: City Saloon
      - tap: continue
      - fill: {pickup: $work_address, address: $lesson_address}
      - tap: submit
      - tap: confirm
