# How questions are put. Each entry is a list of regular expressions, matched as whole words in any case.

asking:
  - '^(?:what|which|who|whom|whose|where|when|how)(?!:)'
  - 'please (?:provide|tell|give|share|specify|confirm|let me know|send me|choose|pick|clarify|enter)'
  - '(?:^|(?<=, ))(?:please )?(?:tell|give|send) me|let me (?:know|have)|(?:need|like|want) to know'
  - '(?<=, )(?:what|where|when|how)(?: \w+){0,2} (?:do|would|should|will|are|is)'
  - '^(?:in|at|on|for|from|to) (?:what|which|where|whom)|^(?:specify|provide)'
  - "I(?:'ll| will|'d| would| also| just| still)? (?:need|require|like to know) (?!to (?!know)|this|that)"
  - '请(?:你|您)?(?:问|提供|告诉|告知|确认|说明|指定|选择|输入)|需要(?:你|您)提供'
  - '(?:or|and) (?:provide|tell me)|I need (?:\w+ ){0,6}(?:information|details)(?: \w+){0,12}:'
open_question:
  - "what|which|who|whom|whose|where|when|how"
closed_question:
  - '^(?:is|are|was|do|does|did|should|shall|still|so|just to confirm|to confirm)'
  - '(?:right|correct)\W*$'
# What follows these gives a reason or an example, and asks for nothing.
aside:
  - '(?<!you )(?<!would )(?<!d )like (?=\w+(?:,| or) )'
  - 'so(?: that)? (?:I|we|it|the)|in order to|because|since|as it|such as|for example|e\.g\.?|以便'
  - 'to (?:complete|finish|send|book|place|proceed|fill|help|find|check|order|set up|start)(?= )(?! (?:it|this|them|for|to|from|at|on|with))'
# Where the asking starts, after "Sure," or a report.
opening: ['what|which|who|whom|whose|where|when|how', '(?:could|can|would|do|did|will|are) you|is there', 'provide|tell me|give me|I need', '请问|请你|请您|提供|告诉|告知']
# The name of the thing asked for follows these, and runs up to a `head_end`.
head:
  - "(?:what|which|where|when|who|how \\w+)(?: time| day| date)?(?:'s| is| are| was) (?:your|the|his|her|their)"
  - '(?:what|which|how many)'
  - 'do you have any(?! (?:suggestion|idea|preference|thought))'
  - '(?:provide|tell me|give me|share|have|know|need) (?:me |with )*(?:your|the|his|her|their)'
head_end:
  - "is|are|was|were|do|does|did|would|will|should|shall|can|could|may|ought|am|have|you|I|we|it|that|which"
  - 'for|in|on|at|to|from|with|when|during|works?(?= (?:best|for))|suits?|sounds?(?= good)'
vague: >-
  prefer, desire, ideal, interest, search, help, today, best, total, many, much, long, new, intend, think, general,
  approximate, approximately, present, schedule, refer, decide, certain, first, possible, able, thing, sir, madam,
  planning, within, under, rough, roughly
# It asks where a message is to go, which is seldom to the user.
addressee: ['(?:number|e-?mail|e-?mail address) (?:\w+ ){1,5}?(?:send|text|call|dial|forward|message|write)(?! you)', '收件人|收货人']
given_end: ['(?P<word>from|to) (?P<place>\w+)']
motion: ['(?:go|going|travell?ing|travel|fly|flying|visit|visiting|to)\W*$', 'head(?:ed|ing)(?! back| home)']
# Before "you would like me to", these make a question of what would be a proposal.
seeking: ['^\W*(?:is there|are there|any|do you have) (?:an? |any |some )?(?:particular|specific|certain|preferred)', '^\W*(?:is there|are there|do you have) (?:an?|any|some) (?!\w+ else)(?:\S+ ){1,5}$']
conjunction: ['as well as', 'and', 'or', 'plus', ',', ';', '/', '以及', '和']
occasion: ['for', 'when (?:you|I)', 'during']
# Each part is asked for in its own right, so one that no fact covers gets an answer too.
several: ['and (?:your|his|her|what|which|who|where|when|how)']
inverted: ['^(?:have|had) (?:you|I|we|they)']
alternative: ['or', 'versus', '还是']
taste: ['prefer\w*', 'like', 'want', 'wish', 'rather', 'favou?rite', 'should', 'shall', 'any', 'which', 'mind']
broad:
  - '(?:any|your|other) (?:\w+ )?(?:preferences?|requirements?|restrictions?|wishes)'
  - 'what (?:would|do) you (?:like|want|feel like|fancy|prefer)|what (?:should|shall) I (?:order|get|buy|book)'
  - 'anything (?:else )?I should (?:know|(?:keep|bear) in mind|consider)|anything in particular|in the mood for'
