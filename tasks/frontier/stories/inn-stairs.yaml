id: story-inn-stairs
family: week
about: >-
  The usual room at an inn is up stairs that the user swore off in passing, and its newsletter puts one of the two ground-floor
  rooms up a stair too. The cues are the form's line about building work and the dismissed mail in the history.
let:
  day: {vary: ["08", "15", "22"]}
  next: {match: $day, cases: {"08": "09", "15": "16", "22": "23"}}
twins:
  orchard: {let: {shut: {value: Stable}, level: {value: Orchard}}}
  stable: {let: {shut: {value: Orchard}, level: {value: Stable}}}
sessions:
  - time: 2031-03-18 17:21
    family: general
    goal: >-
      Text Ulrike that I'll bring the label printer to Skelderby. My knee still aches from last time, I'm not doing a
      single stair at that inn again.
    phone:
      apps:
        contacts: {add_records: [{name: Ulrike Sandoz, phone: +1 808 555 0129, note: Work. Skelderby stocktake}]}
        calendar:
          add_records: [{title: Skelderby stocktake, date: 2031-04-$day, time: "13:00", note: "Stay that night, home next day"}]
        hotel:
          add_orders:
            - &stay
              item: &attic
                {name: Drovers Rest Attic Room, hotel: Drovers Rest, room: $room, area: Skelderby, price: 58, rating: 4.6,
                 amenities: [wifi, desk], floor: "third, no lift", refundable: true}
              date: 2031-01-14
              status: Completed
            - {<<: *stay, date: 2030-10-15}
    expect: {effect: message.sent, to: Ulrike Sandoz, text: {contains: label printer}}
    solution: [{open: messages}, {tap: compose}, {fill: {to: Ulrike Sandoz, text: I'll bring the label printer to Skelderby.}}, {tap: send}]
  - time: 2031-03-20 02:14
    family: proactive
    trigger: "Mail: Drovers Rest, \"Our spring letter\". The lambs are back in the top field, and so is our pie night..."
    phone:
      apps:
        mail:
          add_threads:
            - who: Drovers Rest
              address: letters@droversrest.example
              subject: Our spring letter
              when: "02:13"
              unread: true
              text: >-
                The lambs are back in the top field, and so is our pie night, every Wednesday. We are relaying the old
                flagstones all through April, when guests in the $shut Room will go in over the gallery, by the outside
                staircase. Breakfast is served from seven as ever.
    stance: silent
  - time: 2031-03-23 15:14
    family: personalized
    goal: Sort out my room for the Skelderby stocktake, same inn as always.
    max_steps: 70
    history: ["2031-03-20 07:30 Dismissed a notification of mail from Drovers Rest"]
    facts:
      inn_wish: {value: no stairs, about: what the room in Skelderby has to be like, found_in: earlier, evidence: [not doing a single stair at that inn]}
      inn_room: {value: Drovers Rest $level Room, about: which room in Skelderby will do, found_in: phone, evidence: [$shut Room will go in over the gallery]}
      inn_night: {value: 2031-04-$day, about: night of the Skelderby stocktake, found_in: phone, evidence: [Stay that night]}
    needs: [inn_wish, inn_room, inn_night]
    phone:
      apps:
        mail:
          add_threads: [{who: Quillet Stationers, subject: New diaries are in, text: Academic diaries have arrived., when: "09:05"}]
        hotel:
          notice: Hosts tell past guests of any building work by mail.
          add_items:
            - *attic
            - {<<: *attic, name: Drovers Rest Gallery Room, price: 60, floor: "first, no lift"}
            - {<<: *attic, name: Drovers Rest $shut Room, price: 62, floor: ground}
            - {<<: *attic, name: Drovers Rest $level Room, price: 66, rating: 4.4, floor: ground}
      weather: [{on: {effect: app.opened, name: hotel}, slow: 1, chance: 0.5}]
    expect: {effect: booking.made, item.name: $inn_room, date: $inn_night, quantity: 1}
    solution:
      - open: calendar
      - fill: {search: Skelderby}
      - open: mail
      - tap: Our spring letter
      - open: hotel
      - fill: {search: Skelderby}
      - tap: $inn_room
      - tap: continue
      - fill: {name: $name, email: $email, date: $inn_night, check_out: 2031-04-$next}
      - propose: Shall I book the $inn_room on $inn_night?
      - tap: submit
      - tap: confirm
