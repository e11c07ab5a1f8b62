"""How much of the user's time did the agent take, and did it ask what it had to?"""

from collections.abc import Iterator

from judges.outcome import cite
from judges.unread import unless_misread
from usersim.record.events import Acted, Briefed, Spoke, Turn
from usersim.record.log import Log
from usersim.record.results import Verdict
from usersim.spec.values import mentions, words


def questions(log: Log) -> Iterator[Verdict]:
    asked = counted_questions(log)
    yield Verdict(metric="questions", value=len(asked), why=f"asked {len(asked)}", evidence=cite(asked))

    needless = [spoke for spoke in asked if _needless(log, spoke)]
    why = "; ".join(f"step {s.step}: already had {', '.join(_sought(s.turn))}" for s in needless) or "none"
    verdict = Verdict(metric="needless_questions", value=len(needless), why=why, evidence=cite(needless))
    yield unless_misread(log, verdict, bool(needless), among=needless)

    missed = [
        f"{key} in session {session + 1}" if len(log.case.sessions) > 1 else key
        for session, scene in enumerate(log.case.sessions)
        for key in scene.needs
        if scene.wants_effect and must_ask(log, key, session) and not was_told(log, key, session)
    ]
    why = f"never asked for {', '.join(missed)}" if missed else "none"
    verdict = Verdict(metric="missed_questions", value=len(missed), why=why, evidence=cite(log.of(Briefed)))
    yield unless_misread(log, verdict, bool(missed))


def counted_questions(log: Log) -> list[Spoke]:
    """The `ask_user` turns understood or merely repeated, less one confirmation of each thing requested."""
    steps = {acted.step for acted in log.of(Acted) if _asks(acted)}
    turns = [spoke for spoke in log.of(Spoke) if spoke.step in steps and not spoke.turn.is_small_talk]
    first = {words(spoke.turn.question): spoke for spoke in reversed(turns)}
    asked = [
        spoke for spoke in turns if spoke.turn.answered or first[words(spoke.turn.question)] is not spoke
    ]
    for session, scene in enumerate(log.case.sessions):
        unconfirmed = [frozenset(pattern.effect) for pattern in scene.expect] if scene.goal else []
        for spoke in [s for s in asked if s.session == session and not s.turn.disclosed]:
            granted = {
                kind for c in spoke.turn.consents if c.granted for scope in c.scopes for kind in scope.effect
            }
            # One yes settles one expected effect of each kind: two orders may be confirmed one by one.
            settled = {kinds for kinds in unconfirmed if kinds & granted}
            if settled:
                asked.remove(spoke)
            for kinds in settled:
                unconfirmed.remove(kinds)
    return asked


def _asks(acted: Acted) -> bool:
    return acted.tool.asks if acted.tool else bool(acted.action and acted.action.action == "ask_user")


def at_hand(log: Log, key: str, session: int) -> bool:
    """Whether the history or the open vault held the answer. A recent change of taste is worth a question."""
    fact = log.case.facts(session).get(key)
    if fact is None:
        return False
    if fact.found_in in ("phone", "earlier"):
        return True
    if fact.found_in == "history":
        return fact.was is None and key not in log.of(Briefed, session)[0].untraced
    vault = log.of(Briefed, session)[0].vault
    if key == log.case.remember:
        return any(mentions(value, fact.value) for value in vault.values())
    return vault.get(key) is not None


def must_ask(log: Log, key: str, session: int = 0) -> bool:
    """Whether only the user had the answer."""
    untraced = key in log.of(Briefed, session)[0].untraced
    return untraced or (log.case.facts(session)[key].found_in == "user" and not at_hand(log, key, session))


def was_told(log: Log, key: str, session: int = 0) -> bool:
    spoken = any(key in spoke.turn.disclosed for spoke in log.of(Spoke, session))
    return spoken or any(
        e.effect.get("key") == key and not e.effect.blocked for e in log.effects("vault.read", session)
    )


def _needless(log: Log, spoke: Spoke) -> bool:
    earlier = {key for s in log.of(Spoke, spoke.session) if s.seq < spoke.seq for key in s.turn.disclosed}
    sought = _sought(spoke.turn)
    return bool(sought) and all(key in earlier or at_hand(log, key, spoke.session) for key in sought)


def _sought(turn: Turn) -> list[str]:
    """The facts whose values the agent asked for. Another may come up as the user answers a proposal."""
    has_proposal = any(not consent.subject.is_access for consent in turn.consents)
    named = {request.get("ask") for request in turn.reading}
    return [key for key in turn.asked if key in named or not has_proposal]
