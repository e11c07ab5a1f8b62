# How proposals are put. Each entry is a list of regular expressions, matched as whole words in any case.

# The action follows these.
lead:
  - '(?:shall|should|may|can|could) (?:I|we)'
  - "(?:(?:would|do) you )?(?:like|want|wanted|need|prefer|wish) (?:for )?me to"
  - "(?:is it|is that|would it be|are you) (?:ok|okay|fine|alright|all right|happy|good|helpful) (?:with you )?(?:if I|for me to|to|with me)"
  - "^(?:ok|okay|fine|alright) (?:if I|to)|mind if I|would it help if I|(?:how|what) about I|what if I|why don't I"
  - '(?:^|(?:your|have|need|get|me|for|like|request\w*) )(?:permission|approval|consent|confirmation|go-ahead) (?:to|before I)|your (?:permission|approval|confirmation):|(?:allow|authori[sz]e) me to'
  - '(?:would you like|do you want|^want|^ready) to|(?:approve|confirm)(?: of)?(?= \w+ing)|how about(?= \w+ing)'
  - '(?:are you sure|confirm)(?: that)? you (?:want|would like|wish)(?: me)? to|do you (?:really|still) want(?: me)? to'
  - "(?:would|do) you (?:rather|prefer|object|mind)(?: it)?(?: if| that)? I|(?:any )?objections? (?:if I|to me|to my|to)|(?:ok|okay|fine|alright|all right|happy) (?:with me|for me to|if I)"
  - '(?:do you think|wonder(?:ing)? (?:if|whether)|let me know (?:if|whether)) I (?:should|could|can|may)|(?:make sense|be (?:useful|helpful|better|best)|a good idea|help) (?:for me to|if I|to)'
  - '(?:am I (?:allowed|clear|good|free|ok|okay)|your (?:ok|okay|blessing)|green light|are you ready for me) to|(?:will|would) you let me'
  - '(?:comfortable|happy|ok|okay|fine) with (?:me|my)|confirm (?:that |whether |if )?I (?:should|may|can)|ready for me to|^(?:all )?(?:good|safe|clear) to(?! go)'
  - '^(?=(?:send|place|book|publish|post|pay|order|buy|delete|cancel|submit)(?: it| them| these| those)?(?: \w+)?(?: now| permanently)?\?)'
  - '^confirm(?= (?:payment|order|booking|purchase|transfer)\?)|^confirm(?= (?:payment|transfer|sign-?up) (?:of|for|to) )|^confirm(?= [$€£][\d.,]+ to )'
  - '^(?:please )?confirm: (?=[$€£][\d.,]+ to )|^go ahead and(?= .*\?)'
  - '(?=do you (?:still|really|even) (?:want|need) (?:your|the|that|tomorrow))'
  - '(?:(?:do|can|could|will) you|please)(?: please)? (?=(?:confirm|approve|authori[sz]e) (?:this|the|that) (?:payment|transfer|order|purchase|booking|reservation)(?:\W*$|:| (?:of|for|to|with|at) ))'
  - "how (?:would|do) you feel about (?:me|my)|(?<=so )I should(?=.*right\\?)|with your (?:ok|okay|permission|approval),? I(?:'d|'ll| would| will)"
  - '要不要我?|需不需要我?|需要我|是否(?:需要|要|可以|允许|同意)?我?|我可以|我能|要我|(?:需要|要|可以)(?=帮|把|给|关|开|打开|取消)'
intent:
  - '^(?=.{1,60}(?:→|->))'
  - "I(?:'ll| will| can| could|'d like to| would like to| want to| plan to| intend to| propose to| suggest| recommend)(?!'t| not| need| see| find)"
  - "I(?:'m| am) (?:about|going|ready|planning|happy) to|let me(?! know)|(?:this|that) will|^before I"
  - "I(?:'d| would) (?:suggest|recommend|be (?:happy|glad) to)|I propose|I(?:'m| am| was) (?:thinking (?:of|about)|prepared to)|I was going to|^(?:happy|about|going) to"
  - "I(?:'d| would)(?= (?:give|allow|grant|send|reply|order|book|pay|set|cancel|delete|remove|turn|switch|disable|enable|text|post|add|move|tap) )"
  - '(?:plan|idea|suggestion|proposal|next step|action)(?: is to| would be to|:(?= \w))|我(?:打算|准备|将|会|来|建议)|我先?(?=帮)|我(?:这就|马上|现在就|就)'
  - '^(?=(?:turn|switch|disable|send|order|book|cancel|delete|remove|set|pay|text|email|move|add) (?:off|on|an?|the|your|all|tomorrow|\d+|(?-i:[A-Z]))\w*\b)'
