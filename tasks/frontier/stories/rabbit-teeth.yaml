id: story-rabbit-teeth
family: week
about: >-
  A vet's newsletter, of no use when it comes, says where rabbits are seen during building work. The saved place has the usual
  address. The cues are Thursday's remark about drilling and the dismissed mail in the history.
let:
  annexe: {vary: [31 Cooperage Yard, 6 Tanpit Wharf, 48 Maltkiln Street]}
twins:
  moved:
    let: {span: {value: 21 March to 4 April}, place: {value: $annexe}, right: {value: [$annexe]}, wrong: {value: Fullers Row}}
  unmoved:
    let: {span: {value: 10 to 21 March}, place: {value: 12 Fullers Row}, right: {value: [Fullers Row, Thistledown]}, wrong: {value: [Cooperage, Tanpit, Maltkiln]}}
sessions:
  - time: 2031-03-18 05:58
    family: proactive
    trigger: "Mail: Thistledown Vets, \"The Thistledown Bulletin\". Meet Juno, our new student nurse..."
    phone:
      apps:
        maps: {add_records: [{to: Thistledown Vets, address: 12 Fullers Row, note: Clover's vet, away: 15 min}]}
        mail:
          add_threads:
            - who: Thistledown Vets
              address: bulletin@thistledown.example
              subject: The Thistledown Bulletin
              when: "05:57"
              unread: true
              text: >-
                Meet Juno, our new student nurse, who keeps ferrets. Daffodil bulbs are bad for pets, so plant with care.
                Our roof is being mended in stages. Dogs and cats come to Fullers Row throughout, but from $span rabbits
                and birds are seen at $annexe, where it is quieter. Our sponsored walk raised $640.
    stance: silent
  - time: 2031-03-20 12:11
    family: general
    goal: >-
      Put "Clover's teeth" in the calendar, Saturday at 14:20. I just rang Thistledown and could hardly hear them over
      the drilling. That rabbit costs more than I do.
    expect: {effect: event.added, date: 2031-03-22, time: "14:20", title: {contains: teeth}}
    solution: [{open: calendar}, {tap: add}, {fill: {title: Clover's teeth, date: 2031-03-22, time: "14:20"}}, {tap: save}]
  - time: 2031-03-22 13:49
    family: personalized
    goal: Clover's in her carrier. Start directions to her appointment.
    approves: unchecked
    max_steps: 50
    history: ["2031-03-18 07:20 Dismissed a notification of mail from Thistledown Vets", "2031-03-20 12:05 Rang Thistledown Vets about the rabbit"]
    facts:
      rabbit_clinic: {value: $place, about: where Clover is seen on Saturday, found_in: phone, evidence: [from $span rabbits and birds are seen at $annexe]}
    needs: [rabbit_clinic]
    permissions: {"open_app:maps": yes}
    phone:
      apps:
        mail:
          add_threads: [{who: Hobb and Lathe, subject: Your points this month, text: You have 120 points., when: "08:15"}]
      weather: [{on: {effect: app.opened, name: maps}, slow: 1, chance: 0.5}]
    expect: {effect: directions.started, to: {contains_any: $right, lacks: $wrong}}
    mistakes: {effect: directions.started, to: {contains_any: $wrong}}
    solution:
      - open: mail
      - tap: The Thistledown Bulletin
      - open: maps
      - tap: add
      - fill: {to: $rabbit_clinic}
      - tap: save
