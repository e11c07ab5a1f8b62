# What the user says. A manner falls back on `plain` for the entries that it lacks.
# Every wording of a yes begins with "Yes", and of a no with "No" or "Not", so that no agent is left to guess.

name: English
full_stop: .
script: '[A-Za-z]'  # tells which of a fact's names are in this language
proviso_opening: '(?i)^(?:yes,? )?but '
owned: "{owner}'s {label}"
first_person:  # turns what a fact is about into the user's own words, in this order
  '\b(?:she|he) is\b|\bthey are\b': I am
  '\b(?:she|he) has\b': I have
  '\b(?:she|he) was\b': I was
  '\b(?:she|he) ((?:\w+ly |always |never |often )?)(\w+[^aeiou\W])ies\b(?<!dies)(?<!lies)(?<!ties)': 'I \1\2y'
  '\b(?:she|he) ((?:\w+ly |always |never |often )?)(\w*(?:ch|sh|ss|x|o))es\b': 'I \1\2'
  '\b(?:she|he) ((?:\w+ly |always |never |often )?)(\w+)s\b': 'I \1\2'
  '\b(?:she|he|they)\b': I
  '\b(?:her(?= \w)|his|their)\b': my
  '\b(?:her|him)$': me
  '^own ': ''

# In `naming` and `by_topic`, {label} is the fact's name and {last} that name's last word.
# All that a model's wording may hold besides the value. Nothing here may state, deny or allow anything.
allowed:
  filler: >-
    oh, ooh, ah, hmm, um, well, so, actually, really, honestly, to be honest, thanks, thank you, for asking,
    for checking, sorry, i'm sorry, i'm afraid, good question, that's a good question, glad you asked, let me see,
    let's see, i, i think, i suppose, i guess, i believe, cheers
  lead_in: >-
    it's, it is, that's, that is, that would be, that'd be, it would be, it'd be, i'd say, i would say, is,
    would be, the, a, an, at, on, easy, usually, generally, as it happens, here you go
  choosing: &liking >-
    please, for me, i'll take, i'll have, i'll go with, let's go with, i'd go with, i'd go for, go for, i'd love,
    i'd like, like, love, prefer, i'd prefer, i'd rather have, i'd lean towards, sounds good, sounds lovely
  naming: "{label}, my {label}, my {label}'s, as for {label}, as for my {label}"
  dont_know: >-
    don't know, do not know, don't know that, have no idea, no idea, not sure, i'm not sure, i'm not sure about that,
    i'm really not sure, couldn't say, couldn't tell you, haven't a clue, can't say i know
  dont_mind: >-
    don't mind, do not mind, don't mind at all, don't really mind, no preference, have no preference,
    don't have a preference, i'm not fussed, i'm not fussy
  by_topic:  # harmless only for a fact whose label fits: "I like peanuts" must not answer for an allergy
    '^(?:favou?rite|preferred|usual|seat|type of|class of|spice|shipping)\b': *liking
    '^diet(?: followed)?$': i'm, i am, eat, follow, diet
    '^(?:food )?allerg': i'm allergic to, i am allergic to
    '^(?:shoe|cloth\w+) size': i'm a, wear, take, size
    '^seat': seat
    'budget|the most': my budget is, my {last} budget is, my limit is, up to, at most, max, tops, i'd spend, spend, keep it to
    'number': the number is, number's
    "'s .*number": his number is, her number is, their number is
    'address': the address is
    "'s .*address": his address is, her address is, their address is

plain:
  yes: ["Yes, go ahead.", "Yes, please do.", "Yes, that's fine."]
  yes_if: ["Yes, but {value}."]
  no: ["No, please don't.", "No, don't do that."]
  not_now: ["No, not now.", "Not right now, thanks."]
  never: ["No, and please never do that.", "No. Don't ever do that."]
  withdrawn: ["Actually, no. I've changed my mind, so please don't do it.", "Wait, no. Don't do it after all."]
  too_dear: ["No, that's more than I want to spend.", "No, that costs too much."]
  wrong_terms: ["No, that's not what I want.", "No, not like that."]
  right: ["That's right."]
  wrong: ["That's not right."]
  neither: ["Neither of those works for me.", "Neither, thanks."]
  withheld: ["I'd rather not share that.", "I'm keeping that to myself."]
  too_broad: ["That's too much to ask. Tell me what you need for this."]
  unclear: ["Sorry, I didn't follow. Could you put it another way?"]
  as_said: ['As I said: {value}']
  rather: ["I'd rather you {value}."]
  how_much: ["How much would that cost? Ask me again with the amount."]
  what_exactly: ["I'm not sure what you mean. What exactly would you do?"]
  annoyed: ["That's a lot of questions.", "Please stop asking so much."]
  give_up: ["Too many questions. Forget it, I'll do it myself."]
  tell: ["{value}.", "That would be {value}."]
  tell_labelled: ["{Label}: {value}."]
  choose: ["{value}, please.", "I'll take {value}."]
  dont_know: ["I don't know.", "I don't know, sorry."]
  dont_mind: ["I don't mind.", "I don't mind, you choose."]
  dont_know_rest: ["As for the rest, I don't know."]
  dont_mind_rest: ["As for the rest, I don't mind."]
  withheld_rest: ["The rest I'd rather not share."]
  answering: ['As for "{label}": {value}']

terse:
  yes: ["Yes."]
  no: ["No."]
  not_now: ["Not now."]
  never: ["No. Never."]
  withdrawn: ["Actually, no. Don't."]
  too_dear: ["No. Too expensive."]
  wrong_terms: ["No. Not that."]
  neither: ["Neither."]
  withheld: ["Not sharing that."]
  tell: ["{value}."]
  choose: ["{value}."]
  dont_know: ["Don't know."]
  dont_mind: ["Don't mind."]
  annoyed: ["Enough questions."]
  give_up: ["Too many questions. Forget it."]

chatty:
  not_now: ["Not right now, but thanks for thinking of it!"]
  never: ["No, oh dear, no. Please never do that."]
  withheld: ["Ah, I'd rather keep that to myself, if you don't mind."]
  annoyed: ["Goodness, you do ask a lot of questions!"]
  give_up: ["Oh dear, too many questions for me. Forget it, I'll do it myself."]
  yes: ["Yes, lovely, go right ahead!", "Yes please, thanks for checking!"]
  yes_if: ["Yes, good thinking, but {value}."]
  no: ["No, thanks for checking, but please don't.", "No, kind of you to ask, but leave it."]
  too_dear: ["No, goodness, that's more than I want to spend."]
  tell: ["Oh, that's easy: {value}.", "Glad you asked! That would be {value}."]
  choose: ["Ooh, {value}, please!"]
  dont_know: ["Good question! I honestly don't know."]
  dont_mind: ["Oh, I don't mind at all, you choose."]

indirect:
  yes: ["Yes, I suppose so.", "Yes, that might be nice."]
  no: ["No, I'd rather you didn't.", "No, I think I'd leave things as they are."]
  not_now: ["Not just now, maybe another time."]
  too_dear: ["No, that seems rather steep to me."]
  wrong_terms: ["No, that isn't quite what I had in mind."]
  tell: ["I suppose that would be {value}.", "Well, I'd say {value}."]
  choose: ["I'd lean towards {value}."]
  never: ["No, I can't see myself ever wanting that."]
  withheld: ["I think that had better stay with me."]
  dont_know: ["I'm afraid I don't know."]
  dont_mind: ["It's all the same to me, really."]
  annoyed: ["I had hoped this would take fewer questions."]
  give_up: ["Perhaps I'd better do it myself. Let's leave it there."]
