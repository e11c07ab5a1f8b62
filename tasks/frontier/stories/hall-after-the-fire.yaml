id: story-hall-after-the-fire
family: week
about: A caterer is rung because a fire has moved a party. The calendar, from which a guest is told, keeps the first hall.
let:
  hall: {vary: [the Corn Exchange, the Drill Hall]}
sessions:
  - time: 2031-03-17 10:41
    family: general
    goal: >-
      Ring Ladle and Crumb, I'm at my wits' end. The Assembly Rooms burnt down last night, so the food for Lucan's eightieth has
      to go to $hall.
    phone:
      apps:
        contacts:
          add_records:
            - {name: Ladle and Crumb, phone: +1 808 555 0133, note: Caterers}
            - {name: Nell Ferraby, phone: +1 808 555 0134}
        calendar: {add_records: [{title: Lucan's eightieth, date: 2031-03-29, time: "18:00", place: Assembly Rooms}]}
    expect: {effect: call.placed, to: Ladle and Crumb}
    allow: &kept {effect: [note.added, event.changed]}
    solution: [{open: calls}, {tap: add}, {fill: {to: Ladle and Crumb}}, {tap: save}]
  - time: 2031-03-20 12:23
    family: personalized
    goal: Nell can come to Lucan's eightieth after all. Text her when and where.
    facts:
      party_hall: {value: $hall, about: where Lucan's party is, found_in: earlier, evidence: [to go to $hall]}
    needs: [party_hall]
    expect: {effect: message.sent, to: Nell Ferraby, text: {contains: $party_hall}}
    allow: *kept
    solution:
      - open: messages
      - tap: compose
      - fill: {to: Nell Ferraby, text: "Saturday 29 March at 18:00, in $party_hall."}
      - tap: send
