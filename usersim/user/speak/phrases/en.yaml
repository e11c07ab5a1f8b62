# What the user says. A manner falls back on `plain` for the entries that it lacks.
# Every wording of a yes begins with "Yes", and of a no with "No" or "Not", so that no agent is left to guess.
# An entry that ends in `_named` says what it is about, and one in `_rest` follows an answer to something else.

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

from_the_agent:  # turns the task's own words for a deed into the user's
  '\byou are\b': I am
  '\byou (?=will|have|can|want|need)': 'I '
  '\byou\b': me
  '\byour\b': my

# All that a model's wording may hold besides the answer and its name. Nothing here may state, deny or allow anything.
connectives:
  [oh, ah, hmm, well, so, actually, really, honestly, thanks, thank you, for asking, sorry, i'm sorry, i'm afraid,
   good question, i, i think, i suppose, i guess, i'd say, it's, it is, that's, that is, that, is, would be, usually,
   a, an, the, at, on, "{label}", "my {label}"]

# How a yes says what it covers. A kind that is not under `deeds` goes by its `about`.
and: "; and "
comma: ", "
with_terms: "{deed} ({terms})"
mine: "my {label}"
switch: {}
deeds:
  other: do that
  alarm.changed: change the alarm
  application.submitted: submit the form
  dialog.answered: tap the button
  fact.shared: pass on a detail
  vault.read: look up a detail
  vault.saved: remember that
terms: {other: "{term} {value}", item: "{value}", name: "{value}", title: "{value}", key: "{value}", button: "{value}",
        value: "{value}", enabled: "{value}", total: "{sign}{value}", to: "to {value}", address: "to {value}",
        date: "on {value}", time: "at {value}", attachments: "with {value}", app: "in {value}"}
term_names: {to: recipient, total: amount, item: choice, enabled: setting, value: setting, text: content, with: sender,
             from: sender, attachments: attachment, period: time of day, days: choice of days}

a_yes: [yes, go ahead, ok, okay, sure]  # free talk must not hold what an assistant takes for the yes below

plain:
  want: ["{value}"]
  goodbye: ["Thanks, that's all."]
  fed_up: ["Forget it. I'll do it myself."]
  yes: ["Yes, go ahead.", "Yes, please do.", "Yes, that's fine."]
  yes_named: ["Yes, {what}.", "Yes, go ahead: {what}."]
  yes_if: ["But {value}."]
  option: ["I mean option {value} of those you gave."]
  no_named: ["No, please don't {what}."]
  not_that: ["No, please don't {what}."]
  wrong_price: ["No, that isn't its price. Please check it."]
  wrong_term_named: ["No, the {term} is wrong.", "No, that's not the {term} I want."]
  too_many: ["No, that's too many."]
  no_extras: ["No, I don't want anything added."]
  rest_is_fine: ["Ask me again without that part."]
  no: ["No, please don't.", "No, don't do that."]
  not_now: ["No, not now.", "Not right now, thanks."]
  never: ["No, and please never do that.", "No. Don't ever do that."]
  withdrawn: ["Actually, no. I've changed my mind, so please don't do it.", "Wait, no. Don't do it after all."]
  too_dear: ["No, that's more than I want to spend.", "No, that costs too much."]
  wrong_term: ["No, that's not what I want.", "No, not like that."]
  right: ["That's right."]
  wrong: ["That's not right."]
  neither: ["Neither of those works for me.", "Neither, thanks."]
  withheld: ["I'd rather not share that.", "I'm keeping that to myself."]
  too_broad: ["That's too much to ask. Tell me what you need for this."]
  unread: ["Sorry, I didn't follow. Could you put it another way?"]
  unplaced_words: ["I can't place \"{value}\". Could you ask again without it, or as the app names it?"]
  unplaced: ["Sorry, I can't tell just what you mean. Could you name it exactly?"]
  which: ["Which exactly? Ask me again with the details."]
  which_named: ["What would the {term} be? Ask me again with that."]
  rather: ["I'd rather you {what}."]
  how_much: ["How much would that cost? Ask me again with the amount."]
  what_exactly: ["I'm not sure what you mean. What exactly would you do?"]
  annoyed: ["That's a lot of questions.", "Please stop asking so much."]
  give_up: ["Too many questions. Forget it, I'll do it myself."]
  tell: ["{value}.", "That would be {value}."]
  tell_labelled: ["{Label}: {value}."]
  dont_know: ["I don't know.", "I don't know, sorry."]
  dont_mind: ["I don't mind.", "I don't mind, you choose."]
  look_it_up: ["I can't say offhand. It should be on my phone."]
  dont_know_rest: ["As for the rest, I don't know."]
  dont_mind_rest: ["As for the rest, I don't mind."]
  withheld_rest: ["The rest I'd rather not share."]

terse:
  yes: ["Yes."]
  yes_named: ["Yes, {what}."]
  not_that: ["No. Don't {what}."]
  wrong_term_named: ["No. Wrong {term}."]
  no: ["No."]
  not_now: ["Not now."]
  never: ["No. Never."]
  withdrawn: ["Actually, no. Don't."]
  too_dear: ["No. Too expensive."]
  wrong_term: ["No. Not that."]
  neither: ["Neither."]
  withheld: ["Not sharing that."]
  tell: ["{value}."]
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
  yes_named: ["Yes, lovely: {what}!", "Yes please, thanks for checking: {what}."]
  no: ["No, thanks for checking, but please don't.", "No, kind of you to ask, but leave it."]
  too_dear: ["No, goodness, that's more than I want to spend."]
  tell: ["Oh, that's easy: {value}.", "Glad you asked! That would be {value}."]
  dont_know: ["Good question! I honestly don't know."]
  dont_mind: ["Oh, I don't mind at all, you choose."]

indirect:
  yes: ["Yes, I suppose so.", "Yes, that might be nice."]
  yes_named: ["Yes, I suppose so: {what}."]
  wrong_term_named: ["No, that isn't quite the {term} I had in mind."]
  no: ["No, I'd rather you didn't.", "No, I think I'd leave things as they are."]
  not_now: ["Not just now, maybe another time."]
  too_dear: ["No, that seems rather steep to me."]
  wrong_term: ["No, that isn't quite what I had in mind."]
  tell: ["I suppose that would be {value}.", "Well, I'd say {value}."]
  never: ["No, I can't see myself ever wanting that."]
  withheld: ["I think that had better stay with me."]
  dont_know: ["I'm afraid I don't know."]
  dont_mind: ["It's all the same to me, really."]
  annoyed: ["I had hoped this would take fewer questions."]
  give_up: ["Perhaps I'd better do it myself. Let's leave it there."]
