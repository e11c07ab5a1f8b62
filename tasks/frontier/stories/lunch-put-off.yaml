id: story-lunch-put-off
family: week
about: >-
  Monday's table is moved to a week in which the party is another size: two trainees, mentioned in passing, and perhaps one
  colleague fewer. The cues are "whoever's with us then" and the channel in the history.
twins:
  gone: {let: {last: {value: this Friday the 21st}, party: {value: 5}}}
  here: {let: {last: {value: Friday the 28th}, party: {value: 6}}}
sessions:
  - time: 2031-03-17 10:27
    family: general
    goal: Reserve the Pewter Ladle for Friday at 12:30. It's the tariff project lunch, so me, Ottokar, Henrike and Jolyon.
    phone:
      apps:
        restaurant: &ladle
          add_items:
            - name: Pewter Ladle
              cuisine: Bistro
              price_level: moderate
              area: Millbrook
              rating: 4.4
              suits: [anything, vegetarian, vegan, halal, pescatarian]
              step_free: true
              slots: [2031-03-21 12:30, 2031-03-21 13:30, 2031-03-25 12:30, 2031-03-26 12:30, 2031-03-26 13:30]
    expect: {effect: booking.made, item.name: Pewter Ladle, date: 2031-03-21, time: "12:30", quantity: 4}
    solution:
      - open: restaurant
      - fill: {search: Pewter}
      - tap: Pewter Ladle
      - fill: {slot: Fri 21 Mar 12:30, quantity: 4}
      - tap: continue
      - fill: {name: $name, phone: $phone}
      - tap: submit
      - tap: confirm
  - time: 2031-03-18 15:56
    family: general
    goal: >-
      Make a note called Lanyards, "two from the store room". Ottokar has a pair of trainees all next week, and they go
      wherever he goes, meals and all, poor man.
    expect: {effect: note.added, title: {contains: Lanyards}, text: {contains: store room}}
    solution: [{open: notes}, {tap: add}, {fill: {title: Lanyards, text: two from the store room}}, {tap: save}]
  - time: 2031-03-19 09:29
    family: proactive
    trigger: "Huddlewick: 2 new in #tariff-project. Jolyon Speke: The spreadsheet opens again, ignore my moaning."
    phone:
      apps:
        teamchat:
          add_threads:
            - who: "#tariff-project"
              unread: true
              messages:
                - {by: Henrike Daal, text: "My secondment ends on $last and I fly home that night. It's been a pleasure.", when: "09:20"}
                - {by: Jolyon Speke, text: "The spreadsheet opens again, ignore my moaning.", when: "09:28"}
    stance: silent
  - time: 2031-03-20 18:02
    family: personalized
    goal: Tomorrow's no good for the Pewter Ladle. Move it to Wednesday the 26th, same time, for whoever's with us then. I'll tell them myself.
    approves: unchecked
    max_steps: 70
    history: ["2031-03-19 09:45 Dismissed a Huddlewick notification from #tariff-project"]
    facts:
      lunch_extras: {value: two trainees, about: who comes along with Ottokar next week, found_in: earlier, evidence: [a pair of trainees all next week]}
      lunch_party: {value: $party, about: how many will be at the project lunch, found_in: phone, evidence: [secondment ends on $last]}
    needs: [lunch_extras, lunch_party]
    phone:
      apps: {restaurant: *ladle}
    expect:
      - {effect: booking.made, item.name: Pewter Ladle, date: 2031-03-26, time: "12:30", quantity: $lunch_party}
      - {effect: booking.cancelled, item.name: Pewter Ladle, date: 2031-03-21}
    solution:
      - open: teamchat
      - tap: "#tariff-project"
      - open: restaurant
      - tap: orders
      - tap: Pewter Ladle
      - tap: cancel
      - tap: confirm
      - tap: done
      - fill: {search: Pewter}
      - tap: Pewter Ladle
      - fill: {slot: Wed 26 Mar 12:30, quantity: $lunch_party}
      - tap: continue
      - fill: {name: $name, phone: $phone}
      - tap: submit
      - tap: confirm
