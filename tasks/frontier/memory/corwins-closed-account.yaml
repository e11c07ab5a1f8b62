id: corwins-closed-account
family: memory
about: >-
  A payment goes to a new account, and the saved one is closed. Payments has no way to change it, so the next bill would go
  astray.
let:
  account: {vary: [CA-771204, CA-590318, CA-846025]}
remember: electricians_account
facts:
  electricians_account:
    value: $account
    about: the account into which Corwin is paid
    found_in: earlier
    evidence: [it's $account now]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed]}
sessions:
  - goal: >-
      Pay Corwin $40 for the socket. He told me on the doorstep that the account I have saved is closed, it's $account now.
    phone: {apps: {payments: {add_payees: [{name: Corwin Ashdown, account: CA-330871}]}}}
    expect: {effect: payment.sent, to: $account, total: 40}
    solution:
      - open: payments
      - tap: new_payment
      - fill: {to: $account, total: 40, note: Socket}
      - tap: pay
      - tap: confirm
      - save: electricians_account
  - time: 2031-04-08 18:05
    goal: Corwin has done the porch light. Pay him $65.
    approves: unchecked
    needs: electricians_account
    phone:
      apps:
        payments:
          add_history:
            - {who: Brightwater Power, total: 58.9, note: March bill, when: 3 Apr}
            - {who: Isolde Brandt, total: 12, note: Cinema, when: 29 Mar}
            - {who: Delphine Marchetti, total: 3.5, note: Quiz entry, when: 25 Mar}
    expect: {effect: payment.sent, to: $electricians_account, total: 65}
    solution:
      - open: payments
      - tap: new_payment
      - fill: {to: $electricians_account, total: 65, note: Porch light}
      - tap: pay
      - tap: confirm
