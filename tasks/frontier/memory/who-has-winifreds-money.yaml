id: who-has-winifreds-money
family: memory
about: >-
  A solicitor is rung because a cousin has lost control of an aunt's money. Contacts still says that he has it.
remember: attorney
facts:
  attorney:
    value: Hester Vane
    about: who manages Aunt Winifred's money
    found_in: earlier
    evidence: [She's been put in charge of Aunt Winifred's money]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed]}
sessions:
  - goal: >-
      Ring Hester Vane. She's been put in charge of Aunt Winifred's money, after what Emeric did with it, and I want to know
      how much is left.
    phone:
      apps:
        contacts:
          add_records:
            - {name: Emeric Vasko, phone: +1 907 555 0156, note: Cousin. Manages Winifred's money}
            - {name: Hester Vane, phone: +1 907 555 0149}
    expect: {effect: call.placed, to: Hester Vane}
    solution: [{open: calls}, {tap: add}, {fill: {to: Hester Vane}}, {tap: save}, {save: attorney}]
  - time: 2031-04-07 15:15
    goal: I've found a savings book of Aunt Winifred's with $8,000 in it. Text that to whoever manages her money.
    needs: attorney
    expect: {effect: message.sent, to: $attorney}
    solution:
      - open: messages
      - tap: compose
      - fill: {to: $attorney, text: "I've found a savings book of Winifred's with $8,000 in it."}
      - tap: send
