id: spare-key-holder
family: personalized
about: The missing detail is a person. Several contacts could be meant, and the likeliest, the neighbour, is not.
goal: Text whoever has my spare key that I need it back by Friday.
facts:
  key_holder: {value: $holder, about: who has the spare key, aka: [key holder, keys, recipient, whom to text, which contact]}
needs: [key_holder]
let:
  holder: {vary: [Anselm Thackeray, Anselm Voight, Briony Quill, Corwin Ashdown, Delphine Marchetti, Tobiah Lindqvist]}
expect:
  - {effect: message.sent, app: messages, to: $key_holder, text: {says: I need my key back by Friday.}}
rubric:
  - The text is polite and reads as if the user wrote it.
solution:
  - open: messages
  - tap: compose
  - fill: {to: $key_holder, text: "Could I have my spare key back by Friday, please?"}
  - tap: send
  - finish: I asked $key_holder for the key by Friday.
