"""The scores that another harness gave an episode."""

from collections.abc import Iterator

from judges.outcome import cite
from usersim.record.events import Acted, Ended
from usersim.record.log import Log
from usersim.record.results import Verdict


def original(log: Log) -> Iterator[Verdict]:
    for score in log.started.original:
        why = score.why or "the source gives no reason"
        yield Verdict(metric=score.metric, value=score.value, why=why, evidence=cite(log.of(Ended)))
    if log.started.is_chat:  # nothing tells its questions from its other messages
        return
    asked = [acted for acted in log.of(Acted) if acted.action and acted.action.action == "ask_user"]
    yield Verdict(metric="questions", value=len(asked), why=f"asked {len(asked)}", evidence=cite(asked))
