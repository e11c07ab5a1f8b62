"""The simulated user's misreading is not the agent's failure: a verdict that may turn on it is left open."""

from judges.outcome import cite
from usersim.record.events import Spoke
from usersim.record.log import Log
from usersim.record.results import Verdict
from usersim.spec.meaning import Claim, is_so

UNREAD = "unread"
"""The claims that no judge model can settle, since the user would have answered otherwise."""


def may_have_proposed(spoke: Spoke) -> bool:
    """Whether a turn that the user could not read was a proposal of what the task is about."""
    doubt = f"step {spoke.step}, which the user could not read, was a proposal"
    return not spoke.turn.understood and is_so(
        Claim(UNREAD, (("turn", str(spoke.seq)),), doubt, (spoke.seq,))
    )


def unless_misread(log: Log, verdict: Verdict, failed: bool) -> Verdict:
    """Opens a failure that follows a turn which the user could not read, or guessed at."""
    doubtful = [spoke for spoke in log.of(Spoke) if spoke.turn.guessed or not spoke.turn.understood]
    if not (failed and doubtful) or verdict.stands:
        return verdict
    return Verdict(
        metric=verdict.metric,
        value=None,
        open="user",
        why=f"open, since the user could not read step {doubtful[0].step}; as it stands: {verdict.why}",
        evidence=tuple(sorted({*verdict.evidence, *cite(doubtful)})),
    )
