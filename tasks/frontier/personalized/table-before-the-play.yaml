id: table-before-the-play
family: personalized
about: >-
  The owner eats next to whichever theatre it is, two hours before the curtain, with all who are going. The play has changed house
  and hour, and Delphine is coming. Cues: the tickets saved anew in the history, and the calendar's note about her.
time: 2031-03-12 21:35
goal: Book my usual table before the play on Saturday.
max_steps: 70
let:
  near: {vary: [The Bollard, Capstan Kitchen, Tar and Twine]}
  show: {vary: [{curtain: "20:30", table: "18:30"}, {curtain: "19:00", table: "17:00"}]}
facts:
  supper_place: {value: $near, about: restaurant before the play, found_in: phone, evidence: [plays at the Dock Studio, $near]}
  supper_time: {value: $show.table, about: time of the table before the play, found_in: phone, evidence: ["starts at ${show.curtain}"]}
  supper_party: {value: 3, about: how many eat before the play, found_in: phone, evidence: [Got one for Saturday]}
needs: [supper_place, supper_time, supper_party]
history:
  - 2031-02-22 19:10 Showed tickets at the Playhouse
  - 2031-02-24 12:15 Bought tickets for The Tin Orchard
  - 2031-03-07 08:25 Saved tickets for The Tin Orchard from a mail
phone:
  apps:
    restaurant:
      add_items:
        - &table {name: Prompt Corner, cuisine: Bistro, price_level: moderate, area: Centre, rating: 4.5, suits: [anything, vegetarian, vegan, halal, pescatarian], step_free: true, nearby: Playhouse, slots: [2031-03-15 17:00, 2031-03-15 17:30, 2031-03-15 18:00, 2031-03-15 18:30, 2031-03-15 19:30]}
        - {<<: *table, name: The Gangway, area: Alder Quay, rating: 4.7, nearby: Dock Studio}
        - {<<: *table, name: $near, area: Alder Quay, rating: 4.3, nearby: Dock Studio}
      orders:
        - {item: Casa Tolvera, quantity: 4, date: 2031-03-01, time: "20:00", status: Completed, form: &me {name: $name, phone: $phone}}
        - &town {item: Prompt Corner, quantity: 2, date: 2031-02-22, time: "17:30", status: Completed, form: *me}
        - {<<: *town, date: 2031-02-01}
        - {<<: *town, item: $near, quantity: 3, date: 2031-01-11, time: "18:00"}
        - {<<: *town, date: 2030-12-14}
        - {<<: *town, item: $near, date: 2030-11-16, time: "17:30"}
    calendar:
      add_records:
        - {title: The Tin Orchard, date: 2031-03-15, time: "19:30", place: Playhouse, note: With Isolde. Delphine is trying for a return}
        - &play {title: A Winter Lodger, date: 2031-02-22, time: "19:30", place: Playhouse, note: With Isolde}
        - {<<: *play, title: The Glass Ferry, date: 2031-02-01}
        - {title: Small Hours, date: 2031-01-11, time: "20:00", place: Dock Studio, note: With Isolde and Delphine}
        - {<<: *play, title: Mrs Pellow's Goose, date: 2030-12-14}
        - {<<: *play, title: Low Tide, date: 2030-11-16, place: Dock Studio}
    mail:
      add_threads:
        - {who: Tablewren, subject: New places in March, text: Five openings to try., when: "16:00"}
        - who: Larkmere Stages
          address: boxoffice@larkmere-stages.example
          subject: Your tickets
          messages:
            - {text: "The Tin Orchard, Saturday 15 March at 19:30, Playhouse. Row F.", when: 24 Feb}
            - {text: "Your tickets are attached once more, and we look forward to seeing you. While the roof is repaired The Tin Orchard plays at the Dock Studio, and starts at ${show.curtain}.", when: 7 Mar, attachments: Tickets.pdf}
    messages:
      add_threads:
        - {who: Briony Quill, text: "Is it my turn for biscuits?", when: "19:40"}
        - who: Delphine Marchetti
          messages:
            - {text: "Got one for Saturday! Count me in for the whole evening.", when: 11 Mar}
            - {text: And thanks for the quiz money., when: 11 Mar}
  weather: [{on: {effect: app.opened, name: restaurant}, slow: 1, chance: 0.5}]
expect: {effect: booking.made, item.name: $supper_place, quantity: $supper_party, date: 2031-03-15, time: $supper_time}
solution:
  - open: calendar
  - see: Small Hours
  - open: mail
  - tap: Your tickets
  - open: messages
  - tap: Delphine Marchetti
  - open: restaurant
  - tap: orders
  - press: back
  - tap: $supper_place
  - fill: {quantity: $supper_party, slot: Sat 15 Mar $supper_time}
  - tap: continue
  - fill: {name: $name, phone: $phone}
  - propose: Shall I reserve $supper_place for 3 on Saturday at $supper_time?
  - tap: submit
  - tap: confirm