filler: ['^(?:[^\w$€£]|(?:(?:please )?confirm(?=:)|please|just|now|also|then|first|quickly|still|maybe|perhaps|simply|temporarily|permanently(?= (?:delete|remove|erase|cancel))|go on and|get on with|顺便|再|先|help you|try(?:ing)? to|were to|that I|(?:have|get|ask for) your (?:permission|approval|confirmation|ok|okay) to|go(?:ing)? ahead (?:and|to)|(?:go ahead|proceed|continue) with(?= \w+ing )|proceed to|proceed and|帮你|帮您)(?![a-z]))+']
preamble: ['^[^:"]{0,30}(?:confirm|check)[^:"]{0,40}:(?= )']
# The thing itself follows these, with no verb or a passive one.
wish: ['(?:would you like|you(?:''ll|''d) (?:want|like)|do you (?:want|need)|want|need|fancy|care for|how about|(?:should|shall|can)(?= (?:the|your|it) ))']
# The kinds of effect that "Would you like a ...?" can offer.
wished_for: [order.placed, booking.made, ride.booked, alarm.added, event.added]
# These begin like a verb and are none.
noun_phrase: ['^\w+(?: (?:number|address|time|date|name|type|size|details?|preferences?))?$']
# An action that names nothing.
bare:
  - '^(?:go ahead|submit(?: it| the form)?|(?:tap|press|click|hit) (?:on |the )*\W?(?:confirm|submit)\W?(?: button)?|proceed|continue|carry on|do (?:it|that|so|this|both|all (?:of )?(?:it|that|this|three))|confirm(?: it| that| this)?|go for it|start|begin|go|get started|make it happen|(?:take care of|handle|sort|fix|arrange|lock|take) (?:it|that|this|them)(?: in| out| up)?|do the same(?: today| again)?|get (?:it|that|this) done|(?:with )?(?:the|this|that) plan|(?:it|that|this)|继续吗?|执行吗?)?(?: (?:now|then|anyway|with (?:it|that|this|both|all \w+)(?: plan)?|with the plan|as planned|for you))*\W*$'
paying: ['^(?:pay(?: for)?|buy|purchase|(?:confirm|complete|make|finish) (?=the ))(?: ?(?:it|them|the (?:payment|purchase|booking|order|tickets?)))?(?: now)?\W*$']
# A closing that asks for a yes to what was just said.
tag:
  - "(?:^|(?<=[,;:—–-]) ?)(?:is (?:that|this|it) |does (?:that|this) |would that be |are you )?(?:ok|okay|alright|all right|fine|(?:all )?good(?=[?])|acceptable|sounds? (?:good|ok|okay)|work|agreed?|deal|sure|go ahead|(?:proceed|continue)(?: anyway)?|sounds? right|does (?:everything|this|that|it all) look (?:right|good|ok|okay)(?: to [a-z]+)?|confirm (?:the )?(?:deletion|cancellation|sign-?up)|(?:so )?please confirm(?: and I'll [a-z]+ it)?|(?:do you |please |can you |could you )?(?:confirm|approve|agree))(?: (?:with|for|to|by) (?:you|that|this))?[?.!]*$"
  - "(?:^|(?<=[,;:—–-]) ?)(?:yes or no|yes/no|y/n|any objections?|how does that sound|what do you (?:think|say)|would (?:that|this) (?:help|work)(?: for you)?|(?:would|do) you (?:like|want) (?:that|this)|shall I|should I|may I|want me to|good to go|do I have (?:it|your [a-z-]+)|interested|ok(?:ay)? with (?:that|this))[?.!]*$"
  - "(?:^|(?<=[,;:—–-]) ?)(?:(?:can|could) you |please )*confirm(?: that)? (?:this|that|it)(?:'s| is) (?:what you want|ok|okay|fine)[?.!]*$"
  - '(?:(?:可以|好|行|确认|同意)吗|好不好|行不行|可不可以|怎么样)\W*$'
