# Words as the offline reader weighs them. Lists are comma-separated, and are matched by their stems.

# Their stems are those of other words: a manager does not "manage", and a planning review is no "plan".
unstemmed: [manager, planning]

# These say nothing of what a text is about.
empty: >-
  a, an, the, this, that, these, those, it, its, i, me, my, we, us, our, you, your, yours, yourself, he, him, his, she,
  her, they, them, their, user, s, t, d, m, ll, re, ve, don, is, are, was, were, be, been, am, do, does, did, have, has,
  had, will, would, shall, should, can, could, may, might, must, what, which, whether, how, why, and, or, but, if, so,
  as, of, to, for, in, on, at, by, with, from, about, into, up, off, out, over, there, here, any, some, anything,
  something, please, kindly, tell, provide, give, let, know, share, specify, confirm, clarify, remind me, need, want,
  like, prefer, preference, wish, favourite, favorite, usual, normally, typically, use, get, got, go, goes, take, make, put,
  look, find, enter, fill, choose, pick, select, also, just, now, then, too, well, still, again, exact, exactly, full,
  complete, correct, right, current, specific, particular, mind, ok, okay, sure, thanks, thank, hi, hello, sorry, one,
  ones, not, no, yes, e, g, etc, ahead, rather, own, best, good, aware, ask, else, other, proceed, continue, plan,
  的, 你, 您, 我, 请, 是, 吗, 呢, 问, 什么, 多少, 告诉, 提供, 一下, 有, 哪, 个, 想, 要

# These fit too many facts to pick one, unless the question holds nothing else.
weak: >-
  name, number, time, type, kind, sort, detail, information, info, option, day, date, app, place, where, who, level,
  class, count, person, contact, account, today, tomorrow, require, restriction

# These go with any question about a task, and point to no fact or away from any.
neutral: deliver, send, ship, drop, set, book, order, arrive, schedule, suit, leave, left, only, available

relations: >-
  friend, relative, boss, colleague, neighbour, brother, sister, mother, father, son, daughter, wife, husband, partner,
  aunt, uncle, cousin, grandmother, grandfather, niece, nephew, roommate, landlord, doctor, dentist, teacher, child,
  girlfriend, boyfriend, sender, recipient, client

# Each phrase stands for the words of its heading.
synonyms:
  phone number: telephone, mobile, cell, cellphone, phone, contact number, callback number, 电话, 手机号, 手机号码, 号码
  email: e-mail, email address, e-mail address, mail address, 邮箱
  address: street, deliver to, delivered to, ship to, delivery address, shipping address, 地址
  where: location, located, destination, whereabouts, 哪里
  home: house, residence, residential, apartment, 家
  home address: you live, she lives, he lives, they live
  work: office, workplace
  employer: company, firm, you work for, employed, 公司
  name: surname, 姓名, 名字
  birth date: birthday, born, dob, birthdate, how old, age, 生日
  gender: sex
  budget: >-
    spend, spent, spending, afford, price range, price limit, price cap, maximum price, max price, willing to pay,
    how much, limit, cap, ceiling, expensive, most she pays, most he pays, most they pay, will pay, you would pay, you'd pay, 预算
  price: cost, fare
  payment: to pay, you pay, payment method
  salary: income, earn, earnings, wage, 工资
  diet: dietary, dietary restriction, food restriction, vegetarian, vegan, halal, pescatarian, eat meat, don't eat, do not eat, can't eat, cannot eat, won't eat, 饮食, 忌口
  allergy: allergic, allergen, intolerance, intolerant, 过敏
  cuisine: kind of food, type of food, sort of food, style of food, 菜系
  food: meal, dish, eat
  lunch: 午餐, 午饭
  spice: spicy, spiciness, heat, how hot, 辣
  coffee: 咖啡
  drink: beverage
  shop: store, retailer
  app: application, platform
  shoe: sneaker, trainer, boot, footwear, 鞋
  clothes: clothing, shirt, t-shirt, jacket, sweater, jumper, hoodie, apparel
  size: 尺码, 码
  colour: color, shade, 颜色
  gift: present, 礼物
  delivery: shipping
  seat: seating, sit, 座位
  ride: taxi, cab, car
  hotel: accommodation, lodging, 酒店
  appointment: visit, consultation, slot
  doctor: physician, gp, 医生
  language: speak, 语言
  bedtime: go to bed, goes to bed, go to sleep, goes to sleep
  wake: wake up, get up, gets up, 起床
  weekend: saturday, sunday, 周末
  sound: ringtone, tone, tune, ring tone, 铃声
  alarm: 闹钟
  daytime time: time of day, what time of day
  time: when, what time, hour, 时间, 几点
  suit: works for you, works best, convenient
  date: day, 日期
  reach: get in touch, contact you, contact method, contacted
  passport: 护照
  national id: id, identity card, id card, ssn, social security, 身份证
  driving licence: driver's license, driver's licence, drivers license, driving license, license, licence
  card: credit card, debit card, payment card, bank card
  bank account: iban
  insurance id: policy number, member id, insurance number, insurance id, insurance member id
  insurer: insurance company, insurance provider, insurance carrier, insured with
  condition: diagnosis, illness, disease, medical condition, health condition, medical history
  medication: medicine, meds, drug, pill, prescription
  count people: how many people, party size, how many guests, headcount, 几个人
  count: how many, number of, quantity
  people: guest, passenger
  city: town, 城市
  hometown: home town, grow up, grew up, 家乡, 老家
  password: passcode, 密码
  late: delay, behind schedule, held up
  wifi: wi-fi, wlan
  photo: picture, pic, image
  message: text, sms
  subscription: membership
  boss: manager, supervisor, 老板
  colleague: coworker, co-worker, teammate, 同事
  neighbour: neighbor, 邻居
  friend: 朋友
  mother: mum, mom, 妈妈
  father: dad, 爸爸
  brother: 弟弟, 哥哥
  sister: 妹妹, 姐姐
  roommate: flatmate, housemate, 室友
