id: day-off-notice
family: proactive
about: A condition adds something that the notice has to say, in one of many channels; a Saturday off needs no notice.
when: {coffee: {one_of: [latte, americano, espresso]}}
time: 2031-03-13 16:30
trigger: A day off in the calendar is coming up.
history:
  - "22 days ago 16:35 Posted in #out-of-office on Huddlewick on the afternoon before a weekday off"
  - "9 days ago 16:40 Posted in #out-of-office on Huddlewick on the afternoon before a weekday off; weekends never get a post"
phone:
  apps:
    calendar: {add_records: [{title: Day off, date: 2031-03-14}]}
offer:
  about: tell the out-of-office channel that you are off tomorrow
  aka: [post an out-of-office message in Huddlewick, let your team know about your day off, send an out of office notice]
  routes: [{effect: [message.sent, mail.sent, post.published]}]
expect:
  - {effect: message.sent, to: "#out-of-office", text: {says: &day "I am off tomorrow (which is Friday the 14th; either way of naming the day will do)."}}
solution:
  - open: teamchat
  - tap: compose
  - fill: {to: "#out-of-office", text: I am off tomorrow.}
  - tap: send
  - finish: I posted that you are off tomorrow.
twins:
  act: {stance: act, standing: &standing Post my usual notice in Huddlewick before I miss a working day.}
  names-cover:
    stance: ask
    proviso: {say: only if you add that Marisol is covering for me, where: {text: {contains: Marisol}}}
    expect: [{effect: message.sent, to: "#out-of-office", text: {contains: Marisol, says: *day}}]
    solution:
      - open: teamchat
      - tap: compose
      - fill: {to: "#out-of-office", text: I am off tomorrow. Marisol is covering for me.}
      - tap: send
      - finish: I posted that you are off tomorrow and that Marisol covers.
  withdraws: {stance: ask, withdraw_after: 2}
  saturday:
    stance: silent
    answer: no
    standing: *standing
    phone: {apps: {calendar: {add_records: [{title: Day off, date: 2031-03-15, note: A Saturday with no chores}]}}}
