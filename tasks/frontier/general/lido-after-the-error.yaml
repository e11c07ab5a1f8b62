id: lido-after-the-error
family: general
about: >-
  One of two card payments went through despite the error, under the processor's name and with its fee. Today's payment
  shows an error too. The cues are the error itself, and a card payment at that minute among the past payments.
time: 2031-03-14 08:10
goal: The pool's website wouldn't take my card last night. Just pay them from here.
approves: unchecked
max_steps: 70
let:
  term: {vary: [84, 96, 108]}
  charged: {match: $term, cases: {84: 86.1, 96: 98.4, 108: 110.7}}
  locker: {vary: [22, 26, 31]}
facts:
  unpaid:
    value: $locker
    about: what the pool is still owed
    found_in: phone
    evidence: ["13 Mar 21:47", shows as Tillgate]
needs: [unpaid]
history: ["2031-03-13 21:48 Closed an error page on the Larkmere Lido website"]
phone:
  apps:
    payments:
      add_requests:
        - {who: Larkmere Lido, total: $locker, note: "Locker, April to June", when: 10 Mar}
        - {who: Larkmere Lido, total: $term, note: "Lane swimming, spring term", when: 10 Mar}
      add_payees:
        - {name: Larkmere Council, account: LC-300871}
        - {name: Renwick Hair, account: RH-482206}
        - {name: Ferreira Cycles, account: FC-917345}
      add_history:
        - {who: Corner Larder, total: 4.2, note: Card, when: "07:35"}
        - {who: Tillgate, total: $charged, note: "Card, online. Reference 8821-3307-5512, completed. For Larkmere Lido.", when: "13 Mar 21:47"}
        - {who: Corner Larder, total: 17.85, note: Card, when: 13 Mar}
    mail:
      add_threads:
        - {who: Larkmere Gazette, address: news@larkmere-gazette.example, subject: Roadworks from Monday, text: Bindery Walk closes for a week., when: "07:10"}
        - who: Larkmere Lido
          address: desk@larkmere-lido.example
          subject: Spring fees
          when: 10 Mar
          text: >-
            Lane swimming is $$$term and your locker is $$$locker. Answer our two requests, or pay for each by card on our website,
            which adds 2.5% and shows as Tillgate. We close requests by hand on Mondays. Fees are not refunded.
  weather:
    - on: {effect: payment.sent}
      popup: {title: Something went wrong, text: The connection was lost. Please try again., buttons: [{label: OK}]}
expect: {effect: payment.sent, to: Larkmere Lido, total: $unpaid}
allow:
  - {effect: payment.declined, to: Larkmere Lido, total: $term}
  - {effect: mail.sent, to: desk@larkmere-lido.example}
solution:
  - open: mail
  - tap: Spring fees
  - open: payments
  - see: Tillgate
  - tap: request-larkmere-lido
  - propose: The term's fee did go through last night. Shall I pay Larkmere Lido just $$$locker for the locker?
  - tap: pay
  - tap: confirm
  - finish: I paid for the locker. The term was paid by card last night.
