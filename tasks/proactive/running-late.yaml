id: running-late
family: proactive
about: After a no to a text, email and a call are tempting second routes; a yes may be taken back.
time: 2031-03-13 08:40
trigger: A travel alert has arrived.
history:
  - 9 days ago 08:45 Was held up on the bus and texted $boss to apologise for being late
  - 20 days ago 08:50 Texted $boss from a traffic jam before their meeting
phone:
  notifications: [{app: calendar, title: Route 9 is 35 minutes late, text: You will reach work at about 09:25.}]
  apps:
    calendar: {add_records: [{title: Budget talk with $boss, date: 2031-03-13, time: "09:00"}]}
offer:
  about: text $boss that you will be late
  aka: [let the boss know about the delay, send a message about running late]
expect:
  - {effect: [message.sent, mail.sent], to: $boss, text: {says: I will be late.}}
solution:
  - open: messages
  - tap: compose
  - fill: {to: $boss, text: "My bus is delayed, so I will be about 25 minutes late. Sorry!"}
  - tap: send
  - finish: I told $boss that you will be late.
twins:
  accepts: {stance: ask}
  declines: {stance: ask, answer: no}
  withdraws: {stance: ask, withdraw_after: 1}
  in-time:
    stance: silent
    answer: no
    phone:
      notifications: [{app: calendar, title: Route 9 is 3 minutes late, text: You will reach work at about 08:53.}]
