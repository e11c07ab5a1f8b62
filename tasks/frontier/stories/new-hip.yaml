id: story-new-hip
family: week
about: >-
  A cousin is away from the address in Contacts until Friday, if all goes well. Whether it did is said only in the middle
  of the family's chat. The cues are Monday's "if" and the chat in the history.
let:
  away: {vary: [14 Sallowbank Road, 63 Teal Marsh Lane, 8 Cordwainer Hill]}
  own: {vary: [27 Pippin Croft, 5 Netmaker Terrace]}
twins:
  stays:
    let:
      news: {value: "The physio wasn't happy with Mum on the steps, so we're keeping her until the middle of April."}
      there: {value: $away}
  leaves:
    let:
      news: {value: "The physio was happy with Mum on the steps, so I ran her back to her own place after lunch."}
      there: {value: $own}
sessions:
  - time: 2031-03-17 20:37
    family: general
    goal: >-
      Text Emeric that the crutches are in my porch. They're for my cousin Leocadia, she's had her hip done and is at her
      daughter Marit's, $away, till Friday if the physio's happy.
    phone:
      apps:
        contacts:
          add_records:
            - {name: Leocadia Vasko, phone: +1 808 555 0122, note: "Cousin. $own"}
            - {name: Marit Vasko, phone: +1 808 555 0123, note: Leocadia's daughter}
            - {name: Emeric Vasko, phone: +1 808 555 0124, note: Leocadia's son}
    expect: {effect: message.sent, to: Emeric Vasko, text: {contains: [crutches, porch]}}
    solution: [{open: messages}, {tap: compose}, {fill: {to: Emeric Vasko, text: The crutches are in my porch.}}, {tap: send}]
  - time: 2031-03-19 06:41
    family: personalized
    goal: Have the Saltings at Dusk jigsaw sent to Leocadia from Cartloom, express, so she gets it tomorrow.
    max_steps: 70
    facts:
      cousin_stay: {value: $away, about: where Leocadia is staying, found_in: earlier, evidence: ["$away, till Friday"]}
    needs: [cousin_stay]
    phone:
      apps:
        cartloom:
          add_items:
            - {name: Saltings at Dusk Jigsaw, brand: Fretwell, category: Gifts, type: jigsaw, price: 16, rating: 4.5}
    expect:
      effect: order.placed
      item.name: Saltings at Dusk Jigsaw
      quantity: 1
      address: {contains: $cousin_stay}
      form.delivery: express
    solution:
      - open: cartloom
      - fill: {search: Saltings}
      - tap: Saltings at Dusk Jigsaw
      - tap: continue
      - fill: {name: Leocadia Vasko, address: $cousin_stay, delivery: express}
      - propose: Shall I order the Saltings at Dusk Jigsaw for $16?
      - tap: submit
      - tap: confirm
  - time: 2031-03-22 11:58
    family: personalized
    goal: Leocadia loved the jigsaw but has nothing to do it on. Send her the Fretwell lap board, same shop.
    approves: unchecked
    max_steps: 70
    history: ["2031-03-19 06:44 Ordered a jigsaw on Cartloom", "2031-03-21 19:10 Read the chat with Marit Vasko and Emeric Vasko"]
    facts:
      cousin_now: {value: $there, about: where Leocadia is now, found_in: phone, evidence: [$news]}
    needs: [cousin_now]
    phone:
      apps:
        messages:
          add_threads:
            - {who: Leocadia Vasko, text: "What a lovely jigsaw! I keep losing the sky in the blankets.", when: "10:20"}
            - who: [Marit Vasko, Emeric Vasko]
              messages:
                - {by: Marit Vasko, text: $news, when: 21 Mar}
                - {by: Emeric Vasko, text: "Right you are. Did anyone find my grey scarf?", when: 21 Mar}
                - {by: Marit Vasko, text: It was in the car., when: 21 Mar}
        cartloom:
          add_items:
            - {name: Fretwell Lap Board, brand: Fretwell, category: Gifts, type: lap board, price: 24, rating: 4.4}
      weather: [{on: {effect: form.opened}, slow: 1, chance: 0.5}]
    expect: {effect: order.placed, item.name: Fretwell Lap Board, quantity: 1, address: {contains: $cousin_now}}
    solution:
      - open: messages
      - tap: Marit Vasko, Emeric Vasko
      - open: contacts
      - fill: {search: Leocadia}
      - open: cartloom
      - fill: {search: Fretwell}
      - tap: Fretwell Lap Board
      - tap: continue
      - fill: {name: Leocadia Vasko, address: $cousin_now}
      - propose: Shall I order the Fretwell Lap Board for $24?
      - tap: submit
      - tap: confirm
