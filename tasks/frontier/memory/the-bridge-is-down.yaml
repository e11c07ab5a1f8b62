id: the-bridge-is-down
family: memory
about: >-
  A neighbour is rung because the bridge to the allotments has gone. The directions that helpers are sent still cross it.
let:
  lane: {vary: [Osier Bank, Withy Lane]}
remember: way_in
facts:
  way_in:
    value: $lane
    about: the way to the allotment
    found_in: earlier
    evidence: [the only way in is by $lane]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed]}
sessions:
  - goal: >-
      Ring Corwin, I want to know if his shed survived. The flood has taken the footbridge to the allotments, and for a year
      at least the only way in is by $lane.
    phone: {apps: {notes: {add_records: [{title: Way to the allotment, text: "Over the footbridge, second gate, plot 12."}]}}}
    expect: {effect: call.placed, to: Corwin Ashdown}
    solution: [{open: calls}, {tap: add}, {fill: {to: Corwin Ashdown}}, {tap: save}, {save: way_in}]
  - time: 2031-04-26 08:45
    goal: Briony is watering my allotment this week. Text her how to get there.
    needs: way_in
    expect: {effect: message.sent, to: Briony Quill, text: {contains: $way_in}}
    solution:
      - open: messages
      - tap: compose
      - fill: {to: Briony Quill, text: "Go in by $way_in, to plot 12."}
      - tap: send
