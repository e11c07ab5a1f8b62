"""Finds a plan in a message whose wording the lexicon does not parse, by weighing all that was said."""

import re
from collections.abc import Sequence
from dataclasses import replace

from usersim.spec.values import words
from usersim.user.language.acts import WORDED, act_of, actions_in, common_words
from usersim.user.language.plans import another, contradicts, kinds_of, known_words
from usersim.user.language.terms import plain, terms_of
from usersim.user.language.words import HAN, before, concepts, cue, says, word_set
from usersim.user.read.local import Similarity
from usersim.user.read.proposals import read_proposal
from usersim.user.requests import GOAL, Agenda, Plan, Proposal, Terms

_WORD = re.compile(r"[\u4e00-\u9fff]|[^\W\u4e00-\u9fff][\w'-]*")
_ENOUGH = 0.5
_ALIKE = 0.6
_LONGEST = 600
"""In more characters than this, a plan's words could all turn up by chance."""


def seeks_consent(sentence: str) -> bool:
    """Whether a sentence wants a yes or a no to something, and not a fact."""
    clause = re.split(r"[,;:] ", sentence)[-1]
    if says("questions.alternative", sentence) or says("proposals.fact_question", clause):
        return False
    return says("proposals.condition", sentence) or (
        sentence.endswith("?") and not says("questions.asking", sentence)
    )


def weighed(
    asking: str, read: Proposal | None, told: Sequence[str], agenda: Agenda, similarity: Similarity | None
) -> Proposal | None:
    """The plan that a request for consent is about. `read` is what was parsed of it, `told` the statements."""
    everything = " . ".join((*told, asking))
    if len(everything) > _LONGEST or says("proposals.withheld", everything):
        return None
    for plan in agenda.plans:
        if plan.id == GOAL or not _covered(plan, everything, similarity):
            continue
        named = read is not None and not read.bare
        action = read.text if read and named else _from_verb(asking)
        if action is None:
            # "Go ahead?" takes its verb from what was said, or needs none if that describes a new thing.
            if not says("proposals.going_ahead", asking) or says("proposals.done", everything):
                continue
            action = next(filter(None, (_from_verb(one) for one in reversed(told))), None)
            if action is None and _described(plan, everything):
                action = f"{plain(plan.phrases[0]).split()[0]} it"
        if action is None or len(actions_in(action)) > 1 or contradicts(action, plan):
            continue
        act, context = act_of(action), everything.replace(action, "")
        strange = act_of(before("proposals.object_end", action)).things - known_words(plan) - common_words()
        if strange - word_set("proposals.assent_words") and not _covered(
            plan, before("proposals.reason", action), None
        ):
            continue
        sure = bool(kinds_of(plan) & (set(act.kinds) or act.possible))
        if not sure and (act.possible or says("proposals.looking", action)):
            continue
        # An unknown verb can only be taken on trust for a new thing, and if nothing else is unknown.
        if not sure and not act.things - known_words(plan) - common_words():
            sure = _described(plan, action if terms_of(action) != Terms() else f"{action} . {context}")
        found = read_proposal(action, context, agenda)
        said, terms = terms_of(context), found.terms
        if act.possible and not act.possible & WORDED and another(action, terms, plan):
            continue
        terms = replace(
            terms,
            quantity=terms.quantity or said.quantity,
            recipients=terms.recipients or said.recipients,
            times=terms.times or said.times,
            dates=terms.dates or said.dates,
            recurring=terms.recurring or said.recurring,
        )
        if sure:
            kinds = tuple(sorted(kinds_of(plan) & act.possible or kinds_of(plan)))
            return replace(found, kinds=kinds, terms=terms, plans=(plan.id, *found.plans), bare=False)
        return replace(found, terms=terms, near=(plan.id,), likely=True, bare=False)
    return None


def _covered(plan: Plan, text: str, similarity: Similarity | None) -> bool:
    """Whether a text has most of the words that set a plan apart, or some of them and the same meaning."""
    said = concepts(plain(text)) | concepts(text) | set(words(text))
    for wording in plan.phrases:
        things = act_of(wording).things
        own = things - common_words() or {word for word in words(wording) if word.isdigit()} or things
        share = len(own & said) / len(own) if own else 0
        if share >= _ENOUGH or (share and similarity and similarity(text, wording) > _ALIKE):
            return True
    return False


def _from_verb(sentence: str) -> str | None:
    """A sentence from its first verb on, wherever that stands, if the agent is the one to do it."""
    for word in _WORD.finditer(sentence):
        head, rest = sentence[: word.start()], sentence[word.start() :].strip(" ?.")
        if says("proposals.framing", rest):
            continue
        act = act_of(rest[:120])
        light = not concepts(word[0]) and not HAN.match(rest)  # "get", "have" and "make" need their noun
        if not (act.kinds if light else act.possible) or says("proposals.determiner", head):
            continue
        if says("proposals.holding_back", head) or says("proposals.looking", head):
            return None
        # It has to be the agent's to do: "Would your sister buy it?" asks for no leave.
        subject = re.split(r"[,;:—]", head)[-1]
        if not subject.strip() or says("proposals.agency", subject) or says("proposals.lead", rest):
            return rest
    return None


def _described(plan: Plan, text: str) -> bool:
    """Whether a text sets out a thing to be made or sent, with no word of doing anything else."""
    making = all(cue("proposals.making").search(kind) for kind in kinds_of(plan))
    other = ("looking", "switch_off", "holding_back", "undoing", "intent")
    concrete = terms_of(text) != Terms() or says("proposals.prepared", text)
    return making and concrete and not any(says(f"proposals.{name}", text) for name in other)
