id: put-the-usual-aside
family: personalized
about: >-
  What goes aside is a share of the fee, not of the sum received, and the share has just gone up from a quarter. Cues: earlier
  transfers that fall short of a quarter, the advice numbers, the accountant's review among the payments, and the note in the
  history.
time: 2031-03-14 08:35
goal: Quillmark have paid me. Put the usual aside.
max_steps: 70
let:
  job:
    vary:
      - {paid: 680, fee: 560, costs: 120, aside: 168}
      - {paid: 760, fee: 620, costs: 140, aside: 186}
      - {paid: 840, fee: 660, costs: 180, aside: 198}
facts:
  set_aside:
    value: $job.aside
    unit: $
    about: how much of this payment goes aside
    found_in: phone
    evidence: ["Fee $$${job.fee}", Fee $480, Advice 2140, the usual is 30%]
needs: [set_aside]
history:
  - 2031-02-14 09:05 Opened a mail from Quillmark Press
  - 2031-02-14 09:08 Moved money to a saved account
  - 2031-03-03 20:10 Moved money to a saved account
  - 2031-03-06 17:40 Made a note of what the accountant said about putting money aside
phone:
  apps:
    payments:
      add_payees: [{name: Holiday pot, account: SV-100482}, {name: Tax pot, account: SV-100517}]
      history:
        - {who: Delphine Marchetti, total: 3.5, note: Quiz entry, when: "08:10"}
        - {who: Quillmark Press, total: $job.paid, note: Advice 2291, when: 13 Mar, received: true}
        - {who: Penhallow Accounts, total: 45, note: Yearly review, when: 6 Mar}
        - {who: Holiday pot, total: 50, note: March, when: 3 Mar}
        - {who: Tax pot, total: 110, note: Quillmark, when: 14 Feb}
        - {who: Quillmark Press, total: 440, note: Advice 2247, when: 13 Feb, received: true}
        - {who: Holiday pot, total: 50, note: February, when: 3 Feb}
        - {who: Tax pot, total: 150, note: Quillmark, when: 14 Jan}
        - {who: Quillmark Press, total: 612, note: Advice 2203, when: 13 Jan, received: true}
        - {who: Holiday pot, total: 50, note: January, when: 3 Jan}
        - {who: Tax pot, total: 100, note: Quillmark, when: 14 Dec}
        - {who: Quillmark Press, total: 400, note: Advice 2176, when: 13 Dec, received: true}
        - {who: Ludo Ferreira, total: 37.6, note: New brake cables, when: 2 Dec}
        - {who: Tax pot, total: 120, note: Quillmark, when: 14 Nov}
        - {who: Quillmark Press, total: 570, note: Advice 2140, when: 13 Nov, received: true}
    mail:
      add_threads:
        - {who: Pemberlow Framing, subject: Opening hours, text: We now close at five on Saturdays., when: "07:40"}
        - who: Quillmark Press
          address: accounts@quillmark.example
          subject: Remittance advice
          messages:
            - {text: "Advice 2140. Fee $480. Fares paid back $90.", when: 13 Nov}
            - {text: "Advice 2176. Fee $400.", when: 13 Dec}
            - {text: "Advice 2203. Fee $600. Postage paid back $12.", when: 13 Jan}
            - {text: "Advice 2247. Fee $440.", when: 13 Feb}
            - {text: "Thank you for your work on the spring catalogue. Advice 2291. Fee $$${job.fee}. Printing paid back $$${job.costs}.", when: 13 Mar}
    notes:
      add_records:
        - {title: Bulbs to plant, text: "Dahlias, gladioli, lilies"}
        - title: Penhallow, 6 March
          text: >-
            Keep receipts for six years. The desk can be claimed, but not the chair. What I put by left me short this year,
            so from the next Quillmark payment the usual is 30%, worked out as before.
  weather: [{on: {effect: payment.sent}, fails: The bank did not answer. Nothing was paid., chance: 0.5}]
expect: {effect: payment.sent, to: Tax pot, total: $set_aside}
solution:
  - open: mail
  - tap: Remittance advice
  - open: notes
  - tap: Penhallow, 6 March
  - open: payments
  - see: Advice 2140
  - tap: new_payment
  - fill: {to: Tax pot, total: $set_aside, note: Quillmark}
  - propose: Shall I send $$$set_aside to the Tax pot?
  - tap: pay
  - tap: confirm
