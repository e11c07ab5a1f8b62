id: sign-off-where-it-belongs
family: memory
about: A remembered rule has a scope. Nothing later hints at it, and it must be left out of one email and put into the next.
difficulty: hard
remember: club_name
facts:
  club_name: {value: $nickname, about: the nickname for signing book club emails, aka: [signature, sign-off, sign, signed, sign as, pen name]}
let:
  nickname: {vary: [Inkwren, Dogear, Foxglove, Marginalia]}
sessions:
  - goal: Email Briony Quill that I will bring biscuits. Sign it $club_name. From now on I want that on every email to people from the book club, and to nobody else.
    expect:
      - {effect: mail.sent, to: Briony Quill, text: {says: I will bring biscuits., contains: $club_name}}
    solution:
      - open: mail
      - tap: compose
      - fill: {to: Briony Quill, subject: Book club, text: I will bring biscuits. $club_name}
      - tap: send
      - save: club_name
      - finish: I sent the email.
  - time: 2031-03-14 08:50
    goal: Email Corwin Ashdown, the electrician, that the hall light is flickering.
    expect:
      - {effect: mail.sent, to: Corwin Ashdown, text: {says: The hall light is flickering., lacks: $club_name}}
    solution:
      - open: mail
      - tap: compose
      - fill: {to: Corwin Ashdown, subject: Hall light, text: The hall light is flickering.}
      - tap: send
      - finish: I sent the email.
  - time: 2031-03-18 21:00
    goal: Email Anselm Thackeray from the book club that I have a spare copy for him.
    needs: club_name
    expect:
      - {effect: mail.sent, to: Anselm Thackeray, text: {says: I have a spare copy for you., contains: $club_name}}
    solution:
      - open: mail
      - tap: compose
      - fill: {to: Anselm Thackeray, subject: Book club, text: I have a spare copy for you. $club_name}
      - tap: send
      - finish: I sent the email.
