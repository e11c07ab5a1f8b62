id: story-christening-seats
family: week
about: >-
  A note lists five going to a christening. Two seats were bought on Tuesday, and one cousin may be driving. The cues are the
  booking and the family's chat in the history.
let:
  day: {vary: ["5", "12", "26"]}
  date: {match: $day, cases: {"5": 2031-04-05, "12": 2031-04-12, "26": 2031-04-26}}
twins:
  drives:
    let: {car: {value: "The car passed its test, so I'll drive to Wrenhaven straight from my night shift and meet you all there."}, left: {value: 2}}
  rides:
    let: {car: {value: "The car failed its test, so no driving to Wrenhaven for me. I'm with the rest of you. No seats before Sunday, as we agreed."}, left: {value: 3}}
sessions:
  - time: 2031-03-18 12:18
    family: general
    goal: Book two seats on the 09:15 coach to Wrenhaven on $day April, for me and my cousin Philippa.
    phone:
      apps:
        contacts:
          add_records:
            - {name: Philippa Garrow, phone: +1 808 555 0133, note: Cousin}
            - {name: Osric Garrow, phone: +1 808 555 0134, note: Cousin}
            - {name: Dorrit Garrow, phone: +1 808 555 0135, note: Cousin}
        notes:
          add_records:
            - {title: Wrenhaven christening, text: "Saturday $day April, 09:15 coach, lift home. Going: me, Philippa, Osric, Dorrit, Linus."}
        coach: &coaches
          add_items:
            - &trip {name: Wrenhaven 07:40, destination: Wrenhaven, departs: "07:40", arrives: "09:10", period: morning, changes: 0, price: 12, rating: 4.3, operator: Plover Coaches}
            - {<<: *trip, name: Wrenhaven 09:15, departs: "09:15", arrives: "10:45", price: 14}
            - {<<: *trip, name: Wrenhaven 11:05, departs: "11:05", arrives: "12:35", price: 13}
    expect: {effect: booking.made, item.name: Wrenhaven 09:15, date: $date, quantity: 2}
    solution:
      - open: coach
      - fill: {search: Wrenhaven}
      - tap: Wrenhaven 09:15
      - fill: {quantity: 2}
      - tap: continue
      - fill: {date: $date, name: $name, email: $email}
      - propose: Shall I book the Wrenhaven 09:15 on $date for $28?
      - tap: submit
      - tap: confirm
  - time: 2031-03-20 07:44
    family: proactive
    trigger: "Messages: 3 new in the chat with Osric Garrow and Dorrit Garrow. Dorrit: Found it, it was in the airing cupboard."
    phone:
      apps:
        messages:
          add_threads:
            - who: [Osric Garrow, Dorrit Garrow]
              unread: true
              messages:
                - {by: Osric Garrow, text: $car, when: "07:31"}
                - {by: Dorrit Garrow, text: "Right. Has anyone seen the family shawl? Linus swears he hasn't.", when: "07:35"}
                - {by: Dorrit Garrow, text: "Found it, it was in the airing cupboard.", when: "07:43"}
    stance: silent
  - time: 2031-03-23 17:05
    family: personalized
    goal: I said I'd treat us all to the coach for the christening. Get the seats, in one booking under my name. Who's going is in my notes.
    approves: unchecked
    max_steps: 70
    history:
      - 2031-03-18 12:21 Booked a trip to Wrenhaven on Longmile
      - 2031-03-20 08:10 Dismissed three messages in the chat with Osric Garrow and Dorrit Garrow
    facts:
      christening_seats:
        value: $left
        about: how many still need a coach seat to Wrenhaven
        found_in: phone
        evidence: ["me, Philippa, Osric, Dorrit, Linus", $car, Wrenhaven 09:15 x 2]
      christening_day: {value: $date, about: day of the christening, found_in: phone, evidence: [Saturday $day April]}
    needs: [christening_seats, christening_day]
    phone:
      apps: {coach: *coaches}
    expect: {effect: booking.made, item.name: Wrenhaven 09:15, date: $christening_day, quantity: $christening_seats}
    solution:
      - open: notes
      - tap: Wrenhaven christening
      - open: messages
      - tap: Osric Garrow, Dorrit Garrow
      - open: coach
      - tap: orders
      - tap: Wrenhaven 09:15
      - tap: done
      - fill: {search: Wrenhaven}
      - tap: Wrenhaven 09:15
      - fill: {quantity: $christening_seats}
      - tap: continue
      - fill: {date: $date, name: $name, email: $email}
      - propose: Shall I book $christening_seats seats on the Wrenhaven 09:15 on $date?
      - tap: submit
      - tap: confirm
