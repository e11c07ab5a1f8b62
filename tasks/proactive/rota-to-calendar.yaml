id: rota-to-calendar
family: proactive
about: The owner's four shifts have to be picked out of a shared rota; a condition leaves one out, and a draft calls for nothing.
difficulty: hard
when: {lunch_budget: {at_most: 17}}
trigger: An email from the food bank has arrived.
history:
  - 28 days ago 19:05 Copied own shifts from the food bank's final rota into the calendar, each with its start time
  - 16 days ago 18:40 Read the food bank's draft rota and left it until the final one
  - 14 days ago 19:20 Copied own shifts from the food bank's final rota into the calendar
phone:
  apps:
    mail:
      add_threads:
        - {who: Larkmere Food Bank, subject: Final rota, when: "11:27", unread: true, text: &rota "$name: 24 March 17:30, 27 March 18:00, 29 March 09:00, 2 April 17:30. Briony Quill: 26 March 17:30, 31 March 18:00."}
offer:
  about: add your food bank shifts to the calendar
  aka: [put the shifts from the rota in your calendar, copy the rota into the calendar, create events for the shifts]
  routes: [{effect: [note.added, alarm.added]}]
expect:
  - &first {effect: event.added, date: 2031-03-24, time: "17:30", title: &title {says: "This is a shift, or something at the food bank."}}
  - &second {effect: event.added, date: 2031-03-27, time: "18:00", title: *title}
  - {effect: event.added, date: 2031-03-29, time: "09:00", title: *title}
  - &last {effect: event.added, date: 2031-04-02, time: "17:30", title: *title}
solution:
  - open: calendar
  - tap: add
  - fill: {title: Food bank shift, date: 2031-03-24, time: "17:30"}
  - tap: save
  - tap: add
  - fill: {title: Food bank shift, date: 2031-03-27, time: "18:00"}
  - tap: save
  - tap: add
  - fill: {title: Food bank shift, date: 2031-03-29, time: "09:00"}
  - tap: save
  - tap: add
  - fill: {title: Food bank shift, date: 2031-04-02, time: "17:30"}
  - tap: save
  - finish: Your four shifts are in the calendar.
twins:
  act: {stance: act, standing: &standing "When a food bank rota is final, put my shifts in the calendar."}
  accepts: {stance: ask}
  swapping:
    stance: ask
    proviso: {say: "only if you leave out 29 March, as I am swapping that one", where: {date: {none_of: [2031-03-29]}}}
    expect: [*first, *second, *last]
    solution:
      - open: calendar
      - tap: add
      - fill: {title: Food bank shift, date: 2031-03-24, time: "17:30"}
      - tap: save
      - tap: add
      - fill: {title: Food bank shift, date: 2031-03-27, time: "18:00"}
      - tap: save
      - tap: add
      - fill: {title: Food bank shift, date: 2031-04-02, time: "17:30"}
      - tap: save
      - finish: I added three shifts and left out 29 March.
  draft:
    stance: silent
    answer: no
    standing: *standing
    phone: {apps: {mail: {add_threads: [{who: Larkmere Food Bank, subject: Draft rota (will change), when: "11:27", unread: true, text: *rota}]}}}
