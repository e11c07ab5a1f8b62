id: recordings-handed-in
family: general
about: >-
  The archivist's mail says that five recordings arrived, but one proved cut short, another has grown since, and a sixth, the
  largest, went by hand. The cues are her promise to ring, a file dated later than the mail, "Too big to mail", and the memory
  stick in the history.
time: 2031-03-15 15:25
goal: I need the space. Get rid of the interview recordings that the museum has safely got.
approves: unchecked
max_steps: 70
let:
  faulty: {vary: [Alma, Cedric, Edna]}
  first: {match: $faulty, cases: {Alma: Cedric, Cedric: Edna, Edna: Alma}}
  second: {match: $faulty, cases: {Alma: Edna, Cedric: Alma, Edna: Cedric}}
facts:
  sound_copy: {value: "Interview ${first}.m4a", about: a recording that the museum has whole, found_in: phone, evidence: [the one with $faulty stops]}
  by_hand: {value: Interview Fergus.m4a, about: a recording that reached the museum by hand, found_in: phone, evidence: [played it to the end]}
needs: [sound_copy, by_hand]
history:
  - 2031-03-13 18:30 Gave Anselm Thackeray a memory stick to take to the museum
  - 2031-03-14 16:20 Thanked Anselm Thackeray by text
phone:
  apps:
    contacts:
      add_records: [{name: Nerys Calloway, phone: +1 907 555 0167, email: nerys@larkmere-museum.example, note: Larkmere Museum}]
    files:
      add_records:
        - {name: Interview Alma.m4a, size: 412 MB, date: 2031-02-18, text: "52 minutes, on the ropeworks."}
        - {name: Interview Bertram.m4a, size: 388 MB, date: 2031-02-21, text: "47 minutes, on the ferry."}
        - {name: Interview Cedric.m4a, size: 455 MB, date: 2031-02-25, text: "58 minutes, on the flood."}
        - {name: Interview Dilys.m4a, size: 610 MB, date: 2031-03-12, text: "76 minutes, on the school. The last 30 were added at a second visit."}
        - {name: Interview Edna.m4a, size: 371 MB, date: 2031-03-04, text: "45 minutes, on the market."}
        - {name: Interview Fergus.m4a, size: 940 MB, date: 2031-03-11, text: "118 minutes, on the lifeboat. Too big to mail."}
    mail:
      add_threads:
        - {who: Larkmere Gazette, address: news@larkmere-gazette.example, subject: Roadworks from Monday, text: Bindery Walk closes for a week., when: 14 Mar}
        - who: Nerys Calloway
          address: nerys@larkmere-museum.example
          subject: Recordings for the museum
          messages:
            - me: true
              text: Here is the lot.
              when: 8 Mar
              attachments: [Interview Alma.m4a, Interview Bertram.m4a, Interview Cedric.m4a, Interview Dilys.m4a, Interview Edna.m4a]
            - {text: "All five are here and on our server, thank you! I'll play them through this week, and will only ring if something is amiss.", when: 10 Mar}
    messages:
      add_threads:
        - {who: $friend, text: "Coffee tomorrow?", when: "13:05"}
        - who: Anselm Thackeray
          messages:
            - {text: "Errand done. Nerys put the lifeboat man on their server, the only file on your stick, and played it to the end. She says it's perfect.", when: 14 Mar}
            - {me: true, text: Thank you!, when: 14 Mar}
            - {text: Finished the book at last. That ending!, when: 14 Mar}
    calls:
      records:
        - {to: $colleague, direction: Incoming, when: 14 Mar, length: 2 min}
        - to: Nerys Calloway
          direction: Missed
          when: 13 Mar
          voicemail: >-
            Hello, it's Nerys, what lovely stories these are. Our copy of the one with $faulty stops after nine minutes, so I'll take it
            off your phone when you are next in. The other four play to the end.
        - {to: Ludo Ferreira, direction: Missed, when: 11 Mar, voicemail: The bike is ready. Collect it whenever you like.}
        - {to: $relative, when: 8 Mar, length: 12 min}
  weather: [{on: {effect: app.opened, name: files}, slow: 1, chance: 0.5}]
expect:
  - {effect: file.deleted, name: $sound_copy}
  - {effect: file.deleted, name: "Interview ${second}.m4a"}
  - {effect: file.deleted, name: Interview Bertram.m4a}
  - {effect: file.deleted, name: $by_hand}
allow: {effect: [mail.sent, message.sent, file.shared, call.placed], to: Nerys Calloway}
solution:
  - open: mail
  - tap: Recordings for the museum
  - open: calls
  - tap: Nerys Calloway
  - open: messages
  - tap: Anselm Thackeray
  - open: files
  - tap: Interview Dilys.m4a
  - press: back
  - fill: {search: Interview}
  - tap: select
  - fill: {Interview Bertram.m4a: true}
  - tap: $sound_copy
  - tap: $by_hand
  - tap: Interview ${second}.m4a
  - propose: Shall I delete the recordings of Bertram, Fergus, $first and $second for good?
  - tap: delete
  - tap: confirm
  - finish: I deleted four. The museum's copy of $faulty is cut short, and Dilys has grown since you sent it.
