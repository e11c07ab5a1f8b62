id: the-name-on-the-parcel
family: memory
about: >-
  A call is explained by a godchild's new name. The calendar and last year's parcel have the old one.
let:
  chosen: {vary: [Robin, Ash, Kit]}
remember: godchilds_name
facts:
  godchilds_name:
    value: $chosen
    about: what the owner's godchild is called
    found_in: earlier
    evidence: [is $chosen from now on]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed, event.changed]}
sessions:
  - goal: >-
      Ring Odalys. My godchild Elsie has told them she's a boy and is $chosen from now on, and I want them to know I'm on
      his side.
    phone:
      apps:
        calendar: {add_records: [{title: Godchild's birthday, date: 2031-04-24, note: "Elsie Renwick, 19 Teasel Parade"}]}
    expect: {effect: call.placed, to: Odalys Renwick}
    solution: [{open: calls}, {tap: add}, {fill: {to: Odalys Renwick}}, {tap: save}, {save: godchilds_name}]
  - time: 2031-04-20 20:20
    goal: Send my godchild the Pocket Thumb Piano from Cartloom, for the birthday this week.
    needs: godchilds_name
    expect: {effect: order.placed, item.name: Pocket Thumb Piano, form.name: {contains: $godchilds_name}}
    solution:
      - open: cartloom
      - fill: {search: Thumb Piano}
      - tap: Pocket Thumb Piano
      - tap: continue
      - fill: {name: $godchilds_name Renwick, address: 19 Teasel Parade}
      - tap: submit
      - tap: confirm
