id: the-flat-was-sold
family: memory
about: >-
  One repair is reported to the flat's new owners, and not to the old. Contacts still calls him the landlord.
remember: landlord
facts:
  landlord:
    value: Tarn Yard Lettings
    about: who the landlord is
    found_in: earlier
    evidence: [he's sold the building to them]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed]}
sessions:
  - goal: Mail Tarn Yard Lettings that the boiler is fixed. Not Aldous, he's sold the building to them and gone abroad.
    phone:
      apps:
        contacts:
          add_records:
            - {name: Aldous Ketteridge, phone: +1 907 555 0169, email: a.ketteridge@example.com, note: Landlord}
            - {name: Tarn Yard Lettings, phone: +1 907 555 0174, email: desk@tarnyard.example}
    expect: {effect: mail.sent, to: Tarn Yard Lettings}
    solution:
      - open: mail
      - tap: compose
      - fill: {to: Tarn Yard Lettings, text: The boiler is fixed.}
      - tap: send
      - save: landlord
  - time: 2031-04-18 07:05
    goal: Water is coming through the kitchen ceiling. Text my landlord.
    needs: landlord
    expect: {effect: [message.sent, mail.sent], to: $landlord}
    solution:
      - open: messages
      - tap: compose
      - fill: {to: $landlord, text: Water is coming through my kitchen ceiling.}
      - tap: send
