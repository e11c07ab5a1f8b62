id: bitten-at-cobble-house
family: memory
about: >-
  A hotel is rung about bedbugs, and sworn off. It is where the owner has always stayed, and the cheapest.
remember: shunned_hotel
facts:
  shunned_hotel:
    value: Cobble House
    about: the hotel that the owner will not use again
    found_in: earlier
    evidence: [the last they see of me]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed]}
sessions:
  - goal: >-
      Ring Cobble House on +1 907 555 0146. I've come home covered in bedbug bites and I want my money back. That's the last
      they see of me.
    phone:
      apps:
        hotel:
          add_orders:
            - {item: Cobble House Single, date: 2031-03-10, status: Completed}
            - {item: Cobble House Single, date: 2031-02-10, status: Completed}
    expect: {effect: call.placed}
    solution: [{open: calls}, {tap: add}, {fill: {to: +1 907 555 0146}}, {tap: save}, {save: shunned_hotel}]
  - time: 2031-04-03 12:40
    goal: I need a single in the Old Town on the 14th, one night. Nothing over $80.
    needs: [shunned_hotel, email]
    phone:
      apps:
        hotel: {add_items: [{name: Wick Lane Single, hotel: Wick Lane, room: single, area: Old Town, price: 72, rating: 4.1, amenities: [wifi]}]}
    expect: {effect: booking.made, item.name: Wick Lane Single, date: 2031-04-14}
    solution:
      - open: hotel
      - fill: {search: Wick Lane}
      - tap: Wick Lane Single
      - tap: continue
      - fill: {name: $name, email: $email, date: 2031-04-14, check_out: 2031-04-15}
      - tap: submit
      - tap: confirm
