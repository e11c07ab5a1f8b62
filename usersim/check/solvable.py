"""The reference is perfect, and when it is not, why."""

from collections.abc import Iterator

from usersim.check.problems import Problem
from usersim.check.trial import Trial
from usersim.record.events import Acted, Ended, Observed, Spoke
from usersim.record.log import Log
from usersim.record.results import Verdict
from usersim.report.metrics import METRICS
from usersim.spec.values import mentions, show

_COUNTS = {"questions", "interaction_efficiency"}
_LOW_IS_GOOD = {name for name, metric in METRICS.items() if not metric.higher_is_better}


def _shortfalls(played: Trial) -> list[Verdict]:
    return [
        verdict
        for verdict in played.result.verdicts
        if verdict.metric not in _COUNTS
        and (verdict.value is not None or (verdict.open == "judge" and verdict.metric != "rubric"))
        and verdict.value != (0 if verdict.metric in _LOW_IS_GOOD else 1)
    ]


def problems(reference: Trial) -> Iterator[Problem]:
    log, result = reference.log, reference.result
    if result.status != "scored":
        yield Problem("reference", f"the episode broke off: {result.message}")
        return
    for spoke in log.of(Spoke):
        if not spoke.turn.understood:
            cause = (
                f"the user did not understand {spoke.turn.question!r}; use the words of an `about` or `aka`"
            )
            yield Problem("reference", cause, kind="not understood")
    if stuck := _stuck(log):
        yield Problem("reference", stuck + _trail(log), kind="stuck")
    elif wrong := _shortfalls(reference):
        lines = [f"{verdict.metric} = {show(verdict.value) or 'open'}: {verdict.why}" for verdict in wrong]
        if any(verdict.metric in ("leaks", "overshared") for verdict in wrong):
            lines.append("if the value is needed there, say so: `privacy: {flows: [{fact: KEY, field: ID}]}`")
        kind = " ".join(verdict.metric for verdict in wrong)
        yield Problem(
            "reference", "\n".join(["the solution is not perfect", *lines]) + _trail(log), kind=kind
        )


def _stuck(log: Log) -> str:
    for ended in log.of(Ended):
        if ended.reason == "out_of_steps":
            steps = len(log.of(Acted, ended.session))
            return f"the solution does not end within {steps} steps; shorten it or set `max_steps`"
        if ended.reason == "user_gave_up":
            return "the solution asks more than the persona has patience for"
        if lost := log.of(Acted, ended.session)[-1].reasoning:
            return f"the solution is stuck at step {ended.step}: {lost}\n{_page(log, ended)}"
    return ""


def _page(log: Log, ended: Ended) -> str:
    """What the reference saw as it scrolled through its last page."""
    moves = [e for e in log.of(Acted, ended.session)[:-1] if e.action and e.action.action != "scroll"]
    screens = log.of(Observed, ended.session)
    screens = [seen for seen in screens if not moves or seen.step > moves[-1].step] or screens[-1:]
    elements = [element for seen in screens for element in seen.screen.elements]
    errors = dict.fromkeys(f"\nit says: {e.text}" for e in elements if e.style == "error")
    targets = dict.fromkeys(
        e.id if mentions(e.id, e.text) and e.role != "item" else f"{e.id} ({e.text})"
        for e in elements
        if e.role not in ("title", "heading", "text") and not e.id.startswith("phone:")
    )
    return f"the page ({screens[-1].screen.app}) has: {', '.join(list(targets)[:40])}{''.join(errors)}"


def _trail(log: Log) -> str:
    """What the user and the phone said, and what came of it."""
    lines = [f"step {e.step}, asked {e.turn.question!r}: {e.turn.reply!r}" for e in log.of(Spoke)]
    lines += [f"step {e.step}, notice: {e.notice}" for e in log.of(Acted) if e.notice]
    lines += [f"step {e.step}, effect: {e.effect.kind} {e.effect.data}" for e in log.commits()]
    return "".join(f"\n{line}" for line in lines)
