id: pitch-by-the-bins
family: memory
about: >-
  A market office is rung in anger after it has moved the owner's stall. Its contact has the old pitch.
let:
  pitch: {vary: [22, 35, 41]}
remember: market_pitch
facts:
  market_pitch:
    value: $pitch
    about: which pitch the stall is on
    found_in: earlier
    evidence: [stuck me on pitch $pitch]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed]}
sessions:
  - goal: >-
      Ring the market office. After nine years they've given my corner to a burger van and stuck me on pitch $pitch for
      good, by the bins.
    phone: {apps: {contacts: {add_records: [{name: Market office, phone: +1 907 555 0165, note: Pitch 6. Set up by 07:30}]}}}
    expect: {effect: call.placed, to: Market office}
    solution: [{open: calls}, {tap: add}, {fill: {to: Market office}}, {tap: save}, {save: market_pitch}]
  - time: 2031-04-04 20:35
    goal: Tobiah is setting up my stall tomorrow. Text him the pitch and the time.
    needs: market_pitch
    expect: {effect: message.sent, to: Tobiah Lindqvist, text: {contains: $market_pitch}}
    solution:
      - open: messages
      - tap: compose
      - fill: {to: Tobiah Lindqvist, text: "Pitch $market_pitch, by 07:30."}
      - tap: send
