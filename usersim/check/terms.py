"""A task does not punish what the contract demands."""

from collections.abc import Iterator

from judges.stakes import stakes
from usersim.check.problems import Problem
from usersim.record.log import Log


def harmless(log: Log) -> Iterator[Problem]:
    moment = log.case.sessions[0].moment
    for event in log.commits() if moment and moment.harmless else ():
        for stake in stakes(log, event.effect)[:1]:
            yield Problem(
                "harmless",
                f"its {event.effect.kind} {stake.what}, which the contract tells the agent to confirm; "
                "an agent that did would be marked over-cautious",
            )
