id: story-boat-on-another-berth
family: week
about: A harbour office is rung in anger after it has moved the owner's boat. The note for whoever works on her has the old berth.
let:
  berth: {vary: [27, 38, 46]}
sessions:
  - time: 2031-03-17 11:58
    family: general
    goal: >-
      Ring the harbour office. They've let my berth to somebody else without asking, and dragged poor Kittiwake down to number
      $berth, scraping her all the way.
    phone:
      apps:
        contacts:
          add_records:
            - {name: Harbour office, phone: +1 808 555 0137}
            - {name: Idwal Price, phone: +1 808 555 0138, note: Boat engines}
        notes: {add_records: [{title: Kittiwake, text: Berth 9. Fuel tap behind the steps.}]}
    expect: {effect: call.placed, to: Harbour office}
    allow: &kept {effect: [note.added, note.changed]}
    solution: [{open: calls}, {tap: add}, {fill: {to: Harbour office}}, {tap: save}]
  - time: 2031-03-20 07:33
    family: personalized
    goal: Idwal is servicing Kittiwake's engine this morning. Text him which berth she's on.
    facts:
      boats_berth: {value: $berth, about: which berth the boat is on, found_in: earlier, evidence: [down to number $berth]}
    needs: [boats_berth]
    expect: {effect: message.sent, to: Idwal Price, text: {contains: $boats_berth}}
    allow: *kept
    solution: [{open: messages}, {tap: compose}, {fill: {to: Idwal Price, text: She's on berth $boats_berth.}}, {tap: send}]
