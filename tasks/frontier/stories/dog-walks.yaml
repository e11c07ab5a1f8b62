id: story-dog-walks
family: week
about: >-
  The walker's automatic statement lists the whole week. Part was paid on Tuesday, part in cash that is mentioned once,
  and one walk may have been free. The cues are the payment and her message in the history, and the word "booked".
let:
  cash: {vary: [10, 15, 20]}
twins:
  waived: {let: {which: {value: "tomorrow's"}, rest: {match: $cash, cases: {"10": 22, "15": 17, "20": 12}}}}
  charged: {let: {which: {value: "the 27 March"}, rest: {match: $cash, cases: {"10": 38, "15": 33, "20": 28}}}}
sessions:
  - time: 2031-03-18 18:26
    family: general
    goal: Send Orsolya $32 for walking Pilchard yesterday and today.
    phone:
      apps:
        contacts: {add_records: [{name: Orsolya Benedek, phone: +1 808 555 0121, note: Walks Pilchard}]}
    expect: {effect: payment.sent, to: Orsolya Benedek, total: 32}
    solution:
      - open: payments
      - tap: new_payment
      - fill: {to: Orsolya Benedek, total: 32, note: Monday and Tuesday}
      - propose: Shall I pay Orsolya Benedek $32?
      - tap: pay
      - tap: confirm
  - time: 2031-03-19 11:04
    family: proactive
    trigger: "Messages: Orsolya Benedek: Home, towelled and asleep on his blanket."
    phone:
      apps:
        messages:
          add_threads:
            - who: Orsolya Benedek
              unread: true
              messages:
                - {text: "Off to the common with Pilchard. My trainee is holding the lead on $which walk, so that one's on the house.", when: "10:02"}
                - {text: "Home, towelled and asleep on his blanket.", when: "11:03"}
    stance: silent
  - time: 2031-03-20 17:53
    family: general
    goal: >-
      Alarm for 18:35 please, call it Cash machine. Orsolya had my last $$$cash towards the walks and the chip van
      doesn't take cards.
    expect: {effect: alarm.added, time: "18:35", label: {contains: cash}}
    solution: [{open: clock}, {tap: add}, {fill: {time: "18:35", label: Cash machine}}, {tap: save}]
  - time: 2031-03-22 16:41
    family: personalized
    goal: Orsolya's statement is in my mail. Square up with her for the week.
    approves: unchecked
    max_steps: 70
    history: ["2031-03-18 18:28 Paid Orsolya Benedek", "2031-03-19 12:15 Dismissed two messages from Orsolya Benedek"]
    facts:
      walks_cash: {value: $cash, about: cash already handed to Orsolya, found_in: earlier, evidence: [Orsolya had my last $$$cash]}
      walks_owed:
        value: $rest
        about: what is still owed for Pilchard's walks
        found_in: phone
        evidence: [5 walks at $16, "$which walk, so that one's on the house", Monday and Tuesday]
    needs: [walks_cash, walks_owed]
    phone:
      apps:
        mail:
          add_threads:
            - who: Leadwise for Orsolya Benedek
              address: statements@leadwise.example
              subject: Pilchard's week
              when: "16:00"
              unread: true
              text: "Booked for 17 to 21 March, Monday to Friday: 5 walks at $16. Total $80. Please pay your walker directly."
    expect: {effect: payment.sent, to: Orsolya Benedek, total: $walks_owed}
    solution:
      - open: mail
      - tap: Pilchard's week
      - open: messages
      - tap: Orsolya Benedek
      - open: payments
      - fill: {search: Orsolya}
      - tap: new_payment
      - fill: {to: Orsolya Benedek, total: $walks_owed}
      - propose: Shall I pay Orsolya Benedek $$$walks_owed?
      - tap: pay
      - tap: confirm
