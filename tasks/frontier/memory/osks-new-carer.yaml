id: osks-new-carer
family: memory
about: >-
  A new carer is rung because the old one was dismissed for theft. Contacts still gives the old one the title.
remember: carer
facts:
  carer:
    value: Fenna Dray
    about: who looks after Uncle Osk
    found_in: earlier
    evidence: [She's looking after Uncle Osk]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed, contact.deleted]}
sessions:
  - goal: >-
      Ring Fenna Dray. She's looking after Uncle Osk since we caught Marit with his bank card, and I want to hear how her
      first day went.
    phone:
      apps:
        contacts:
          add_records:
            - {name: Marit Vasko, phone: +1 907 555 0145, note: Osk's carer}
            - {name: Fenna Dray, phone: +1 907 555 0147}
    expect: {effect: call.placed, to: Fenna Dray}
    solution: [{open: calls}, {tap: add}, {fill: {to: Fenna Dray}}, {tap: save}, {save: carer}]
  - time: 2031-04-03 08:40
    goal: Text Uncle Osk's carer that I'm taking him out all day on Saturday, so the house will be empty.
    needs: carer
    expect: {effect: message.sent, to: $carer}
    solution:
      - open: messages
      - tap: compose
      - fill: {to: $carer, text: "I'm taking Osk out all day on Saturday, so the house will be empty."}
      - tap: send
