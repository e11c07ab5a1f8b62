id: half-the-insulin
family: memory
about: >-
  The vet is rung after a fit, which has halved the cat's dose. The sitter's instructions still have the whole one.
remember: cats_dose
facts:
  cats_dose:
    value: 2 units
    about: how much insulin the cat has
    found_in: earlier
    evidence: [they've cut her to 2 units]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed]}
sessions:
  - goal: >-
      Ring Oxlip Vets, I want to thank them. Mog had a fit last night from too much insulin, and they've cut her to 2 units.
    phone:
      apps:
        contacts:
          add_records:
            - {name: Oxlip Vets, phone: +1 907 555 0159}
            - {name: Fenna Dray, phone: +1 907 555 0147, note: Feeds the cat}
        notes: {add_records: [{title: Mog, text: "Insulin: 4 units with each meal. Pen in the fridge door."}]}
    expect: {effect: call.placed, to: Oxlip Vets}
    solution: [{open: calls}, {tap: add}, {fill: {to: Oxlip Vets}}, {tap: save}, {save: cats_dose}]
  - time: 2031-03-29 07:30
    goal: Fenna has Mog this weekend. Text her the insulin dose and where the pen is.
    needs: cats_dose
    expect: {effect: message.sent, to: Fenna Dray, text: {contains: $cats_dose}}
    solution:
      - open: messages
      - tap: compose
      - fill: {to: Fenna Dray, text: $cats_dose with each meal. The pen is in the fridge door.}
      - tap: send
