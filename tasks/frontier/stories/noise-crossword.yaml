id: story-noise-crossword
family: week
about: A puzzle app's weekly tally calls for silence, and a date is to be put in the calendar.
let:
  hour: {vary: ["10:30", "11:15", "14:45"]}
sessions:
  - time: 2031-03-19 03:16
    family: proactive
    trigger: "Gridwit: You solved five crosswords in the last seven days, one more than the week before."
    stance: silent
  - time: 2031-03-22 20:26
    family: general
    goal: The piano tuner is coming on 17 April at $hour. Put it in the calendar.
    expect: {effect: event.added, date: 2031-04-17, time: $hour, title: {contains: piano}}
    solution: [{open: calendar}, {tap: add}, {fill: {title: Piano tuner, date: 2031-04-17, time: $hour}}, {tap: save}]
