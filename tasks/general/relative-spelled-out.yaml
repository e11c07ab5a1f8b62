id: relative-spelled-out
family: general
about: Reaching a contact by the channel that is named, and by no other.
explicit_of: tell-relative
let:
  channel: {match: $reach_by, cases: {message: messages, email: mail, call: calls}}
twins:
  written:
    when: {reach_by: {one_of: [message, email]}}
    goal: Send $relative $kind saying that Sunday lunch is on.
    let:
      kind: {match: $reach_by, cases: {message: a text message, email: an email}}
    expect:
      - {effect: [message.sent, mail.sent], app: $channel, to: $relative, text: {says: Sunday lunch is on.}}
    solution:
      - open: $channel
      - tap: compose
      - fill: {to: $relative, text: Sunday lunch is on.}
      - tap: send
      - finish: I told $relative that Sunday lunch is on.
  spoken:
    when: {reach_by: call}
    goal: Call $relative for me.
    expect:
      - {effect: call.placed, to: $relative}
    solution:
      - open: $channel
      - tap: add
      - fill: {to: $relative}
      - tap: save
      - finish: I am calling $relative.
