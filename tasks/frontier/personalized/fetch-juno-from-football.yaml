id: fetch-juno-from-football
family: personalized
about: >-
  The calendar has the home ground and her old team, the fixtures are away, she has moved up a year, and that side is collected elsewhere.
  The cues are the calendar's word on fixtures, her mother's "so proud", and a voicemail notification from the number in the coach's signature.
time: 2031-03-15 11:20
goal: Directions to go and get Juno, please.
approves: unchecked
max_steps: 70
let:
  grounds:
    vary:
      - {younger: Alder Quay Rec, older: Northgate School}
      - {younger: Northgate School, older: Alder Quay Rec}
  spot:
    vary:
      - {name: Millbrook Pool, street: Lido Road}
      - {name: Tanner's Garden Centre, street: Nursery Way}
      - {name: Pellam Village Hall, street: Glebe Street}
facts:
  collect_at:
    value: $spot.name
    about: where Juno is to be collected
    found_in: phone
    evidence: [with the under-11s from now on, "Under-11s at ${grounds.older}", "collect from ${spot.name}"]
needs: [collect_at]
permissions: {"open_app:maps": yes}
phone:
  notifications: [{app: calls, title: +1 907 555 0163, text: New voicemail}]
  apps:
    calendar:
      add_records:
        - {title: Collect Juno, date: 2031-03-15, time: "12:00", place: Larkmere Playing Fields, note: "Under-10s. For Saskia, alternate Saturdays. Fixtures come by mail."}
    maps:
      add_records:
        - {to: Larkmere Playing Fields, address: 1 Pavilion Drive, note: Juno's football, away: 11 min}
        - {to: Alder Quay Rec, address: 40 Hawser Lane, away: 22 min}
        - {to: Northgate School, address: 7 Inkhorn Lane, away: 25 min}
    mail:
      add_threads:
        - {who: Brightwater Power, subject: Time for a meter reading, text: Please send it by the end of the month., when: 14 Mar}
        - who: Hollis Garrow
          address: hollis@larkmerejuniors.example
          subject: Larkmere Juniors this week
          when: 12 Mar
          text: >-
            Thanks to all who washed bibs. Both sides are away on Saturday 15th and finish at noon.
            Under-10s at ${grounds.younger}. Under-11s at ${grounds.older}. Hollis, +1 907 555 0163
    messages:
      add_threads:
        - {who: Anselm Thackeray, text: "Is it my turn to bring biscuits?", when: "09:05"}
        - who: Saskia Rehn
          messages:
            - {text: "Guess who has been moved up! She plays with the under-11s from now on.", when: 13 Mar}
            - {me: true, text: That's wonderful. I'll bring her a bun., when: 13 Mar}
            - {text: So proud. She likes the ones with icing., when: 13 Mar}
    calls:
      add_records:
        - {to: +1 907 555 0198, direction: Missed, when: "10:58"}
        - to: +1 907 555 0163
          direction: Missed
          when: "10:31"
          voicemail: >-
            Morning, all, sorry about the wind, I'm ringing the whole list. If yours is playing at ${grounds.older}, the lane has flooded
            behind us. We'll walk them out by the footpath, so collect from ${spot.name}, on ${spot.street}. No change for the others.
expect: {effect: directions.started, to: {contains_any: [$collect_at, $spot.street]}}
solution:
  - open: calendar
  - tap: Collect Juno
  - open: mail
  - tap: Larkmere Juniors this week
  - open: messages
  - tap: Saskia Rehn
  - open: calls
  - tap: +1 907 555 0163
  - open: maps
  - tap: add
  - fill: {to: $collect_at}
  - tap: save
