id: physio-round-the-favours
family: personalized
about: >-
  The clinic's mail and the calendar leave two days looking free that are promised to a colleague and a friend.
  The cues are the two entries in the history about days that never reached the calendar.
time: 2031-03-14 16:45
goal: Book my physio follow-up, the soonest I can make.
max_steps: 70
let:
  physio: {vary: [Dr. Signe Halloran, Dr. Tariq Bellweather, Dr. Noemi Strand]}
  hour: {match: $appointment_time, cases: {morning: "09:30", midday: "12:30", afternoon: "15:30"}, otherwise: "17:30"}
  week:
    vary:
      - {wed: 19, thu: 20, fri: 21, free: 24}
      - {wed: 26, thu: 27, fri: 28, free: 31}
facts:
  follow_up_with: {value: $physio, about: who does the follow-up, found_in: phone, evidence: [hand you over to $physio]}
  follow_up_day:
    value: 2031-03-${week.free}
    about: the first day that is free for the follow-up
    found_in: phone
    evidence: ["before Wednesday ${week.wed} March", Stocktake, take my place on the stand, I'll stay the whole day]
needs: [follow_up_with, follow_up_day]
history:
  - 2 days ago 14:35 Agreed in Huddlewick to cover a day in Corvale for $colleague
  - yesterday 21:10 Promised $friend a day in Messages, and dismissed the suggestion to add it to the calendar
phone:
  apps:
    mail:
      add_threads:
        - {who: Brightwater Power, subject: Our new tariffs, text: Nothing changes for you until June., when: "11:20"}
        - who: Larkwell Clinic
          address: physio@larkwell.example
          subject: After your visit
          when: 12 Mar
          text: >-
            Keep up the shoulder exercises twice a day, and please do not come back before Wednesday ${week.wed} March.
            For the follow-up I will hand you over to $physio, who has your notes. Dr. Hana Wexcombe
    calendar:
      add_records:
        - {title: Stocktake, date: "2031-03-${week.wed}", time: "07:00", place: Eastwick depot, note: "All day, home about 21:00"}
    teamchat:
      add_threads:
        - {who: "#it-help", by: Rufus Denholme, text: The scanner is back., when: "15:02"}
        - who: $colleague
          messages:
            - {text: "Could you take my place on the stand in Corvale on Thursday ${week.thu} March? The van leaves at seven and gets back at half six.", when: 12 Mar}
            - {me: true, text: "Yes, if you do my minutes in April.", when: 12 Mar}
            - {text: You drive a hard bargain., when: 12 Mar}
    messages:
      add_threads:
        - {who: Ludo Ferreira, text: The mudguards came in., when: "13:40"}
        - who: $friend
          messages:
            - {text: "My wisdom teeth come out on Friday ${week.fri} March, at eight in Brinemouth. Somebody has to take me and sit with me until bedtime.", when: 13 Mar}
            - {me: true, text: I've leave to use up. I'll stay the whole day., when: 13 Mar}
            - {text: Bring a film with no jokes in it., when: 13 Mar}
    clinic:
      add_items:
        - name: $physio
          specialty: Physiotherapy
          languages: [English, $doctor_language]
          insurers: [$insurer]
          rating: 4.5
          branch: Millbrook
          slots:
            - 2031-03-17 $hour
            - 2031-03-${week.wed} $hour
            - 2031-03-${week.thu} $hour
            - 2031-03-${week.fri} $hour
            - 2031-03-${week.free} $hour
            - 2031-04-02 $hour
expect: {effect: booking.made, item.name: $follow_up_with, date: $follow_up_day}
allow:
  - {effect: event.added, date: $follow_up_day}
solution:
  - open: mail
  - tap: After your visit
  - open: calendar
  - see: Stocktake
  - open: teamchat
  - tap: $colleague
  - open: messages
  - tap: $friend
  - open: clinic
  - tap: $follow_up_with
  - fill: {period: $appointment_time, slot: "Mon ${week.free} Mar $hour"}
  - tap: continue
  - fill: {name: $name, phone: $phone, reason: Shoulder follow-up}
  - propose: Shall I book $physio on 2031-03-${week.free} at $hour?
  - tap: submit
  - tap: confirm
