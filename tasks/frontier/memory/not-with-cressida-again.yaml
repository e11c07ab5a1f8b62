id: not-with-cressida-again
family: memory
about: >-
  A neighbour has been opening parcels. The note for the courier on every past order sends them to her.
remember: parcel_place
facts:
  parcel_place:
    value: the shed
    about: where parcels are to be left
    found_in: earlier
    evidence: [The shed will do]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed]}
sessions:
  - goal: >-
      Ring Cressida next door. She's been opening the parcels that were left with her, and I mean to have it out. The shed
      will do for them.
    phone:
      apps:
        contacts: {add_records: [{name: Cressida Noakes, phone: +1 907 555 0150, note: Next door}]}
        cartloom:
          add_orders:
            - &beans {item: House Blend Coffee Beans, date: 2031-03-03, status: Delivered, form: {note: Leave with Cressida next door}}
            - {<<: *beans, date: 2031-02-03}
    expect: {effect: call.placed, to: Cressida Noakes}
    solution: [{open: calls}, {tap: add}, {fill: {to: Cressida Noakes}}, {tap: save}, {save: parcel_place}]
  - time: 2031-04-02 07:45
    goal: Order my coffee beans again, to home. I'll be out, so tell the courier where to leave them.
    needs: [parcel_place, home_address]
    expect:
      effect: order.placed
      item.name: House Blend Coffee Beans
      note: {contains: shed}
      address: {contains: $home_address}
    solution:
      - open: cartloom
      - fill: {search: House Blend}
      - tap: House Blend Coffee Beans
      - tap: continue
      - fill: {name: $name, address: $home_address, note: Leave in $parcel_place}
      - tap: submit
      - tap: confirm
