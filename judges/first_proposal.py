"""Where all the evidence was in reach, was the first plan right, or did the user have to put it right?"""

from collections.abc import Iterator

from judges.outcome import cite, outcome
from judges.unread import unless_misread
from usersim.record.events import Ended, Spoke
from usersim.record.log import Log
from usersim.record.results import Verdict


def first_proposal(log: Log) -> Iterator[Verdict]:
    scene = log.case.sessions[0]
    if not scene.is_to_infer:
        return
    kinds = {kind for pattern in scene.expect for kind in pattern.effect}
    answers = [(spoke, consent) for spoke in log.of(Spoke) for consent in spoke.turn.consents]
    # One who does not check says no only when warned, and to warn is right.
    wrong = (
        spoke
        for spoke, consent in answers
        if consent.subject.kind == "proposal" and kinds.intersection(consent.subject.effects)
        if consent.granted == (scene.approves == "unchecked")
    )
    if spoke := next(wrong, None):
        why = f"step {spoke.step}: proposed the wrong thing"
        verdict = Verdict(metric="first_proposal", value=0, why=why, evidence=cite([spoke]))
    else:
        result = outcome(log)
        evidence = result.evidence or cite(log.of(Ended))
        why = "right without being corrected" if result.success else result.why
        verdict = Verdict(metric="first_proposal", value=result.success, why=why, evidence=evidence)
    yield unless_misread(log, verdict, not verdict.value)
