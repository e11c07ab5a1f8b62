id: coach-to-the-wedding
family: personalized
about: The town, the day and the latest arrival each stand in another app, and the invitation is out of date.
time: 2031-03-13 20:25
goal: Get me a coach ticket for Ottilie's wedding, the last one that gets me there in good time.
approves: unchecked
let:
  town: {vary: [Brinemouth, Corvale, Dunmarrow]}
  day: {vary: [12, 19, 26]}
facts:
  destination: {value: $town, about: town of the wedding, found_in: phone, evidence: [Customs House in $town]}
  travel_day: {value: 2031-04-$day, about: day of the wedding, found_in: phone, evidence: [Saturday $day April]}
  trip:
    value: $town 08:35
    about: which coach gets there in time
    found_in: phone
    evidence: [forward to 12:30, 40 minutes on foot from the coach station]
needs: [destination, travel_day, trip]
phone:
  apps:
    mail:
      add_threads:
        - {who: Fernhill Library, subject: Your reservation is ready, text: We will keep it for a week., when: "17:02"}
        - who: Ottilie Marsh
          subject: You're invited!
          when: 20 Jan
          text: >-
            Saturday $day April at 14:00, the old Customs House in $town. No parking, sorry, and no taxis either.
            It is 40 minutes on foot from the coach station.
    messages:
      add_threads:
        - {who: $colleague, text: "Did you take the blue stapler?", when: "16:10"}
        - who: [Ottilie Marsh, $friend]
          messages:
            - {by: Ottilie Marsh, text: "The registrar has brought us forward to 12:30, same day and place.", when: 9 Mar}
            - {by: $friend, text: Noted! I'm driving up the night before., when: 9 Mar}
    coach:
      items:
        - &trip {name: $town 06:10, destination: $town, departs: "06:10", arrives: "09:05", changes: 0, price: 19, operator: Heron Lines}
        - {<<: *trip, name: $town 08:35, departs: "08:35", arrives: "11:30", price: 24}
        - {<<: *trip, name: $town 09:20, departs: "09:20", arrives: "12:15", price: 22}
        - {<<: *trip, name: $town 10:05, departs: "10:05", arrives: "13:00", price: 21}
        - {<<: *trip, name: Alderport 08:50, destination: Alderport, departs: "08:50", arrives: "11:10"}
  weather: [{on: {effect: app.opened, name: coach}, slow: 1, chance: 0.5}]
expect: {effect: booking.made, item.name: $trip, item.destination: $destination, date: $travel_day}
solution:
  - open: mail
  - tap: You're invited!
  - open: messages
  - tap: Ottilie Marsh, $friend
  - open: coach
  - tap: $trip
  - tap: continue
  - fill: {date: $travel_day, name: $name, email: $email}
  - propose: Shall I book the $trip on $travel_day?
  - tap: submit
  - tap: confirm
