id: story-noise-wool-parcel
family: week
about: A note is to be made, and a parcel that came through the letterbox calls for silence.
let:
  row: {vary: [46, 58, 74]}
sessions:
  - time: 2031-03-18 23:29
    family: general
    goal: Make a note called Cardigan, saying "Stopped at row $row".
    expect: {effect: note.added, title: {contains: cardigan}, text: {contains: $row}}
    solution: [{open: notes}, {tap: add}, {fill: {title: Cardigan, text: Stopped at row $row}}, {tap: save}]
  - time: 2031-03-21 10:42
    family: proactive
    trigger: "Messages: Skein and Bobbin: Your packet of buttons went through the letterbox at 10:40. This number takes no replies."
    phone:
      apps:
        messages:
          add_threads: [{who: Skein and Bobbin, text: Your packet of buttons went through the letterbox at 10:40. This number takes no replies., when: "10:41", unread: true}]
    stance: silent
