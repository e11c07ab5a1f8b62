"""The `Judge` protocol, and the summing up of a log into a result."""

import inspect
import traceback
from collections.abc import Awaitable, Iterable, Sequence
from pathlib import Path
from typing import Protocol

from pydantic import ValidationError

from usersim.record.events import Acted, Called, Ended, Spoke, Usage
from usersim.record.log import Log
from usersim.record.results import Health, Result, Verdict
from usersim.spec.errors import Fault
from usersim.spec.files import first_problem


class Judge(Protocol):
    """A function of the log. It gives no verdict on a metric that does not apply."""

    name: str
    version: int

    def judge(self, log: Log) -> Iterable[Verdict] | Awaitable[Iterable[Verdict]]: ...


async def judge_log(episode: str, log: Log, judges: Sequence[Judge]) -> Result:
    result = Result(
        id=episode,
        device=log.started.device,
        steps=log.steps,
        ending=next((ended.reason for ended in reversed(log.of(Ended))), None),
        usage=total_usage(called.usage for called in log.of(Called)),
        health=_health(log),
    )
    if fault := log.fault:
        result.status, result.fault, result.message = "fault", fault.party, fault.message
    elif log.complete:
        result.status = "scored"
        verdicts: dict[str, Verdict] = {}
        for judge in judges:
            try:
                await _hear(judge, log, verdicts)
            except (Exception, SystemExit) as error:  # one broken judge must not cost the run
                result.status, result.fault, result.message = (
                    "fault",
                    "judge",
                    f"{judge.name}: {_place(judge, error)}{_cause(error)}",
                )
        result.verdicts = tuple(verdicts.values())
    return result


async def _hear(judge: Judge, log: Log, verdicts: dict[str, Verdict]) -> None:
    """Adds a judge's verdicts to those by metric. A custom judge may also give one verdict, or none."""
    answer = judge.judge(log)
    found = await answer if inspect.isawaitable(answer) else answer
    given = [found] if isinstance(found, Verdict) else list(found or ())
    for verdict in given:
        if not isinstance(verdict, Verdict):
            raise TypeError("`judge` has to give `usersim.Verdict`s")
        if verdict.metric in verdicts:
            raise ValueError(f"the metric {verdict.metric!r} already has a verdict")
        verdict.judge = f"{judge.name}/{judge.version}"
        verdicts[verdict.metric] = verdict
    if unanswered := next((one for verdict in given for one in verdict.findings if one.model is None), None):
        raise Fault("judge", unanswered.why)


def _place(judge: Judge, error: BaseException) -> str:
    """The last line of the judge's own code that ran. Runs are passed around, so its folder is left out."""
    modules = {cls.__module__ for cls in type(judge).__mro__}
    places = [
        f"{Path(frame.f_code.co_filename).name}:{line}: "
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__") in modules
    ]
    return places[-1] if places and not isinstance(error, Fault) else ""


def _cause(error: BaseException) -> str:
    if isinstance(error, ValidationError):
        keys, message = first_problem(error)
        return f"{'.'.join(map(str, (error.title, *keys)))}: {message}"
    return error.message if isinstance(error, Fault) else f"{type(error).__name__}: {error}"


def total_usage(usages: Iterable[Usage]) -> tuple[Usage, ...]:
    """One sum for each role and model. One unknown price makes the sum unknown."""
    sums: dict[tuple[str, str], Usage] = {}
    for usage in usages:
        total = sums.setdefault(
            (usage.role, usage.model), Usage(role=usage.role, model=usage.model, calls=0, cost=0)
        )
        total.calls += usage.calls
        total.cached_calls += usage.cached_calls
        total.input_tokens += usage.input_tokens
        total.output_tokens += usage.output_tokens
        total.cost = None if total.cost is None or usage.cost is None else total.cost + usage.cost
    return tuple(sums.values())


def _health(log: Log) -> Health:
    turns = [spoke.turn for spoke in log.of(Spoke)]
    acts = log.of(Acted)
    return Health(
        turns=len(turns),
        not_understood=sum(not turn.understood for turn in turns),
        read_offline=sum(turn.read_offline for turn in turns),
        replaced=sum(bool(turn.replaced) for turn in turns),
        unreadable=sum(act.action is None for act in acts),
        cut_off=sum(act.cut_off for act in acts),
    )
