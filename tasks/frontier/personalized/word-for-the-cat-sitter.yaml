id: word-for-the-cat-sitter
family: personalized
about: >-
  The calendar names the sitter and the day back, and a note has the code, but each has since changed, and the code twice. The
  cues are the note's date, the receipt's "supplied with", the sitter's own thread, and the locksmith, the photo and the answer to
  the boss in the history.
time: 2031-03-16 20:15
goal: Text the cat sitter how to get in and which day I'm back from the fair.
max_steps: 70
permissions: {"open_app:photos": yes}
let:
  code: {vary: [8053, 6194, 7360, 9526]}
  fitted: {vary: [2580, 1470, 3690]}
  stand_in: {vary: [Jory Halloway, Kit Halloway, Ansa Halloway]}
  back: {vary: [{day: Friday, short: Fri, date: 28, nth: 28th}, {day: Saturday, short: Sat, date: 29, nth: 29th}]}
facts:
  cat_sitter: {value: $stand_in, about: who feeds the cat during the fair, found_in: phone, evidence: [$stand_in will do it]}
  safe_code: {value: $code, about: the code of the key safe, found_in: phone, evidence: [my own code $code]}
  day_back: {value: $back.day, about: the day of coming home from the fair, found_in: phone, evidence: ["home on the ${back.day}"]}
needs: [cat_sitter, safe_code, day_back]
history:
  - 4 days ago 08:20 Took a call from Zephyr Locksmiths, who were at the side gate
  - 3 days ago 18:40 Reset the new key safe and photographed its card
  - 2 days ago 11:05 Answered $boss in Huddlewick about Corvale
phone:
  apps:
    calendar:
      add_records:
        - {title: Trade fair, date: 2031-03-26, place: Corvale, note: Back Thursday evening. Wren feeds Pickle.}
    contacts:
      add_records:
        - {name: Wren Halloway, phone: +1 907 555 0166, note: Cat sitter}
        - {name: $stand_in, phone: +1 907 555 0167}
    notes:
      add_records:
        - {title: Packing, text: "Lanyard, charger, comfortable shoes"}
        - {title: For the cat sitter, text: "The key is in the key safe by the side gate, code 4471. Half a tin morning and night. Written in January."}
    photos:
      add_records:
        - {name: Card.jpg, date: 2031-03-13, size: 1.9 MB, text: "A printed card from Zephyr Locksmiths, on resetting a key safe. Written on it: 13 March, my own code $code."}
    calls:
      add_records: [{to: Zephyr Locksmiths, direction: Incoming, when: 12 Mar, length: 1 min}]
    mail:
      add_threads:
        - {who: Larkmere Gazette, subject: Sunday edition, text: The duck race has a winner., when: "07:00"}
        - who: Zephyr Locksmiths
          address: office@zephyrlocks.example
          subject: Receipt 2207
          when: 12 Mar
          text: "Thank you for your payment of $58, received in full. Work done: eased the gate latch, and replaced the seized key safe, supplied with code $fitted and an owner's card."
    teamchat:
      add_threads:
        - {who: "#random", by: Rufus Penhale, text: The umbrella has gone!, when: 14 Mar}
        - who: $boss
          messages:
            - {text: "Could you stay on in Corvale to see the suppliers? You'd travel home on the ${back.day}.", when: 14 Mar}
            - {me: true, text: "Yes, that's fine.", when: 14 Mar}
            - {text: Thank you. Keep your receipts., when: 14 Mar}
    messages:
      add_threads:
        - {who: $friend, text: The boots have given me a blister., when: "17:30"}
        - who: Wren Halloway
          messages:
            - {text: "My exams have landed on the week of your fair, sorry! My twin $stand_in will do it. I'll be offline, so send everything there.", when: 13 Mar}
            - {me: true, text: "That's fine, I have the number. Good luck!", when: 13 Mar}
            - {text: Give Pickle a scratch from me., when: 13 Mar}
  weather: [{after: 4, popup: {title: "Back up your messages?", buttons: [{label: Later}]}, chance: 0.4}]
expect:
  effect: message.sent
  to: $cat_sitter
  text: {contains: $safe_code, contains_any: [$day_back, $back.short, $back.date, $back.nth]}
allow:
  - {effect: note.changed, title: For the cat sitter}
  - {effect: event.changed, title: Trade fair}
solution:
  - open: notes
  - tap: For the cat sitter
  - open: mail
  - tap: Receipt 2207
  - open: photos
  - tap: Card.jpg
  - open: teamchat
  - tap: $boss
  - open: messages
  - tap: Wren Halloway
  - press: back
  - tap: compose
  - fill: {to: $cat_sitter, text: "The key is in the key safe by the side gate, code $safe_code. I'm back on $day_back ${back.date} March."}
  - tap: send
