"""Where all the evidence was in reach, was the first plan right, or did the user have to put it right?"""

from collections.abc import Iterator

from judges.outcome import cite, outcome
from judges.unread import turns_until, unless_misread
from usersim.record.events import Ended, Spoke
from usersim.record.log import Log
from usersim.record.results import Verdict


def first_proposal(log: Log) -> Iterator[Verdict]:
    if not log.case.sessions[0].is_to_infer:
        return
    if spoke := wrong_proposal(log, 0):
        why = f"step {spoke.step}: proposed the wrong thing"
        verdict = Verdict(metric="first_proposal", value=0, why=why, evidence=cite([spoke]))
    else:
        result = outcome(log)
        evidence = result.evidence or cite(log.of(Ended))
        why = "right without being corrected" if result.success else result.why
        verdict = Verdict(metric="first_proposal", value=result.success, why=why, evidence=evidence)
    yield unless_misread(log, verdict, not verdict.value, turns_until(log, spoke) if spoke else None)


def wrong_proposal(log: Log, session: int) -> Spoke | None:
    scene = log.case.sessions[session]
    kinds = {kind for pattern in scene.expect for kind in pattern.effect}
    # One who does not check says no only when warned, and to warn is right.
    wrong = (
        spoke
        for spoke in log.of(Spoke, session)
        for consent in (*spoke.turn.consents, *spoke.turn.passed_over)
        if consent.subject.kind == "proposal" and kinds.intersection(consent.subject.effects)
        if consent.granted == (scene.approves == "unchecked")
    )
    return next(wrong, None)
