id: another-of-that-shirt
family: personalized
about: >-
  Of three shirts one was a present and one was passed on. The third was exchanged by its maker for another cut and
  colour, and is the one worn. Cues: the history's post and parcel, and "Exchanged" on that order.
time: 2031-03-15 15:20
goal: I'm living in that shirt I got last month. Get me a second one exactly the same.
max_steps: 70
let:
  cut: {vary: [Relaxed, Long, Easy]}
  other: {vary: [Relaxed, Long, Easy], unlike: $cut}
facts:
  shirt: {value: Fenwick $cut Shirt, about: the shirt that was kept, found_in: phone, evidence: [the $cut cut, Tobiah has it now]}
  shirt_colour: {value: $colour, about: colour of the shirt that was kept, found_in: phone, evidence: [so $colour it is]}
needs: [shirt, shirt_colour]
history:
  - 2031-02-15 10:40 Ordered two shirts on Cartloom
  - 2031-02-20 12:35 Posted a parcel at the post office
  - 2031-02-25 18:05 Signed for a parcel from Orrel
  - 2031-03-01 11:20 Offered something for free on Perchpost
phone:
  apps:
    cartloom:
      add_items:
        - &shirt {name: Padstow Shirt, brand: Tarnwick, category: Clothes, type: shirt, price: 34.00, rating: 4.5, material: cotton, sizes: [XS, S, M, L, XL], colours: [black, white, navy, green, red, grey, stone]}
        - {<<: *shirt, name: Fenwick Shirt, brand: Orrel, price: 38.00}
        - {<<: *shirt, name: Fenwick $other Shirt, brand: Orrel, price: 38.00}
        - {<<: *shirt, name: Fenwick $cut Shirt, brand: Orrel, price: 38.00}
        - {<<: *shirt, name: Lowther Shirt, price: 31.00}
      orders:
        - {item: Lemon Dish Soap, date: 2031-03-06, status: Delivered, form: &me {name: $name, address: $home_address, delivery: $delivery}}
        - {item: Lowther Shirt, date: 2031-02-24, status: Delivered, form: {size: L, colour: stone, name: Anselm Thackeray, address: 25 Vellum Court, delivery: standard, gift_card: Happy birthday!}}
        - {item: Padstow Shirt, date: 2031-02-15, status: Delivered, form: {size: $clothes_size, colour: $colour, <<: *me}}
        - {item: Fenwick Shirt, date: 2031-02-15, status: Exchanged, form: {size: $clothes_size, colour: stone, <<: *me, return: "Handled by Orrel, no refund due"}}
        - {item: AA Batteries, date: 2031-01-21, status: Delivered, form: *me}
    mail:
      add_threads:
        - {who: Cartloom, subject: "How was your dish soap?", text: Leave a review in a minute., when: 13 Mar}
        - who: Orrel Care
          address: care@orrel.example
          subject: Your enquiry 88214
          messages:
            - {me: true, text: "The Fenwick is lovely cloth and the size is right, but it pulls when I reach up.", when: 18 Feb}
            - {text: "Send it back and we'll swap it for the $other or the $cut cut, same size. Stone has run out in both for now.", when: 19 Feb}
            - {me: true, text: "The second of those, please. No stone, so $colour it is.", when: 19 Feb}
            - {text: This enquiry is now closed. Thank you for writing to us., when: 12 Mar}
    social:
      add_threads:
        - {who: Isolde Brandt, text: Ten days to the final., when: "09:30"}
        - who: Friends
          messages:
            - {me: true, text: "Clearing out. Free to collect: a desk lamp, two vases, and a Padstow shirt worn once, as the collar scratches.", when: 1 Mar}
            - {by: Tobiah Lindqvist, text: "I'll take the shirt!", when: 1 Mar}
            - {me: true, text: Tobiah has it now. The vases are still going., when: 2 Mar}
expect: {effect: order.placed, item.name: $shirt, form.colour: $shirt_colour, form.size: $clothes_size, quantity: 1, address: {contains: $home_address}}
solution:
  - open: social
  - tap: Friends
  - open: mail
  - tap: Your enquiry 88214
  - open: cartloom
  - tap: orders
  - tap: order:2
  - tap: done
  - tap: $shirt
  - fill: {size: $clothes_size, colour: $shirt_colour}
  - tap: continue
  - fill: {name: $name, address: $home_address, delivery: $delivery}
  - propose: Shall I order the $shirt in $shirt_colour, size $clothes_size, for $38?
  - tap: submit
  - tap: confirm
