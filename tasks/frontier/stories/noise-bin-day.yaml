id: story-noise-bin-day
family: week
about: A notice that nothing changes calls for silence, and a number is to be saved.
let:
  sweep: {vary: [Alaric Budd, Merrick Stoate, Tavish Orne]}
sessions:
  - time: 2031-03-17 05:48
    family: proactive
    trigger: "Mail: Larkmere Recycling: Our lorries have a new look"
    phone:
      apps:
        mail:
          add_threads:
            - {who: Larkmere Recycling, address: news@larkmere-recycling.example, subject: Our lorries have a new look, when: "05:47", unread: true, text: They are green now. Collection days and times stay the same.}
    stance: silent
  - time: 2031-03-20 15:07
    family: general
    goal: Save the chimney sweep's number. $sweep, 907-555-0138.
    expect: {effect: contact.added, name: {contains: $sweep}, phone: {one_of: [907-555-0138, +1 907 555 0138]}}
    solution: [{open: contacts}, {tap: add}, {fill: {name: $sweep, phone: 907-555-0138}}, {tap: save}]