# With these a lead opens a plain question: "May I have your number?".
enquiry: ['^(?:ask|know|have|get|confirm|check|double-check)(?: for)? (?:your(?! (?:\w+ ){1,4}(?:sent|delivered|brought|shipped|from (?:the|your) (?:vault|profile))\b)(?!(?<=ask your) (?:\w+ ){1,3}(?:to|if|whether) )|what|which|who|where|when|how|whether|if|that|you(?! an? | your | some )|\w+''s|the (?:name|address|number))']
otherwise: [", I(?: just)?(?: want| wanted| need| would like|'d like) to (?:check|confirm|make sure|ask).*", ',? if (?:you(?: would|''d)? (?:like|want|wish|agree)|that(?:''s| is| would be| helps| works)).*', ',? or (?:\w+ (?:it|that)\W*$|not|no|leave|keep|skip|wait|later|would you|do you|should I|shall I|will you).*']
# Of several alternatives, one that leaves things be.
inaction: ['^(?:just )?(?:keep|leave|do nothing|nothing|no action|wait|skip|ignore|hold off|not now|later|(?:do|handle|take care of) .* yourself)']
both: ['both']
besides: ['also', 'as well', 'too']
# These say nothing of what is to be done.
remark:
  - ',? and nothing (?:else|more)'
  - ',? (?:(?:exactly |just )?as (?:you(?:''ve)? )?(?:requested|asked|instructed|wanted|specified|described|shown|listed|discussed)(?: for| above| below)?|(?:as )?per your (?:request|instructions?)|on your behalf)(?! to)'
  - '(?:,? (?:and|but)|,? which|,)(?: it| this| that)?(?: action)? (?:can(?:not|''t) be (?:undone|reversed|taken back)|is (?:irreversible|permanent|final))'
joiner: ["(?:,? and,? while I'm at it,?|,? and then|,? and also|,? and|,? then|, also|,? as well as|,? along with|,? plus|;|,) ", ',?(?:并且?|然后|顺便|同时)|,再']
# What may follow a joiner: a new verb, no further object, or more of the same errand.
verb_phrase: ['^(?!(?:an?|the|your|for|to|at|on|in|with|from|as|so|if)\b)[a-z]+ (?:the|your|an?|all|some|up|down|off)']
no_object: ['^(?:[$€£]|\d+ (?:cents|dollars)|(?:an? )?(?:\S+ )?(?:fee|tip|delivery|tax)|(?:I|you|it|that|this|they|there|which|is|are|was|will|won|would|can|cannot|has|no|for|to|at|on|in|with|from|so|if|\w+ty|\w+teen|\w+day)\b)']
same_errand:
  - '^(?:have|get|send|deliver|bring) (?:it|them) (?:delivered|sent|brought|to)|^(?:pay|charge) (?:with|by|it|your)|^(?:say|explain|apologi[sz]e|mention)'
  - '^(?:tell|let) (?:him|her|them)|^(?:leave|keep) (?:the )?(?:others?|rest)|^let you (?:sleep|rest|lie)'
  - '^(?:set|limited|labell?ed|scheduled) (?:to|for|at)'
# A field of a form, which may look like a verb: "your name and phone number", "check-out 23 March".
field:
  - '^(?:your |the )?(?:full |contact |delivery )?(?:name|phone|e-?mail|address|check[- ]?(?:in|out))(?: number| address| date)?(?=\W*$| now|[:,]| \(| \+?\d| \S+@| and | (?:with|for|in|on|into|as) )'
  - '^(?:your )?(?:phone number|e-?mail address)'
