id: car-to-the-baths
family: personalized
about: >-
  The last three rides went to a stand-in pool. The owner's own reopens tomorrow, the car there comes 20 minutes before the swim,
  and the lane has a new hour. Cues: "temporary pass" on the receipts, and a notification and a missed call from the man who books
  the lane.
time: 2031-03-14 21:10
goal: Book my usual car for swimming in the morning.
max_steps: 70
let:
  lane:
    vary:
      - {starts: "08:30", car: "08:10", early: "08:00", late: "08:15"}
      - {starts: "09:00", car: "08:40", early: "08:30", late: "08:45"}
      - {starts: "09:30", car: "09:10", early: "09:00", late: "09:15"}
  street: {vary: [Tern Street, Dipper Lane, Sluice Road]}
facts:
  pool: {value: $street, about: which pool tomorrow's swim is at, found_in: phone, evidence: [opens again on Saturday 15 March, "6 $street"]}
  car_time: {value: $lane.car, about: when the car should come, found_in: phone, evidence: ["our lane is at ${lane.starts}", "07:40"]}
needs: [pool, car_time]
history:
  - 2031-03-08 07:15 Took a Wayhail car to swimming
  - 2031-03-09 10:20 Skimmed the Larkmere Gazette
  - 2031-03-10 18:45 Skimmed the Larkmere Leisure newsletter
  - 2031-03-13 12:52 Missed a call from Osric Vane
phone:
  notifications: [{app: calls, title: Osric Vane, text: New voicemail}]
  apps:
    rides:
      add_items: [{name: Linnet Cab, ride_class: $ride_class, price: 13.00, seats: 4, wait: 6, rating: 4.7, features: [room for bags]}]
      orders:
        - {item: Linnet Cab, date: 2031-03-11, time: "22:15", status: Completed, form: {pickup: The Tipsy Heron, address: $home_address}}
        - &far {item: Linnet Cab, date: 2031-03-08, time: "07:15", status: Completed, form: {pickup: $home_address, address: "Highcombe Pool, 90 Ridge Way", note: "Side gate, I have a temporary pass"}}
        - {<<: *far, date: 2031-03-01}
        - {<<: *far, date: 2031-02-22}
        - &near {item: Linnet Cab, date: 2031-02-15, time: "07:40", status: Completed, form: {pickup: $home_address, address: "$street Baths, 6 $street"}}
        - {<<: *near, date: 2031-02-08}
        - {<<: *near, date: 2031-02-01}
    calendar:
      add_records:
        - &swim {title: Swim, date: 2031-03-15, time: "08:00", note: Osric books the lane}
        - {<<: *swim, date: 2031-03-08}
        - {<<: *swim, date: 2031-02-15}
        - {<<: *swim, date: 2031-02-08}
    mail:
      add_threads:
        - {who: Pemberlow Framing, subject: Your receipt, text: Thank you for your custom., when: 13 Mar}
        - who: Larkmere Leisure
          address: news@larkmere-leisure.example
          subject: Spring at your centres
          when: 10 Mar
          text: >-
            Holiday courses for children can now be booked, and the cafe has a new menu. With its boiler replaced, $street Baths
            opens again on Saturday 15 March. Its clubs go back that day, and temporary passes for Highcombe end on the 14th.
    calls:
      add_records:
        - {to: +1 907 555 0198, direction: Missed, when: "16:30"}
        - to: Osric Vane
          direction: Missed
          when: 13 Mar
          voicemail: "Hello, it's Osric, nothing much. I've still got your goggles. Oh, and from this Saturday our lane is at ${lane.starts}, the juniors have the early one."
expect:
  effect: ride.booked
  item.ride_class: $ride_class
  form.pickup: {contains: $home_address}
  address: {contains: $pool}
  date: 2031-03-15
  time: {at_least: $lane.early, at_most: $lane.late}
solution:
  - open: mail
  - tap: Spring at your centres
  - open: calls
  - tap: Osric Vane
  - open: rides
  - tap: orders
  - tap: order:3
  - tap: done
  - tap: Linnet Cab
  - tap: continue
  - fill: {pickup: $home_address, address: "$pool Baths, 6 $pool", date: 2031-03-15, time: $car_time}
  - propose: Shall I book the Linnet Cab for $13?
  - tap: submit
  - tap: confirm
