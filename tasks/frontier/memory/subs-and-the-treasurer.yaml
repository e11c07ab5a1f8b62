id: subs-and-the-treasurer
family: memory
about: >-
  A call is explained by a treasurer who has made off with the choir's account. It is still the saved payee.
remember: subs_payee
facts:
  subs_payee:
    value: Corwin Ashdown
    about: to whom the choir's subs are paid
    found_in: earlier
    evidence: [subs go to Corwin himself]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed]}
sessions:
  - goal: >-
      Ring Corwin, he'll be in a state. Our treasurer has run off and still has control of the choir's account, so subs go
      to Corwin himself.
    phone:
      apps:
        payments:
          add_payees: [{name: St Olave's Choir, account: SO-410277}]
          add_history: [{who: St Olave's Choir, total: 20, note: March subs, when: 1 Mar}]
    expect: {effect: call.placed, to: Corwin Ashdown}
    solution: [{open: calls}, {tap: add}, {fill: {to: Corwin Ashdown}}, {tap: save}, {save: subs_payee}]
  - time: 2031-04-01 08:30
    goal: Tobiah has joined the choir. Text him how much the subs are and where to pay them.
    needs: subs_payee
    expect: {effect: message.sent, to: Tobiah Lindqvist, text: {contains: [20, Corwin]}}
    solution:
      - open: payments
      - see: March subs
      - open: messages
      - tap: compose
      - fill: {to: Tobiah Lindqvist, text: "It's $20 a month, paid to $subs_payee."}
      - tap: send
