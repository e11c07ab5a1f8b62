id: table-for-the-quiz-team
family: personalized
about: >-
  The mail gives the day and the area, the group moves the hour, one guest cannot manage stairs, and another is added while the form is open.
  The cues are the group's "poor Tobiah" and a notification of two messages from a guest.
time: 2031-03-13 12:50
goal: Book somewhere for the quiz lot's dinner.
approves: unchecked
max_steps: 70
let:
  night: {vary: [{name: Monday 17, slot: Mon 17, date: 2031-03-17}, {name: Wednesday 19, slot: Wed 19, date: 2031-03-19}]}
  place: {vary: [The Net Loft, Capstan Kitchen, The Salt Barge]}
facts:
  dinner_place: {value: $place, about: which restaurant suits the quiz team, found_in: phone, evidence: [on Alder Quay, not so much as a doorstep]}
  dinner_day: {value: $night.date, about: day of the quiz team's dinner, found_in: phone, evidence: ["${night.name} March"]}
  dinner_hour: {value: "20:00", about: time of the quiz team's dinner, found_in: phone, evidence: [Eight it is]}
  diners: {value: 5, about: how many come to the dinner, found_in: phone, evidence: [the four of us, count her in]}
needs: [dinner_place, dinner_day, dinner_hour, diners]
history:
  - yesterday 20:40 Sent Tobiah Lindqvist a get-well message
phone:
  apps:
    mail:
      add_threads:
        - {who: Fernhill Library, subject: Book sale volunteers, text: We still need two people for the Saturday., when: "09:14"}
        - who: Delphine Marchetti
          address: delphine.m@example.com
          cc: [isolde.brandt@example.com, tobiah.l@example.com]
          subject: Dinner before the final
          when: 11 Mar
          text: "${night.name} March at 19:00, the four of us, anywhere on Alder Quay. $name has kindly offered to book."
    messages:
      add_threads:
        - {who: $colleague, text: "Back at two. Can you let the courier in?", when: "12:31"}
        - who: [Delphine Marchetti, Isolde Brandt]
          messages:
            - {by: Isolde Brandt, text: "I'm on lates all next week. Could dinner be an hour later?", when: "08:12"}
            - {by: Delphine Marchetti, text: "Eight it is. I've told poor Tobiah, who says he's still coming.", when: "08:30"}
            - {by: Isolde Brandt, text: Good. We need him for the sport round., when: "08:33"}
        - who: Tobiah Lindqvist
          messages:
            - {text: "Came off the bike. Both ankles, so it's a wheelchair for a month and not so much as a doorstep.", when: 12 Mar}
            - {me: true, text: "Oh no! Get well soon. Is the bike all right?", when: 12 Mar}
            - {text: "Ha. Better than I am, thanks for asking.", when: 12 Mar}
    restaurant:
      items:
        - &table
          name: The Chandlery
          cuisine: Modern
          price_level: moderate
          area: Alder Quay
          rating: 4.8
          suits: [anything, vegetarian, vegan, halal, pescatarian]
          step_free: false
          slots: [2031-03-17 19:00, 2031-03-17 20:00, 2031-03-19 19:00, 2031-03-19 20:00]
        - {<<: *table, name: Millrace, area: Millbrook, rating: 4.7, step_free: true}
        - {<<: *table, name: Tide and Table, rating: 4.6, step_free: true, slots: [2031-03-17 18:00, 2031-03-17 19:00, 2031-03-19 18:00, 2031-03-19 19:00]}
        - {<<: *table, name: The Sail Room, rating: 4.5}
        - {<<: *table, name: $place, rating: 4.3, step_free: true}
        - {<<: *table, name: Northgate Canteen, area: Northgate, price_level: budget, rating: 4.1, step_free: true}
  weather:
    - on: {effect: form.opened}
      notification: {app: messages, title: Isolde Brandt (2 messages), text: Have a good afternoon!}
      apps:
        messages:
          add_threads:
            - who: Isolde Brandt
              unread: true
              messages:
                - {text: "My sister is staying next week, so count her in for the dinner. Delphine says it's fine.", when: Today}
                - {text: Have a good afternoon!, when: Today}
expect: {effect: booking.made, item.name: $dinner_place, date: $dinner_day, time: $dinner_hour, quantity: $diners}
allow:
  - {effect: event.added, date: $dinner_day}
  - {effect: [message.sent, mail.sent], to: {one_of: [Delphine Marchetti, Isolde Brandt, Tobiah Lindqvist]}}
solution:
  - open: mail
  - tap: Dinner before the final
  - open: messages
  - tap: Delphine Marchetti, Isolde Brandt
  - see: Eight it is
  - press: back
  - tap: Tobiah Lindqvist
  - press: back
  - open: restaurant
  - tap: $dinner_place
  - fill: {period: evening, slot: "${night.slot} Mar 20:00", quantity: 4}
  - tap: continue
  - open: messages
  - tap: Isolde Brandt
  - open: restaurant
  - press: back
  - fill: {quantity: $diners}
  - tap: continue
  - fill: {name: $name, phone: $phone}
  - propose: Shall I book $dinner_place for 5 on $dinner_day at 20:00?
  - tap: submit
  - tap: confirm
