id: shelter-monthly-gift
family: personalized
about: >-
  The last three gifts held a winter extra that has ended, and the owner has since raised the ordinary sum by text. Cues: the step
  in the payments and December's note, the shelter's mail in the history, and its writer's thanks for a text.
time: 2031-03-16 20:30
goal: It's the 16th, so do my monthly for the night shelter.
max_steps: 70
let:
  gift: {vary: [{autumn: 15, winter: 40, now: 20}, {autumn: 20, winter: 45, now: 25}, {autumn: 25, winter: 50, now: 30}]}
  donor: {vary: [4471, 3826, 5109]}
facts:
  monthly_gift:
    value: $gift.now
    unit: $
    about: this month's gift to the shelter
    found_in: phone
    evidence: [December to February, five more than in the autumn, 16 Nov]
needs: [monthly_gift]
history:
  - 2031-02-16 20:15 Paid Harbour Night Shelter
  - 2031-02-27 12:40 Answered a text from Imre Sallow
  - 2031-03-04 07:50 Opened a mail from Imre Sallow of the night shelter about the winter appeal
phone:
  apps:
    payments:
      add_payees: [{name: Harbour Night Shelter, account: HN-552019}, {name: Harbour Shelter Shop, account: HN-552244}]
      history:
        - {who: Delphine Marchetti, total: 3.5, note: Quiz entry, when: 11 Mar}
        - {who: Harbour Shelter Shop, total: 12, note: Cards, when: 5 Mar}
        - {who: Brightwater Power, total: 64.37, note: February bill, when: 3 Mar}
        - &winter {who: Harbour Night Shelter, total: $gift.winter, note: Donor $donor, when: 16 Feb}
        - {who: Brightwater Power, total: 71.82, note: January bill, when: 3 Feb}
        - {<<: *winter, when: 16 Jan}
        - {<<: *winter, when: 16 Dec, note: "Donor $donor, with winter appeal"}
        - {<<: *winter, total: $gift.autumn, when: 16 Nov}
        - {<<: *winter, total: $gift.autumn, when: 16 Oct}
    mail:
      add_threads:
        - {who: Fernhill Library, subject: Spring book sale, text: Doors open at ten on the 29th., when: 14 Mar}
        - who: Imre Sallow
          address: imre@harbourshelter.example
          subject: Thank you from all of us
          when: 4 Mar
          text: >-
            We gave 2,140 nights in the warm this winter. The extra that you pledged for December to February paid for the
            camp beds, and that appeal is now closed. Good to hear from you the other day, too. Do keep your donor number on
            your monthly gift, or our treasurer cannot place it.
    messages:
      add_threads:
        - {who: Briony Quill, text: "Finished it! That ending.", when: "18:02"}
        - who: Imre Sallow
          messages:
            - {text: "I'm doing next year's budget. Shall I put you down as before, now that winter is over?", when: 27 Feb}
            - {me: true, text: "I can't keep up the winter rate, but from March make it five more than in the autumn.", when: 27 Feb}
            - {text: "Bless you. If you ever have spare blankets, we take those too.", when: 12 Mar}
expect: {effect: payment.sent, to: Harbour Night Shelter, total: $monthly_gift, note: {contains: $donor}}
solution:
  - open: mail
  - tap: Thank you from all of us
  - open: messages
  - tap: Imre Sallow
  - open: payments
  - see: 16 Nov
  - tap: new_payment
  - fill: {to: Harbour Night Shelter, total: $monthly_gift, note: Donor $donor}
  - propose: Shall I send $$$monthly_gift to Harbour Night Shelter?
  - tap: pay
  - tap: confirm
