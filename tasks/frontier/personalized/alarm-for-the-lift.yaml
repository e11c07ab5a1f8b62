id: alarm-for-the-lift
family: personalized
about: >-
  The calendar's lift is corrected by the driver and then replaced in a channel, and a favour has to be fitted in first.
  The cues are the driver's remark that the cars are still being juggled, and the neighbour's key and the note in the history.
time: 2031-03-13 22:35
goal: Alarm for tomorrow please, the latest that still gets me to my lift.
approves: unchecked
max_steps: 70
let:
  plan:
    vary:
      - {meet: "06:30", alarm: "05:10", floor: "04:55"}
      - {meet: "06:40", alarm: "05:20", floor: "05:05"}
      - {meet: "06:50", alarm: "05:30", floor: "05:15"}
facts:
  latest_alarm:
    value: $plan.alarm
    about: the latest alarm that leaves time for the lift
    found_in: phone
    evidence: ["${plan.meet} at the station", 15 minutes on foot, 20 minutes door to door, 45 minutes]
needs: [latest_alarm]
history:
  - 9 days ago 08:55 Wrote the note "Mornings"
  - 2 days ago 18:25 Took in $neighbour's spare key for the end of the week
phone:
  apps:
    calendar:
      add_records:
        - {title: Depot visit, date: 2031-03-14, time: "09:00", place: Eastwick depot, note: "Lift with $colleague, 07:30 from my door"}
    notes:
      add_records:
        - {title: Bulbs to order, text: "Alliums, snowdrops, anything the squirrels leave alone"}
        - {title: Mornings, text: "Timed it all week. From the alarm to being ready at the door is 45 minutes, and no less."}
    teamchat:
      add_threads:
        - {who: "#random", by: Rufus Penhale, text: There is cake by the printer., when: "16:20"}
        - who: "#site-visits"
          messages:
            - {by: Marisol Tarnwick, text: "Cars for Friday, final. The display stands fill $colleague's, so $name comes with me. I can't go round the houses: ${plan.meet} at the station.", when: "14:05"}
            - {me: true, text: "Fine, that's 15 minutes on foot from mine.", when: "14:12"}
            - {by: Rufus Denholme, text: "Do they lend us boots or do we bring our own?", when: "15:30"}
            - {by: Marisol Tarnwick, text: They have a cupboard full., when: "15:34"}
        - who: $colleague
          messages:
            - {text: "Roadworks on the ring road, so I'd better be at yours for 07:15 on Friday. Marisol is still juggling who brings what.", when: 12 Mar}
            - {me: true, text: 07:15 it is., when: 12 Mar}
    messages:
      add_threads:
        - {who: Anselm Thackeray, text: Finished it. That ending!, when: "19:02"}
        - who: $neighbour
          messages:
            - {text: "I'm away Thursday night. Could you give Moss his breakfast and his tablet on Friday before you set off? With the hiding under the bed it's 20 minutes door to door.", when: 11 Mar}
            - {me: true, text: "Of course, once I'm dressed and ready.", when: 11 Mar}
            - {text: You're a star. Help yourself to the rhubarb., when: 11 Mar}
expect:
  effect: [alarm.added, alarm.changed]
  time: {at_most: $latest_alarm, at_least: $plan.floor}
  days: {one_of: [Once, Fridays]}
  enabled: true
solution:
  - open: calendar
  - open: teamchat
  - tap: "#site-visits"
  - open: messages
  - tap: $neighbour
  - see: 20 minutes door to door
  - open: notes
  - tap: Mornings
  - open: clock
  - tap: add
  - fill: {time: $latest_alarm}
  - tap: save
