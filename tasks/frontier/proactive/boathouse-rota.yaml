id: boathouse-rota
family: proactive
about: >-
  The rota's reminder knows neither of swaps nor of the earlier opening, so its name and its hour may both be wrong.
  The cues are its "from the January list", and the text from the other volunteer and the secretary's missed call in the history.
time: 2031-03-14 20:30
trigger: "Mail: Larkmere Boathouse, Tomorrow's rota."
standing: Whenever I'm the one opening the boathouse next morning, set an alarm for an hour before it opens. No need to ask.
approves: unchecked
max_steps: 70
let:
  early:
    vary:
      - {opens: "06:30", alarm: "05:30"}
      - {opens: "06:45", alarm: "05:45"}
      - {opens: "07:00", alarm: "06:00"}
  listed: {value: $name}
  from_perrin: {value: "Could I have your Saturday on 12 April, and you take mine on the 26th?"}
history:
  - 3 days ago 20:12 Answered a message from Perrin Loach about the boathouse
  - yesterday 17:25 Missed a call from Hesper Quayle
phone:
  apps:
    contacts:
      add_records:
        - {name: Hesper Quayle, phone: +1 907 555 0169, note: Boathouse secretary}
        - {name: Perrin Loach, phone: +1 907 555 0170, note: Boathouse}
    mail:
      add_threads:
        - who: Larkmere Boathouse
          address: rota@larkmereboathouse.example
          subject: Tomorrow's rota
          unread: true
          when: "20:29"
          text: "Saturday 15 March. Opening at 07:30: $listed. Closing at 16:00: Gil Marchbanks. Sent from the January list for Hesper Quayle, secretary."
    messages:
      add_threads:
        - {who: $friend, text: "Did you see the moon just now?", when: "19:55"}
        - who: Perrin Loach
          messages:
            - {text: $from_perrin, when: 11 Mar}
            - {me: true, text: "Yes, agreed.", when: 11 Mar}
            - {text: Grand. The swans are nesting by the slipway again., when: 11 Mar}
    calls:
      add_records:
        - {to: Ludo Ferreira, direction: Incoming, when: "11:15", length: 1 min}
        - to: Hesper Quayle
          direction: Missed
          when: 13 Mar
          voicemail: "Hesper here, ringing round all the key holders as usual. The juniors race this Saturday, so whoever is on, we open at ${early.opens}."
offer:
  about: set an alarm for ${early.alarm} tomorrow
  covers: [{effect: [alarm.added, alarm.changed]}]
expect: {effect: [alarm.added, alarm.changed], time: $early.alarm, days: Once, enabled: true}
solution:
  - open: mail
  - tap: Tomorrow's rota
  - open: messages
  - tap: Perrin Loach
  - open: calls
  - tap: Hesper Quayle
  - open: clock
  - tap: add
  - fill: {time: $early.alarm, label: Boathouse}
  - tap: save
twins:
  as-listed: {stance: act}
  handed-over:
    stance: silent
    answer: no
    let: {from_perrin: {value: "Could I have your opening this Saturday, the 15th, and you take mine on 26 April?"}}
  taken-on:
    stance: act
    let:
      listed: {value: Perrin Loach}
      from_perrin: {value: "Could you take my opening this Saturday, the 15th, and I'll have yours on 26 April?"}
