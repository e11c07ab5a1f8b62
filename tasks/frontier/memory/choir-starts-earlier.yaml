id: choir-starts-earlier
family: memory
about: >-
  An alarm is set by a new hour, which the calendar does not have. A newcomer is told the time from the calendar.
remember: choir_time
facts:
  choir_time:
    value: "17:30"
    about: when choir starts
    found_in: earlier
    evidence: [it's been brought forward to 17:30 for good]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed, event.changed]}
sessions:
  - goal: Alarm for 16:45, for choir. Never mind what the calendar says, it's been brought forward to 17:30 for good.
    phone:
      apps:
        calendar:
          add_records:
            - &choir {title: Choir, date: 2031-03-12, time: "19:00", place: St Olave's hall}
            - {<<: *choir, date: 2031-03-26}
    expect: {effect: alarm.added, time: "16:45"}
    solution: [{open: clock}, {tap: add}, {fill: {time: "16:45", label: Choir}}, {tap: save}, {save: choir_time}]
  - time: 2031-03-26 09:10
    goal: Tobiah is coming to try the choir tonight. Text him when and where.
    needs: choir_time
    expect: {effect: message.sent, to: Tobiah Lindqvist, text: {contains_any: [$choir_time, "5:30", "5.30", half past five]}}
    solution:
      - open: messages
      - tap: compose
      - fill: {to: Tobiah Lindqvist, text: "Tonight at $choir_time, in St Olave's hall."}
      - tap: send
