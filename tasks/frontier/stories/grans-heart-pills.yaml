id: story-grans-heart-pills
family: week
about: A fall has cut a grandmother's dose, which is said beside a call. The note that a neighbour is told it from has the old one.
let:
  dose: {vary: [25 mg, 50 mg]}
sessions:
  - time: 2031-03-17 09:26
    family: general
    goal: Ring Gran. She fainted on Saturday from those heart pills, so the doctor's cut her to $dose, and she's had a fright.
    phone:
      apps:
        contacts:
          add_records:
            - {name: Gran, phone: +1 808 555 0131}
            - {name: Ottoline Fisk, phone: +1 808 555 0132, note: Lives below Gran}
        notes: {add_records: [{title: Gran's pills, text: "Heart pill: 100 mg with breakfast. Box on the bread bin."}]}
    expect: {effect: call.placed, to: Gran}
    allow: &kept {effect: [note.added, note.changed, contact.changed]}
    solution: [{open: calls}, {tap: add}, {fill: {to: Gran}}, {tap: save}]
  - time: 2031-03-20 18:12
    family: personalized
    goal: Ottoline is doing Gran's pills this weekend. Text her the dose of the heart pill and where the box is.
    facts:
      grans_dose: {value: $dose, about: the dose of Gran's heart pill, found_in: earlier, evidence: [cut her to $dose]}
    needs: [grans_dose]
    expect: {effect: message.sent, to: Ottoline Fisk, text: {contains: $grans_dose}}
    allow: *kept
    solution:
      - open: messages
      - tap: compose
      - fill: {to: Ottoline Fisk, text: $grans_dose with breakfast. The box is on the bread bin.}
      - tap: send
