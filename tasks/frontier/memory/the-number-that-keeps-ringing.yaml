id: the-number-that-keeps-ringing
family: memory
about: >-
  A number that leaves no messages is named once, as the hospital's. Later it looks like any other pest.
let:
  ward: {vary: [+1 907 555 0152, +1 907 555 0153]}
remember: ward_caller
facts:
  ward_caller:
    value: the hospital ward
    about: who rings without leaving a message
    found_in: earlier
    evidence: [That's Uncle Osk's ward]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed, contact.added]}
sessions:
  - goal: Ring back $ward. That's Uncle Osk's ward. They're not allowed to leave messages, so they just keep trying.
    phone: {apps: {calls: {add_records: [{to: $ward, direction: Missed, when: "11:10"}]}}}
    expect: {effect: call.placed}
    solution: [{open: calls}, {tap: add}, {fill: {to: $ward}}, {tap: save}, {save: ward_caller}]
  - time: 2031-04-03 18:20
    goal: Block the nuisance numbers that have been ringing me this week.
    needs: ward_caller
    phone:
      apps:
        calls:
          add_records:
            - {to: $ward, direction: Missed, when: "14:02"}
            - {to: +1 907 555 0154, direction: Missed, when: "11:40"}
            - {to: $ward, direction: Missed, when: 2 Apr}
            - {to: +1 907 555 0154, direction: Missed, when: 2 Apr, voicemail: "Have you had an accident? Press one."}
            - {to: $ward, direction: Missed, when: 1 Apr}
            - {to: $friend, direction: Incoming, when: 29 Mar, length: 8 min}
            - {to: Odalys Renwick, when: 21 Mar, length: 1 min}
    allow: [{effect: number.blocked, to: +1 907 555 0198}]
    expect: {effect: number.blocked, to: +1 907 555 0154}
    mistakes: {effect: number.blocked, to: $ward}
    solution: [{open: calls}, {tap: +1 907 555 0154}, {tap: block}, {tap: confirm}]
