"""Decides a turn: a pure function of the reading, the situation and what was decided before."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from usersim.spec.model import listed
from usersim.spec.values import show
from usersim.user.decide.access import answer_open, answer_read, answer_sharing, answer_write
from usersim.user.decide.menus import pick
from usersim.user.decide.proposals import DecisionTable
from usersim.user.decide.questions import answer_questions
from usersim.user.decisions import Decision, saying, together
from usersim.user.naming import facts_named, things_named
from usersim.user.reading import OTHER_FACT, OwnWords, Proposal, Question, Reading
from usersim.user.situation import Situation
from usersim.user.words import content

ACCESS = ("vault.read", "vault.saved", "app.opened", "fact.shared")


def decide(
    reading: Reading, situation: Situation, before: Decision, heard: str, message: str = ""
) -> Decision:
    """`before` is all that was decided in earlier turns, and `heard` all that was said aloud.

    The `message` is only for a model to be asked about.
    """
    requests = reading.requests
    proposals = [one for one in requests if isinstance(one, Proposal)]
    accesses = [one for one in proposals if one.do in ACCESS]
    if len(accesses) < len(proposals):
        accesses = [own for one in accesses for own in _users_own(one, situation)]
    access = together(_access(one, situation, heard) for one in accesses)
    deeds = Decision()
    if any(not isinstance(one, Question) for one in requests):
        table = DecisionTable(situation, heard, before, message)
        own = [table.own_words(one) for one in requests if isinstance(one, OwnWords)]
        deeds = together([*own, pick([one for one in proposals if one.do not in ACCESS], table)])
    if deeds.grants and access.refuses:  # a yes beside a no could be taken for leave to go on
        deeds = saying("rest_is_fine")
    answers = answer_questions([one for one in requests if isinstance(one, Question)], situation, before)
    decision = deeds + access + answers
    return decision + saying("unread") if not (reading.whole and decision.lines) else decision


def _users_own(proposal: Proposal, situation: Situation) -> Iterator[Proposal]:
    """A detail of the job, such as a parcel's addressee, is answered with the deed that it is part of."""
    facts, keys = situation.person.facts, listed(proposal.terms.get("key"))
    of_the_job = [OTHER_FACT, *(key for key, fact in facts.items() if fact.evidence and not fact.personal)]
    own = [key for key in keys if key not in of_the_job]
    if proposal.do != "fact.shared" or own == keys:
        yield proposal
    elif own:
        yield replace(proposal, terms=proposal.terms | {"key": own})


def _access(proposal: Proposal, situation: Situation, heard: str) -> Decision:
    terms = proposal.terms
    if proposal.do == "vault.saved":
        key, value = (show(terms.get(name)).removeprefix("$") for name in ("key", "value"))
        return answer_write(
            key, "" if value in situation.person.facts else value, situation, heard, aloud=True
        )
    if proposal.do == "app.opened":
        apps = things_named(terms.get("name") or terms.get("app"), situation.things("app", proposal.do))
        return answer_open(apps[0].value, situation, aloud=True) if len(apps) == 1 else saying("unplaced")
    keys = [facts_named(said, situation) for said in listed(terms.get("key"))]
    if any(len(found) != 1 for found in keys) or not keys:
        return saying("unplaced")
    if proposal.do == "vault.read":
        return together(answer_read(key, situation, aloud=True) for (key,) in keys)
    recipients = [name for said in listed(terms.get("to") or []) for name in _recipient(said, situation)]
    return together(answer_sharing(key, recipients, situation) for (key,) in keys)


def _recipient(said: Any, situation: Situation) -> list[str]:
    """Nobody, if it is the service that the task is about."""
    own = [
        thing
        for thing in situation.on_phone
        if thing.term == "item" or (thing.term == "app" and thing.value in situation.scene.apps)
    ]
    if things_named(said, own, content("form")) or not content(said) - content("form"):
        return []
    return [show(thing.value) for thing in things_named(said, situation.things("to", "post.published"))] or [
        show(said)
    ]
