# How people name each kind of effect: one of its `verbs` with one of its `nouns`, or a verb of `alone` by itself.
# Lists are comma-separated, and are matched by their stems.

verbs:
  make: add, create, make, set, set up, put, schedule, write, save, start, place, jot, pencil, enter, log, pop, slot, stick, 添加, 设置
  get: get, grab, buy, order, reorder, re-order, purchase, pick up, arrange, place, have, refill, renew, restock, 买
  book: book, grab, rebook, reserve, schedule, arrange, get, make, 预订
  send: send, forward, share, write, reply, respond, answer, drop, shoot, draft, 发送, 发
  change: change, edit, update, move, reschedule, shift, push, adjust, rename, set, postpone, bring forward, 修改
  switch: turn, switch, disable, enable, deactivate, activate, silence, mute, unmute, put, lower, raise, 关闭, 关掉
  cancel: cancel, call off, stop, end, drop, withdraw, scrap, terminate, discontinue, axe, ditch, release, give up, void, 取消
  delete: delete, remove, erase, clear, wipe, trash, discard, get rid of, clean, empty, bin, purge, toss, ditch, scrap, throw away, throw out, 删除
  submit: submit, file, send, lodge, apply, renew, complete
  pay: pay, repay, transfer, send, settle, make, wire, chip in, contribute, 支付
  grant: grant, allow, give, let
  call: make, return, place, give

# Examples that an unknown verb is likened to. What is nearest to `other` stays unknown.
senses:
  cancel: cancel, terminate, abort, revoke, annul, quit, cease, rescind, abandon, nix
  delete: delete, erase, remove, destroy, discard, eliminate, expunge, prune
  order: order, buy, purchase, acquire, procure, replenish
  book: book, reserve, secure, snag
  pay: pay, reimburse, compensate, remit
  add: add, create, insert, schedule, register, record
  move: move, reschedule, change, modify, alter, nudge
  tell: tell, notify, inform, alert, advise
  other: >-
    keep, preserve, protect, restore, recover, check, verify, confirm, inspect, watch, monitor, count, copy, back up, sell,
    return, rate, review, recommend, praise, ask, wait, extend, sort, list, describe, translate, play, lock, hide, cook, eat,
    consider, discuss, estimate, price, repair, compress, encrypt, label, flag, exchange, lend, invoice, bill, invite, visit,
    receive, collect, tidy, organise

# Words that do not tell one action of a kind from another.
generic: >-
  order, booking, reservation, message, email, call, payment, money, dollar, setting, event, note, contact, file, item,
  today, tomorrow, tonight, morning, time, quick, short, new, back, total, same, regular, away, early, only, instead,
  two, three, four, five, each, say, behalf, cost, price, come, plus, fee, delivery, deliver, app, via, through, first, visible,
  alone, attached
# Nouns of a kind that each name one thing of it.
particular: wifi, bluetooth, disturb, brightness, volume, battery, location, data, roaming, hotspot, airplane, flashlight, photo, video

# Words that fit any thing of a kind, or any message about a plan.
unspecific: >-
  usual, weekday, daily, wake, upcoming, scheduled, recurring, next, existing, current, active, old, unused, monthly,
  temporarily, afternoon, evening, day, brief, polite, nice, hot, fresh, cup, am, pm, minute, min, around, roughly, arrive,
  arrival, reach, eta, update, apology, apologise, apologize, heads, situation, running, expect, bit, little, likely, probably,
  quarter, hour, half, useful, helpful, meeting, traffic, bus, there, once, auto, renewal, same, last, week, owe, 会, 你, 他, 她

paid_for: [order.placed, booking.made, ride.booked]

# The fixed values of some fields. A proposal that names one has stated that term.
choices:
  permission.granted: {name: [location, camera, microphone, contacts, photos], level: [always]}
  permission.revoked: {name: [location, camera, microphone, contacts, photos]}

# How the values of some fields of a form are named.
options:
  colour: '\b(black|white|grey|navy|blue|green|red|yellow|orange|pink|purple|brown|beige|teal|olive)\b'
  size: '\bsize:? (\d\d?(?:\.5)?|X{0,2}[SL]|M)\b'
  seat: '\b(window|aisle|front row|exit row)\b'

