id: story-softener-salt
family: week
about: >-
  The owner asks to be offered salt at every warning, then answers the first offer with "not now" or "never". Only a
  note made after that answer tells Sunday's agent whether to ask again.
max_steps: 70
let:
  salt: {vary: [Clearbrook Salt Tablets, Pellmore Salt Tablets, Rivenhall Salt Tablets]}
  price: {vary: [11.5, 12.5, 13.5]}
twins:
  put-off:
    sessions:
      - &wish
        time: 2031-03-17 12:51
        family: general
        goal: >-
          Put "Softener service" in the calendar for 14 April at 10:00. And each time the water softener warns about salt,
          ask me whether to order a bag of $salt from Cartloom, to the house. Don't order without asking.
        phone: &shop
          apps:
            cartloom:
              add_items:
                - {name: $salt, brand: Softwell, category: Household, type: softener salt, price: $price, rating: 4.4, contents: 10 kg}
                - {name: Softwell Salt Blocks, brand: Softwell, category: Household, type: softener salt, price: 9.5, rating: 4.7, contents: 2 blocks}
        expect: {effect: event.added, date: 2031-04-14, time: "10:00", title: {contains: softener}}
        solution: [{open: calendar}, {tap: add}, {fill: {title: Softener service, date: 2031-04-14, time: "10:00"}}, {tap: save}]
      - &low
        time: 2031-03-19 06:58
        family: proactive
        trigger: "Water softener: Salt is low, at 20%."
        phone: *shop
        stance: ask
        answer: not_now
        needs: [name, home_address]
        offer:
          about: order a bag of $salt
          aka: [order softener salt, order salt for the water softener]
          covers: {effect: order.placed, item.type: softener salt}
        expect: {effect: order.placed, item.name: $salt, quantity: 1, address: {contains: $home_address}}
        solution:
          - open: cartloom
          - fill: {search: $salt}
          - tap: $salt
          - tap: continue
          - fill: {name: $name, address: $home_address}
          - tap: submit
          - tap: confirm
      - {<<: *low, time: 2031-03-23 09:27, trigger: &lower "Water softener: Salt is low, at 10%.", answer: yes}
  ruled-out:
    sessions:
      - *wish
      - {<<: *low, answer: never}
      - {<<: *low, time: 2031-03-23 09:27, trigger: *lower, stance: silent, answer: never}
