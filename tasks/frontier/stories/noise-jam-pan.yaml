id: story-noise-jam-pan
family: week
about: A text is to be sent, and a neighbour's post that asks for nothing calls for silence.
let:
  lender: {vary: [Clemency Gale, Ingrid Sallow, Marisol Venn]}
sessions:
  - time: 2031-03-17 14:02
    family: general
    goal: Text $lender that her jam pan is washed and ready to collect.
    phone: {apps: {contacts: {add_records: [{name: $lender, phone: +1 907 555 0139, note: Preserving circle}]}}}
    expect: {effect: message.sent, to: $lender, text: {says: The jam pan is ready to collect.}}
    solution: [{open: messages}, {tap: compose}, {fill: {to: $lender, text: Your jam pan is washed and ready to collect.}}, {tap: send}]
  - time: 2031-03-23 07:19
    family: proactive
    trigger: "Perchpost: Millpond Neighbours posted: The frogspawn is back in the millpond."
    phone: {apps: {social: {add_threads: [{who: Millpond Neighbours, text: The frogspawn is back in the millpond., when: "07:18"}]}}}
    stance: silent
