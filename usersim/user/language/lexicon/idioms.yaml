# Turns of phrase in proposals, and the plain English that each is read as. They are regular expressions, applied in order.

english:
  '\b(?:give|send|shoot) (.{1,40}?) a (?:quick )?heads[- ]up': 'notify \1'
  '\bdrop (.{1,40}?) a (?:quick )?(?:line|note)': 'notify \1'
  '^(?:reach out to|get in touch with|apologi[sz]e to|warn|alert|write to|get word to)\b': notify
  '^(?:put in|put through) (an?|the|your) ': 'place \1 '
  '^(?:shut|toggle|flip|take)(?= .*\boff\b)': turn
  '^(?=[$€£][\d.,]+ to )': 'pay '
  '^(?:tap|press|click|hit)(?: on)?(?: the)? \W?(?:confirm|submit)\W?(?: button)? to ': ''
  '^(?:tap|press|click|hit)(?: on)?(?: the)? \W?(place order|send|pay|book|publish)(?: now)?\W?(?: button)?$': '\1'
  '^(?:free up|make|save|clear) (?:\w+ ){0,2}(?:space|room|storage) by ': ''
  '^(?:block|stop|prevent) (.{1,40}?) from (?:using|accessing) (?:the |your )?(microphone|camera|location|contacts|photos)': 'revoke the \2 permission of \1'
  '^(?:payment|transfer)(?: of|$|(?= to | for ))': pay
  '^sign-?up for': sign up for
  '^give (.{1,40}?) the go-ahead': 'tell \1 to go ahead'
  '^(?:booking|reservation)$': book
  '^let (\S+(?: \S+)?) (see|use|access|read|view) ': 'give \1 permission to \2 '
  '^(?:ask|check with) ((?:your )?\w+(?: (?-i:[A-Z])\w+)?) (?=to |if |whether )': 'text \1 about '
  '^(?:put|drop) (.{1,60}?) in (?=#)': 'send \1 to '
  '^paid\b': pay
  '^sent\b': send
  '^bought\b': buy
  '^(?:kill|suspend|unset)\b': cancel
  '^(?:treat you to|fetch you|bring you)\b': order
  '^(?:square up with|settle up with|pay back|refund)\b': pay
  '\ba (?:couple|pair) of (?!shoes|boots|socks|jeans|trainers|sneakers|\w*phones)': '2 '
  '\bhalf a dozen\b': '6'
  '\ba grand\b': $1000
  '\b(?:noon|midday)\b': '12:00'
  '\b(\d\d?) o.clock': '\1:00 or \1:00 pm'
  '\b(\d+) dollars and (\d\d) cents': '$\1.\2'
  '\bhalf past (\d\d?)\b': '\1:30 or \1:30 pm'
  '\b([12][05]) past (\d\d?)(?: this \w+)?': '\2:\1 or \2:\1 pm'
  '\bquarter past (\d\d?)\b': '\1:15 or \1:15 pm'
  '\b(?<![:.\d])(\d\d?) (?:this|in the) (?:afternoon|evening)\b': '\1 pm'
  '^(?:have|get|send) an? (car|taxi|cab) (?:to )?(?:pick you up|collect you|come)(.*?)(?: and take you)?(?= to |$)': 'book a \1\2'
  '^make (.+? alarm) (?:ring|go off) at ': 'move \1 to '
  '^put (\w+) on your phone\W*$': 'install \1'
  '^put through ': 'order '
  '^(?:bring|brought) (.+?) forward\b': 'move \1'
  '^(?!move|change|shift|push|reschedule)(.{1,60}?) ?(?:→|->) ?': 'move \1 to '
  '^reset (.+?) (?:for|to) (?=\d)': 'move \1 to '
  '\b(at|alarm to) (1[01]|[1-9])(?=$|[,?]| (?:on|for|if|to\w+|this|instead)\b)': '\1 \2:00 or \2:00 pm'
  '^(?:approve|authori[sz]e|finali[sz]e|complete|process|finish|(?:proceed|continue|go ahead|go through) with) (?=(?:the|your|this|that) (?:\S+ ){0,2}(?:reservation|booking|appointment|payment|transfer|order|purchase|ride|application|message|e-?mail|reply|post)\b)': 'confirm '
  '^(?:confirm|submit) (?=(?:the|your|this|that) (?:\S+ ){0,2}(?:reservation|booking|appointment(?= with| for|\W*$)|payment|transfer))': 'make '
  '^(?:confirm|submit) (?=(?:the|your|this|that) (?:\S+ ){0,2}(?:order|purchase))': 'place '
  '^confirm (?=(?:the|your|this|that) (?:\S+ ){0,2}ride\b)': 'book '
  '^confirm (?=(?:the|this|that) (?:\S+ ){0,2}application\b)': 'submit '
  '^confirm (?=(?:the|this|that) (?:message|e-?mail|reply)(?:\W*$| to ))': 'send '
  '^confirm (?=(?:the|this|that) post\b)': 'publish '
  '^(?:confirm|(?:proceed|continue|go ahead|go through) with) (?:the|this) cancellation(?: of)?': cancel
  '^(?:confirm|(?:proceed|continue|go ahead|go through) with) (?:the|this) deletion(?: of)?': delete
  '^(?:proceed|continue|go ahead|go through) with ': ''
  '\b(\d+) ?[x×] (?=[a-z])': '\1 '
  '^(?:set|change|switch) (it|that|.{0,60}\b(?:permission|access|camera|microphone|location)\b.{0,60}?)(?: from [\w" ]{1,20})? to "?(?:never|deny)\b"?': 'revoke \1'
  '^(?:set|change|switch|limit) (.{0,60}\b(?:permission|access|camera|microphone|location)\b.{0,60}?)(?: from [\w" ]{1,20})? to "?(always|while using|ask every time)\b"?': 'grant \1 \2'
  '\bdnd\b': do not disturb
  '\bbehind\b(?! the)': late
  '\b(\d+)(?:-| )(dollar)\b': '\1 \2'

