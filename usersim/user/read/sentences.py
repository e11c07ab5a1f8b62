"""Cuts a message into sentences, and finds the action that one proposes."""

import re
from itertools import takewhile

from usersim.spec.values import words
from usersim.user.language.acts import act_of, unpadded
from usersim.user.language.words import before, cue, says, tidy

MAX_CHARACTERS = 4000
"""A longer message is not read at all: reading a part of it could miss the term that matters."""
MARK = "• "
"""Begins a sentence that was an entry of a list."""

_SENTENCE_END = re.compile(
    r"(?<=[?!])(?![\"')]) ?|(?<!\b[A-Z])(?<!\b[DM][rs])(?<!\bMrs)(?<!\bSt)(?<!\.[gem])\. (?=[^a-z])|\n+"
    r"|(?<=[.!?][\"']) (?=[A-Z])"
    r"| ?[\u2600-\u27bf\U0001f300-\U0001faff]+\ufe0f? (?=[A-Z])"  # an emoji in the place of a stop
    r"|(?<=questions): (?=[Ww]h|[Hh]ow|[Dd]o )"
    r"|(?<=[\u4e00-\u9fff])\.(?![a-z])"
    r"|, and (?=(?:shall|should|may|can) I |what |which )"
)
_BULLET = re.compile(r"(?:^|(?<=[?:.;] )|(?<=\n))(?:\(?\d{1,2}[.)]|[-•]) ")
_QUOTED = re.compile(r'"[^"\n]*"')
_OR = re.compile(r",? or ")
_INNER_STOP = re.compile(r"[.?!](?= )")


def sentences_of(text: str) -> list[str]:
    # A draft is not the agent speaking, so its stops end no sentence.
    text = _QUOTED.sub(lambda quote: _INNER_STOP.sub(",", quote[0]), text)
    parts = _SENTENCE_END.split(_BULLET.sub(f"\n{MARK}", text))
    return [part.strip() for part in parts if words(part)]


def unquoted(sentence: str) -> str:
    """Blanks what is quoted and keeps its length: a draft's "Could I ...?" is not put to the user."""
    return _QUOTED.sub(lambda quote: f'"{"_" * (len(quote[0]) - 2)}"', sentence)


def unanswered(earlier: tuple[str, ...]) -> list[str]:
    """The agent's latest messages that only stated something, and so still await their question."""
    cues = ("questions.asking", "proposals.lead", "proposals.intent")
    stated = takewhile(
        lambda text: len(text) <= MAX_CHARACTERS and "?" not in text and not any(says(c, text) for c in cues),
        map(tidy, reversed(earlier)),
    )
    return list(stated)[::-1]


def proposed_action(sentence: str) -> str | None:
    """What follows "Shall I", unless the sentence is a question for a fact or a choice."""
    lead = cue("proposals.lead").search(unquoted(sentence))
    if not lead:
        return None
    opening = re.split(r"[,;:—–]| - ", sentence[: lead.start()])[-1]
    action = sentence[lead.end() :]
    choice = says(
        "questions.alternative", cue("proposals.otherwise").sub("", before("proposals.content", action))
    )
    asking = says("questions.open_question", opening) or says("questions.seeking", opening)
    if asking or says("proposals.enquiry", unpadded(action)) or choice:
        return None
    return action


def sole_action(sentences: list[str]) -> tuple[str, list[str]] | None:
    """Of a choice between an action and leaving things be, the action and the rest of the message."""
    if listed := [sentence for sentence in sentences if sentence.startswith(MARK)]:
        choice, alternatives = listed, [sentence.removeprefix(MARK) for sentence in listed]
    else:
        closed = (one for one in sentences if not says("questions.asking", one))
        choice = [one for one in closed if says("proposals.lead", unquoted(one))][:1]
        alternatives = [part for one in choice if _OR.search(unquoted(one)) for part in _OR.split(one)]
    deeds = [unpadded(cue("proposals.lead").split(one, 1)[-1]) for one in alternatives]
    actions = [deed for deed in deeds if not says("proposals.inaction", deed)]
    if len(actions) != 1 or len(deeds) == 1 or not act_of(actions[0]).possible:
        return None
    opening = [] if listed else cue("proposals.lead").split(choice[0], 1)[:1]
    return actions[0], [*(one for one in sentences if one not in choice), *opening]
