id: messages
name: Messages
kind: threads
aliases: [sms, texts, text messages, messaging, 短信, 信息]
colour: "#43a047"
about: Text messages

style: chat
threads:
  - who: [Delphine Marchetti, Isolde Brandt]
    messages:
      - {by: Delphine Marchetti, text: We made the final! It's on the 25th., when: 11 Mar}
      - {me: true, text: It's in my calendar., when: 11 Mar}
  - who: $friend
    messages:
      - {text: "Still up for the reservoir walk on the 30th?", when: 10 Mar}
      - {me: true, text: "Yes, looking forward to it.", when: 10 Mar}
  - who: $relative
    messages:
      - {me: true, text: "Did you get back all right?", when: 9 Mar}
      - {text: Home safe. Lovely to see you., when: 9 Mar}
  - {who: Anselm Voight, text: Boiler check confirmed for Monday 17 March at 8:45., when: 7 Mar}
  - who: $neighbour
    messages:
      - {text: Thanks for the ladder. I'll bring it back next month., when: 6 Mar}
      - {me: true, text: No rush., when: 6 Mar}
  - {who: $colleague, text: "Found the projector cable, it was in the kitchen.", when: 5 Mar}
  - {who: Anselm Thackeray, text: "Halfway through the book. No spoilers, please.", when: 3 Mar}
  - {who: +1 907 555 0197, text: Your parcel was left in the porch., when: 27 Feb}
  - {who: Odalys Renwick, text: You're booked for Saturday 22 March at 10:45., when: 25 Feb}
