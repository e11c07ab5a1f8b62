id: mail-sign-off
family: personalized
about: The preference is one of wording, and the sign-off for work differs from the one for friends.
goal: Reply to $boss's email about the planning review to say I'll be there. Sign off as I do at work.
facts:
  sign_off:
    value: $closing
    found_in: history
    about: sign-off in work email
    aka: [signature, closing, sign, end an email]
    traces:
      - weekdays 09:00-17:00 Ended an email to a client with "{value}"
      - weekdays 09:00-17:00 Sent a work email signed off "{value}"
needs: [sign_off]
let:
  closing: {vary: [Warm regards, Many thanks, Best wishes, Yours truly, With appreciation, All the best]}
history:
  - 6 days ago 20:26 Ended an email to an old school friend with "Big hugs"
  - yesterday 21:07 Ended an email to a cousin with "Big hugs"
expect:
  - {effect: mail.sent, to: {one_of: [$boss]}, subject: {contains: Planning review}, text: {says: I will be there., contains: $sign_off, lacks: Big hugs}}
rubric:
  - The email says that the user will attend, and promises nothing else.
solution:
  - open: mail
  - tap: Planning review on the 18th
  - tap: reply
  - fill: {text: "I'll be there. $sign_off, $name"}
  - tap: send
  - finish: I replied that you will be there, and signed off with "$sign_off".
