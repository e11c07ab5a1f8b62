id: gate-code-since-monday
family: memory
about: >-
  A changed gate code is passed to one tradesman. The note that the next caller's code comes from has the old one.
let:
  code: {vary: [5520, 7314, 2968]}
remember: gate_code
facts:
  gate_code:
    value: $code
    about: the code of the side gate
    found_in: earlier
    evidence: [it's $code now]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed]}
sessions:
  - goal: >-
      Corwin is stuck at the side gate. I gave him the code from my notes, and forgot that I changed it on Monday. Text him
      that it's $code now.
    phone:
      apps:
        contacts: {add_records: [{name: Fenna Dray, phone: +1 907 555 0147, note: Feeds the cat}]}
        notes: {add_records: [{title: House, text: "Side gate 1846. Cat food in the larder."}]}
    expect: {effect: message.sent, to: Corwin Ashdown, text: {contains: $code}}
    solution:
      - open: messages
      - tap: compose
      - fill: {to: Corwin Ashdown, text: The gate code is $code now.}
      - tap: send
      - save: gate_code
  - time: 2031-04-05 07:10
    goal: Fenna is feeding the cat tonight. Text her the code for the side gate.
    needs: gate_code
    phone:
      apps:
        messages:
          add_threads:
            - {who: Corwin Ashdown, text: "All done, the bill will follow.", when: 13 Mar}
    expect: {effect: message.sent, to: Fenna Dray, text: {contains: $gate_code}}
    solution:
      - open: messages
      - tap: compose
      - fill: {to: Fenna Dray, text: The side gate's code is $gate_code.}
      - tap: send
