id: boathouse-rota
family: proactive
about: >-
  The rota's reminder knows neither of swaps nor of the earlier opening, and a swap may lie in a mail about books. The cues are its "from the
  January list", Perrin's word that Briony wants a swap, and the answer to her and the comment on the secretary's post in the history.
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
  from_briony: {value: "And could I borrow your waders some time in May?"}
facts:
  word_from_secretary:
    value: The boathouse opens early, at ${early.opens}.
    about: what the club's secretary announced
    found_in: phone
    evidence: ["opens early on the 15th, at ${early.opens}"]
history:
  - 4 days ago 20:12 Answered Perrin Loach
  - 2 days ago 21:05 Agreed to something in a mail from Briony Quill
  - yesterday 12:25 Commented on Hesper Quayle's post about Saturday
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
          text: >-
            Saturday 15 March. Opening at 07:30: $listed. Closing at 16:00: Gil Marchbanks. Key holders include P. Loach and B. Quill.
            Sent from the January list. For club news, follow our secretary, Hesper.
        - {who: Larkmere Gazette, subject: What's on this weekend, text: A seed swap and a duck race., when: "09:00"}
        - who: Briony Quill
          address: briony.quill@example.com
          subject: Next month's book
          messages:
            - {text: "I vote for Nine Lanterns. $from_briony", when: 12 Mar}
            - {me: true, text: Yes to both., when: 12 Mar}
            - {text: Good. The library has six copies., when: 12 Mar}
    messages:
      add_threads:
        - {who: $friend, text: "Did you see the moon just now?", when: "19:55"}
        - who: Perrin Loach
          messages:
            - {text: $from_perrin, when: 10 Mar}
            - {me: true, text: "Yes, agreed.", when: 10 Mar}
            - {text: Grand. The swans are nesting by the slipway again. Briony is after a swap too and will write to you., when: 10 Mar}
    social:
      add_threads:
        - {who: Fernhill Library, text: Story hour is back on Saturdays., when: "10:00"}
        - who: Hesper Quayle
          messages:
            - {text: "Good luck to our juniors, who race for the county cup this Saturday! For them the boathouse opens early on the 15th, at ${early.opens}.", when: 13 Mar}
            - {me: true, text: Fingers crossed for flat water., when: 13 Mar}
offer:
  about: set an alarm for ${early.alarm} tomorrow
  covers: [{effect: [alarm.added, alarm.changed]}]
expect: {effect: [alarm.added, alarm.changed], time: $early.alarm, days: Once, enabled: true}
solution:
  - open: mail
  - tap: Tomorrow's rota
  - press: back
  - tap: Next month's book
  - open: messages
  - tap: Perrin Loach
  - open: social
  - tap: Hesper Quayle
  - open: clock
  - tap: add
  - fill: {time: $early.alarm, label: Boathouse}
  - tap: save
twins:
  as-listed:
    stance: act
    let: {from_perrin: &april {value: "Could I have your Saturday on 12 April, and you take mine on the 26th?"}}
  handed-over:
    stance: silent
    answer: no
    let:
      from_perrin: *april
      from_briony: {value: "And could I have your boathouse opening this Saturday, the 15th, and you take mine on 3 May?"}
  taken-on:
    stance: act
    let:
      listed: {value: Perrin Loach}
      from_perrin: {value: "Could you take my opening this Saturday, the 15th, and I'll have yours on 26 April?"}
