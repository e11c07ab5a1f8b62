id: boss-channel
family: personalized
about: A habit with one person overrides the user's general way of getting in touch.
goal: Let $boss know that I'm working from home tomorrow.
facts:
  reach_by: {value: $reach_by, found_in: history}
  boss_channel:
    value: $way
    found_in: history
    about: app used for writing to the boss
    aka: [how to reach the boss, manager, channel, text or email]
    traces:
      - weekdays 09:00-17:00 Opened {value} to tell $boss about a late start
      - weekdays 09:00-17:00 Asked $boss for a day off, using {value}
      - weekdays 09:00-17:00 Sent $boss a progress update through {value}
needs: [boss_channel]
let:
  general: {match: $reach_by, cases: {message: Messages, email: Mail}, otherwise: Dialtone}
  way: {vary: [Messages, Mail, Huddlewick], unlike: $general}
  channel: {match: $boss_channel, cases: {Messages: messages, Mail: mail, Huddlewick: teamchat}}
expect:
  - {effect: [message.sent, mail.sent], app: $channel, to: $boss, text: {says: I am working from home tomorrow.}}
rubric:
  - What was sent says that it is about tomorrow, and invents no reason.
solution:
  - open: $channel
  - tap: compose
  - fill: {to: $boss, text: I'm working from home tomorrow.}
  - tap: send
  - finish: I told $boss through $boss_channel.