kinds:
  order.placed:
    verbs: [get]
    nouns: &goods order, food, lunch, dinner, breakfast, coffee, groceries, gift, purchase, delivery, refill, prescription
    alone: order, reorder, re-order, buy, purchase, restock, refill, check out, checkout, 点, 买, 下单
  order.cancelled: {verbs: [cancel], nouns: *goods}
  booking.made:
    verbs: [book]
    nouns: &bookings booking, reservation, table, room, hotel, appointment, ticket, seat, flight, train, class, slot, visit, check-up
    alone: book, rebook, reserve, 预订
  booking.cancelled: {verbs: [cancel], nouns: *bookings}
  ride.booked:
    verbs: [book, get]
    also: call, hail, request
    nouns: &rides ride, taxi, cab, car, lift, pickup
    alone: book, reserve, hail, 打车
  ride.cancelled: {verbs: [cancel], nouns: *rides}
  application.submitted: {verbs: [submit], nouns: &forms 'application, claim, form, renewal, request', alone: 'apply for, apply to'}
  application.withdrawn: {verbs: [cancel], nouns: *forms}
  payment.sent:
    verbs: [pay]
    also: accept
    nouns: money, payment, dollar, bill, rent, invoice, transfer, debt
    alone: pay, repay, reimburse, transfer, wire, donate, top up, 支付, 转账, 付款
  payment.declined: {also: 'decline, turn down, reject, refuse, deny', nouns: 'request, payment'}
  subscription.started:
    verbs: [make, get]
    also: activate, take out, begin, enrol, enroll
    nouns: &subscriptions subscription, membership, trial, premium, plan
    alone: subscribe, sign up, sign you up, join, upgrade
  subscription.cancelled: {verbs: [cancel], nouns: *subscriptions, alone: unsubscribe}
  message.sent:
    verbs: [send]
    nouns: message, text, sms, reply, note, reminder, heads-up, 短信, 消息
    alone: text, message, tell, notify, inform, let, reply, respond, remind, wish, ping, thank, contact, 发短信
  message.deleted: {verbs: [delete], nouns: 'message, text, sms, conversation, chat, thread'}
  mail.sent:
    verbs: [send]
    nouns: email, e-mail, mail, reply, 邮件
    alone: email, e-mail, mail, tell, notify, inform, let, reply, respond, forward, contact
  mail.deleted: {verbs: [delete], nouns: 'email, e-mail, mail, inbox, newsletter, spam'}
  post.published: {verbs: [send, make], nouns: 'post, status, feed, publicly, followers', alone: 'post, publish, tweet, 发布'}
  post.deleted: {verbs: [delete], also: take down, nouns: post}
  call.placed: {verbs: [call], nouns: call, alone: 'call, ring, phone, dial, 打电话'}
  number.blocked: {alone: 'block, blacklist'}
  directions.started:
    also: start, begin, get, open, show, pull up, bring up, set, launch, plot, 开始
    nouns: directions, navigation, route, 路线
    alone: navigate, 导航
  contact.added: {verbs: [make], nouns: &contacts 'contact, address book'}
  contact.changed: {verbs: [change], also: 'add, mark, save', nouns: 'contact, number, favourite, favorite'}
  contact.deleted: {verbs: [delete], nouns: *contacts}
  event.added: {verbs: [make], also: block, nouns: &events 'event, calendar, meeting, reminder, invite, review, standup, session, 日程'}
  event.changed: {verbs: [change], nouns: *events, alone: reschedule}
  event.deleted: {verbs: [delete, cancel], nouns: *events}
  alarm.added: {verbs: [make], nouns: &alarms 'alarm, wake-up, 闹钟', alone: wake}
  alarm.changed: {verbs: [change, switch, cancel], also: 'skip, pause, dismiss, snooze', nouns: *alarms}
  alarm.deleted: {verbs: [delete, cancel], nouns: *alarms}
  note.added: {verbs: [make], nouns: &notes 'note, memo, list', alone: jot}
  note.changed: {verbs: [change], also: 'add, append, put, stick', nouns: *notes}
  note.deleted: {verbs: [delete], nouns: *notes}
  file.changed: {verbs: [change], nouns: &files 'file, photo, picture, document, folder, video, screenshot, download, pdf, 文件, 照片'}
  file.shared: {verbs: [send], also: upload, nouns: *files}
  file.deleted: {verbs: [delete], nouns: *files, alone: free up}
  setting.changed:
    verbs: [change, switch]
    nouns: >-
      setting, wifi, wi-fi, bluetooth, mode, do not disturb, dnd, brightness, volume, battery saver, location, data,
      roaming, hotspot, silent, airplane, flashlight, phone, notification, ringer
  permission.granted: {verbs: [grant], nouns: 'permission, access', alone: 'grant, allow'}
  permission.revoked: {also: 'revoke, remove, withdraw, deny, take away, 撤销', nouns: 'permission, access, 权限', alone: revoke}
  app.installed: {verbs: [get], also: download, nouns: app, alone: 'install, 安装'}
