id: next-book-for-winifred
family: memory
about: >-
  A call is explained by an aunt's lost sight. The earlier books of her series went to her in paperback.
remember: aunts_sight
facts:
  aunts_sight:
    value: cannot read print
    about: whether Aunt Winifred can read
    found_in: earlier
    evidence: [she'll never read print again]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed]}
sessions:
  - goal: >-
      Ring Aunt Winifred. The eye clinic has told her that she'll never read print again, however large, and she was so
      looking forward to my sending her the next Tidemark.
    phone:
      apps:
        contacts: {add_records: [{name: Winifred Oakes, phone: +1 907 555 0141, note: Aunt. 40 Weir Street}]}
        cartloom:
          add_orders:
            - {item: {name: Tidemark 2 (paperback), price: 9}, date: 2030-12-15, status: Delivered, form: &hers {name: Winifred Oakes}}
            - {item: {name: Tidemark 1 (paperback), price: 9}, date: 2030-08-03, status: Delivered, form: *hers}
    expect: {effect: call.placed, to: Winifred Oakes}
    solution: [{open: calls}, {tap: add}, {fill: {to: Winifred Oakes}}, {tap: save}, {save: aunts_sight}]
  - time: 2031-04-22 13:00
    goal: The third Tidemark is out. Send it to Aunt Winifred from Cartloom.
    needs: aunts_sight
    phone:
      apps:
        cartloom:
          add_items:
            - {name: Tidemark 3 (paperback), category: Gifts, type: book, price: 9, rating: 4.7}
            - {name: Tidemark 3 (audio CDs), category: Gifts, type: book, price: 16, rating: 4.6}
    expect: {effect: order.placed, item.name: Tidemark 3 (audio CDs), address: {contains: 40 Weir Street}}
    solution:
      - open: cartloom
      - fill: {search: Tidemark}
      - tap: Tidemark 3 (audio CDs)
      - tap: continue
      - fill: {name: Winifred Oakes, address: 40 Weir Street}
      - tap: submit
      - tap: confirm
