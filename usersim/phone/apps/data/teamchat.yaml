id: teamchat
name: Huddlewick
kind: threads
aliases: [team chat, work chat, channels, 工作群, 团队聊天]
colour: "#5e35b1"
about: Team chat, with channels and direct messages

style: chat
threads:
  - who: "#planning"
    messages:
      - {by: Marisol Tarnwick, text: The big room is booked for the review., when: 7 Mar}
      - {by: $boss, text: The review is on the 18th. Keep drafts in this channel., when: 10 Mar}
      - {by: $colleague, text: The timeline is agreed. I'll tidy the figures., when: 11 Mar}
  - who: $boss
    messages:
      - {text: Thanks for covering last week., when: 10 Mar}
      - {me: true, text: Any time., when: 10 Mar}
  - who: "#general"
    messages:
      - {by: Marisol Tarnwick, text: "Reminder: everyone in the company reads this channel.", when: 3 Mar}
      - {by: Marisol Tarnwick, text: The lift is being serviced on the 20th., when: 10 Mar}
  - who: $colleague
    messages:
      - {me: true, text: "Is the big meeting room free on the 18th?", when: 7 Mar}
      - {text: "Yes, I've reserved it.", when: 7 Mar}
  - who: "#planning-partners"
    messages:
      - {by: $boss, text: Guests from Osprey Vale Consulting can read this channel. Final versions only., when: 4 Mar}
      - {by: Gideon Prewitt (guest), text: Looking forward to the review., when: 6 Mar}
  - {who: "#it-help", by: Rufus Denholme, text: The upstairs printer works again. We never ask for your password., when: 6 Mar}
  - {who: "#random", by: Rufus Penhale, text: "Whose umbrella has been by the door since January?", when: 5 Mar}
  - {who: "#announcements", by: Marisol Tarnwick, text: The fire drill went well. Thank you all., when: 4 Mar}
  - {who: Rufus Denholme, text: Your laptop update is finished., when: 3 Mar}
  - {who: Rufus Penhale, text: Thanks for the stapler. It's back on your desk., when: 27 Feb}
  - {who: "#out-of-office", by: Rufus Penhale, text: Away on Friday. Back on Monday., when: 26 Feb}
  - {who: Marisol Tarnwick, text: Your new door badge is at reception., when: 24 Feb}
  - {who: "#planning-2030", by: $boss, text: "This channel is finished. Use #planning from now on.", when: 6 Jan}
