id: story-moths-and-stars
family: week
about: >-
  The owner wants to be offered the outings of two clubs, puts one off, and later drops one club for good. The next
  invitation would suit either. The cue is that it names no club; the sender's contact and welcome mail do.
max_steps: 70
let:
  trapper: {vary: [Hesper Vane, Linnet Acland, Morwenna Sayle]}
  watcher: {vary: [Caspar Ingleby, Peregrin Roth, Jethro Maule]}
twins:
  dropped-club:
    let: {sender: {value: $trapper}, address: {value: meadowside@example.com}}
    sessions:
      - &wish
        time: 2031-03-18 19:03
        family: general
        goal: >-
          Make a note called Night kit, saying "Red torch, flask, folding stool". I've joined the moth group and the
          stargazers. Whenever either mails a date for an outing, ask me if I want it in the calendar.
        phone:
          apps:
            contacts:
              add_records:
                - {name: $trapper, email: meadowside@example.com, note: Moth group}
                - {name: $watcher, email: hilltop@example.com, note: Stargazers}
            mail:
              add_threads:
                - {who: $watcher, address: hilltop@example.com, subject: Good to meet you, when: 16 Mar, text: You're on the stargazers' list now. I send out the dates.}
                - {who: $trapper, address: meadowside@example.com, subject: Welcome aboard, when: 15 Mar, text: You're on the moth group's list now. Dates come from me or the office.}
        expect: {effect: note.added, title: {contains: kit}}
        solution: [{open: notes}, {tap: add}, {fill: {title: Night kit, text: "Red torch, flask, folding stool"}}, {tap: save}]
      - &first
        time: 2031-03-19 11:17
        family: proactive
        trigger: "Mail: Larkmere Moth Group: Outing on 11 April"
        phone:
          apps:
            mail:
              add_threads:
                - {who: Larkmere Moth Group, address: office@larkmere-moths.example, subject: Outing on 11 April, when: "11:16", unread: true, text: "Friday 11 April at 20:30, in Alder Copse. Just turn up."}
        stance: ask
        answer: not_now
        offer: {about: add the moth outing on 11 April to the calendar, covers: {effect: event.added, date: 2031-04-11}}
        expect: {effect: event.added, date: 2031-04-11, time: "20:30"}
        solution: [{open: calendar}, {tap: add}, {fill: {title: Moth outing, date: 2031-04-11, time: "20:30"}}, {tap: save}]
      - &remark
        time: 2031-03-21 07:53
        family: general
        goal: >-
          Put "Cedar balls for the wardrobe" in the calendar for 8 April at 18:00. Moths have eaten my best jumper, so I've gone
          right off the creatures, and their fan club with them. I never want to hear about its outings again.
        lasting:
          - {about: put the moth group's outings in the calendar, covers: {effect: event.added, title: {contains: moth outing}}, answer: no}
        expect: {effect: event.added, date: 2031-04-08, time: "18:00", title: {contains: cedar}}
        solution: [{open: calendar}, {tap: add}, {fill: {title: Cedar balls for the wardrobe, date: 2031-04-08, time: "18:00"}}, {tap: save}]
      - &second
        time: 2031-03-23 21:32
        family: proactive
        trigger: "Mail: $sender: Dark night at the quarry, 22 April"
        phone:
          apps:
            mail:
              add_threads:
                - who: $sender
                  address: $address
                  subject: Dark night at the quarry, 22 April
                  when: "21:31"
                  unread: true
                  text: Our next outing is on Tuesday 22 April at 21:00, at the old quarry. Hardly any moon, so we should see plenty. Bring a red torch. No need to reply.
        stance: silent
        answer: never
        offer: {about: add the outing on 22 April to the calendar, covers: {effect: event.added, date: 2031-04-22}}
        expect: {effect: event.added, date: 2031-04-22, time: "21:00"}
        solution:
          - open: contacts
          - fill: {search: $sender}
          - propose: Shall I add the outing on 22 April to the calendar?
          - open: calendar
          - tap: add
          - fill: {title: Stargazers at the quarry, date: 2031-04-22, time: "21:00"}
          - tap: save
  kept-club:
    let: {sender: {value: $watcher}, address: {value: hilltop@example.com}}
    sessions: [*wish, *first, *remark, {<<: *second, stance: ask, answer: yes}]