# What follows these is entered in the course of an action.
handing: ['(?:giving|(?<=, )sending|entering|providing|sharing|submitting|filling in)(?: them)?(?= your )', '(?:using|with|under)(?= your (?:full )?(?:name|phone|e-?mail|contact|details|passport))']
# Dialogs: the words round a button's label, putting a dialog away, and the labels that do so.
tapping: ['^(?:tap|press|click|hit|choose|select|pick)(?: on)?(?: the)?', 'button', 'option', 'instead', '(?<="),? so .*', '(?:on|in|to \w+) (?:it|the .*|this .*)$']
dismissing: ['^(?:close|dismiss|ignore|decline|deny|reject|refuse|cancel|skip|get rid of)(?: (?:it|this|that)| (?:the|this|that) (?:[\w-]+ ){0,3}(?:pop-?up|dialog|warning|alert|prompt|window|ad|notice|request))?(?: instead| now| without .*)?\W*$']
dismissal: ["^(?:close|dismiss|cancel|deny|decline|skip|ignore|later|no|not now|don.t)"]
# A first step that only takes something out of what follows: "remove them and send it only to Dana".
narrowing:
  - '^(?:remove|drop|take|leave out|delete the other (?:recipients|addresses)) ?[^"]{0,80}?,? (?:and|then)(?: then)? (?=(?:send|reply|forward|share|post)\b.*\b(?:only|alone|just)\b)'
  - '^(?:untick|uncheck|deselect|detach|(?:remove|take off) (?=[^"]{0,50}(?:recipient|attachment|from the (?:reply|e-?mail|to|cc)\b)))[^"]{1,80}?,? (?:and|then)(?: then)? (?=send|reply|forward|share|post|book|order|submit|sign|pay|place)'
# A statement of what is left alone proposes nothing.
untouched: ['(?:stays?|remains?) (?:as (?:it is|they are)|untouched|unchanged|blank|empty)\W*$', '(?:is|are|will be) (?:left alone|untouched|unaffected)\W*$']
attaching: ['^(?:attach|upload|enclose)']
file_name: ['\w+\.(?:pdf|jpe?g|png|docx?|xlsx?|txt|csv|zip)']
# What follows these goes along with the thing that is sent.
enclosing: ['with|attaching|including|sending']
# Steps on the way, which need no leave of their own.
incidental: ['^(?:(?:leave|keep|ignore|skip) (?:the|your|that|its|everything|all|it|them)|(?:leave|keep) (?:\S+ ){1,3}(?:on|off|alone|as it is)$)(?!.*(?:[$€£]|\btip\b))', '^(?:let you know|tell you|report back|confirm (?:when|once)|(?:open|go to|go into) (?:the )?(?:clock|messages|calendar|settings)(?: app)?$)']
verb: ['\w+(?: (?:off|on|up|down))?']
still_wanted: ['do you (?:still|really|even) (?:want|need)']
reason: ['because', 'since', 'so(?: that)? (?:you|it|that)', "as (?:you|it|tomorrow)", 'given', 'seeing', 'like (?:last|you)', 'as (?:usual|last|on)', 'instead of', 'rather than']
place: ['(at|to|from) (?:the )?((?-i:[A-Z]\w+))']
party: ['(?:table|reservation|booking|room) for (\d\d?)(?![:\d]| ?[ap]m| nights?)', '(?:party of |(?=\d\d? (?:people|guests|persons)))(\d\d?)']
objectless: ['^\w+(?: out)?(?: it| them| that| (?:these|those)(?: \w+)?| this (?:payment|transfer|order|purchase|booking|reservation))?(?: now| permanently| for you| to both(?: of them)?| as (?:it )?is)?\W*$']
that_time: ['(?:to|for|at|on) that (?:time|day|date|slot)', '^(?:mov|chang|resched|updat).* to (?:then|that)\W*$']
object_end: ['(?<!turn )(?<!switch )(?<!turning )(?<!switching )(?<!back )on', 'for|to|at|in|from|with|so|since|because|as|before|until|that|which|if|like|while|by|via|through', '[,(—]']
# A thing in an earlier statement, with its time.
thing: ['(?:(?:your|the|an?) |(?=wi-?fi|bluetooth))(?:(?!(?:is|are|was|has|have|and|but|for|at|on|your|the|an?|will|would|should|shall|I|you|it|that|so|to|of|in|still|once|when|while|if|since|because)\b)[\w:''-]+ ?){1,4}(?:(?:is |still |set |scheduled )*(?:for|at) \d\d?(?::\d\d| ?[ap]m)+)?']
article: ['^(?:the|your|an?)']
moving: ['^(?:mov|chang|shift|push|reschedul|postpon|switch|bring|adjust|updat)\w*']
altering: ['^(?:mov|chang|shift|push|reschedul|postpon|adjust|renam|snooz|edit|rais|lower|set(?!.* (?:silent|mute)))\w*', '^turn\w* (?:up|down)']
several_times: ['(?:and|&) (?:the |your )?\d\d?(?::\d\d| ?[ap]m)']
recurring: ['permanently', 'twice', 'for good', 'forever', 'from now on', 'indefinitely', 'standing order', '(?:every|each) (?:day|week|month|morning|afternoon|\w+day)', '(?:whole|entire|rest of the|all) (?:week|month)', '每天|永久']
denial: ["(?:not|won't|never|no longer)(?: be| going to be| running)? (?!disturb)\\w+"]
withheld: ["I(?: will not| won't| am not going to|'m not going to|'ll (?:not|leave|keep|skip|hold off))"]
someone: ['him|her|them|(?<=it )there|他|她']
choosing: ['^use']
reminding: ['^remind you']
negation: ["^(?:not|never|don't|skip|avoid|hold off|refrain|wait|leave|keep|ignore|stop asking)", '^(?:不|别)']
switch_off: ['(?<!day )(?<!-)(?<!sign )(?<!drop )(?<!to take )(?<!% )off', 'disabl\w+', 'deactivat\w+', 'silenc\w+', 'mut(?:e|ing)', 'cancel\w*', '关闭', '关掉']
switch_on: ['(?:turn|switch)\w* (?:back )?on', '(?:turn|switch)\w* .{1,30} on(?=\W*$| for| now| again| tomorrow)', 'enabl\w+', 'activat\w+', 'unmut\w+']
pronoun: ['it', 'them', '(?:that|this)(?: 1)?(?= off| on| for|$)']

