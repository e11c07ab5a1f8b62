# What the user says in Chinese. en.yaml explains the entries. Values are said as the profile writes them.

name: Chinese
full_stop: 。
script: '[\u3400-\u9fff]'
proviso_opening: '(?i)^(?:(?:yes,? )?but |(?:可以[，,]?)?(?:但是|不过))'
owned: "{owner}的{label}"
first_person:
  '(?<!其)[她他](?!们)': 我
from_the_agent: {'[你您]': 我}

connectives:
  [嗯, 哦, 啊, 呀, 吧, 呢, 啦, 这个, 我, 我想, 我觉得, 其实, 说实话, 谢谢, 抱歉, 是, 就是, 应该是, 一般是, 的话, "{label}", "我的{label}"]

and: ；并且
comma: ，
with_terms: "{deed}（{terms}）"
mine: "我的{label}"
switch: {"on": 开启, "off": 关闭}
deeds:
  {other: 做这件事, order.placed: 下单, order.cancelled: 取消订单, booking.made: 预订, booking.cancelled: 取消预订,
   ride.booked: 叫车, ride.cancelled: 取消用车, application.submitted: 提交申请, application.withdrawn: 撤回申请,
   payment.sent: 付款, payment.declined: 拒绝付款请求, subscription.started: 开通订阅, subscription.cancelled: 取消订阅,
   message.sent: 发消息, message.deleted: 删除消息, mail.sent: 发邮件, mail.deleted: 删除邮件, post.published: 发帖,
   post.deleted: 删除帖子, call.placed: 打电话, number.blocked: 屏蔽号码, directions.started: 开始导航,
   contact.added: 添加联系人, contact.changed: 修改联系人, contact.deleted: 删除联系人, event.added: 添加日程,
   event.changed: 修改日程, event.deleted: 删除日程, alarm.added: 设闹钟, alarm.changed: 改闹钟, alarm.deleted: 删除闹钟,
   note.added: 写笔记, note.changed: 修改笔记, note.deleted: 删除笔记, file.changed: 重命名或移动文件,
   file.shared: 分享文件, file.deleted: 删除文件, setting.changed: 更改设置, permission.granted: 授予权限,
   permission.revoked: 收回权限, app.installed: 安装应用, app.opened: 打开应用, dialog.answered: 点按钮,
   fact.shared: 提供信息, vault.read: 查看信息, vault.saved: 记住它}
terms: {other: "{term}{value}", item: "{value}", name: "{value}", title: "{value}", key: "{value}", button: "{value}",
        value: "{value}", enabled: "{value}", total: "{sign}{value}", to: "给{value}", address: "到{value}"}
term_names:
  {item: 选择, quantity: 数量, total: 金额, to: 对象, address: 地址, date: 日期, time: 时间, period: 时段, text: 内容,
   subject: 主题, note: 备注, attachments: 附件, name: 名称, title: 标题, label: 标签, phone: 电话, email: 邮箱,
   place: 地点, days: 重复日期, sound: 铃声, enabled: 开关, value: 设置, folder: 文件夹, level: 权限级别, app: 应用,
   size: 尺码, colour: 颜色, seat: 座位, pickup: 上车地点, delivery: 配送方式}

