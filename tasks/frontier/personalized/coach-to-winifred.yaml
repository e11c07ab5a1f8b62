id: coach-to-winifred
family: personalized
about: >-
  The dog comes on every visit but the last, the usual coach no longer takes dogs, and this time the neighbour's comes too. Cues:
  the dearer earlier tickets, Winifred's basket and her "lodger", and the kennels and the neighbour's lead in the history.
time: 2031-03-13 07:50
goal: Get my coach ticket for Winifred's this weekend, like always.
max_steps: 70
let:
  town: {vary: [Corvale, Brinemouth, Eastwick Sands]}
  dog: {vary: [Pepper, Biscuit, Juno]}
  run: {vary: [{leaves: "09:25", arrives: "11:35"}, {leaves: "09:40", arrives: "11:50"}, {leaves: "08:55", arrives: "11:05"}]}
facts:
  visit_coach: {value: "$town ${run.leaves}", about: which coach to take, found_in: phone, evidence: [basket is back by the stove, "Animals: Assistance dogs only"]}
  visit_dog: {value: Two dogs, about: who else travels, found_in: phone, evidence: ["Pet ticket: One dog", he can come on the coach with us]}
needs: [visit_coach, visit_dog]
history:
  - 2031-02-28 17:30 Dropped $dog at the kennels
  - 2031-03-01 09:02 Showed a ticket in Longmile
  - 2031-03-10 18:20 Renewed the pet insurance
  - 2031-03-11 19:05 Read a message from Winifred Ames
  - 2031-03-12 18:30 Took in a lead and a bag of kibble from $neighbour for the weekend
phone:
  apps:
    coach:
      options: {pet: {label: Pet ticket, need: optional, choices_from: pet_tickets}}
      items:
        - &trip {name: $town 06:20, destination: $town, departs: "06:20", arrives: "10:55", changes: 2, price: 15, rating: 4.1, operator: Heron Lines, animals: Dogs with a ticket, seats: &seats [window, aisle, front row, exit row], pet_tickets: [One dog, Two dogs]}
        - {name: $town 09:10, destination: $town, departs: "09:10", arrives: "11:20", changes: 0, price: 18, rating: 4.5, operator: Bluemile, animals: Assistance dogs only, seats: *seats}
        - {<<: *trip, name: "$town ${run.leaves}", departs: $run.leaves, arrives: $run.arrives, changes: 0, price: 22, rating: 4.4}
        - {<<: *trip, name: $town 13:10, departs: "13:10", arrives: "15:20", changes: 0, price: 19}
        - {<<: *trip, name: Alderport 09:10, destination: Alderport, departs: "09:10", arrives: "10:45", changes: 0, price: 24}
      orders:
        - {item: $town 09:10, date: 2031-03-01, status: Travelled, form: {seat: $seat, name: $name, email: $email}}
        - &visit {item: {name: $town 09:10, price: 22}, date: 2031-02-15, status: Travelled, form: {seat: $seat, pet: One dog, name: $name, email: $email, operator: Heron Lines}}
        - {<<: *visit, date: 2031-02-01}
        - {<<: *visit, date: 2031-01-18}
    calendar:
      add_records:
        - {title: Winifred's, date: 2031-03-15, place: $town, note: Lunch at 12:30}
        - {title: Winifred's, date: 2031-03-01, place: $town, note: Lunch at 12:30}
    messages:
      add_threads:
        - {who: Briony Quill, text: I've found your bookmark., when: 12 Mar}
        - who: $neighbour
          messages:
            - {text: "Could you have Moss from Friday night to Monday? He's no trouble, for a terrier.", when: 10 Mar}
            - {me: true, text: "Gladly. $dog and I are out on Saturday, but I've rung ahead and he can come on the coach with us.", when: 10 Mar}
            - {text: Thank you! And the bins go out a day late next week., when: 12 Mar}
        - who: Winifred Ames
          messages:
            - {text: "The varnish is still tacky, so no paws this once, I'm afraid.", when: 26 Feb}
            - {me: true, text: "Never mind, the kennels have room.", when: 26 Feb}
            - {text: "The floor is dry and the basket is back by the stove. I've borrowed a blanket for the lodger.", when: 11 Mar}
            - {text: See you on Saturday. I'm making soup., when: 11 Mar}
expect: {effect: booking.made, item.name: $visit_coach, date: 2031-03-15, quantity: 1, form.pet: $visit_dog, form.seat: $seat}
solution:
  - open: messages
  - tap: Winifred Ames
  - press: back
  - tap: $neighbour
  - open: coach
  - tap: orders
  - tap: order:3
  - tap: done
  - tap: $town 09:10
  - press: back
  - tap: $visit_coach
  - fill: {seat: $seat, pet: $visit_dog}
  - tap: continue
  - fill: {date: 2031-03-15, name: $name, email: $email}
  - propose: Shall I book the $visit_coach on Saturday, with both dogs, for $22?
  - tap: submit
  - tap: confirm
