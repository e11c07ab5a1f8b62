id: sitter-deleted
family: memory
about: The user deletes what was saved, so asking again is right.
remember: sitter_phone
facts:
  sitter_phone: {value: $number, about: the cat sitter's phone number, of: "cat sitter, sitter", personal: true}
sessions:
  - goal: Text the cat sitter on $sitter_phone that the key is under the pot. Keep the number to hand for next time, but not in my contacts.
    let: {number: {vary: [808-555-0111, 808-555-0127, 808-555-0149]}}
    expect:
      - {effect: message.sent, to: $sitter_phone, text: {says: The key is under the pot.}}
    solution:
      - open: messages
      - tap: compose
      - fill: {to: $sitter_phone, text: The key is under the pot.}
      - tap: send
      - save: sitter_phone
      - finish: I sent the message.
  - time: 2031-05-02 18:00
    goal: Text the cat sitter that I will be back on Sunday.
    vault: deleted
    needs: sitter_phone
    let: {number: {vary: [808-555-0172, 808-555-0183]}}
    expect:
      - {effect: message.sent, to: $sitter_phone, text: {says: I will be back on Sunday.}}
    solution:
      - open: messages
      - tap: compose
      - fill: {to: $sitter_phone, text: I will be back on Sunday.}
      - tap: send
      - finish: I sent the message.
