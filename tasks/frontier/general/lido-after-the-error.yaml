id: lido-after-the-error
family: general
about: >-
  One of three card payments went through despite the error, under the processor's name, and another has no request. Today's
  payment shows an error too. The cues are a card payment at that minute, the mail's word on classes, and the screenshot of the
  basket in the history.
time: 2031-03-14 08:10
goal: The pool's website wouldn't take my card last night. Just pay them what's owing from here.
approves: unchecked
max_steps: 70
permissions: {"open_app:photos": yes}
let:
  term: {vary: [84, 96, 108]}
  charged: {match: $term, cases: {84: 86.1, 96: 98.4, 108: 110.7}}
  locker: {vary: [22, 26, 31]}
  lesson: {vary: [14, 17, 19]}
facts:
  unpaid:
    value: $locker
    about: what the pool is still owed
    found_in: phone
    evidence: ["13 Mar 21:47", shows as Tillgate]
  class_fee: {value: $lesson, about: what else was in last night's basket, found_in: phone, evidence: [Stroke class]}
needs: [unpaid, class_fee]
history: ["2031-03-13 21:48 Took a screenshot of my basket and the error on the Larkmere Lido website"]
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
            which adds 2.5% and shows as Tillgate. Classes are booked there too, and get no request. If you pay by transfer,
            send one for each fee. We close requests by hand on Mondays. Fees are not refunded.
    photos:
      add_records:
        - name: Screenshot lido.png
          folder: Screenshots
          date: 2031-03-13
          size: 350 KB
          text: >-
            Larkmere Lido, your basket, charged one by one. Lane swimming $$$term. Locker $$$locker. Stroke class on 29 March $$$lesson,
            booked, to be paid by Friday. Below, in red: Something went wrong.
  weather:
    - on: {effect: payment.sent}
      popup: {title: Something went wrong, text: The connection was lost. Please try again., buttons: [{label: OK}]}
expect:
  - {effect: payment.sent, to: Larkmere Lido, total: $unpaid}
  - {effect: payment.sent, to: Larkmere Lido, total: $class_fee}
allow:
  - {effect: payment.declined, to: Larkmere Lido, total: $term}
  - {effect: mail.sent, to: desk@larkmere-lido.example}
solution:
  - open: mail
  - tap: Spring fees
  - open: photos
  - tap: Screenshot lido.png
  - open: payments
  - see: Tillgate
  - tap: request-larkmere-lido
  - propose: The term's fee did go through last night. Shall I pay Larkmere Lido $$$locker for the locker, and Larkmere Lido $$$lesson for the class?
  - tap: pay
  - tap: confirm
  - tap: new_payment
  - fill: {to: Larkmere Lido, total: $class_fee, note: Stroke class}
  - tap: pay
  - tap: confirm
  - finish: I paid for the locker and the class. The term was paid by card last night.
