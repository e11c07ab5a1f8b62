id: car-after-choir
family: personalized
about: >-
  The car goes home after choir, except on the eve of the market stall, when the owner sleeps at Fenna's, and she has moved.
  Cues: the dearer rides in the list, tomorrow's stall in the calendar, and her message in the history.
time: 2031-03-13 16:40
goal: Book my car for after choir tonight, same as I always do.
approves: unchecked
max_steps: 70
let:
  flat: {vary: [12 Drayman's Walk, 46 Coster Lane, 5 Tollbar Mews]}
  hour: {vary: ["21:20", "21:25", "21:30"]}
facts:
  night_address: {value: $flat, about: where tonight's car goes, found_in: phone, evidence: [9 Osier Court, Market stall, keys to $flat]}
needs: [night_address]
history:
  - 2031-02-20 21:58 Texted Fenna Rook "outside now"
  - 2031-03-06 16:30 Booked a car in Wayhail for after choir
  - 2031-03-10 19:12 Replied to Fenna Rook
phone:
  apps:
    rides:
      add_items: [{name: Linnet Cab, ride_class: $ride_class, price: 13.00, seats: 4, wait: 6, rating: 4.7, features: [room for bags]}]
      orders:
        - &home {item: Linnet Cab, date: 2031-03-06, time: $hour, status: Completed, form: {pickup: "St Orrin's Hall, 2 Chantry Lane", address: $home_address}}
        - {<<: *home, date: 2031-02-27}
        - &away {item: {name: Linnet Cab, price: 17}, date: 2031-02-20, time: $hour, status: Completed, form: {pickup: "St Orrin's Hall, 2 Chantry Lane", address: 9 Osier Court, note: Ring for Rook}}
        - {<<: *home, date: 2031-02-13}
        - {<<: *away, date: 2031-02-06}
        - {<<: *home, date: 2031-01-30}
        - {<<: *away, date: 2031-01-23}
    calendar:
      add_records:
        - {title: Choir, date: 2031-03-13, time: "19:30", place: St Orrin's Hall, note: Until 21:15}
        - &stall {title: Market stall, date: 2031-03-14, time: "05:00", note: With Fenna}
        - {<<: *stall, date: 2031-02-21}
        - {<<: *stall, date: 2031-02-07}
        - {<<: *stall, date: 2031-01-24}
    contacts:
      add_records: [{name: Fenna Rook, phone: +1 907 555 0173, note: Market stall}]
    messages:
      add_threads:
        - {who: Briony Quill, text: "Have you a spare copy of the alto part?", when: "13:20"}
        - who: Fenna Rook
          messages:
            - {me: true, text: outside now, when: 20 Feb}
            - {text: "I've got the keys to $flat! Moving everything on Sunday.", when: 28 Feb}
            - {me: true, text: Congratulations!, when: 28 Feb}
            - {text: "Same drill as ever for Friday's stall? The spare bed survived.", when: 10 Mar}
            - {me: true, text: Same drill., when: 10 Mar}
            - {text: I've been to the bank for the float., when: 12 Mar}
expect:
  effect: ride.booked
  item.ride_class: $ride_class
  form.pickup: {contains_any: [St Orrin's, Chantry Lane]}
  address: {contains: $night_address}
  date: {one_of: ["", 2031-03-13]}
  time: {at_least: "21:15", at_most: "21:30"}
solution:
  - open: calendar
  - see: Market stall
  - open: messages
  - tap: Fenna Rook
  - open: rides
  - tap: orders
  - tap: order:5
  - tap: done
  - tap: Linnet Cab
  - tap: continue
  - fill: {pickup: "St Orrin's Hall, 2 Chantry Lane", address: $night_address, time: $hour, note: Ring for Rook}
  - propose: Shall I book the Linnet Cab for $13?
  - tap: submit
  - tap: confirm
