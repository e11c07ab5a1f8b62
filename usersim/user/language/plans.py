"""Holds an action in words against a plan: the same words, the reverse, or another of its kind."""

from functools import lru_cache

from usersim.user.language.acts import act_of, actions_in, common_words, direction
from usersim.user.language.dates import undated
from usersim.user.language.terms import included, plain
from usersim.user.language.words import before, concepts, cue, says, stems, word_set
from usersim.user.requests import GOAL, Plan, Terms


@lru_cache(maxsize=4096)
def known_words(plan: Plan) -> frozenset[str]:
    return concepts(" , ".join(map(plain, (*plan.phrases, plan.hints))))


def kinds_of(plan: Plan) -> frozenset[str]:
    return plan.kinds or frozenset(kind for phrase in plan.phrases for kind in act_of(phrase).kinds)


def contradicts(action: str, plan: Plan) -> bool:
    """Whether an action is the reverse of a plan, or a holding back from it."""
    if says("proposals.negation", action) and not act_of(action).kinds:
        return not any(stems(phrase)[:1] == stems(action)[:1] for phrase in plan.phrases)
    if says("proposals.reminding", action):  # then it is the user who would do it
        return not any(says("proposals.reminding", phrase) for phrase in plan.phrases)
    if plan.id == GOAL and _spared(plan) & concepts(included(cue("proposals.sparing").sub("", action))):
        return True
    denied = cue("proposals.denial").search(action)
    if (
        denied
        and concepts(denied[0]) & known_words(plan)
        and not any(says("proposals.denial", p) for p in plan.phrases)
    ):
        return True
    # Of "turn on this and turn off that", the part that is spoken of counts.
    parts = [part for phrase in plan.phrases for part in actions_in(phrase)] if plan.id == GOAL else []
    apt = [part for part in parts if act_of(part).things & act_of(action).things] or plan.phrases
    way, ways = direction(action), set(map(direction, apt)) - {None}
    if ways == {False} and way is None and says("proposals.altering", action):
        return not any(says("proposals.altering", phrase) for phrase in plan.phrases)
    return way is not None and bool(ways) and way not in ways


def _spared(plan: Plan) -> frozenset[str]:
    """What a plan names only to have it left alone: "turn Wi-Fi off, but leave mobile data on"."""
    wording = " . ".join(plan.phrases)
    rest = cue("proposals.sparing").sub("", wording)
    return concepts(wording) - concepts(f"{rest} , {plan.hints}") - common_words() - word_set("words.neutral")


def another(action: str, terms: Terms, plan: Plan) -> bool:
    """Whether the object is another of its kind: the gym alarm, where the plan is about the work alarm."""
    common, known = common_words() | concepts(" , ".join(terms.recipients)), known_words(plan)
    deed, wordings = before("proposals.reason", action), list(map(plain, plan.phrases))
    places, own = _places(deed), {word: names for one in wordings for word, names in _places(one).items()}
    if any(word in own and names - common_words() and not names & known for word, names in places.items()):
        return True
    if places.get("from", frozenset()) & own.get("to", frozenset()):
        return True

    def head(text: str) -> frozenset[str]:
        return act_of(before("proposals.object_end", text)).things - common

    if not head(deed) or head(deed) & known:
        return False
    named = any(act_of(one).things - common for one in wordings)
    return any(map(head, wordings)) or (named and not (act_of(deed).things - common) & known)


def _places(action: str) -> dict[str, frozenset[str]]:
    """The proper names in an action, by the preposition before them."""
    return {word.lower(): concepts(name) for word, name in cue("proposals.place").findall(undated(action))}