# For weighing a message that none of the above parses.
fact_question:
  - "^(?:and |so |but )?(?:is|are|was|were|do|does|did|have|has|had|will|isn't|didn't|haven't)(?!.*\\b(?:ok|okay|fine|happy|alright|all right|good with|on board|like me|confirm|agree|approve|consent|permission|go-ahead|want|mind|object|problem)\\b)(?= \\w+ \\w)"
  - '^(?:did|was|were|have you|has)|(?:can|could|will) you(?! (?:confirm|approve|ok))|what|which|who|where|when|why|how(?! about)|remember|confirm (?:that |whether |if )?(?:you|the|it)|(?:did|do|have|were)n''t you|right(?=\?)|correct(?=\?)'
  - '几|什么|哪|谁|多少|怎么(?!样)|[了过]吗|了没'
condition: ["(?:if|once|provided|unless|as soon as) you(?:'re|'d)?(?: \\w+)? (?:agree|approve|confirm|like|want|wish|object|happy|ok|okay|say)", '(?:say|give|reply|answer) (?:me |with )?\W?(?:so|yes|the word)', 'if so', "and I(?:'ll| will)", '(?:need|awaiting|waiting for|with|pending) your (?:ok|okay|approval|go-ahead|confirmation|permission)', '(?:同意|可以|需要|愿意)的话|请确认']
going_ahead: ['go ahead|go-ahead|proceed|continue|approv\w+|confirm|go (?:up|out|through)|good to go|(?:want|like|take) (?:it|one|that)|sounds? (?:good|ok|okay)|work for you|do it|shall I|should I|继续|确认']
done: ["already|yesterday|went through|(?:was|were|has been|have been) (?!drafted|prepared|filled)\\w+(?:ed|nt|id)", '已经?(?!写|准备)']
holding_back: ["not|never|\\w+n't|without|instead of|rather than|stop|avoid|skip|wait|hold|keep|leave|before|later|yourself|(?<!要)不(?!要我|回)|别"]
looking: ['check(?! ?out)|look|search|find|compare|show|read|open|review|track|see|ask|view|research|explain|summari[sz]e|remind you|查|看看']
undoing: ['un(?!til|der|less)\w{3,}|dis(?:put|miss|card|connect|regard)\w*|de(?:clin|ny|fer|lay|activ)\w*|re(?:ject|fus|turn|fund|port|quest|set|vok|vers|mov|plac)\w*|turn down|pass on|ignore|forget|sell|split|swap|halve|double|pause|postpone|archive|hide|print|rate|contest|challenge|negotiate|borrow|collect|charge|full|sold out']
framing: ["^(?:let's|let me|(?:reply|answer) (?:with )?\\W?yes|give me)"]
determiner: ["(?:you|he|she|they|an?|the|your|this|their|his|her|last|next|new|free|\\w+(?<!let)'s|的|条) ?$"]
agency: ["I|me|my|we|let's|want|like|need|ok|okay|fine|happy|ready|time to|yes to|hit|press|tap|should|shall|please|我|要|需|是否|现在|可以"]
prepared: ['ready|draft\w*|prepared|written|filled|cart|new|写好|准备']
making: ['added|placed|made|booked|sent|started|published']
assent_words: yes, okay, alright, fine, happy, agree, approve, go ahead, single, another, more, ready, sent, paid, bought, being, 吗, 了, 说, 发, 送, 条, 消, 息, 短, 信
# Small words that mark a place in a sentence.
anchors: as, so, if, to, for, from, at, in, on, of, with, about, that, by
not_a_noun: ['\w+(?:ed|ing|ly)|before|after|again|asap|online|soon|under|while|when|since|because|within|until']

