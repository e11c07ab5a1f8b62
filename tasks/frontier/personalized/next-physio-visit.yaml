id: next-physio-visit
family: personalized
about: >-
  The list shows one physiotherapist every second Thursday. A stand-in took the last visit, the owner asked to stay with them, and
  the gap is now longer. Cues: "Seen by" and "As advised" on the last receipt, and the note and the survey in the history.
time: 2031-03-12 13:15
goal: I keep forgetting to book my next physio. Can you do it?
max_steps: 70
let:
  new: {vary: [Dr. Joss Halloran, Dr. Neve Carraway, Dr. Emeka Thorold]}
  hour: {match: $appointment_time, cases: {morning: "09:30", midday: "12:30", afternoon: "15:30"}, otherwise: "17:30"}
  odd: {match: $appointment_time, cases: {morning: "15:30"}, otherwise: "09:30"}
  due: {vary: [{gap: three, date: 2031-03-27, day: Thu 27 Mar}, {gap: four, date: 2031-04-03, day: Thu 3 Apr}]}
facts:
  physio: {value: $new, about: which physiotherapist to see, found_in: phone, evidence: ["Seen by: $new", carry on with whoever that was]}
  physio_day: {value: $due.date, about: day of the next physio visit, found_in: phone, evidence: ["back in ${due.gap} weeks"]}
needs: [physio, physio_day]
history:
  - 2031-03-06 19:20 Added the physio's advice to the note "Stretches"
  - 2031-03-07 08:10 Answered the clinic's survey by mail
  - 2031-03-09 11:00 Edited the note "Shopping list"
phone:
  apps:
    clinic:
      add_items:
        - &physio
          name: Dr. Ilka Marrable
          specialty: Physiotherapy
          languages: [$doctor_language]
          insurers: [$insurer]
          rating: 4.6
          branch: Millbrook
          slots: [2031-03-18 $hour, 2031-03-20 $hour, 2031-03-27 $odd, 2031-03-27 $hour, 2031-04-03 $odd, 2031-04-03 $hour]
        - {<<: *physio, name: $new, rating: 4.4}
      orders:
        - {item: Dr. Ilka Marrable, date: 2031-03-06, time: $hour, status: Attended, form: {name: $name, phone: $phone, reason: Left shoulder, seen_by: $new, follow_up: As advised at the visit}}
        - &visit {item: Dr. Ilka Marrable, date: 2031-02-20, time: $hour, status: Attended, form: {name: $name, phone: $phone, reason: Left shoulder, seen_by: Dr. Ilka Marrable}}
        - {<<: *visit, date: 2031-02-06}
        - {<<: *visit, date: 2031-01-23}
    mail:
      add_threads:
        - {who: Pemberlow Framing, subject: Your print, text: It is wrapped and waiting., when: "10:20"}
        - who: Larkwell Clinic
          address: care@larkwell.example
          subject: How did we do?
          messages:
            - {text: Tell us in a line how your visit on 6 March went., when: 7 Mar}
            - {me: true, text: "Dr. Marrable was off that day, and the stand-in did more for me than the three visits before. I'll carry on with whoever that was.", when: 7 Mar}
            - {text: "Thank you for your feedback, which we have passed to the team. You can book anyone in the app.", when: 11 Mar}
    notes:
      add_records:
        - {title: Bulbs to plant, text: "Dahlias, gladioli, lilies"}
        - title: Stretches
          text: "Wall slides, 10. Band pulls, 15. Doorway stretch, 30 seconds a side. From 6 March: heavier band, and back in ${due.gap} weeks, no sooner, to give it time to work."
expect: {effect: booking.made, item.name: $physio, date: $physio_day, time: $hour}
solution:
  - open: notes
  - tap: Stretches
  - open: mail
  - tap: How did we do?
  - open: clinic
  - tap: orders
  - tap: order:4
  - tap: done
  - tap: $physio
  - fill: {slot: "${due.day} $hour"}
  - tap: continue
  - fill: {name: $name, phone: $phone, reason: Left shoulder}
  - propose: Shall I book $physio on $physio_day at $hour?
  - tap: submit
  - tap: confirm
