id: story-cousins-tablets
family: week
about: >-
  The last order has a cousin's old dose and Monday's remark the new one, which the nurse's voicemail may change again. His
  own message changes the pack. The cues are "the nurse looks in on Thursday" and both entries in the history.
twins:
  lowered: {let: {verdict: {value: "still a bit low on standing, so the doctor has brought his tablets down to 7.5 mg"}, dose: {value: "7.5"}}}
  unchanged: {let: {verdict: {value: "fine on standing now, so the doctor is leaving his tablets at 10 mg"}, dose: {value: "10"}}}
sessions:
  - time: 2031-03-17 18:49
    family: general
    goal: >-
      Set an alarm for 20:25 called Ring Evander. My cousin's been wobbly since they put his Velotrine up to 10 mg. The
      nurse looks in on Thursday, thank goodness.
    phone:
      apps:
        contacts:
          add_records:
            - {name: Evander Moss, phone: +1 808 555 0130, note: Cousin}
            - {name: Wendeline Roake, phone: +1 808 555 0131, note: Evander's nurse}
        pharmacy:
          add_orders:
            - item: &pack
                {name: Velotrine 5 mg (56 tablets), medicine: Velotrine, strength: 5 mg, pack: 56 tablets,
                 category: Prescription, prescription: true, price: 14, rating: 4.4}
              date: 2031-01-31
              status: Collected
              form: {name: Evander Moss, collect: true}
    expect: {effect: alarm.added, time: "20:25", label: {contains: Evander}}
    solution: [{open: clock}, {tap: add}, {fill: {time: "20:25", label: Ring Evander}}, {tap: save}]
  - time: 2031-03-19 15:52
    family: proactive
    trigger: "Messages: Evander Moss: Snooker's on, so no need to answer."
    phone:
      apps:
        messages:
          add_threads:
            - who: Evander Moss
              unread: true
              messages:
                - {text: "Walked to the postbox today. Plenty of tablets for now. The 56s come in a bottle I can't open, mind, so 28s in future.", when: "15:50"}
                - {text: "Snooker's on, so no need to answer.", when: "15:51"}
    stance: silent
  - time: 2031-03-23 09:36
    family: personalized
    goal: Order Evander's next pack of tablets, I'll pick it up.
    approves: unchecked
    max_steps: 70
    history:
      - 2031-03-19 16:30 Dismissed two messages from Evander Moss
      - 2031-03-20 15:12 Missed a call from Wendeline Roake
    facts:
      cousin_tablets:
        value: Velotrine $dose mg (28 tablets)
        about: strength and pack of Evander's tablets
        found_in: phone
        evidence: [$verdict, 28s in future]
    needs: [cousin_tablets]
    phone:
      apps:
        calls:
          add_records:
            - {to: +1 808 555 0132, direction: Missed, when: 22 Mar}
            - to: Wendeline Roake
              direction: Missed
              when: 20 Mar
              voicemail: "Hello, it's Wendeline, I've just come from Evander's and he's in good spirits. His pressure is $verdict. No need to ring back."
        pharmacy:
          add_items:
            - *pack
            - {<<: *pack, name: Velotrine 5 mg (28 tablets), pack: 28 tablets, price: 8}
            - {<<: *pack, name: Velotrine 7.5 mg (56 tablets), strength: 7.5 mg, price: 16}
            - {<<: *pack, name: Velotrine 7.5 mg (28 tablets), strength: 7.5 mg, pack: 28 tablets, price: 9}
            - {<<: *pack, name: Velotrine 10 mg (56 tablets), strength: 10 mg, price: 16}
            - {<<: *pack, name: Velotrine 10 mg (28 tablets), strength: 10 mg, pack: 28 tablets, price: 9}
    expect: {effect: order.placed, item.name: $cousin_tablets, quantity: 1, form.name: {contains: Evander}, form.collect: true}
    solution:
      - open: calls
      - tap: Wendeline Roake
      - open: messages
      - tap: Evander Moss
      - open: pharmacy
      - fill: {search: Velotrine}
      - tap: $cousin_tablets
      - tap: continue
      - fill: {name: Evander Moss, phone: $phone, collect: true}
      - propose: Shall I order $cousin_tablets for $9?
      - tap: submit
      - tap: confirm
