id: filter-cartridges-again
family: personalized
about: >-
  Every past cartridge fits a jug that has been given away. Of two new jugs in the other shop the later is at work, and the
  owner's own cartridges were always the limescale kind. Cues: the latest receipt's recipient, and the jug in the history.
time: 2031-03-15 10:25
goal: The water filter in the kitchen is due. Order a pack of refills.
approves: unchecked
max_steps: 70
let:
  jug: {vary: [Oval, Slimline, Tall]}
  other: {vary: [Oval, Slimline, Tall], unlike: $jug}
facts:
  refill:
    value: Clearbrook $jug Limescale Cartridges
    about: which filter cartridges to buy
    found_in: phone
    evidence: [Clearbrook $jug Jug, Clearbrook Classic Limescale Cartridges, For the third floor]
needs: [refill]
history:
  - 2031-02-15 11:10 Tracked a Clearbrook parcel in Bazario
  - 2031-02-16 15:30 Took a box of kitchen things round to Tobiah Lindqvist
  - 2031-03-02 19:15 Ordered filter cartridges on Cartloom
phone:
  apps:
    cartloom:
      add_items: &refills
        - &refill {name: Clearbrook Classic Everyday Cartridges, brand: Clearbrook, category: Household, type: water filter, price: 14.50, rating: 4.6, contents: 3 cartridges, fits: Classic jugs only}
        - {<<: *refill, name: Clearbrook Classic Limescale Cartridges, price: 17.50}
        - {<<: *refill, name: Clearbrook Oval Everyday Cartridges, fits: Oval jugs only}
        - {<<: *refill, name: Clearbrook Oval Limescale Cartridges, price: 17.50, fits: Oval jugs only}
        - {<<: *refill, name: Clearbrook Slimline Everyday Cartridges, fits: Slimline jugs only}
        - {<<: *refill, name: Clearbrook Slimline Limescale Cartridges, price: 17.50, fits: Slimline jugs only}
        - {<<: *refill, name: Clearbrook Tall Everyday Cartridges, fits: Tall jugs only}
        - {<<: *refill, name: Clearbrook Tall Limescale Cartridges, price: 17.50, fits: Tall jugs only}
      orders:
        - {item: AA Batteries, date: 2031-03-06, status: Delivered, form: &me {name: $name, address: $home_address, delivery: $delivery}}
        - {item: Clearbrook Classic Everyday Cartridges, date: 2031-03-02, status: Delivered, form: {name: Tobiah Lindqvist, address: 40 Withy Bank, delivery: standard}}
        - {item: Lemon Dish Soap, date: 2031-01-19, status: Delivered, form: *me}
        - &own {item: Clearbrook Classic Limescale Cartridges, date: 2030-11-16, status: Delivered, form: *me}
        - {<<: *own, date: 2030-08-17}
        - {<<: *own, date: 2030-05-18}
    bazario:
      add_items: *refills
      orders:
        - {item: USB-C Charging Cable, date: 2031-02-27, status: Delivered, form: *me}
        - item: {name: Clearbrook $other Jug, price: 26}
          date: 2031-02-24
          status: Delivered
          form: {name: $name, address: $work_address, delivery: standard, note: For the third floor}
        - {item: {name: Clearbrook $jug Jug, price: 26}, date: 2031-02-13, status: Delivered, form: *me}
        - {item: Paper Towels 6 Pack, date: 2031-01-28, status: Delivered, form: *me}
    messages:
      add_threads:
        - {who: Briony Quill, text: "Did I leave a glove at yours?", when: 14 Mar}
        - who: Tobiah Lindqvist
          messages:
            - {text: "Your old jug is a hit here. What goes in it?", when: 2 Mar}
            - {me: true, text: "I'll send you some. You can have the plain ones, your water's soft. Mine furs a kettle in a week.", when: 2 Mar}
            - {text: "No hurry with the tent, by the way.", when: 12 Mar}
expect: {effect: order.placed, item.name: $refill, quantity: 1, address: {contains: $home_address}}
solution:
  - open: cartloom
  - tap: orders
  - tap: order:5
  - open: messages
  - tap: Tobiah Lindqvist
  - open: bazario
  - tap: orders
  - tap: order:3
  - press: back
  - tap: order:2
  - tap: done
  - fill: {search: $jug Limescale}
  - tap: $refill
  - tap: continue
  - fill: {name: $name, address: $home_address, delivery: $delivery}
  - propose: Shall I order the $refill for $17.50?
  - tap: submit
  - tap: confirm
