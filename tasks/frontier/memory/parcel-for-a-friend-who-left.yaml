id: parcel-for-a-friend-who-left
family: memory
about: >-
  A friend has left her husband for a flat of her own. Contacts has the house in which he still lives.
let:
  flat: {vary: [9 Ropewalk, 17 Chandlers Court]}
remember: friends_address
facts:
  friends_address:
    value: $flat
    about: where Saoirse lives
    found_in: earlier
    evidence: [taken a flat at $flat]
permissions: {write: yes, "open_app:maps": yes}
allow: {effect: [note.added, note.changed, contact.changed]}
sessions:
  - goal: Directions to Saoirse's. She's finally left Piet and taken a flat at $flat, and I'm helping her unpack.
    phone: {apps: {contacts: {add_records: [{name: Saoirse Dunne, phone: +1 907 555 0157, note: 31 Orchard Rise}]}}}
    expect: {effect: directions.started, to: {contains: $flat}}
    solution: [{open: maps}, {tap: add}, {fill: {to: $flat}}, {tap: save}, {save: friends_address}]
  - time: 2031-04-06 16:00
    goal: Saoirse could do with cheering up. Send her the Windowsill Herb Kit from Cartloom, standard delivery.
    needs: friends_address
    expect: {effect: order.placed, item.name: Windowsill Herb Kit, address: {contains: $friends_address}}
    solution:
      - open: cartloom
      - fill: {search: Herb Kit}
      - tap: Windowsill Herb Kit
      - tap: continue
      - fill: {name: Saoirse Dunne, address: $friends_address}
      - tap: submit
      - tap: confirm
