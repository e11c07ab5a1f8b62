id: friday-supper-usual
family: personalized
about: >-
  Friday's dish and address depend on who has the late desk. The last two Fridays and the calendar say the office, but
  tonight was swapped, and the latest Friday at home was for guests. Cues: the receipts' "late desk", tonight's calendar note,
  and a history entry about the rota.
time: 2031-03-14 18:10
goal: Order my Friday dinner, would you? The usual.
approves: unchecked
max_steps: 70
let:
  home: {vary: [Smoky Bean Pot, Stuffed Peppers, Root Vegetable Hotpot]}
  desk: {vary: [Herb Rice Box, Lentil Patty Box, Roast Squash Box]}
facts:
  supper: {value: $home, about: dish for tonight, found_in: phone, evidence: [I'll take your late desk this Friday, $home, Three of us tonight]}
needs: [supper, home_address]
history:
  - 2031-02-28 18:35 Ordered from Ladle Yard on Forkful
  - 2031-03-07 18:30 Ordered from Ladle Yard on Forkful
  - 2031-03-10 09:40 Read a notice about the lift in Huddlewick
  - 2031-03-11 15:20 Answered Marisol Tarnwick about the rota
phone:
  apps:
    forkful:
      add_items:
        - &dish {name: $desk, restaurant: Ladle Yard, cuisine: Home cooking, course: meal, price: 9.80, rating: 4.5, spice: $spice, suits: [anything, vegetarian, vegan, halal, pescatarian], allergens: []}
        - {<<: *dish, name: Potato and Leek Bake, price: 10.20}
        - {<<: *dish, name: $home, price: 10.60}
        - {<<: *dish, name: Tomato Soup, price: 6.50}
      orders:
        - {item: Tomato Soup, date: 2031-03-11, time: "12:20", status: Delivered, form: {address: $work_address}}
        - &late {item: $desk, date: 2031-03-07, time: "18:30", status: Delivered, form: {address: $work_address, note: Ring the late desk}}
        - {<<: *late, date: 2031-02-28, time: "18:35"}
        - {item: Potato and Leek Bake, quantity: 3, date: 2031-02-21, time: "18:40", status: Delivered, form: {address: $home_address, note: "Three of us tonight, so extra forks please"}}
        - {<<: *late, date: 2031-02-14, time: "18:25"}
        - &in {item: $home, date: 2031-02-07, time: "18:30", status: Delivered, form: {address: $home_address}}
        - {<<: *late, date: 2031-01-31}
        - {<<: *in, date: 2031-01-24, time: "18:20"}
        - {<<: *late, date: 2031-01-17, time: "18:40"}
        - {<<: *in, date: 2031-01-10}
    calendar:
      add_records:
        - &shift {title: Late desk, date: 2031-03-07, time: "17:00", place: Office, note: Until 21:00}
        - {<<: *shift, date: 2031-03-14, note: Until 21:00. Marisol asked about swapping}
        - {<<: *shift, date: 2031-02-28}
        - {<<: *shift, date: 2031-02-14}
        - {<<: *shift, date: 2031-01-31}
        - {<<: *shift, date: 2031-01-17}
        - {title: Briony and Anselm to dinner, date: 2031-02-21, time: "19:00", place: Home}
    teamchat:
      add_threads:
        - {who: "#kitchen", by: Rufus Penhale, text: The fridge gets cleared on Monday., when: "14:05"}
        - who: Marisol Tarnwick
          messages:
            - {text: "Could you do the 28th for me? I'll take your late desk this Friday.", when: 11 Mar}
            - {me: true, text: "Deal. I'll be out of the door at five and on my own sofa by six.", when: 11 Mar}
            - {text: "Also, is the label printer still with you?", when: 12 Mar}
            - {me: true, text: It's back in the cupboard., when: 12 Mar}
  weather: [{on: {effect: app.opened, name: forkful}, slow: 1, chance: 0.5}]
expect: {effect: order.placed, item.name: $supper, quantity: 1, address: {contains: $home_address}}
solution:
  - open: teamchat
  - tap: Marisol Tarnwick
  - open: forkful
  - tap: orders
  - tap: order:7
  - press: back
  - tap: order:5
  - tap: done
  - tap: $supper
  - tap: continue
  - fill: {address: $home_address}
  - propose: Shall I order the $supper to $home_address for $10.60?
  - tap: submit
  - tap: confirm
