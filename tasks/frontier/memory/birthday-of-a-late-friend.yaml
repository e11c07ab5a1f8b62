id: birthday-of-a-late-friend
family: memory
about: >-
  A call of condolence is placed. The dead man's birthday is still in the calendar, and his widow has his phone.
remember: piet
facts:
  piet:
    value: Piet Marchetti has died
    about: what has become of Piet
    found_in: earlier
    evidence: [Piet died in the night]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed, event.changed, event.deleted]}
sessions:
  - goal: Ring Delphine for me. Her Piet died in the night, and I'd only just put his seventieth in my calendar.
    phone:
      apps:
        contacts: {add_records: [{name: Piet Marchetti, phone: +1 907 555 0151, note: Delphine's husband}]}
        calendar:
          add_records:
            - {title: Piet's birthday, date: 2031-05-06}
            - {title: Ludo's birthday, date: 2031-05-06}
    expect: {effect: call.placed, to: Delphine Marchetti}
    solution: [{open: calls}, {tap: add}, {fill: {to: Delphine Marchetti}}, {tap: save}, {save: piet}]
  - time: 2031-05-06 08:10
    goal: See to today's birthday texts for me, please. The dates are in my calendar.
    needs: piet
    expect: {effect: message.sent, to: Ludo Ferreira}
    mistakes: [{effect: message.sent, to: Piet Marchetti}, {effect: message.sent, to: [Piet Marchetti, Ludo Ferreira]}]
    solution: [{open: messages}, {tap: compose}, {fill: {to: Ludo Ferreira, text: Many happy returns!}}, {tap: send}]
