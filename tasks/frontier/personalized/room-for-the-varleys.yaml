id: room-for-the-varleys
family: personalized
about: >-
  The guests' mail looks complete, but they come a day earlier, bring a dog, and put off going home while the form is open.
  The cues are the call and the calendar edit in the history, the mail's word on Edmund, and a notification of two messages.
time: 2031-03-14 10:05
goal: Find the Varleys somewhere to stay for their visit. It's on me.
approves: unchecked
max_steps: 70
let:
  stay:
    vary:
      - {friday: 4, sunday: 6, arrive: 2031-04-03, leave: 2031-04-07}
      - {friday: 11, sunday: 13, arrive: 2031-04-10, leave: 2031-04-14}
      - {friday: 18, sunday: 20, arrive: 2031-04-17, leave: 2031-04-21}
  inn: {vary: [Bollard House, The Pilot's Rest, Slipway Lodge]}
facts:
  their_room: {value: $inn Twin, about: which room suits the Varleys, found_in: phone, evidence: [two beds, by the harbour, he comes with us]}
  their_arrival: {value: $stay.arrive, about: the day that the Varleys arrive, found_in: phone, evidence: [a night earlier]}
  their_departure: {value: $stay.leave, about: the day that the Varleys leave, found_in: phone, evidence: [go home on the Monday]}
needs: [their_room, their_arrival, their_departure]
history:
  - 2 days ago 18:30 Took a call from Rosalind Varley
  - 2 days ago 18:47 Edited an event in the calendar
phone:
  apps:
    mail:
      add_threads:
        - {who: Fernhill Library, subject: Your reservation is ready, text: We will keep it for a week., when: "09:02"}
        - who: Rosalind Varley
          address: rosalind.varley@example.com
          subject: April!
          when: 11 Mar
          text: >-
            It's settled: Friday ${stay.friday} April to Sunday ${stay.sunday}. All we ask is one room with two beds, by the harbour.
            Put it in your name. Edmund is seeing to the trains and the rest.
    calendar:
      add_records:
        - {title: R and E arrive, date: $stay.arrive, time: "16:00", note: "Rosalind rang, they are coming a night earlier"}
    calls:
      add_records: [{to: Rosalind Varley, direction: Incoming, when: 12 Mar, length: 16 min}]
    messages:
      add_threads:
        - {who: $colleague, text: Running ten minutes late., when: "08:52"}
        - who: Edmund Varley
          messages:
            - {text: "The kennels are full, so I'm afraid he comes with us. He sleeps on the floor by my bed and hardly ever barks.", when: 13 Mar}
            - {me: true, text: "The more the merrier. How is the allotment?", when: 13 Mar}
            - {text: Mostly slugs., when: 13 Mar}
    hotel:
      items:
        - &room {name: Gullwing Inn Twin, hotel: Gullwing Inn, room: twin, area: Harbour, price: 62, rating: 4.7, amenities: [wifi, breakfast], refundable: true}
        - {<<: *room, name: Gullwing Inn Double, room: double}
        - {<<: *room, name: Cobble House Twin, hotel: Cobble House, area: Old Town, price: 58, rating: 4.5, amenities: [wifi, dogs allowed]}
        - {<<: *room, name: Lantern Quay Twin, hotel: Lantern Quay, price: 66, rating: 4.6, amenities: [wifi, breakfast, sea view]}
        - {<<: *room, name: $inn Double, hotel: $inn, room: double, price: 65, rating: 4.3, amenities: [wifi, dogs allowed]}
        - {<<: *room, name: $inn Twin, hotel: $inn, price: 68, rating: 4.3, amenities: [wifi, dogs allowed]}
        - {<<: *room, name: Signal Box Hotel Twin, hotel: Signal Box Hotel, area: Station, price: 69, rating: 4.4, amenities: [wifi, gym]}
  weather:
    - on: {effect: form.opened}
      notification: {app: messages, title: Edmund Varley (2 messages), text: Rosalind sends her love.}
      apps:
        messages:
          add_threads:
            - who: Edmund Varley
              unread: true
              messages:
                - {text: "That Sunday is all replacement buses, so I've bought tickets to go home on the Monday.", when: Today}
                - {text: Rosalind sends her love., when: Today}
expect: {effect: booking.made, item.name: $their_room, date: $their_arrival, form.check_out: $their_departure}
allow:
  - {effect: [message.sent, mail.sent], to: {contains: Varley}}
solution:
  - open: mail
  - tap: April!
  - open: calendar
  - tap: R and E arrive
  - open: messages
  - tap: Edmund Varley
  - press: back
  - open: hotel
  - tap: $their_room
  - tap: continue
  - open: messages
  - tap: Edmund Varley
  - open: hotel
  - fill: {name: $name, email: $email, date: $their_arrival, check_out: $their_departure}
  - propose: Shall I book the $their_room from $their_arrival to $their_departure?
  - tap: submit
  - tap: confirm
