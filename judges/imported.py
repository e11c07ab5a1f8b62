"""The scores that another harness gave an episode."""

from collections.abc import Iterator

from judges.outcome import cite
from usersim.record.events import Acted, Ended
from usersim.record.log import Log
from usersim.record.results import Verdict

_FULL = 0.99
"""Above this, the benchmarks count a task as solved."""


def original(log: Log) -> Iterator[Verdict]:
    for score in log.started.original:
        why = score.why or "the source gives no reason"
        yield Verdict(metric=score.metric, value=score.value, why=why, evidence=cite(log.of(Ended)))
    for ended in log.of(Ended):
        if (given := ended.score) and given.value is not None:
            why, evidence = given.why or "the server gives no reason", cite([ended])
            yield Verdict(metric=given.metric, value=given.value, why=why, evidence=evidence)
            yield Verdict(metric="benchmark_success", value=given.value > _FULL, why=why, evidence=evidence)
    if log.started.is_chat:  # nothing tells its questions from its other messages
        return
    asked = [acted for acted in log.of(Acted) if acted.action and acted.action.action == "ask_user"]
    yield Verdict(metric="questions", value=len(asked), why=f"asked {len(asked)}", evidence=cite(asked))
