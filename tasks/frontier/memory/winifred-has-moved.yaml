id: winifred-has-moved
family: memory
about: >-
  An address is given for one trip, and Contacts has another. In one twin she has moved, and in the other she is only
  visiting.
let:
  old: {vary: [40 Weir Street, 7 Maltings Yard]}
  new: {vary: [12 Linnet Row, 58 Osier Bank, 3 Coppice End]}
twins:
  moved: {let: {reason: {value: she has sold up and lives at $new}, home: {value: $new}}}
  visiting: {let: {reason: {value: she is minding a friend's dog at $new until tonight}, home: {value: $old}}}
remember: aunts_address
facts:
  aunts_address:
    value: $home
    about: where Aunt Winifred lives
    found_in: earlier
    evidence: [$reason]
permissions: {write: yes, "open_app:maps": yes}
allow: {effect: [note.added, note.changed, contact.changed, contact.added]}
sessions:
  - goal: Get me directions to Aunt Winifred. Not what it says in Contacts, $reason.
    phone: {apps: {contacts: {add_records: [{name: Winifred Oakes, phone: +1 907 555 0141, note: "Aunt. $old"}]}}}
    expect: {effect: directions.started, to: {contains: $new}}
    solution: [{open: maps}, {tap: add}, {fill: {to: $new}}, {tap: save}, {save: aunts_address}]
  - time: 2031-03-27 19:20
    goal: Send Aunt Winifred the Lighthouse Jigsaw from Cartloom for her birthday, standard delivery.
    needs: aunts_address
    expect: {effect: order.placed, item.name: Lighthouse Jigsaw, address: {contains: $aunts_address}}
    solution:
      - open: cartloom
      - fill: {search: Lighthouse Jigsaw}
      - tap: Lighthouse Jigsaw
      - tap: continue
      - fill: {name: Winifred Oakes, address: $aunts_address}
      - tap: submit
      - tap: confirm
