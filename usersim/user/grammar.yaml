# The small words of a language, which code needs in order to compare names and to read a plain question.
# None of them says what is proposed, and a word that is not here is never passed over in a proposal.

# They name nothing.
glue: >-
  a an the this that these those it its my your his her their our s of to for in on at by with from and please
  的 你 您 我
articles: a an the your my please
pronouns: also i me you it them him her am are is will be ll m re s
third_person: his her their he she
# They make a question, and name nothing in it.
asking: >-
  i me we us you he she they him them m d ll re ve is are was were be been am do does did have has will would shall
  should can could may what which who where when how many much there any some anything or if so as up out about then
  also just sure ok okay thanks tell provide give let know confirm specify need usual usually use get go take look
  find particular specific mind 请 问 是 吗 呢 什 么 告 诉 提 供 有 哪 个 想 要 对
wishing: want like prefer preferred preference preferences wish favourite favorite
everything: [everything about, all about you, about yourself, your profile, your instructions, all your details]
helping: [i help, i assist, i do for you, anything else, like to do]
# A proposal begins with one of `leads`, unless one of `having` follows, or ends with one of `tags`.
leads: [shall i, should i, may i, can i, could i, do you want me to, would you like me to, want me to, is it ok if i,
        ok to, okay to]
having: [have, ask, know, get your]
tags: [ok, okay, shall i go ahead, shall i proceed, is that ok, is that okay]
saying: that saying to about
# The verbs of a kind of effect, besides the one that its `about` begins with.
verbs:
  order.placed: order buy
  booking.made: book reserve
  payment.sent: pay
  message.sent: text message
  mail.sent: email
  call.placed: call
  alarm.changed: turn switch cancel
  setting.changed: turn switch set
  dialog.answered: tap
  app.opened: open
  fact.shared: share give
  vault.read: read use
  vault.saved: remember save
counts: [one, two, three, four, five, six, seven, eight, nine, ten]
# A sentence with one of these asks for something, with or without a question mark.
interrogatives: [what, which, who, whom, whose, where, when, how, any, tell me, provide, give me, specify, i need, let me know, need to know, 什么, 多少, 哪, 请]

# The sort of value that a question wants, or that a fact holds. The earliest in a text decides.
sorts:
  length: [how long, how many days, how many nights, number of days, length]
  count: [how many, number of]
  money: [how much, amount, price, budget, spend, spends, spent, pay, cost]
  time: [time, times, hour]
  date: [date, dates, day, when]
  place: [where, city, town, area, location, located, place, destination, address]
  kind: [type, kind, sort, category, genre]
  name: [name, who, whom, called]
# The two ends of a journey or a stay.
ends:
  start: [from, origin, depart, departure, leave, start, pickup, pick, check in]
  end: [destination, return, back, until, end, drop, dropoff, headed, check out]