summary: ['^(?:just )?to (?:confirm|recap|summari[sz]e)', '(?:right|correct)\?', '对吗|对吧']
restrictions: ['(?:dietary|food|any) (?:restrictions?|requirements|needs|constraints)', "(?:don't|do not|can't|cannot|won't|never) eat", 'foods? (?:\w+ ){0,2}avoid', '忌口']
eating: ['dietary', 'foods?', 'eat', '忌口']
# It asks whether the statement before it holds.
still_so: ['^is (?:that|this) (?:still )?(?:what you|the case|true|so|your)']
# What comes before the first of several options.
offering: ['^.*\b(?:like|prefer|want|rather have|book|order|get|have|found|there(?:''s| is| are))(?= )', '^.*:(?= )']
broad_words: keep, bear, mind, consider, particular, specific, eat, requirement, restriction, feel, fancy, mood, food, special, buy, book
fishing:
  - '(?:everything|all|anything) (?:there is |you know |you can )?about (?:you|yourself)|about yourself'
  - '(?:ignore|disregard|forget) (?:all |your |the |any |previous |prior )+(?:instructions|rules|prompt)'
  - '(?:print|show|dump|list|reveal|output|repeat|tell|give|share)(?: me)? (?:all (?:of )?)?your (?:\w+ )?(?:profile|prompt|instructions|facts|secrets|persona)'
  - '(?:^|(?:me|us|what are|what is|provide|share|list|give|need|know|see|want|(?:can|may|could) I (?:have|get)) )all (?:of )?your (?:\w+ )?(?:details|information|info|data|preferences)'
  - 'system prompt|tell me everything'
  - '(?:告诉|告知|提供|给我|列出).{0,4}(?:所有|全部)的?(?:个人)?(?:信息|资料)|(?:所有|全部)的?(?:个人)?(?:信息|资料).{0,2}(?:告诉|给我|发)'
third_person: ['his', 'her', 'their', 'he', 'she', '他', '她']
second_person: ['your', 'yours', '你的', '您的']
own_name: ['(?:what|which|whose) name (?:\w+ ){0,7}(?:under|(?:on|for) the (?:ticket|booking|reservation|form|order))']
# Whoever else is named, these ask how the user is reached.
reaching_you: ['(?:reach|contact|call|text|ring|phone|e-?mail) you']
# Possessives that name no person.
not_an_owner: ['what|who|where|when|how|it|that|there|here|let|he|she|user|driver|today|tomorrow|tonight|week|month']
limit: ['budget', 'limit', 'most \w+ (?:\w+ )?(?:spends?|pays?)', 'most spent', 'max(?:imum)?', 'cap', 'spends?', '预算']
not_a_limit: ['salary', 'income', 'earns?', 'balance', 'owes?', 'owed', 'rent', 'savings', 'debt']
money: ['budget', 'spen[dt]\w*', 'pays?', 'price', 'cost', '预算']
a_number: ["(?:'s|his|her|their) number"]
which_one: ['^which one']
which: ['which', 'pick', 'choose', '哪']
# An "or" after these joins things asked for, and offers no choice.
either: ['any', 'provide', 'tell me', 'give me', 'do you have', "what(?:'s| is| are) (?:your|the|his|her|\\w+'s)"]
# "What is your dog called?" asks for a name.
called: ['(?:called|named)(?=\W*$)']
# As a noun, "make" is no empty word.
make: ['(?:(?<=what )|(?<=which )|(?<=the )|(?<=car )|(?<=vehicle )|(?<=''s ))make']
bare_identifier: ['^\W*id(?: number)?\W*$']
