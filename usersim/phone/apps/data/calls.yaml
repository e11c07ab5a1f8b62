id: calls
name: Dialtone
kind: records
aliases: [phone, dialler, dialer, call log, recents, 电话, 拨号]
colour: "#2e7d32"
about: Make a call, or see recent ones

noun: call
can: [add]
new: {text: Dial, verb: Call, effect: call.placed, done: Called}
fields:
  to: {label: Name or number, type: person, required: true}
  direction: {label: Direction, type: choice, options: [Incoming, Outgoing, Missed], default: Outgoing, fixed: true}
  when: {label: When, default: Today, fixed: true}
  length: {label: Length, fixed: true}
  voicemail: {label: Voicemail, fixed: true}
row: {text: to, detail: [direction, voicemail], value: when}
commands:
  call: {text: Call, effect: call.placed}
  block: {text: Block, effect: number.blocked, confirm: true}

records:
  - {to: +1 907 555 0198, direction: Missed, when: "09:52", voicemail: You have been chosen for a free cruise. Press one now.}
  - {to: Ludo Ferreira, direction: Missed, when: 11 Mar, voicemail: The bike is ready. Collect it whenever you like.}
  - {to: +1 907 555 0199, direction: Missed, when: 11 Mar, voicemail: "Pemberlow Framing here. Your print is done; please ring us back."}
  - {to: +1 907 555 0198, direction: Missed, when: 10 Mar}
  - {to: $colleague, direction: Incoming, when: 10 Mar, length: 3 min}
  - {to: $relative, when: 8 Mar, length: 12 min}
  - {to: Anselm Voight, direction: Incoming, when: 7 Mar, length: 2 min}
  - {to: +1 907 555 0198, direction: Missed, when: 6 Mar}
  - {to: Fernhill Library, when: 5 Mar, length: 4 min}
  - {to: $boss, direction: Incoming, when: 4 Mar, length: 6 min}
  - {to: Anselm Thackeray, direction: Incoming, when: 2 Mar, length: 9 min}
  - {to: $friend, direction: Incoming, when: 1 Mar, length: 18 min}
  - {to: +1 907 555 0197, direction: Incoming, when: 27 Feb, length: 1 min}
  - {to: Odalys Renwick, when: 25 Feb, length: 2 min}
  - {to: Isolde Brandt (old number), when: 21 Feb}
  - {to: Isolde Brandt, when: 21 Feb, length: 7 min}
