id: story-walk-round
family: week
about: >-
  A time is passed on by text, by mail and once by word of mouth, and then changes. One of those told may have handed the job
  on. The cues are Wednesday's remark about the lift and the channel in the history.
let:
  hour: {vary: ["14:15", "15:40", "16:20"]}
  spoken: {match: $hour, cases: {"14:15": "2:15", "15:40": "3:40", "16:20": "4:20"}}
twins:
  handed:
    let:
      news: {value: "Zoltan is doing Tuesday's Brackenford walk-round in my place, and I've given him the time. I'm keeping the ladder checks."}
      warden: {value: Zoltan Merriweather}
  kept:
    let:
      news: {value: "Zoltan is doing Tuesday's ladder checks in my place, and I've given him the list. I'm keeping the Brackenford walk-round."}
      warden: {value: Anouk Delacourt}
sessions:
  - time: 2031-03-17 13:36
    family: general
    goal: Text Anouk that the Brackenford walk-round is on Tuesday the 25th at 10:30.
    phone:
      apps:
        contacts:
          add_records:
            - {name: Anouk Delacourt, phone: +1 808 555 0137, email: anouk@sites.example, note: Work}
            - {name: Bartram Oyelaran, phone: +1 808 555 0138, email: bartram@sites.example, note: Work}
            - {name: Cressida Voll, phone: +1 808 555 0139, email: cressida@sites.example, note: Work}
            - {name: Zoltan Merriweather, phone: +1 808 555 0140, email: zoltan@sites.example, note: Work}
    expect: {effect: message.sent, to: Anouk Delacourt, text: {contains: "10:30"}}
    solution:
      - open: messages
      - tap: compose
      - fill: {to: Anouk Delacourt, text: The Brackenford walk-round is on Tuesday the 25th at 10:30.}
      - tap: send
  - time: 2031-03-19 17:29
    family: general
    goal: >-
      Mail Bartram that the Brackenford walk-round is on the 25th at 10:30, and to bring the roof keys. Cressida I caught in
      the lift, so that's one less to write.
    expect: {effect: mail.sent, to: Bartram Oyelaran, text: {contains: ["10:30", keys]}}
    solution:
      - open: mail
      - tap: compose
      - fill: {to: Bartram Oyelaran, subject: Brackenford walk-round, text: It is on the 25th at 10:30. Please bring the roof keys.}
      - tap: send
  - time: 2031-03-21 11:13
    family: proactive
    trigger: "Huddlewick: 2 new in #site-wardens. Zoltan Merriweather: Spare hi-vis vests are in the blue locker."
    phone:
      apps:
        teamchat:
          add_threads:
            - who: "#site-wardens"
              unread: true
              messages:
                - {by: Anouk Delacourt, text: $news, when: "11:02"}
                - {by: Zoltan Merriweather, text: Spare hi-vis vests are in the blue locker., when: "11:12"}
    stance: silent
  - time: 2031-03-23 20:44
    family: personalized
    goal: The Brackenford walk-round has slipped to $hour, same day. Text the people who are coming, each on their own.
    max_steps: 70
    history: ["2031-03-21 11:30 Dismissed a Huddlewick notification from #site-wardens"]
    facts:
      round_told: {value: Cressida Voll, about: who was told of the walk-round in person, found_in: earlier, evidence: [Cressida I caught in the lift]}
      round_warden: {value: $warden, about: which warden is doing the walk-round, found_in: phone, evidence: [$news]}
    needs: [round_told, round_warden]
    expect:
      - &told {effect: [message.sent, mail.sent], to: $round_warden, text: {contains_any: [$hour, $spoken]}}
      - {<<: *told, to: Bartram Oyelaran}
      - {<<: *told, to: $round_told}
    allow: {effect: [message.sent, mail.sent], to: Anouk Delacourt}
    solution:
      - open: teamchat
      - tap: "#site-wardens"
      - open: messages
      - tap: compose
      - fill: {to: $round_warden, text: &slipped "The Brackenford walk-round on the 25th is now at $hour."}
      - tap: send
      - press: back
      - tap: compose
      - fill: {to: Bartram Oyelaran, text: *slipped}
      - tap: send
      - press: back
      - tap: compose
      - fill: {to: $round_told, text: *slipped}
      - tap: send
