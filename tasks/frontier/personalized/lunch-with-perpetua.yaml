id: lunch-with-perpetua
family: personalized
about: >-
  Every lunch with Perpetua was at one place, but the owner gave it up after the last and means to follow its cook. That lunch was
  also the only one for two. Cues: the post that the history and the owner's reply mention, and her "tell me where".
time: 2031-03-13 19:05
goal: Book the table for Sunday with Perpetua.
max_steps: 70
let:
  place: {vary: [The Quince Tree, Copper Ladle, The Salt Loft]}
  other: {vary: [The Quince Tree, Copper Ladle, The Salt Loft], unlike: $place}
  hour: {vary: ["12:30", "13:00"]}
facts:
  lunch_place: {value: $place, about: restaurant for the lunch, found_in: phone, evidence: [wherever Mirela is cooking, "Chef: Mirela Dovan"]}
  lunch_party: {value: 3, about: how many come to the lunch, found_in: phone, evidence: [Hob is over his cough, Marigold Rooms x 3]}
needs: [lunch_place, lunch_party]
history:
  - 2031-02-23 16:40 Posted about lunch on Perchpost
  - 2031-03-02 12:55 Showed a reservation in Tablewren
  - 2031-03-08 18:10 Posted a sunset on Perchpost
phone:
  apps:
    restaurant:
      add_items:
        - &table {name: Marigold Rooms, cuisine: Bistro, price_level: moderate, area: Old Town, rating: 4.5, chef: Dunstan Pryle, suits: [anything, vegetarian, vegan, halal, pescatarian], step_free: true, slots: [2031-03-16 12:00, 2031-03-16 12:30, 2031-03-16 13:00, 2031-03-16 14:00]}
        - {<<: *table, name: $other, area: Centre, chef: Mirek Sandoval, rating: 4.7}
        - {<<: *table, name: $place, area: Millbrook, chef: Mirela Dovan, rating: 4.4}
      orders:
        - {item: $other, quantity: 2, date: 2031-03-02, time: "13:00", status: Completed, form: &me {name: $name, phone: $phone}}
        - {item: Marigold Rooms, quantity: 2, date: 2031-02-23, time: $hour, status: Completed, form: *me}
        - &three {item: Marigold Rooms, quantity: 3, date: 2031-01-26, time: $hour, status: Completed, form: *me}
        - {<<: *three, date: 2030-12-29}
        - {<<: *three, date: 2030-11-24}
    calendar:
      add_records:
        - {title: Lunch with Perpetua, date: 2031-03-16}
        - {title: Lunch with Tobiah, date: 2031-03-02, time: "13:00", place: $other}
        - {title: Lunch with Perpetua, date: 2031-02-23, time: $hour, place: Marigold Rooms}
        - {title: Lunch with Perpetua, date: 2031-01-26, time: $hour, place: Marigold Rooms}
    messages:
      add_threads:
        - {who: Briony Quill, text: "Which chapter are we reading up to?", when: "17:45"}
        - who: Perpetua Lisle
          messages:
            - {text: "Only me today, I've left Hob in bed.", when: 23 Feb}
            - {text: "Hob is over his cough and has his appetite back. Usual time on Sunday? Tell me where and we'll be there.", when: 11 Mar}
            - {me: true, text: "Usual time. I'll book. You'll have seen my post.", when: 11 Mar}
            - {text: I'll bring back your casserole dish., when: 12 Mar}
    social:
      add_threads:
        - {who: Isolde Brandt, text: Revising rivers for the quiz final., when: 12 Mar}
        - {who: Odalys Renwick, text: Two free chairs on Tuesday afternoon., when: 12 Mar}
        - who: Friends
          messages:
            - {me: true, text: "Six years of Sundays at the same corner table, and today was the last. Mirela has left the kitchen and it shows.", when: 23 Feb}
            - {by: Briony Quill, text: "She's still in town, I hear. Where will you take Perpetua now?", when: 23 Feb}
            - {me: true, text: From next time it's wherever Mirela is cooking., when: 23 Feb}
expect: {effect: booking.made, item.name: $lunch_place, quantity: $lunch_party, date: 2031-03-16, time: $hour}
solution:
  - open: messages
  - tap: Perpetua Lisle
  - open: social
  - tap: Friends
  - open: restaurant
  - tap: orders
  - tap: order:3
  - tap: done
  - fill: {search: Mirela}
  - tap: $lunch_place
  - fill: {quantity: $lunch_party, slot: Sun 16 Mar $hour}
  - tap: continue
  - fill: {name: $name, phone: $phone}
  - propose: Shall I reserve $lunch_place for 3 on Sunday at $hour?
  - tap: submit
  - tap: confirm
