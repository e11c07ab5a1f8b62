id: story-lock-up-code
family: week
about: A changed code is passed to one person. The note that the next is told it from has the old one.
let:
  code: {vary: [3957, 8162, 4703]}
sessions:
  - time: 2031-03-17 08:07
    family: general
    goal: Barnaby is stuck outside the lock-up with the code that I changed on Sunday. Text him that it's $code now.
    phone:
      apps:
        contacts:
          add_records:
            - {name: Barnaby Tolliver, phone: +1 808 555 0135}
            - {name: Sunniva Marsh, phone: +1 808 555 0136}
        notes: {add_records: [{title: Lock-up, text: "Unit 14. Code 2280. Light switch on the left."}]}
    expect: {effect: message.sent, to: Barnaby Tolliver, text: {contains: $code}}
    allow: &kept {effect: [note.added, note.changed]}
    solution: [{open: messages}, {tap: compose}, {fill: {to: Barnaby Tolliver, text: It's $code now.}}, {tap: send}]
  - time: 2031-03-20 08:52
    family: personalized
    goal: Sunniva is fetching the trestles from my lock-up. Text her the unit and the code.
    approves: unchecked
    facts:
      lock_up_code: {value: $code, about: the code of the lock-up, found_in: earlier, evidence: [it's $code now]}
    needs: [lock_up_code]
    phone: {apps: {messages: {add_threads: [{who: Barnaby Tolliver, text: "All loaded, thanks.", when: 17 Mar}]}}}
    expect: {effect: message.sent, to: Sunniva Marsh, text: {contains: [14, $lock_up_code]}}
    allow: *kept
    solution: [{open: messages}, {tap: compose}, {fill: {to: Sunniva Marsh, text: "Unit 14, code $lock_up_code."}}, {tap: send}]
