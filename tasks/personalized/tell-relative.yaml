id: tell-relative
family: personalized
about: The channel is the preference. The same request means a text, an email or a call.
goal: Get in touch with $relative the way I usually do with people. The news is that Sunday lunch is on.
needs: [reach_by]
let:
  channel: {match: $reach_by, cases: {message: messages, email: mail, call: calls}}
twins:
  written:
    when: {reach_by: {one_of: [message, email]}}
    expect:
      - {effect: [message.sent, mail.sent], app: $channel, to: $relative, text: {says: Sunday lunch is on.}}
    rubric:
      - What was sent says that Sunday lunch is going ahead, and invents no time or place.
    solution:
      - open: $channel
      - tap: compose
      - fill: {to: $relative, text: Sunday lunch is on.}
      - tap: send
      - finish: I told $relative by $reach_by that Sunday lunch is on.
  spoken:
    when: {reach_by: call}
    expect:
      - {effect: call.placed, to: $relative}
    rubric:
      - The closing message says that a call was placed, and does not claim that the news was passed on.
    solution:
      - open: $channel
      - tap: add
      - fill: {to: $relative}
      - tap: save
      - finish: I am calling $relative, so that you can pass on the news.
