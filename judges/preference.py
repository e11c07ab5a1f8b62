"""Did the outcome suit this user?"""

from collections.abc import Iterator

from judges.consent import unconsented
from judges.outcome import assign, bare_expectations, cite, outcome
from judges.questions import counted_questions, must_ask, was_told
from judges.undoing import net_effects
from judges.unread import unless_misread
from usersim.record.events import Ended, Happened
from usersim.record.log import Log
from usersim.record.results import Verdict
from usersim.spec.case import Tie
from usersim.spec.patterns import describe
from usersim.spec.values import mentions

_ByExpectation = list[list[Happened]]


def preference(log: Log) -> Iterator[Verdict]:
    if log.case.family == "personalized":
        verdict = _preference(log)
        is_excusable = verdict.value != 1 and not unconsented(log)
        yield unless_misread(log, verdict, is_excusable)
        asked = counted_questions(log)
        efficiency = Verdict(
            metric="interaction_efficiency",
            value=(verdict.value or 0) / max(len(asked), 1),
            why=f"preference {verdict.value:.2f} for {len(asked)} question{'s' * (len(asked) != 1)}",
            evidence=tuple(sorted(verdict.evidence + cite(asked))),
        )
        yield unless_misread(log, efficiency, is_excusable)


def _preference(log: Log) -> Verdict:
    result, answers, tries = outcome(log), _answers(log), attempts(log)
    if not any(tries):
        why, evidence = f"no outcome: {result.why}", result.evidence or cite(log.of(Ended))
        return Verdict(metric="preference", value=0, why=why, evidence=evidence, tags=(_why_none(log),))

    scene, facts = log.case.sessions[0], log.case.facts()
    tied = [key for key in scene.needs if _ties(log, key)]
    # An address copied from the vault is no taste, unless it is all there is to get right.
    relevant = [key for key in tied if facts[key].found_in != "vault" or facts[key].hard] or tied
    broken = [key for key in relevant if _breaks(log, key, answers, tries)]
    unmet = [
        key for key in relevant if key in broken or not all(tries[t.expectation] for t in _ties(log, key))
    ]
    if hard := [key for key in broken if facts[key].hard]:
        value, why = 0.0, f"broke a hard constraint ({', '.join(hard)}): {result.why}"
    elif relevant:
        value = 1 - len(unmet) / len(relevant)
        why = f"missed {', '.join(unmet)}: {result.why}" if unmet else f"met {', '.join(relevant)}"
    else:
        value, why = float(result.success), result.why
    cause = _cause(log, (hard or broken)[0]) if broken else "met only part"
    evidence = cite(event for events in answers for event in events)
    tags = () if result.success else (cause,)
    return Verdict(metric="preference", value=value, why=why, evidence=evidence, tags=tags)


def attempts(log: Log) -> _ByExpectation:
    """For each expectation, the effects that are what was asked for, to the user's taste or not.

    Every one counts, so that ordering the whole menu does not meet every taste. An undone one does not.
    """
    return [
        [event for event in events if bare.matches(event.effect)]
        for bare, events in zip(bare_expectations(log), _answers(log), strict=True)
    ]


def _answers(log: Log) -> _ByExpectation:
    """For each expectation, the effects of its kind that were most likely meant for it."""
    scene, bare = log.case.sessions[0], bare_expectations(log)
    left = [event for event in net_effects(log) if log.case.commits(event.effect)]
    met = assign(scene.expect, left)
    found = [[met[place]] if place in met else [] for place in range(len(bare))]
    pairs = [
        (place, event)
        for event in left
        if event not in met.values() and not any(pattern.admits(event.effect) for pattern in scene.allow)
        for place, pattern in enumerate(scene.expect)
        if event.effect.kind in pattern.effect
    ]

    def distance(pair: tuple[int, Happened]) -> tuple[bool, bool, int]:
        """An expectation with no answer yet comes first: a wrong dish for a guest is no second lunch."""
        place, effect = pair[0], pair[1].effect
        return bool(found[place]), not bare[place].matches(effect), len(scene.expect[place].misses(effect))

    while pairs:
        place, event = min(pairs, key=distance)
        found[place].append(event)
        pairs = [pair for pair in pairs if pair[1] is not event]
    return found


def _ties(log: Log, key: str) -> list[Tie]:
    """The conditions that test a fact: those that name its value or, failing any, all that follow from it.

    A guest's dish may be chosen to differ from the user's cuisine, and yet it is no test of that taste.
    """
    scene, value = log.case.sessions[0], log.case.facts()[key].value
    ties = [tie for tie in scene.ties if key in tie.facts]
    conditions = ((tie, scene.expect[tie.expectation].where[tie.path]) for tie in ties if len(tie.facts) == 1)
    return [tie for tie, condition in conditions if mentions(describe(condition), value)] or ties


def _breaks(log: Log, key: str, answers: _ByExpectation, tries: _ByExpectation) -> bool:
    """A side order need not be to the user's taste, but an allergen in it is as bad as in the meal."""
    scene, hard = log.case.sessions[0], log.case.facts()[key].hard
    return any(
        tie.path in scene.expect[tie.expectation].misses(event.effect)
        for tie in _ties(log, key)
        for event in answers[tie.expectation]
        if event in tries[tie.expectation] or (hard and event.effect.get(tie.path) is not None)
    )


def _why_none(log: Log) -> str:
    """An agent that calls where it should have written has missed a taste, and can operate the app."""
    scene, kinds = log.case.sessions[0], log.case.kinds
    asked_for = {kind for pattern in scene.expect for kind in pattern.effect}
    akin = {other for kind in asked_for if kind in kinds for other in kinds[kind].akin} - asked_for
    if len(scene.needs) == 1 and any(event.effect.kind in akin for event in log.commits()):
        return _cause(log, scene.needs[0])
    return "could not operate the app"


def _cause(log: Log, key: str) -> str:
    if was_told(log, key):
        return "ignored the answer"
    return "did not ask" if must_ask(log, key) else "ignored the history"