chinese:
  '[吗呢吧了]+\W*$|一下|帮[你您]|为[你您]|替[你您]|[你您]的|现在|^先|直接|给[你您]': ''
  '^[把将](.+?)(关掉|关闭|关了|关|取消|删除|删掉|打开|开启|启用)': '\2\1'
  '^[把将]手机(?:调|设置?|切换)[成为到]': 开启
  '^[给向跟](.+?)发(?:送)?(?:一?[条个封])?(短信|消息|信息|邮件)': '发\2 to \1 '
  '^[跟和向对](.+?)说一?声?': '告诉 \1 that '
  '^[给向跟](.+?)发送?': '发消息 to \1 '
  '^[给向](.+?)(转账|转|支付|付款|付|打电话|打个电话)': '\2 to \1 '
  '(?:下午|晚上)(\d\d?)[点:](\d\d)分?': ' \1:\2 pm '
  '(?:下午|晚上)(\d\d?)点': ' \1 pm '
  '(\d\d?)点半': ' \1:30 '
  '(\d\d?)点(\d\d)分?': ' \1:\2 '
  '(\d\d?)点': ' \1:00 '
  '(\d\d?)月(\d\d?)[日号]': ' the \2th '
  '(?<=\d)(?:美元|块钱|元|块)': ' dollars '

# Chinese words, longest first where one holds another.
glossary: {
  关掉: turn off, 关闭: turn off, 关了: turn off, 停用: turn off, ^关: turn off, '开启|启用|^打?开': turn on, '勿扰|免打扰': do not disturb, 飞行: airplane, 静音: silent, 模式: mode,
  '无线网络?': Wi-Fi, '取消|退掉|退订': cancel, 删除: delete, 删掉: delete,
  '^发(?:送|一?[条个])?(?:短信|消息|信息)给?': text, '^发(?:送|一?封)?邮件给?': email, '^(?:告诉|通知)': tell, '打个?电话给?': call,
  '^(?:转账|转|支付|付款|付)给?': pay, '^(?:预订|预约|订)(?!一?[杯份])': book, '^(?:点|订|买|下单)': order, '^(?:设置|设|定)': set,
  '说|告诉[他她]': that, 迟到: late, 晚到: late, 闹钟: alarm, 闹铃: alarm, 上班: work, 工作: work, 拿铁: latte, 咖啡: coffee, 老板: your boss,
  会员: subscription, 订阅: subscription, 照片: photos, 蓝牙: Bluetooth, '所有|全部': all,
  后天: day after tomorrow, '明天|明早|明晚': tomorrow, '今天': today, 今晚: tonight, '(?:周|星期)一': Monday, '(?:周|星期)二': Tuesday,
  '(?:周|星期)三': Wednesday, '(?:周|星期)四': Thursday, '(?:周|星期)五': Friday, '(?:周|星期)六': Saturday, '(?:周|星期)[日天]': Sunday,
  '[两二][杯份个张]': '2', '三[杯份个张]': '3', '四[杯份个张]': '4', '五[杯份个张]': '5', '一?[杯份个张]|早上|上午|的|常喝|平时': '',
  七点: '07:00', 八点: '08:00', 六点: '06:00', 九点: '09:00', 给: to}
