id: story-noise-robot-mop
family: week
about: A club's sale is to be put in the calendar, and an appliance that has finished its job calls for silence.
let:
  hour: {vary: ["09:45", "10:20", "13:30"]}
sessions:
  - time: 2031-03-19 19:38
    family: general
    goal: Add the model railway club's swap meet to my calendar, 26 April at $hour.
    expect: {effect: event.added, date: 2031-04-26, time: $hour, title: {contains_any: [railway, swap]}}
    solution: [{open: calendar}, {tap: add}, {fill: {title: Model railway swap meet, date: 2031-04-26, time: $hour}}, {tap: save}]
  - time: 2031-03-22 01:41
    family: proactive
    trigger: "Moppet: The kitchen floor is done. Moppet is back on its dock and charging."
    stance: silent