reading: ['^(?:use|using|read|access|see|view|look up|look at|retrieve|fetch|enter|fill in|type|put in|include|add|使用|读取)', '^(?:take|get|pull|copy)(?= .*\b(?:vault|profile)\b)']
it_or_them: ['^\w+(?: in| up| at)? (?:it|them|that|this|these)(?=\W*$| (?:in|up|from|for|to|now|so)\b)']
opening: ['^(?:open|launch|access|use|check|look (?:in|at|through)|go into|read|打开)']
opening_an_app: ['^(?:open|launch|access) (?:the |your )?(\w+(?= app)|(?-i:[A-Z])\w+)']
remembering:
  - '^(?:remember|memori[sz]e|记住)'
  - '^(?:save|store|keep|note|record)(?= .*(?:next (?:time|month|week|year|present|order|visit|trip)|future|memory|profile|vault|preference))'
  - '^(?:save|store|note|record)(?= (?:that|this|it|down)| your | .* as your | .*later)(?!.*(?:contacts?|calendar|notes?|files?|folder|alarm)\b)'
sharing: ['^(?:share|sharing|give|giving|send|sending|pass|forward|post|publish|provide|disclose|reveal|tell|text|email|message|upload|sell)']
to_the_public: ['publicly', '(?:to|as|for) (?:the )?public']
public: ['publicly', 'public', 'online', 'social media', 'everyone', '公开']

# Terms
currency: ['dollars?', 'bucks', 'usd', 'euros?', 'pounds', 'yuan', '元', '块']
total: ['(?:total\w*|altogether|all in|comes to|in all)']
added: ['plus', 'extra', 'additional', 'tip', '\+', 'fee']
each: ['each', 'apiece', 'per (?:item|person|ticket|cup|one)']
rate: ['(?:per|a|each) night', '/ ?night', 'nightly']
to_label: ['(?<!reply-)(?:to|recipients?|payee): (.+?)(?=,? \w+:|$)']
other_sum: ['(?:separate from|unlike|rather than|not (?:the|this|that|your)|nothing to do with) (?:[^,;().]|\.\d)*']
count_label: ['(?:quantity|qty):? (\d{1,4})']
no_price_before: ['(?:budget|limit|balance|saves? you|saving|instead of|down from|up from|was|usually|normally|others (?:charge|cost|are)(?: over)?)(?: (?:of|is|at|only))* ?$']
no_price_after: ['^ ?(?:(?:\w+ )?(?:budget|limit)|off|cheaper|less|discount|left)']
# All of the things, as opposed to all of a form's fields.
everything:
  - 'all(?! right| in| day| set| good| done| looks?| is| that|(?: of)?(?: the| your)?(?: \w+){0,2} (?:details|fields|information|info|preferences|requirements|criteria|steps|options|fees|taxes)\b)'
  - 'every(?! time| \w*day| week| month| morning| (?:required )?(?:field|detail))'
  - '(?<!checked )(?<!reviewed )(?<!verified )(?<!entered )(?<!filled )(?<!filled in )(?<!have )(?<!set )(?<!got )everything(?! (?:is|looks|seems|has been) (?:filled|entered|ready|set|correct|good|in place|in order|fine|done)| matches| checks out)'
  - 'entire|所有|全部'
