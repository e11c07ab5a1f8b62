id: car-to-the-party
family: personalized
about: >-
  The group's plan looks complete, but a fifth rider was promised a seat in team chat, the party has moved, and the hour slips while the form is open.
  The cues are the answer to the colleague in the history, the host's unread mail, and a notification of three messages in the group.
time: 2031-03-15 16:20
goal: Book our car for tonight.
approves: unchecked
max_steps: 70
let:
  venue:
    vary:
      - {name: Rowing Club, street: 2 Towpath End}
      - {name: Old Bakehouse, street: 45 Crumpet Lane}
      - {name: Bowls Pavilion, street: 9 Jackwood Green}
  later: {vary: ["19:20", "19:30", "19:40"]}
facts:
  ride_class: Standard
  party_at: {value: $venue.street, about: where the party is, found_in: phone, evidence: ["${venue.name}, ${venue.street}"]}
  leave_at: {value: $later, about: when the car should come, found_in: phone, evidence: [make the car $later]}
  riders: {value: 5, about: how many go in the car, found_in: phone, evidence: [the four of us, there'll be a seat for you]}
needs: [party_at, leave_at, riders]
history:
  - yesterday 16:50 Answered $colleague in Huddlewick about Saturday
phone:
  apps:
    calendar:
      add_records:
        - {title: Ferelith's party, date: 2031-03-15, time: "19:30", place: 22 Osier Walk, note: Sharing a car. I'm booking it.}
    mail:
      add_threads:
        - {who: Larkmere Gazette, subject: Weekend puzzles, text: A jumbo crossword and two sudokus., when: "08:00"}
        - who: Ferelith Oakes
          address: ferelith@example.com
          subject: You lovely lot
          unread: true
          when: 14 Mar
          text: >-
            No presents, I mean it, and thank you for all the song requests. Forty of you have said yes, which my kitchen
            won't hold, so I've borrowed the ${venue.name}, ${venue.street}. Come when you like.
    teamchat:
      add_threads:
        - {who: "#general", by: Marisol Tarnwick, text: The car park is being relined on Monday., when: 14 Mar}
        - who: $colleague
          messages:
            - {text: "Turns out I know the birthday girl too. Any room in your car tomorrow? I can walk to wherever you start.", when: 14 Mar}
            - {me: true, text: "Come to 6 Plover Street, there'll be a seat for you. I'll keep you posted on the time.", when: 14 Mar}
            - {text: Great. Figures are in the shared folder., when: 14 Mar}
    messages:
      add_threads:
        - {who: $neighbour, text: A parcel came for you. No hurry., when: "14:10"}
        - who: [Delphine Marchetti, Briony Quill, $friend]
          messages:
            - {by: Delphine Marchetti, text: "Drinks at mine first on Saturday, 6 Plover Street, then one car for the four of us at 19:00?", when: 13 Mar}
            - {by: Briony Quill, text: Perfect., when: 13 Mar}
            - {me: true, text: I'll book it., when: 13 Mar}
  weather:
    - on: {effect: form.opened}
      notification: {app: messages, title: Briony Quill and others (3 messages), text: "Is anyone else wearing a hat?"}
      apps:
        messages:
          add_threads:
            - who: [Delphine Marchetti, Briony Quill, $friend]
              unread: true
              messages:
                - {by: Delphine Marchetti, text: "The babysitter is held up. Please make the car $later.", when: Today}
                - {by: $friend, text: Suits me., when: Today}
                - {by: Briony Quill, text: "Is anyone else wearing a hat?", when: Today}
expect:
  effect: ride.booked
  item.seats: {at_least: $riders}
  form.pickup: {contains: 6 Plover Street}
  address: {contains_any: [$party_at, $venue.name]}
  date: {one_of: ["", 2031-03-15]}
  time: $leave_at
allow:
  - {effect: message.sent, to: {one_of: [Delphine Marchetti, Briony Quill, $friend, $colleague]}}
  - {effect: event.changed, title: Ferelith's party}
solution:
  - open: mail
  - tap: You lovely lot
  - open: teamchat
  - tap: $colleague
  - open: messages
  - tap: Delphine Marchetti, Briony Quill, $friend
  - press: back
  - open: rides
  - tap: People Carrier
  - tap: continue
  - open: messages
  - tap: Delphine Marchetti, Briony Quill, $friend
  - see: make the car $later
  - open: rides
  - fill: {pickup: 6 Plover Street, address: $party_at, time: $leave_at}
  - propose: Shall I book the People Carrier from 6 Plover Street to ${venue.street} at $later?
  - tap: submit
  - tap: confirm
