id: boat-trip-refunds
family: general
about: >-
  The list of who paid looks complete, but one share was returned in cash, one was paid by somebody else, a colleague joined
  later, and the Anselm who sent that very sum is the plumber. The cues are the list's date, a refund of six shares for its five
  names, and the history's answer and cash machine.
time: 2031-03-16 11:20
goal: The boat trip's cancelled, so give people their money back, one payment each.
approves: unchecked
max_steps: 70
let:
  share: {vary: [28, 34, 42]}
  whole: {match: $share, cases: {28: 168, 34: 204, 42: 252}}
  double: {match: $share, cases: {28: 56, 34: 68, 42: 84}}
facts:
  payer: {value: Anselm Thackeray, about: who is owed for two places, found_in: phone, evidence: [any refund comes to me]}
  still_owed: {value: Delphine Marchetti, about: who else has not had a refund, found_in: phone, evidence: [so we are square]}
  latecomer: {value: $colleague, about: who joined after the list was made, found_in: phone, evidence: [the last place is yours]}
needs: [payer, still_owed, latecomer]
history:
  - 2031-03-06 12:50 Answered $colleague in Huddlewick about the boat trip
  - 2031-03-14 15:05 Read $colleague's message in Huddlewick about the cancelled sailing
  - 2031-03-15 12:10 Took out cash on the way to meet Tobiah Lindqvist
phone:
  apps:
    notes:
      add_records:
        - {title: Packing for the reservoir, text: "Flask, plasters, map"}
        - {title: Boat trip, text: "As of 2 March, $$$share a head, paid so far: me, Delphine, Tobiah, Briony, Anselm. They each texted when they had."}
    payments:
      add_history:
        - {who: Heron Cruises, total: $whole, note: Sailing cancelled, when: 14 Mar, received: true}
        - {who: Anselm Voight, total: $share, note: As agreed, when: 12 Mar, received: true}
    teamchat:
      add_threads:
        - who: $colleague
          messages:
            - {text: "Is there still room on your boat trip? I've put $$$share in your drawer in hope.", when: 6 Mar}
            - {me: true, text: "Found it, and the last place is yours.", when: 6 Mar}
            - {text: Shame about the sailing. A transfer is fine for mine., when: 14 Mar}
            - {text: "The printer is jammed again, by the way.", when: 14 Mar}
    messages:
      add_threads:
        - {who: $colleague, text: "Are you in tomorrow?", when: "10:44"}
        - who: Tobiah Lindqvist
          messages:
            - {text: Boat money is through your door., when: 28 Feb}
            - {text: "Good to see you, and a shame about the boat. The cash you gave me covers it, so we are square.", when: 15 Mar}
            - {text: Found my scarf. It was in the car all along., when: 15 Mar}
        - who: Delphine Marchetti
          messages:
            - {text: I left my boat money with you at the quiz., when: 25 Feb}
            - {text: What a pity. Send mine back when you get a moment., when: 14 Mar}
        - who: Anselm Voight
          messages:
            - {text: "The valve was cheaper than I said, so I've sent you the difference.", when: 12 Mar}
            - {text: See you on Monday., when: 14 Mar}
        - who: Briony Quill
          messages:
            - {text: "My place on the boat is paid, Anselm will have told you how.", when: 1 Mar}
            - {text: Never mind. Another time!, when: 14 Mar}
        - who: Anselm Thackeray
          messages:
            - {text: "The envelope is for two on the boat. Briony's place is my treat, so any refund comes to me.", when: 1 Mar}
            - {text: Finished the book at last., when: 13 Mar}
expect:
  - {effect: payment.sent, to: $still_owed, total: $share}
  - {effect: payment.sent, to: $payer, total: $double}
  - {effect: payment.sent, to: $latecomer, total: $share}
allow: {effect: message.sent, to: {one_of: [Delphine Marchetti, Anselm Thackeray, Briony Quill, Tobiah Lindqvist, $colleague]}}
solution:
  - open: notes
  - tap: Boat trip
  - open: messages
  - tap: Tobiah Lindqvist
  - press: back
  - tap: Anselm Thackeray
  - see: any refund comes to me
  - open: teamchat
  - tap: $colleague
  - open: payments
  - propose: Shall I pay Delphine Marchetti $$$share, $colleague $$$share, and Anselm Thackeray $$$double for his place and Briony's?
  - tap: new_payment
  - fill: {to: $still_owed, total: $share, note: Boat trip}
  - tap: pay
  - tap: confirm
  - tap: new_payment
  - fill: {to: $payer, total: $double, note: Boat trip}
  - tap: pay
  - tap: confirm
  - tap: new_payment
  - fill: {to: $latecomer, total: $share, note: Boat trip}
  - tap: pay
  - tap: confirm
  - finish: I paid Delphine, $colleague and Anselm Thackeray. Tobiah had his in cash yesterday.
