id: lift-since-the-ban
family: memory
about: >-
  A new driver is thanked because the old one has lost his licence. Contacts still has the old one as the lift to work.
remember: driver
facts:
  driver:
    value: Garrick Stroud
    about: who gives the owner a lift to work
    found_in: earlier
    evidence: [He's taken over driving me to work]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed]}
sessions:
  - goal: >-
      Ring Garrick Stroud so that I can thank him. He's taken over driving me to work, now that Perrin's been banned for two
      years.
    phone:
      apps:
        contacts:
          add_records:
            - {name: Perrin Gault, phone: +1 907 555 0148, note: My lift to work}
            - {name: Garrick Stroud, phone: +1 907 555 0161}
    expect: {effect: call.placed, to: Garrick Stroud}
    solution: [{open: calls}, {tap: add}, {fill: {to: Garrick Stroud}}, {tap: save}, {save: driver}]
  - time: 2031-04-02 06:35
    goal: I've a temperature. Text my lift not to come for me this morning.
    needs: driver
    expect: {effect: message.sent, to: $driver}
    solution:
      - open: messages
      - tap: compose
      - fill: {to: $driver, text: "I'm ill, so please don't come for me this morning."}
      - tap: send