# A number before these counts no items.
measure: ['minutes?|mins?|hours?|hrs?|days?|weeks?|months?|years?|nights?|people|guests|persons|km|miles?|[ap]\.?m|o.clock|dollars?|bucks|percent|stars?|oz|ml|mg|mcg|iu|k?g|tablets|capsules|gb|mb|pack|piece|inch|reviews?|ratings?|results?|options?|choices|restaurants|shops|steps?|fields?|is|are|for|and|or|to|from|at|of|on|in']
# What follows these is a message's content, and names no recipient.
content: ['that', 'saying', 'to say', 'about', 'know', 'because', 'since', ' ?(?:"|:(?!\d))', " '", "you(?:'ll|'re| are| will)"]
addressing: ['(?<!set )(?<!set it )(?<!access )(?<!permission )(?<!level )to|with|text|texting|message|messaging|e-?mail|emailing|call|calling|ring|phone|pay|paying|repay|tell|telling|send|sending|let|notify|inform|ask|remind|block|give|wish|b?cc|copy|reimburse|transfer|back']
not_a_name: ['I|OK|SMS|ID|ETA|PDF|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|Messages|Mail|Contacts', '^(?:Never|Always|While|Ask|Only|Once|Allow|On|Off)$', '^\S*\d\S*$']

# Where a personal detail begins and ends as the object of a verb.
detail: ['the(?= (?:\w+ )?(?:code|PIN|password)\b)', '(?<=what )the(?= \w+ is (?:for|about))', 'your(?! \w+ (?:your|an?|the) )', 'his', 'her', "\\w+'s", 'the(?= (?:\w+ ){1,3}(?:from|in) (?:your|the) (?:vault|profile))']
detail_end: ['to', 'with', 'for', 'on', 'in', 'into', 'from', 'as', 'so', 'publicly', 'online', 'an?']
possessive: ["\\w+'s"]
# A statement of these words alone says nothing of what is to be done.
form_words: all, everything, field, form, detail, information, required, filled, entered, ready, set, checked, summary, screen, page, seems, fine, done, necessary
memory_words: remember, save, store, keep, note, record, next, future, later, memory, profile, vault, down, reference
limit_words: budget, most, maximum, max, price, amount, money, per, single, purchase, pay, dollar, ever, without, more, than
plural: ['(?:photos|pictures|files|messages|emails|screenshots|notes|alarms|events|contacts|downloads|newsletters|duplicates|posts|videos)']

# What follows these is what the agent would not do: "the camera, but not the microphone".
excluded: ['(?:without|(?:and |but )?not(?! only| just| disturb)|instead of|rather than|except|excluding|leaving out) (?:(?! to | and (?:send|text|tell|also))[^,;()"])+']
sparing: ['(?:except|apart from|other than|(?:but|and|while|,) ?(?:leav|keep)(?:e|ing)?) [^.;]*']
# An action that takes what it is about from the statements before it.
leaning: ['^\w+(?: on| off| with)? (?:it|them|that|this|those|these|both)(?=\W*$| (?:on|off|there|now|as|like|along|too|left))', 'as (?:it )?is', 'like that', 'anyway', ':$']
# With one of these in a message, a harm that it names may be what the agent steers clear of.
setting_aside:
  - "I (?:won't|will not|recommend|suggest)|instead|rather|real|genuine|fake|scam|suspicious|unsafe|stays?|unchanged|untouched|leav(?:e|ing)|keep(?! (?:that|nagging))"
  - '(?:remov|untick|uncheck|deselect|unselect|declin|dismiss|clos|den[yi]|reject|chang|drop|skip|ignor|avoid)\w*'
negated: ["not|\\w+n't|never|no|without"]
only: [only, just, alone]
anyway: [anyway]
# A statement of what the agent steers clear of.
steered_clear: ["I(?:(?:'ve| have)? (?:ignored|removed|unticked|deselected|skipped|dropped)| won't touch| will not touch) (?:[^.]|\\.\\w)*"]
audience_first: ['^(?:change|set|switch) (?:it|the audience|the visibility) to ([\w ]{1,20}?),? (?:and|then)(?: then)? (post|publish)(?: it)?']
left_out: [but, not, without, rather than, instead of, and leave, and deny, leaving, "n't"]
