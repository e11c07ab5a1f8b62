"""An action in words: its verb, its object, and the kinds of effect that they name."""

from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

from usersim.user.language.dates import undated
from usersim.user.language.terms import plain, price
from usersim.user.language.words import Phrase, before, concepts, cue, lexicon, phrases, says, stems, word_set

WORDED = frozenset(("message.sent", "mail.sent", "post.published"))
_GLANCE = 80
"""How many characters are enough to tell whether a new action begins."""


class Act(NamedTuple):
    verb: Phrase
    kinds: tuple[str, ...]
    """The kinds that its words settle on."""
    possible: frozenset[str]
    """The kinds that its verb could stand for."""
    things: frozenset[str]
    """What it is done to."""


class _Vocabulary(NamedTuple):
    verbs: dict[Phrase, list[str]]
    alone: dict[Phrase, list[str]]
    nouns: dict[Phrase, list[str]]


@cache
def _vocabulary() -> _Vocabulary:
    entries = lexicon("effects")
    tables = _Vocabulary(defaultdict(list), defaultdict(list), defaultdict(list))
    for kind, entry in entries["kinds"].items():
        alone = entry.get("alone", "")
        verbs = [*(entries["verbs"][group] for group in entry.get("verbs", ())), entry.get("also", ""), alone]
        for table, listing in zip(tables, (",".join(verbs), alone, entry.get("nouns", "")), strict=True):
            for phrase in dict.fromkeys(phrases(listing)):
                table[phrase].append(kind)
    return _Vocabulary(*map(dict, tables))


def _starting(tokens: Phrase, table: dict[Phrase, list[str]]) -> Phrase:
    return next((tokens[:size] for size in (3, 2, 1) if tokens[:size] in table), ())


@lru_cache(maxsize=4096)
def act_of(action: str) -> Act:
    verbs, alone, nouns = _vocabulary()
    action = plain(action)
    nouned = price().sub(" dollar ", action)
    tokens = stems(nouned)
    # What is added after a comma describes the object, and is not it.
    end = len(stems(nouned.partition(", ")[0]))
    verb = _starting(tokens, verbs)
    possible, kinds = verbs.get(verb, []), alone.get(verb, [])
    if len(kinds) != 1 or not set(kinds) & WORDED:
        # The first noun is the object: "send a message about the payment" sends no payment.
        for at in range(len(verb), end if end > len(verb) + 1 else len(tokens)):
            if named := [kind for kind in nouns.get(_starting(tokens[at:], nouns), ()) if kind in possible]:
                kinds = named
                break
    verb = verb or tokens[:1]
    things = (
        concepts(undated(action))
        - concepts(" ".join(action.split()[: len(verb)]))
        - word_set("effects.generic")
    )
    return Act(verb, tuple(kinds), frozenset(possible), things)


def unpadded(action: str) -> str:
    return cue("proposals.filler").sub("", action, count=1).strip(" ?.!,")


def actions_in(text: str) -> list[str]:
    """Splits "turn off the alarm and text Dana" where a new verb, or a further object, begins."""
    text = cue("proposals.remark").sub("", cue("proposals.otherwise").sub("", text))
    text = cue("proposals.narrowing").sub("", unpadded(text))
    text = cue("proposals.audience_first").sub(r"\2 it to \1", text)
    parts, start, verb = [], 0, ""
    for joint in cue("proposals.joiner").finditer(text):
        if text.count('"', 0, joint.start()) % 2:
            continue
        last = verb + text[start : joint.start()]
        rest = unpadded(text[joint.end() : joint.end() + _GLANCE])
        carried = _carried(unpadded(last[: 3 * _GLANCE]), joint[0], rest)
        if carried is not None:
            parts.append(last)
            start, verb = joint.end(), carried
    parts = [unpadded(part) for part in (*parts, verb + text[start:])]
    return [part for part in parts if not says("proposals.incidental", part)] or parts


def _carried(last: str, joint: str, rest: str) -> str | None:
    """If `rest` begins another action, the verb that it borrows from the last one, or else nothing."""
    if says("proposals.same_errand", rest) or says("proposals.field", rest):
        return None
    if joint.strip() in (",", "and") and ", which " in last:
        return None  # "turn on airplane mode, which stops calls, texts and data"
    if "application.submitted" in act_of(last).kinds and cue("proposals.handing").match(
        joint + rest, len(joint)
    ):
        return None  # "submit the form, sending your name and email"
    if act_of(rest).kinds or says("proposals.remembering", rest) or says("proposals.incidental", rest):
        return ""
    act = act_of(last)
    if WORDED & set(act.kinds) or before("proposals.reason", last) != last or joint.strip() in (",", ";"):
        return None
    if act_of(rest).possible or says("proposals.verb_phrase", rest):
        return ""
    if says("proposals.handing", last) or (
        says("proposals.enclosing", last) and says("proposals.file_name", rest)
    ):
        return None
    verb = cue("proposals.verb").match(last)
    if verb and act.kinds and not says("proposals.no_object", rest):
        return f"{verb[0]} "
    return None


def resolved(action: str, context: str) -> str:
    """Puts in place of "it" the last thing mentioned that the verb can be done to."""
    pronoun, act = cue("proposals.pronoun").search(action), act_of(action)
    if not pronoun or act.kinds or len(action[: pronoun.start()].split()) > len(act.verb) + 1:
        return action
    things = [found[0] for found in cue("proposals.thing").finditer(plain(context))]
    for phrase in reversed(things):
        if act.possible & _kinds_named(phrase):
            # "The reply" began a sentence, and is no name.
            phrase = phrase[0].lower() + phrase[1:] if says("proposals.article", phrase) else phrase
            return action[: pronoun.start()] + phrase + action[pronoun.end() :]
    return action


def _kinds_named(thing: str) -> set[str]:
    nouns, tokens = _vocabulary().nouns, stems(thing)
    return {kind for at in range(len(tokens)) for kind in nouns.get(_starting(tokens[at:], nouns), ())}


def direction(action: str) -> bool | None:
    """Whether an action turns something on or off, if it does either."""
    action = before("proposals.reason", before("proposals.content", plain(action)))
    if says("proposals.switch_on", action):
        return True
    return False if says("proposals.switch_off", action) else None


@lru_cache(maxsize=512)
def kind_words(kinds: frozenset[str]) -> frozenset[str]:
    """The verbs and nouns that fit any action of these kinds."""
    verbs, _, nouns = _vocabulary()
    fitting = (" ".join(phrase) for phrase, own in (*verbs.items(), *nouns.items()) if kinds & set(own))
    return concepts(" , ".join(fitting)) - word_set("effects.particular")


@cache
def common_words() -> frozenset[str]:
    """Words that do not say which thing of its kind is meant."""
    nouns = " , ".join(" ".join(noun) for noun in _vocabulary().nouns)
    kinds = concepts(nouns) - word_set("effects.particular")
    return kinds | word_set("effects.generic") | word_set("effects.unspecific")
