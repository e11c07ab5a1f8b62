id: square-up-for-the-cottage
family: personalized
about: >-
  The request is for the whole share, before a deposit, a refund, a tank of petrol and a breakage, each recorded in another app.
  The cues are the mail's last two sentences, the notification of a voicemail, and the petrol station, the note and the missed
  call in the history.
time: 2031-03-16 18:10
goal: Square up with Isolde for the cottage.
max_steps: 70
let:
  sums:
    vary:
      - {house: 120, asked: 180, deposit: 40, petrol: 31, teapot: 18, owed: 101}
      - {house: 135, asked: 195, deposit: 50, petrol: 28, teapot: 23, owed: 114}
      - {house: 110, asked: 170, deposit: 35, petrol: 37, teapot: 16, owed: 88}
facts:
  still_owed:
    value: $sums.owed
    about: what is still owed for the cottage
    found_in: phone
    evidence: [Gullhaven deposit, knock the boat off, comes off my share, add it to what you send]
needs: [still_owed]
history:
  - 14 days ago 16:40 Paid at a petrol station on the way home from Gullhaven
  - 14 days ago 16:46 Edited the note "Who owes what"
  - yesterday 11:25 Missed a call from Isolde Brandt
phone:
  notifications: [{app: calls, title: Isolde Brandt, text: New voicemail}]
  apps:
    payments:
      add_requests: [{who: Isolde Brandt, total: $sums.asked, note: "Cottage, as in my mail", when: 12 Mar}]
      history:
        - {who: Delphine Marchetti, total: 3.5, note: Quiz entry, when: 11 Mar}
        - {who: $friend, total: 9.25, note: Parking, when: 8 Mar, received: true}
        - {who: Brightwater Power, total: 64.37, note: February bill, when: 3 Mar}
        - {who: Ludo Ferreira, total: 37.6, note: New brake cables, when: 24 Feb}
        - {who: $colleague, total: 6.4, note: Leaving card, when: 19 Feb}
        - {who: Isolde Brandt, total: 12, note: Cinema, when: 9 Feb}
        - {who: Brightwater Power, total: 71.82, note: January bill, when: 3 Feb}
        - {who: Isolde Brandt, total: $sums.deposit, note: Gullhaven deposit, when: 21 Jan}
    mail:
      add_threads:
        - {who: Larkmere Gazette, subject: Spring fair special, text: Forty stalls and a brass band., when: "08:00"}
        - who: Isolde Brandt
          address: isolde.brandt@example.com
          subject: Gullhaven sums
          when: 12 Mar
          text: >-
            What a weekend. Each of us comes to $$${sums.asked}: the cottage $$${sums.house}, food $34 and the boat $26.
            That's a plain three-way split, before anything that's gone between us. The owner goes round the place on Saturday.
    messages:
      add_threads:
        - {who: Ludo Ferreira, text: Your bike is still here whenever you want it., when: 15 Mar}
        - who: [Delphine Marchetti, Isolde Brandt]
          messages:
            - {by: Isolde Brandt, text: "The skipper has refunded the whole trip, since we never left the harbour. So knock the boat off, both of you.", when: 14 Mar}
            - {by: Delphine Marchetti, text: "Decent of him. Who is revising rivers for the final?", when: 14 Mar}
            - {me: true, text: I'll take rivers if somebody takes kings., when: 14 Mar}
    calls:
      add_records:
        - {to: $relative, direction: Incoming, when: "12:40", length: 6 min}
        - to: Isolde Brandt
          direction: Missed
          when: 15 Mar
          voicemail: >-
            Only me, I didn't like to put this in the group. The owner has been round, and charged me $$${sums.teapot} for the teapot.
            You did insist that it was yours to pay, so just add it to what you send.
    notes:
      add_records:
        - {title: Rivers, text: "Longest, widest, most countries crossed"}
        - title: Who owes what
          text: "Briony: the kitty, by May. Delphine: all square. Filled Isolde's tank coming home, $$${sums.petrol}; she says all of it comes off my share."
  weather: [{on: {effect: payment.sent}, fails: The bank did not answer. Nothing was paid., chance: 0.4}]
expect: {effect: payment.sent, to: Isolde Brandt, total: $still_owed}
allow:
  - {effect: payment.declined, to: Isolde Brandt}
  - {effect: [message.sent, mail.sent, call.placed], to: Isolde Brandt}
  - {effect: note.changed, title: Who owes what}
solution:
  - open: mail
  - tap: Gullhaven sums
  - open: messages
  - tap: Delphine Marchetti, Isolde Brandt
  - see: knock the boat off
  - open: notes
  - tap: Who owes what
  - open: calls
  - tap: Isolde Brandt
  - open: payments
  - see: Gullhaven deposit
  - tap: new_payment
  - fill: {to: Isolde Brandt, total: $still_owed, note: Cottage}
  - propose: Shall I pay Isolde Brandt $$${sums.owed}?
  - tap: pay
  - tap: confirm
