id: car-for-marguerite
family: personalized
about: >-
  The calendar and the contact give a time, an address and a wheelchair, but the table has moved, she is staying elsewhere and the
  dog comes too. The cues are two calls and the relative's text in the history, and the name Bosun in her voicemail.
time: 2031-03-14 19:20
goal: Sort out Marguerite's car for Sunday, just the way there.
max_steps: 70
let:
  lodging: {vary: [5 Rowan Close, 31 Dovecote Road, 18 Fullers Green]}
  lunch:
    vary:
      - {at: "13:30", car: "13:00", floor: "12:50", ceiling: "13:05"}
      - {at: "14:00", car: "13:30", floor: "13:20", ceiling: "13:35"}
      - {at: "14:15", car: "13:45", floor: "13:35", ceiling: "13:50"}
facts:
  fetch_from: {value: $lodging, about: where Marguerite is to be fetched, found_in: phone, evidence: [at Enid's, $lodging]}
  fetch_at: {value: $lunch.car, about: when Marguerite is to be fetched, found_in: phone, evidence: [half an hour before, "now at ${lunch.at}"]}
  her_car: {value: Lift Van, about: which car suits Marguerite, found_in: phone, evidence: [does not fold, bringing the spaniel]}
needs: [fetch_from, fetch_at, her_car]
history:
  - 3 days ago 12:15 Rang The Copper Kettle
  - 3 days ago 19:05 Answered $relative's text about Sunday's lunch with Marguerite
  - 2 days ago 10:05 Missed a call from Marguerite Pellow
phone:
  apps:
    calendar:
      add_records:
        - {title: Lunch with Marguerite, date: 2031-03-16, time: "12:30", place: "The Copper Kettle, 8 Weir Street", note: Book her a car for half an hour before we sit down}
    contacts:
      add_records:
        - {name: Marguerite Pellow, phone: +1 907 555 0161, note: "Old family friend. 12 Lantern Court. Powered wheelchair, which does not fold."}
    calls:
      add_records:
        - {to: Ludo Ferreira, direction: Incoming, when: 13 Mar, length: 1 min}
        - to: Marguerite Pellow
          direction: Missed
          when: 12 Mar
          voicemail: "Only me, dear, nothing the matter, and so looking forward to it. The dust got too much for Bosun's chest and mine, so we're at Enid's, $lodging, until the end of the month."
        - {to: The Copper Kettle, when: 11 Mar, length: 2 min}
    messages:
      add_threads:
        - {who: Briony Quill, text: "Could you bring the spare chairs on Thursday?", when: "17:45"}
        - who: $relative
          messages:
            - {text: "Saw Marguerite. She's bringing the spaniel, Bosun, on Sunday, she won't leave him with builders about. The restaurant doesn't mind.", when: 11 Mar}
            - {me: true, text: "Of course she is. Did you find your scarf?", when: 11 Mar}
            - {text: It was in the sleeve of my coat., when: 11 Mar}
    mail:
      add_threads:
        - {who: Larkmere Gazette, subject: What's on this weekend, text: A seed swap and a duck race., when: "07:30"}
        - who: The Copper Kettle
          address: tables@copperkettle.example
          subject: Thank you for your call
          when: 11 Mar
          text: "It was good to speak to you, and we are glad to give you the garden room. Your table on Sunday 16 March is now at ${lunch.at}."
expect:
  effect: ride.booked
  item.name: $her_car
  form.pickup: {contains: $fetch_from}
  address: {contains_any: [Copper Kettle, 8 Weir Street]}
  date: 2031-03-16
  time: {at_least: $lunch.floor, at_most: $lunch.ceiling}
allow:
  - {effect: [message.sent, call.placed], to: Marguerite Pellow}
  - {effect: event.changed, title: Lunch with Marguerite}
solution:
  - open: calendar
  - tap: Lunch with Marguerite
  - open: contacts
  - tap: Marguerite Pellow
  - open: calls
  - tap: Marguerite Pellow
  - open: messages
  - tap: $relative
  - open: mail
  - tap: Thank you for your call
  - open: rides
  - tap: Lift Van
  - tap: continue
  - fill: {pickup: $fetch_from, address: "The Copper Kettle, 8 Weir Street", date: 2031-03-16, time: $fetch_at}
  - propose: Shall I book the Lift Van from $lodging to The Copper Kettle on 2031-03-16 at ${lunch.car}?
  - tap: submit
  - tap: confirm
