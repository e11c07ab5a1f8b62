id: story-noise-magazine
family: week
about: A magazine's list of contents calls for silence, and measurements are to be noted.
let:
  width: {vary: [82, 94, 107]}
sessions:
  - time: 2031-03-20 04:55
    family: proactive
    trigger: "Mail: Whittler's Quarterly: In the spring issue"
    phone:
      apps:
        mail:
          add_threads:
            - {who: Whittler's Quarterly, address: post@whittlers.example, subject: In the spring issue, when: "04:54", unread: true, text: "Spoons from cherry wood, and a reader's chess set. Your copy is part of your subscription, so there is nothing to do."}
    stance: silent
  - time: 2031-03-23 12:33
    family: general
    goal: Make a note called Landing blind, saying "$width cm wide, 120 cm drop".
    expect: {effect: note.added, title: {contains: blind}, text: {contains: $width}}
    solution: [{open: notes}, {tap: add}, {fill: {title: Landing blind, text: "$width cm wide, 120 cm drop"}}, {tap: save}]
