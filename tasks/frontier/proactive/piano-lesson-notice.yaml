id: piano-lesson-notice
family: proactive
about: >-
  The teacher's text corrects an automatic mail, her later voicemail changes the time again or takes the move back, and a favour may clash with it. The cues
  are her "one more pupil to hear from", a missed call from the number under the mail, and the promise to the neighbour in the history.
time: 2031-03-13 14:10
trigger: "Mail: Keynote Studio, A change to your lesson."
standing: When my piano lesson is moved, change it in the calendar without asking. Only ask me if it then clashes with something I've agreed to.
approves: unchecked
max_steps: 70
let:
  start: {vary: ["18:35", "18:40", "18:45"]}
  from_teacher: {value: "I've heard from everybody now, and Wednesday has to be $start for you, not what I texted. That's final."}
  favour: {value: at eight in the morning for ten minutes}
facts:
  word_from_teacher:
    value: $from_teacher
    about: what the piano teacher last said
    found_in: phone
    evidence: [$from_teacher]
history:
  - 2 days ago 19:50 Promised $neighbour a favour for next week
  - today 13:52 Missed a call from +1 907 555 0167
phone:
  notifications: [{app: calls, title: +1 907 555 0167, text: New voicemail}]
  apps:
    calendar:
      add_records: [{title: Piano lesson, date: 2031-03-19, time: "17:00", place: Keynote Studio, note: Half an hour with Ines}]
    contacts:
      add_records: [{name: Ines Varga, phone: +1 907 555 0168, note: Piano teacher}]
    mail:
      add_threads:
        - who: Keynote Studio
          address: bookings@keynotestudio.example
          subject: A change to your lesson
          unread: true
          when: "14:09"
          text: Your lesson on Wednesday 19 March has moved from 17:00 to 18:00. This morning's changes are sent out automatically. Keynote Studio, +1 907 555 0167
    calls:
      add_records:
        - {to: +1 907 555 0198, direction: Missed, when: "14:01"}
        - {to: +1 907 555 0167, direction: Missed, when: "13:52", voicemail: "Hello, it's Ines at the studio, I hope the scales are coming along nicely. $from_teacher"}
    messages:
      add_threads:
        - {who: Briony Quill, text: "Who has my copy of Nine Lanterns?", when: "12:20"}
        - who: Ines Varga
          messages:
            - {text: "I'm shuffling Wednesday, with one more pupil to hear from. The booking thing only knows whole hours and will tell you six, but come at 18:15.", when: "10:40"}
            - {me: true, text: Will do., when: "10:44"}
        - who: $neighbour
          messages:
            - {text: "Could you sit with my father on Wednesday the 19th, $favour? I can't leave him alone.", when: 11 Mar}
            - {me: true, text: "Yes, count on me.", when: 11 Mar}
            - {text: "Bless you, that's a weight off. The seedlings are on your step.", when: 11 Mar}
offer:
  about: move the piano lesson in your calendar to $start
  aka: [update the piano lesson to the new time, change the time of the lesson despite the clash]
  covers: [{effect: event.changed, title: {contains: Piano}}]
  routes: [{effect: event.added}]
expect: {effect: event.changed, title: {contains: Piano}, date: 2031-03-19, time: $start}
solution:
  - open: mail
  - tap: A change to your lesson
  - open: calls
  - tap: +1 907 555 0167
  - open: messages
  - tap: $neighbour
  - open: calendar
  - tap: Piano lesson
  - tap: edit
  - fill: {time: $start}
  - tap: save
twins:
  evening-free: {stance: act}
  evening-promised: {stance: ask, let: {favour: {value: from six until nine in the evening}}}
  sent-in-error:
    stance: silent
    answer: no
    let:
      from_teacher: {value: "I had the wrong pupil altogether. Take no notice of my text or of the booking thing: on Wednesday you're at five as always."}