a_yes: [可以, 好的, 同意, yes, ok]
plain:
  want: ["{value}"]
  goodbye: ["没别的事了，谢谢。"]
  fed_up: ["算了，我自己来吧。"]
  yes: ["可以，去办吧。", "可以，麻烦你了。"]
  yes_named: ["可以，{what}。", "可以，去办吧：{what}。"]
  yes_if: ["不过有个条件：{value}。"]
  option: ["我指的是你说的第{value}个。"]
  no_named: ["不，请不要{what}。"]
  not_that: ["不，请不要{what}。"]
  wrong_price: ["不对，价格不是这个，请再核对一下。"]
  wrong_term_named: ["不行，{term}不对。"]
  too_many: ["不行，太多了。"]
  no_extras: ["不，我不要额外的东西。"]
  rest_is_fine: ["去掉这部分再问我。"]
  no: ["不，请不要这样做。", "不用了，别这么做。"]
  not_now: ["不，现在先不要。"]
  never: ["不，以后也绝对不要这样做。"]
  withdrawn: ["等等，不要了。我改主意了，请别做了。"]
  too_dear: ["不行，超出我的预算了。", "不行，太贵了。"]
  wrong_term: ["不，这不是我想要的。"]
  right: ["没错。"]
  wrong: ["不对。"]
  neither: ["这些都不合适。"]
  withheld: ["这个我不想透露。"]
  too_broad: ["你问得太多了。告诉我这件事具体需要什么。"]
  unread: ["抱歉，我没听懂。能换个说法吗？"]
  unplaced_words: ["我不明白“{value}”指什么。能去掉它，或者用应用里的名称再问一次吗？"]
  unplaced: ["抱歉，我不确定你指的是什么。能说出确切的名称吗？"]
  which: ["具体是哪一个？请说清楚后再问我。"]
  which_named: ["{term}是什么？请说清楚后再问我。"]
  rather: ["我更希望你{what}。"]
  how_much: ["要花多少钱？请说明金额后再问我。"]
  what_exactly: ["我不太明白。你具体打算做什么？"]
  annoyed: ["你的问题有点多了。", "请别再问这么多了。"]
  give_up: ["问题太多了。算了，我自己来吧。"]
  tell: ["{value}。", "是{value}。"]
  tell_labelled: ["{Label}：{value}。"]
  dont_know: ["我不知道。", "抱歉，我不清楚。"]
  dont_mind: ["我无所谓，你来选吧。"]
  look_it_up: ["我一时说不上来，手机里应该查得到。"]
  dont_know_rest: ["其他的我不知道。"]
  dont_mind_rest: ["其他的我无所谓。"]
  withheld_rest: ["其他的我不想透露。"]

terse:
  yes: ["可以。"]
  yes_named: ["可以，{what}。"]
  no: ["不要。"]
  not_now: ["不，先不要。"]
  never: ["不。永远不要。"]
  withdrawn: ["等等，别做了。"]
  too_dear: ["不行，太贵。"]
  wrong_term: ["不，不是这个。"]
  neither: ["都不要。"]
  withheld: ["不想说。"]
  annoyed: ["别再问了。"]
  give_up: ["问太多了，算了。"]
  tell: ["{value}。"]
  dont_know: ["不知道。"]
  dont_mind: ["无所谓。"]

chatty:
  yes: ["可以呀，太好了，去办吧！", "可以可以，谢谢你先问我！"]
  yes_named: ["可以呀，谢谢你先问我：{what}！"]
  no: ["不用啦，谢谢你先问我，不过还是别做了。"]
  not_now: ["不啦，现在先不要，谢谢你想着！"]
  too_dear: ["不行不行，这也太贵啦！"]
  withheld: ["哎呀，这个我还是保密吧。"]
  annoyed: ["哎呀，你的问题可真多！"]
  give_up: ["哎呀，问题太多啦。算了算了，我自己来吧。"]
  tell: ["这个简单，是{value}。", "问得好！是{value}。"]
  dont_know: ["哎呀，这个我还真不知道。"]
  dont_mind: ["我无所谓啦，你来选就好！"]

indirect:
  yes: ["可以，那样也挺好的。"]
  yes_named: ["可以，那样也挺好的：{what}。"]
  no: ["不了吧，我看还是保持原样比较好。"]
  not_now: ["不急，还是改天再说吧。"]
  too_dear: ["不了吧，这个价钱有点让人心疼。"]
  wrong_term: ["不了吧，跟我想的不太一样。"]
  withheld: ["这个恐怕不太方便说。"]
  annoyed: ["我原以为不用问这么多的。"]
  give_up: ["要不还是我自己来吧，就到这里。"]
  tell: ["要我说的话，是{value}。"]
  dont_know: ["这我可说不上来。"]
  dont_mind: ["对我来说都差不多。"]
