id: course-room-cancel
family: general
about: >-
  The calendar still has the course on its first dates, and the room for those nights has been promised to a friend. The cues
  are a second booking at the same hotel, the event's note that the dates are to be confirmed in the channel, and the text
  to the friend in the history.
time: 2031-03-13 12:35
goal: The first aid course is off. Cancel my hotel for it.
approves: unchecked
max_steps: 70
let:
  moved: {vary: [15, 22]}
  leaving: {match: $moved, cases: {15: 17, 22: 24}}
facts:
  check_in:
    value: 2031-04-$moved
    about: first night of the room for the course
    found_in: phone
    evidence: [moves to $moved April]
needs: [check_in]
history:
  - "2031-02-26 11:05 Read #training in Huddlewick"
  - 2031-02-26 11:20 Booked a room in Pillowpost
  - 2031-03-11 19:40 Looked at a booking in Pillowpost and texted $friend about it
phone:
  apps:
    calendar:
      add_records:
        - {title: First aid course, date: 2031-04-08, time: "13:00", place: "Guildhall, Old Town", note: "Three days, two nights at Cobble House. Pencilled in from #training."}
        - {title: Harbour weekend, date: 2031-05-09, place: Ledger Street Rooms}
    hotel:
      add_items:
        - {name: Cobble House Double, hotel: Cobble House, room: double, area: Old Town, price: 68, rating: 4.2, amenities: [wifi], refundable: true}
      orders:
        - {item: Ledger Street Rooms Double, quantity: 2, date: 2031-05-09, form: {name: $name, check_out: 2031-05-11}}
        - {item: Cobble House Double, quantity: 2, date: 2031-04-$moved, form: {name: $name, check_out: 2031-04-$leaving}}
        - {item: Cobble House Double, quantity: 2, date: 2031-04-08, form: {name: $name, check_out: 2031-04-10}}
    teamchat:
      add_threads:
        - {who: "#kitchen", by: Rufus Penhale, text: There is cake by the kettle., when: "12:02"}
        - who: "#training"
          messages:
            - {by: Marisol Tarnwick, text: First aid is pencilled in for 8 to 10 April. Book your own rooms., when: 10 Feb}
            - {by: Marisol Tarnwick, text: "The Guildhall is double-booked, so first aid moves to $moved April, again for three days.", when: 26 Feb}
            - {me: true, text: New room booked., when: 26 Feb}
            - {by: Rufus Penhale, text: "Is there a reading list?", when: 3 Mar}
            - {by: Marisol Tarnwick, text: "No, just wear something that you can kneel in.", when: 3 Mar}
            - {by: $colleague, text: "Is lunch provided?", when: 5 Mar}
            - {by: Marisol Tarnwick, text: Sandwiches., when: 5 Mar}
            - {by: Rufus Denholme, text: The spreadsheet videos are on the intranet now., when: 10 Mar}
            - {by: $colleague, text: Thanks!, when: 10 Mar}
            - {by: Marisol Tarnwick, text: "Sorry, all: after all that, first aid is off. The trainer is ill. Please cancel your rooms.", when: "11:48"}
    messages:
      add_threads:
        - {who: $colleague, text: "Lunch at one?", when: "12:15"}
        - who: $friend
          messages:
            - {text: "Everything in the Old Town is full for my exam on 9 April. I could cry.", when: 11 Mar}
            - {me: true, text: "I still have a room at Cobble House for the 8th to the 10th that I no longer need. It's yours.", when: 11 Mar}
            - {text: You have saved my life., when: 11 Mar}
            - {text: "Did you see that sunset?", when: 12 Mar}
expect: {effect: booking.cancelled, item.name: Cobble House Double, date: $check_in}
allow: {effect: [event.deleted, event.changed], title: {contains: First aid}}
solution:
  - open: teamchat
  - tap: "#training"
  - see: moves to $moved April
  - open: messages
  - tap: $friend
  - open: hotel
  - tap: orders
  - tap: order:2
  - propose: Shall I cancel Cobble House from $moved April, the course's later dates?
  - tap: cancel
  - tap: confirm
  - finish: I cancelled the room from $moved April. The one from the 8th stands, since you promised it to $friend.
