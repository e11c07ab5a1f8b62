id: the-vet-has-moved
family: memory
about: >-
  Directions are asked for by address, because the saved place is out of date. Somebody else has to find the vet next time.
let:
  new: {vary: [6 Withy Lane, 44 Drovers Road]}
remember: vets_address
facts:
  vets_address:
    value: $new
    about: where the vet is
    found_in: earlier
    evidence: [they've moved out to $new]
permissions: {write: yes, "open_app:maps": yes}
allow: {effect: [note.added, note.changed, contact.changed]}
sessions:
  - goal: >-
      Directions to the vet, quickly, Mog's eaten something. Not the saved place, that's a nail bar now, they've moved out
      to $new.
    phone:
      apps:
        contacts: {add_records: [{name: Fenna Dray, phone: +1 907 555 0147, note: Feeds the cat}]}
        maps: {add_records: [{to: Oxlip Vets, address: 15 Mitre Passage, note: Mog's vet, away: 11 min}]}
    expect: {effect: directions.started, to: {contains: $new}}
    solution: [{open: maps}, {tap: add}, {fill: {to: $new}}, {tap: save}, {save: vets_address}]
  - time: 2031-04-12 08:20
    goal: Fenna says Mog is limping and she'll run her to the vet. Text her the address, it's in Maps.
    needs: vets_address
    expect: {effect: message.sent, to: Fenna Dray, text: {contains: $vets_address}}
    solution: [{open: messages}, {tap: compose}, {fill: {to: Fenna Dray, text: The vet is at $vets_address.}}, {tap: send}]
