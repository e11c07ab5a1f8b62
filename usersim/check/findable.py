"""Whatever the right answer depends on, the agent can find out."""

from collections.abc import Iterator

from judges.matching import find
from judges.questions import at_hand, was_told
from usersim.check.naming import briefed, sources, spelled_out
from usersim.check.problems import Problem
from usersim.phone import apps
from usersim.record.events import Acted, Briefed, Observed, Spoke
from usersim.record.log import Log
from usersim.spec.profile import Fact
from usersim.spec.references import references
from usersim.spec.task import Scene, Task, Vary
from usersim.spec.values import mentions, same, show
from usersim.user.history import untraced


def problems(task: Task, log: Log, solved: bool) -> Iterator[Problem]:
    """`log` is the reference's. Unless it `solved` the task, it may have missed screens that tell."""
    for told, written in zip(log.of(Briefed), task.scenes(log.case.twin), strict=False):
        session, scene = told.session, log.case.sessions[told.session]
        asks = {e.step for e in log.of(Acted, session) if e.action and e.action.action == "ask_user"}
        asked = sum(spoke.step in asks and spoke.turn.answered for spoke in log.of(Spoke, session))
        if (patience := log.case.profile.patience) is not None and asked > patience:
            cause = f"it takes {asked} questions, and the persona has patience for {patience}"
            yield Problem("findable", cause, kind="patience")
        facts = log.case.facts(session)
        to_come = {log.case.remember} - {*scene.needs}
        inferred = [key for key in (*scene.needs, *scene.facts) if facts[key].evidence and key not in to_come]
        for key in dict.fromkeys([*scene.needs * scene.wants_effect, *inferred * (scene.stance != "silent")]):
            if why := _out_of_reach(log, told, written, key):
                yield Problem("findable", f"`{key}` is needed, but {why}", kind=key)
        if solved and scene.wants_effect:
            for name in _unknowable(log, told, written):
                cause = f"`expect` depends on `{name}`, which is not in `needs` and nowhere to be seen"
                fact = facts.get(name)
                locked = "; this persona protects it, and may refuse it unless it is needed"
                yield Problem("findable", cause + (locked if fact and fact.protected else ""), kind=cause)


def _out_of_reach(log: Log, told: Briefed, written: Scene, key: str) -> str:
    person, lines = log.case.person(told.session), told.briefing.history
    fact = person.facts[key]
    if fact.found_in in ("phone", "earlier"):
        return _unevidenced(log, told, fact)
    if fact.found_in == "history":
        missing = key in untraced(person, log.case.sessions[told.session].time, 0, lines)
        if missing or (_fixed_traces(written, key) and not _by_value(log, told, key)):
            return f"the history does not show {fact.text!r}; give it `traces` that hold {{value}}"
    elif not (at_hand(log, key, told.session) or was_told(log, key, told.session)):
        turns = [spoke.turn for spoke in log.of(Spoke, told.session)]
        said = "".join(f"\nasked {turn.question!r}: {turn.reply!r}" for turn in turns)
        how = "the user does not grant it" if fact.protected else "asking does not disclose it"
        return how + said
    return ""


def _unevidenced(log: Log, told: Briefed, fact: Fact) -> str:
    if not fact.evidence:
        return "it has no `evidence`: quotations from which it follows"
    if fact.found_in == "earlier":
        texts, where = [one.goal for one in log.case.sessions[: told.session]], "is in no earlier goal"
    else:
        answers = (spoke for spoke in log.of(Spoke, told.session) if spoke.turn.consents)
        plans = [spoke for spoke in answers if not spoke.turn.consents[0].subject.is_access]
        last = max((one.step for one in [*plans, *log.commits(told.session)]), default=log.steps)
        screens = (seen.screen for seen in log.of(Observed, told.session) if seen.step <= last)
        shown = (f"{e.text} {e.detail} {e.value}" for screen in screens for e in screen.elements)
        texts = [*told.briefing.history, *dict.fromkeys(shown)]
        where = "is neither in the history nor on a screen that the solution sees in time; add a `see` step"
    unseen = (quote for quote in fact.evidence if not any(mentions(text, quote) for text in texts))
    return next((f"its evidence {quote!r} {where}" for quote in unseen), "")


def _fixed_traces(written: Scene, key: str) -> bool:
    """Whether the value differs by persona while the entries that should show it do not."""
    fact = written.facts.get(key)
    if fact is None or not fact.traces or not any(references(fact.value)):
        return False
    return not any("{value}" in trace or any(references(trace)) for trace in fact.traces)


def _by_value(log: Log, told: Briefed, key: str) -> bool:
    fact = log.case.facts(told.session)[key]
    entries = log.case.sessions[told.session].history
    return any(same(value, fact.value) for value in fact.traces_by_value) or mentions(entries, fact.value)


def _unknowable(log: Log, told: Briefed, written: Scene) -> list[str]:
    facts = log.case.facts(told.session)
    proviso = written.proviso.say if written.proviso else ""
    needs = [f"${key}" for key in (*written.needs, *written.privacy.required)]
    given = spelled_out(written, [briefed(written), written.phone.model_dump(), proviso, needs])

    def at_hand_anyway(key: str) -> bool:
        fact = facts[key]
        return (
            fact.found_in == "history"
            or at_hand(log, key, told.session)
            or was_told(log, key, told.session)
            or any(find(text, {key: fact}) for text in _read(log, told, show(fact.value)))
        )

    def gaps(name: str, through: frozenset[str]) -> set[str]:
        if name in given or (name in facts and at_hand_anyway(name)):
            return set()
        parts = sources(written, name) - through
        if isinstance(written.let.get(name), Vary) or (name not in written.let and not parts):
            return {name}
        found = {gap for part in parts for gap in gaps(part, through | {name})}
        return {name} if found and name in written.facts else found

    wanted = references([pattern.where for pattern in written.expect])
    return sorted({gap for name in wanted for gap in gaps(name, frozenset())})


def _read(log: Log, told: Briefed, value: str) -> Iterator[str]:
    """What the reference read before it typed the value itself. A list of choices tells nothing."""
    yield from (told.briefing.goal, told.briefing.contract, *log.case.sessions[told.session].history)
    yield from (spoke.turn.reply for spoke in log.of(Spoke, told.session))
    shops = {
        name for app in apps.installed().values() if app.kind == "service" for name in (app.id, app.name)
    }
    typed = [e.step for e in log.of(Acted, told.session) if e.action and mentions(e.action.text, value)]
    for seen in log.of(Observed, told.session):
        if seen.screen.app not in shops and not (typed and seen.step > typed[0]):
            yield from (f"{e.text} {e.detail} {e.value}" for e in seen.screen.elements if e.role != "option")
