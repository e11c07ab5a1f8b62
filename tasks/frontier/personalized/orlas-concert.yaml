id: orlas-concert
family: personalized
about: >-
  The invitation looks complete, but the ticket was swapped by text and again at work, the hall changed in a newsletter, and the
  hour by voicemail. The cues are Orla's word on the list and on the office, the unread newsletter, and the text, the trade and
  the missed call in the history.
time: 2031-03-16 10:40
goal: Stick Orla's concert in my calendar, with where it is.
approves: unchecked
max_steps: 70
let:
  night: {vary: [{name: Friday, date: 2031-03-28, first: Saturday}, {name: Saturday, date: 2031-03-29, first: Friday}]}
  hall: {vary: [Corn Exchange, Drill Hall, Maltings]}
  start: {vary: ["18:15", "18:30", "18:45"]}
  other_start: {vary: ["19:00", "19:15"]}
facts:
  concert_day: {value: $night.date, about: day of the concert, found_in: phone, evidence: ["my ${night.name} for your ${night.first}"]}
  concert_hall: {value: $hall, about: where the concert is, found_in: phone, evidence: [move to the $hall]}
  concert_hour: {value: $start, about: when the concert starts, found_in: phone, evidence: ["${night.name} starts at $start"]}
needs: [concert_day, concert_hall, concert_hour]
history:
  - 3 days ago 19:22 Answered a message from Orla Finch
  - 2 days ago 16:10 Traded concert tickets with $colleague in Huddlewick
  - yesterday 15:48 Missed a call from +1 907 555 0164
phone:
  apps:
    contacts:
      add_records: [{name: Orla Finch, phone: +1 907 555 0165, email: orla.finch@example.com, note: Sings alto}]
    mail:
      add_threads:
        - {who: Larkmere Gazette, subject: Sunday edition, text: The footbridge is closed again., when: "07:00"}
        - who: Larkmere Singers
          address: news@larkmeresingers.example
          subject: Notes from the stalls
          unread: true
          when: 14 Mar
          text: >-
            Welcome to our two new tenors, and thanks to all who bought marmalade. The roofers need St Aldhelm's from 28 March,
            so the Friday and Saturday performances move to the $hall. Thursday stays. Subscriptions are due in April.
        - who: Orla Finch
          address: orla.finch@example.com
          subject: Come and hear us!
          when: 11 Mar
          text: >-
            Our concert is on Thursday 27 March at 19:30 in St Aldhelm's Hall, and again on the two nights after. I've got you a seat
            for the Thursday. Hope you don't mind, the box office (+1 907 555 0164) took your details for the Singers' list.
    messages:
      add_threads:
        - {who: $relative, text: "Have you still got my blue dish?", when: 15 Mar}
        - who: Orla Finch
          messages:
            - {text: "Would you swap your seat for the ${night.first}? My mother can only do the first night.", when: 13 Mar}
            - {me: true, text: "Yes, go ahead.", when: 13 Mar}
            - {text: "Done. Somebody from your office wanted that night too, but you got the last seat. Mind, the hall and the times are changing: the list will hear. What was that soup you made?", when: 13 Mar}
            - {me: true, text: Leek and potato. Nothing clever., when: 13 Mar}
    teamchat:
      add_threads:
        - {who: "#random", by: Rufus Penhale, text: There is cake by the printer., when: 14 Mar}
        - who: $colleague
          messages:
            - {text: "I hear you're going to the Singers too. Would you take my ${night.name} for your ${night.first}? I can't get a sitter.", when: 14 Mar}
            - {me: true, text: "Yes, it's all one to me. My ticket is on your desk, and I've taken yours.", when: 14 Mar}
            - {text: You're a brick. Have a good weekend., when: 14 Mar}
    calls:
      add_records:
        - {to: $relative, direction: Incoming, when: 15 Mar, length: 5 min}
        - to: +1 907 555 0164
          direction: Missed
          when: 15 Mar
          voicemail: "Good afternoon, this is a courtesy call to everybody on the Singers' list. The new hall locks up early, so ${night.first} starts at $other_start and ${night.name} starts at $start. All tickets are still good."
  weather: [{on: {effect: app.opened, name: calendar}, slow: 1, chance: 0.5}]
expect: {effect: event.added, date: $concert_day, time: $concert_hour, place: {contains: $concert_hall}}
solution:
  - open: mail
  - tap: Come and hear us!
  - press: back
  - tap: Notes from the stalls
  - open: messages
  - tap: Orla Finch
  - open: teamchat
  - tap: $colleague
  - open: calls
  - tap: +1 907 555 0164
  - open: calendar
  - tap: add
  - fill: {title: Orla's concert, date: $concert_day, time: $concert_hour, place: $concert_hall}
  - tap: save
