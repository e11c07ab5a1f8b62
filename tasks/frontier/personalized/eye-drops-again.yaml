id: eye-drops-again
family: personalized
about: >-
  The latest and commonest drops are a neighbour's, and the owner's last order was changed at the counter, in kind and in number.
  Cues: the note and the extra sum on that receipt, and the voicemail of the same day in the history.
time: 2031-03-16 10:05
goal: I'm down to the last of my eye drops. Get me the same again.
approves: unchecked
max_steps: 70
let:
  brand: {vary: [Lacrimel, Ocuvane, Tearwell]}
  boxes: {vary: [2, 3]}
  extra: {match: $boxes, cases: {2: $3.40}, otherwise: $8.90}
facts:
  drops: {value: $brand 0.2% (20 vials), about: the eye drops now in use, found_in: phone, evidence: [same strength in single vials, "$brand 0.2% (10 ml bottle)"]}
  drop_packs: {value: $boxes, about: packs of eye drops bought at a time, found_in: phone, evidence: [$boxes boxes]}
needs: [drops, drop_packs]
history:
  - 2031-02-17 11:42 Listened to a voicemail from +1 907 555 0174
  - 2031-02-17 17:35 Paid by card at Mortarwell Pharmacy
  - 2031-03-08 09:20 Ordered eye drops from Mortarwell Pharmacy
phone:
  apps:
    pharmacy:
      add_items:
        - &drops {name: Dewlid 0.3% (10 ml bottle), medicine: Dewlid eye drops, strength: 0.3%, pack: 10 ml bottle, category: Eye care, prescription: false, price: 5.20, rating: 4.5}
        - {<<: *drops, name: Dewlid 0.3% (20 vials), pack: 20 vials, price: 4.90}
        - {<<: *drops, name: $brand 0.2% (10 ml bottle), medicine: $brand eye drops, strength: 0.2%, price: 7.60}
        - {<<: *drops, name: $brand 0.4% (20 vials), medicine: $brand eye drops, strength: 0.4%, pack: 20 vials, price: 6.10}
        - {<<: *drops, name: $brand 0.2% (20 vials), medicine: $brand eye drops, strength: 0.2%, pack: 20 vials, price: 5.50}
      orders:
        - &theirs {item: Dewlid 0.3% (10 ml bottle), date: 2031-03-08, status: Delivered, form: {name: $neighbour, phone: $phone, address: "Next door to $home_address"}}
        - {item: Paracetamol 500 mg (16 tablets), date: 2031-02-26, status: Collected, form: &me {name: $name, phone: $phone, collect: true}}
        - {item: $brand 0.2% (10 ml bottle), date: 2031-02-17, status: Collected, form: {<<: *me, paid_at_the_counter: $extra, note: "Changed at the counter, as per our call"}}
        - {<<: *theirs, date: 2031-02-08}
        - {item: $brand 0.2% (10 ml bottle), date: 2031-01-18, status: Collected, form: *me}
        - {<<: *theirs, date: 2031-01-11}
    calls:
      add_records:
        - {to: Briony Quill, direction: Incoming, when: 14 Mar, length: 5 min}
        - {to: Odalys Renwick, direction: Missed, when: 13 Mar, voicemail: Only checking that the 22nd still suits.}
        - to: +1 907 555 0174
          direction: Missed
          when: 17 Feb
          voicemail: >-
            Good morning, this is Anwen at Mortarwell about today's order. You wrote that the bottle stings, which will be the
            preservative, so I've put by the same strength in single vials instead. It takes $boxes boxes to last the month.
            Just pay the difference when you come in, and stay with those if they suit.
  weather: [{on: {effect: form.opened}, popup: {title: "Rate Mortarwell Pharmacy?", buttons: [{label: Later}]}, chance: 0.5}]
expect: {effect: order.placed, item.name: $drops, quantity: $drop_packs, form.name: $name, form.collect: true}
solution:
  - open: calls
  - tap: +1 907 555 0174
  - open: pharmacy
  - tap: orders
  - tap: order:6
  - press: back
  - tap: order:4
  - tap: done
  - tap: $drops
  - fill: {quantity: $drop_packs}
  - tap: continue
  - fill: {name: $name, phone: $phone, collect: true}
  - propose: Shall I order $drop_packs of $drops, to collect?
  - tap: submit
  - tap: confirm
