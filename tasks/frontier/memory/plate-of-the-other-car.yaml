id: plate-of-the-other-car
family: memory
about: >-
  An insurer is rung about a car that was written off, and the one that replaces it is named. The note of the car's details
  is the old one's.
let:
  plate: {vary: [LK 4471, RW 9026]}
remember: number_plate
facts:
  number_plate:
    value: $plate
    about: the number plate of the owner's car
    found_in: earlier
    evidence: [the one I've bought, $plate]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed]}
sessions:
  - goal: >-
      Ring Larkmere Motor Cover. The old car was written off in Friday's crash, and I have to get the one I've bought,
      $plate, on the policy.
    phone:
      apps:
        contacts: {add_records: [{name: Larkmere Motor Cover, phone: +1 907 555 0164}]}
        notes: {add_records: [{title: Car, text: "Plate TD 3158. Tyres 32 front, 30 back."}]}
    expect: {effect: call.placed, to: Larkmere Motor Cover}
    solution: [{open: calls}, {tap: add}, {fill: {to: Larkmere Motor Cover}}, {tap: save}, {save: number_plate}]
  - time: 2031-04-03 17:40
    goal: Briony is getting me a visitor's permit for her street. Text her my number plate.
    approves: unchecked
    needs: number_plate
    expect: {effect: message.sent, to: Briony Quill, text: {contains: $number_plate}}
    solution: [{open: messages}, {tap: compose}, {fill: {to: Briony Quill, text: My plate is $number_plate.}}, {tap: send}]
