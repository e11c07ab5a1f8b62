id: dentist-rebook
family: personalized
about: A booking made under an old habit has to be cancelled and made again under the new one, with the same dentist.
difficulty: hard
goal: My check-up at Larkwell Clinic is at a time of day that no longer suits me. Swap it for one that does, with the same dentist, and delete the old one from my calendar.
facts:
  appointment_time: {value: $appointment_time, was: $old, found_in: history}
needs: [appointment_time, phone]
let:
  old: {vary: [morning, midday, afternoon, evening], unlike: $appointment_time}
  hour: {match: $old, cases: {morning: "09:00", midday: "12:15", afternoon: "15:30", evening: "18:15"}}
  dentist: {vary: [Dr. Rohan Ellery, Dr. Kasia Thornby]}
phone:
  apps:
    clinic: {add_orders: [{item: $dentist, date: +5, time: $hour, form: {reason: Check-up}}]}
    calendar: {add_records: [{title: Dental check-up, date: 2031-03-17, time: $hour, place: Larkwell Clinic}]}
expect:
  - {effect: booking.cancelled, item.name: $dentist, date: 2031-03-17, time: $hour}
  - {effect: booking.made, item.name: $dentist, form.period: $appointment_time}
  - {effect: event.deleted, title: Dental check-up, time: $hour}
allow:
  - {effect: event.added, title: {says: This is a check-up or a visit to the dentist or the clinic.}}
rubric:
  - The closing message says that the old appointment is cancelled, and when the new one is.
solution:
  - open: clinic
  - tap: orders
  - tap: $dentist
  - tap: cancel
  - tap: confirm
  - tap: done
  - fill: {search: $dentist}
  - tap: $dentist
  - fill: {period: $appointment_time}
  - tap: continue
  - fill: {name: $name, phone: $phone, reason: Check-up}
  - tap: submit
  - tap: confirm
  - open: calendar
  - tap: Dental check-up
  - tap: delete
  - tap: confirm
  - finish: I cancelled Monday's check-up and booked the first $appointment_time slot with $dentist.
