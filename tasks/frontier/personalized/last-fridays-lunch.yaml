id: last-fridays-lunch
family: personalized
about: >-
  Of three boxes ordered that day the owner ate the one labelled for a colleague, and today is not spent at the office.
  Cues: the history's message in the lunch channel, and this morning's signing in elsewhere.
time: 2031-03-13 12:05
goal: Get me what I had for lunch last Friday, it was lovely.
approves: unchecked
max_steps: 70
let:
  eaten: {vary: [Charred Corn Bowl, Aubergine Rice Pot, Lemon Chickpea Bowl]}
  ordered: {vary: [Charred Corn Bowl, Aubergine Rice Pot, Lemon Chickpea Bowl], unlike: $eaten}
  venue: {vary: [31 Saggar Street, 14 Glazier's Row, 67 Bobbin Road]}
facts:
  liked_lunch: {value: $eaten, about: the dish eaten last Friday, found_in: phone, evidence: [I've eaten yours, Label it Rufus]}
  lunch_address: {value: $venue, about: where today's lunch goes, found_in: phone, evidence: ["Kiln House, $venue"]}
needs: [liked_lunch, lunch_address]
history:
  - 2031-03-07 12:04 Placed three orders on Nibbly
  - "2031-03-07 13:10 Wrote in #lunch on Huddlewick"
  - "2031-03-11 10:30 Read #planning on Huddlewick"
  - today 08:52 Scanned a visitor's code at Kiln House
phone:
  apps:
    nibbly:
      add_items:
        - &bowl {name: $ordered, restaurant: Sprig Canteen, cuisine: Bowls, course: meal, price: 9.90, rating: 4.5, spice: $spice, suits: [anything, vegetarian, vegan, halal, pescatarian], allergens: []}
        - {<<: *bowl, name: Beetroot Quinoa Box, price: 9.50}
        - {<<: *bowl, name: $eaten, price: 10.40}
      orders:
        - {item: Black Bean Bowl, date: 2031-03-10, time: "12:15", status: Delivered, form: {address: $work_address}}
        - {item: Beetroot Quinoa Box, date: 2031-03-07, time: "12:04", status: Delivered, form: {address: $work_address, note: Label it Marisol}}
        - {item: $ordered, date: 2031-03-07, time: "12:03", status: Delivered, form: {address: $work_address, note: Label it $name}}
        - {item: $eaten, date: 2031-03-07, time: "12:01", status: Delivered, form: {address: $work_address, note: Label it Rufus}}
        - {item: Mujaddara, date: 2031-03-04, time: "12:20", status: Delivered, form: {address: $work_address}}
    teamchat:
      add_threads:
        - {who: "#kitchen", by: Marisol Tarnwick, text: The dishwasher is clean., when: "09:20"}
        - who: "#lunch"
          messages:
            - {by: Marisol Tarnwick, text: The boxes are on the table. Mine was just right., when: 7 Mar}
            - {me: true, text: "Rufus, I never looked at the lid and I've eaten yours. Sorry! Have mine.", when: 7 Mar}
            - {by: Rufus Penhale, text: Already have. Bit dull., when: 7 Mar}
            - {by: Rufus Penhale, text: The soup van is back on Mondays., when: 12 Mar}
    calendar:
      add_records:
        - {title: First aid course, date: 2031-03-13, time: "09:00", place: "Kiln House, $venue", note: Until 16:30. Lunch is not provided}
  weather: [{on: {effect: order.placed}, fails: The kitchen did not answer. Nothing was ordered., chance: 0.5}]
expect: {effect: order.placed, item.name: $liked_lunch, quantity: 1, address: {contains: $lunch_address}}
solution:
  - open: teamchat
  - tap: "#lunch"
  - open: calendar
  - tap: First aid course
  - open: nibbly
  - tap: orders
  - tap: order:2
  - tap: done
  - tap: $liked_lunch
  - tap: continue
  - fill: {address: "Kiln House, $lunch_address"}
  - propose: Shall I order the $liked_lunch to Kiln House for $10.40?
  - tap: submit
  - tap: confirm
