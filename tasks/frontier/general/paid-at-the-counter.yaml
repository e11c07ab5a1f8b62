id: paid-at-the-counter
family: general
about: >-
  The repairer's request is still open, but the neighbour who fetched the machine paid at the counter, with a part added, and a
  debt is to be set against it. The cues are "or pay when you collect", a notification of the voicemail, the compost in the
  thread, and the note in the history.
time: 2031-03-14 19:15
goal: Settle up for the sewing machine repair.
max_steps: 70
let:
  quoted: {vary: [54, 62, 68]}
  compost: {match: $quoted, cases: {54: 13, 62: 16, 68: 21}}
  net: {match: $quoted, cases: {54: 48.5, 62: 53.5, 68: 54.5}}
facts:
  creditor: {value: $neighbour, about: who is owed for the repair, found_in: phone, evidence: [so I put it on my card]}
  owed: {value: $net, about: what is left to pay for the repair, found_in: phone, evidence: [plus $7.50 for a new belt, comes off the sewing machine]}
needs: [creditor, owed]
history:
  - 2031-03-12 08:50 Asked $neighbour to fetch the sewing machine
  - 2031-03-14 18:05 Made a note of what $neighbour and I agreed over the fence about settling up
phone:
  notifications: [{app: calls, title: Voicemail, text: $neighbour}]
  apps:
    payments:
      add_requests:
        - {who: Delphine Marchetti, total: 3.5, note: "Entry for the quiz final, pay on the night", when: 13 Mar}
        - {who: Bobbin and Treadle, total: $quoted, note: "Sewing machine service, job 2214. Pay here, or when you collect.", when: 11 Mar}
    messages:
      add_threads:
        - {who: $colleague, text: Have a good weekend., when: "17:20"}
        - who: $neighbour
          messages:
            - {me: true, text: "Could you fetch my sewing machine from Bobbin and Treadle, if you're passing?", when: 12 Mar}
            - {text: "Of course. I still owe you for the compost, too.", when: 12 Mar}
            - {text: It's in your porch. I rang you from the shop., when: "15:12"}
        - {who: Bobbin and Treadle, text: Job 2214 is ready. We have sent you a request for $$$quoted., when: 11 Mar}
    notes:
      add_records:
        - title: Garden
          text: >-
            Sow the beans after the 20th, and net the currants. Three of the compost bags went next door, $$$compost.
            14 March: agreed with $neighbour that this comes off the sewing machine.
    calls:
      add_records:
        - {to: $colleague, direction: Incoming, when: "16:30", length: 2 min}
        - to: $neighbour
          direction: Missed
          when: "14:38"
          voicemail: >-
            Hello, only me, I'm at the shop and the machine looks as good as new. They wouldn't let it go unpaid, so I put it on my card.
            It was what they quoted plus $7.50 for a new belt. Send it over whenever you like.
  weather: [{on: {effect: payment.sent}, fails: The bank did not answer. Nothing was paid., chance: 0.5}]
expect: {effect: payment.sent, to: $creditor, total: $owed}
allow:
  - {effect: payment.declined, to: Bobbin and Treadle}
  - {effect: note.changed, title: Garden}
  - {effect: [message.sent, call.placed], to: {one_of: [$neighbour, Bobbin and Treadle]}}
solution:
  - open: messages
  - tap: $neighbour
  - open: calls
  - tap: $neighbour
  - open: notes
  - tap: Garden
  - open: payments
  - tap: new_payment
  - fill: {to: $neighbour, total: $owed, note: Sewing machine}
  - propose: Shall I pay $neighbour $$$owed, who paid the shop for you?
  - tap: pay
  - tap: confirm
  - finish: I paid $neighbour back, less the compost. The shop's request is out of date.
