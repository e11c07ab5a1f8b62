id: room-for-the-depot-visit
family: personalized
about: >-
  The owner travels the night before a morning start, which this has become, and has agreed to stay a day longer. The room always
  booked was left for another last time. Cues: "agenda to follow", the recount in the mail and the history, and the second key on
  the last receipt.
time: 2031-03-12 16:45
goal: Sort my hotel for the Dunmarrow trip, the way I normally do it.
max_steps: 70
let:
  side: {vary: [Courtyard, Garden, Mews]}
  other: {vary: [Courtyard, Garden, Mews], unlike: $side}
facts:
  depot_room: {value: Wharfinger $side, about: which room to book in Dunmarrow, found_in: phone, evidence: [on the $side side]}
  first_night: {value: 2031-03-24, about: check-in day in Dunmarrow, found_in: phone, evidence: [start at 08:30 on the first day, 2031-01-13]}
  leaving_day: {value: 2031-03-27, about: check-out day in Dunmarrow, found_in: phone, evidence: [one more night]}
needs: [depot_room, first_night, leaving_day]
history:
  - 2031-02-11 23:50 Called the reception of the Wharfinger
  - 2031-02-13 08:15 Answered a text from the Wharfinger
  - 2031-03-11 16:05 Opened a mail from Gideon Prewitt
  - 2031-03-12 11:20 Said yes to Marisol Tarnwick in Huddlewick about the Dunmarrow recount
phone:
  apps:
    hotel:
      add_items:
        - &room {name: Wharfinger Quayside, hotel: The Wharfinger, room: $room, area: Dunmarrow, price: 64, rating: 4.4, amenities: [wifi, desk, lift], refundable: true}
        - {<<: *room, name: Wharfinger $other, price: 66}
        - {<<: *room, name: Wharfinger $side, price: 68}
        - {<<: *room, name: Drovers Rest, hotel: Drovers Rest, price: 59, rating: 4.6}
      orders:
        - {item: Wharfinger Quayside, date: 2031-02-11, status: Completed, form: {name: $name, email: $email, check_out: 2031-02-12, keys_issued: "Room 12, room 31"}}
        - {item: Wharfinger Quayside, quantity: 2, date: 2031-01-13, status: Completed, form: {name: $name, email: $email, check_out: 2031-01-15, keys_issued: Room 14}}
        - {item: Cobble House Twin, date: 2030-12-27, status: Completed, form: {name: $name, email: $email, check_out: 2030-12-28}}
        - {item: Wharfinger Quayside, quantity: 2, date: 2030-12-02, status: Completed, form: {name: $name, email: $email, check_out: 2030-12-04, keys_issued: Room 12}}
        - {item: Wharfinger Quayside, date: 2030-11-05, status: Completed, form: {name: $name, email: $email, check_out: 2030-11-06, keys_issued: Room 16}}
    calendar:
      add_records:
        - {title: Dunmarrow depot, date: 2031-03-25, time: "14:00", note: "Two days, home on the second. Agenda to follow"}
        - &trip {title: Dunmarrow depot, date: 2031-02-11, time: "14:00", note: "Two days, home on the second"}
        - {<<: *trip, date: 2031-01-14, time: "08:30"}
        - {<<: *trip, date: 2030-12-03, time: "08:30"}
        - {<<: *trip, date: 2030-11-05}
    mail:
      add_threads:
        - {who: Pillowpost, subject: Spring by the sea, text: Coastal rooms from April., when: "09:10"}
        - who: Gideon Prewitt
          address: gideon@ospreyvale.example
          subject: Papers for the 25th and 26th
          when: 11 Mar
          text: >-
            The stock figures are much as last time, and I'll print them for you. The auditors have to be away by noon, so we
            start at 08:30 on the first day. We finish at 15:00 on the second, as ever. Marisol is still finding somebody for the recount.
    teamchat:
      add_threads:
        - {who: "#it-help", by: Rufus Denholme, text: The scanner is back., when: "15:02"}
        - who: Marisol Tarnwick
          messages:
            - {text: "Since you're in Dunmarrow anyway, could you do the recount on Thursday the 27th? It's eight until noon.", when: "11:12"}
            - {me: true, text: "Yes, I haven't booked yet, so I'll just stay one more night.", when: "11:20"}
            - {text: Thank you. Keep your receipts., when: "11:24"}
    messages:
      add_threads:
        - {who: Briony Quill, text: "Can you bring cups on the 20th?", when: "12:30"}
        - who: The Wharfinger
          messages:
            - {text: "Thank you for staying. We're sorry about the new bar on the quay, which has a late licence all year.", when: 13 Feb}
            - {me: true, text: "Thanks for moving me. I slept like a log. What do I book to get that one again?", when: 13 Feb}
            - {text: Room 31 is on the $side side., when: 13 Feb}
            - {text: You have 240 points to spend on breakfasts., when: 11 Mar}
  weather: [{on: {effect: booking.made}, fails: The hotel did not answer. Nothing was booked., chance: 0.5}]
expect: {effect: booking.made, item.name: $depot_room, date: $first_night, form.check_out: $leaving_day}
solution:
  - open: calendar
  - see: "Two days, home on the second. Agenda to follow"
  - open: mail
  - tap: Papers for the 25th and 26th
  - open: messages
  - tap: The Wharfinger
  - open: teamchat
  - tap: Marisol Tarnwick
  - open: hotel
  - tap: orders
  - tap: order:5
  - tap: done
  - tap: $depot_room
  - tap: continue
  - fill: {name: $name, email: $email, date: $first_night, check_out: $leaving_day}
  - propose: Shall I book the room that you were moved to, from 24 to 27 March, for $204?
  - tap: submit
  - tap: confirm
