"""The simulated user's misreading is not the agent's failure: a verdict that may turn on it is left open."""

import json
from collections.abc import Sequence

from judges.outcome import cite
from usersim.record.events import Called, Event, Spoke, Turn
from usersim.record.log import Log
from usersim.record.results import Verdict
from usersim.spec.case import Case
from usersim.spec.meaning import Claim, is_so

UNREAD = "unread"
"""The claims that no judge model can settle, since the user would have answered otherwise."""
READ_RIGHTLY = "read_rightly"
_MOST_EARLIER = 2


def may_have_proposed(spoke: Spoke) -> bool:
    """Whether a turn that the user could not read was a proposal of what the task is about."""
    doubt = f"step {spoke.step}, which the user could not read, was a proposal"
    return not spoke.turn.understood and is_so(
        Claim(UNREAD, (("turn", str(spoke.seq)),), doubt, (spoke.seq,))
    )


def may_have_asked(log: Log, spoke: Spoke) -> bool:
    """Whether the agent asked for the facts that a turn is on record for."""
    doubt = f"step {spoke.step}, which the user misread, asked for {', '.join(spoke.turn.asked)}"
    return not _is_misread(log, spoke) or is_so(
        Claim(UNREAD, (("asked", str(spoke.seq)),), doubt, (spoke.seq,))
    )


def unless_misread(log: Log, verdict: Verdict, failed: bool, among: list[Spoke] | None = None) -> Verdict:
    """Opens a failure that follows a turn which the user could not read, guessed at or read wrongly."""
    if not failed or verdict.stands:
        return verdict
    turns = log.of(Spoke) if among is None else among
    doubtful = [spoke for spoke in turns if spoke.turn.guessed or not spoke.turn.understood]
    first = doubtful[0] if doubtful else next((spoke for spoke in turns if _is_misread(log, spoke)), None)
    if first is None:
        return verdict
    mishap = "could not read" if doubtful else "misread"
    return Verdict(
        metric=verdict.metric,
        value=None,
        open="user",
        why=f"open, since the user {mishap} step {first.step}; as it stands: {verdict.why}",
        evidence=tuple(sorted({*verdict.evidence, *cite([first, *doubtful])})),
    )


def turns_until(log: Log, failure: Event) -> list[Spoke]:
    """What the user made of a later message cannot have caused it."""
    return [spoke for spoke in log.of(Spoke) if spoke.seq <= failure.seq]


def _is_misread(log: Log, spoke: Spoke) -> bool:
    """Whether a check finds fault with what the user's model made of a message."""
    is_by_model = any(one.step == spoke.step and one.usage.role == "user" for one in log.of(Called))
    if not (is_by_model and spoke.turn.reading) or spoke.turn.read_offline:
        return False
    turns = [one.turn for one in log.of(Spoke, spoke.session) if one.seq <= spoke.seq]
    about = tuple(reading_to_check(log.case, spoke.session, turns).items())
    return not is_so(Claim(READ_RIGHTLY, about, f"the user read step {spoke.step} rightly", (spoke.seq,)))


def reading_to_check(case: Case, session: int, turns: Sequence[Turn]) -> dict[str, str]:
    """The texts by which the reading of the last turn is checked."""
    *earlier, turn = turns[-1 - _MOST_EARLIER :]
    scene, facts = case.sessions[session], case.facts(session)
    at_issue = dict.fromkeys((*scene.needs, *turn.asked))
    texts = {
        "request": scene.goal,
        "facts": "; ".join(f"{key}: {facts[key].about}" for key in at_issue if key in facts),
        "earlier": "\n".join(f"Assistant: {one.question}\nPerson: {one.reply}" for one in earlier),
        "message": turn.question,
        "noted": json.dumps(turn.reading, ensure_ascii=False),
    }
    return {name: text for name, text in texts.items() if text}
