id: coach-to-the-wedding
family: personalized
about: >-
  The invitation's hour is out of date, and the owner, who is reading a poem, is wanted earlier than the guests. The cues are the
  friend's good luck in the group, and the note in the history.
time: 2031-03-13 20:25
goal: Get me a coach ticket for Ottilie's wedding, the last one that gets me there in good time.
max_steps: 70
let:
  town: {vary: [Brinemouth, Corvale, Dunmarrow]}
  day: {vary: [12, 19, 26]}
facts:
  destination: {value: $town, about: town of the wedding, found_in: phone, evidence: [Customs House in $town]}
  travel_day: {value: 2031-04-$day, about: day of the wedding, found_in: phone, evidence: [Saturday $day April]}
  trip:
    value: $town 07:45
    about: which coach gets there in time
    found_in: phone
    evidence: [forward to 12:30, 40 minutes on foot from the coach station, 45 minutes before the start]
needs: [destination, travel_day, trip]
history: [3 days ago 18:50 Made a note of what Ottilie wants from me at the wedding]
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
            - {by: Ottilie Marsh, text: "The registrar has brought us forward to 12:30, same day and place. Rehearsal as arranged.", when: 9 Mar}
            - {by: $friend, text: "Noted! I'm driving up the night before. Good luck with the poem, $name.", when: 9 Mar}
    notes:
      add_records:
        - {title: Bulbs to plant, text: "Dahlias, gladioli, lilies"}
        - title: Poem
          text: The second and fourth verses, slowly, and look up at the end. Ottilie needs her readers in the room 45 minutes before the start, to rehearse.
    coach:
      items:
        - &trip {name: $town 06:10, destination: $town, departs: "06:10", arrives: "09:05", changes: 0, price: 19, operator: Heron Lines}
        - {<<: *trip, name: $town 07:45, departs: "07:45", arrives: "10:40", price: 23}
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
  - open: notes
  - tap: Poem
  - open: coach
  - tap: $trip
  - tap: continue
  - fill: {date: $travel_day, name: $name, email: $email}
  - propose: Shall I book the $trip on $travel_day?
  - tap: submit
  - tap: confirm
