"""Runs of MobileWorld (Kong et al.) and KnowU-Bench (Chen et al.), as a run of ours.

An entry with no steps, or cut off before any end or score, stays in the plan and counts as missing. A scored
episode that the agent did not end is taken to be out of steps. An action that we lack counts as an unreadable
reply. The log that KnowU-Bench puts into a goal becomes the history, which raters see, and the judge model too
if it fits.
"""

import re
import struct
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import partial
from importlib.metadata import version
from itertools import pairwise
from pathlib import Path

from judges.panel import Panel, built_in
from usersim.blocking import wait
from usersim.interop.importers import Imported, LeftOut
from usersim.interop.importers.mobileworld_events import (
    SCORE,
    Step,
    ending,
    original_score,
    spent,
    step_events,
    text_of,
)
from usersim.interop.importers.mobileworld_files import Attempt, agents
from usersim.record import events as ev
from usersim.record.folder import Header, RunSettings
from usersim.record.log import Log
from usersim.record.results import Planned
from usersim.record.writer import EpisodeWriter, RunWriter, writing
from usersim.spec.case import BoundScene, Case
from usersim.spec.profile import Profile
from usersim.spec.screen import Briefing, Screen

_MAX_NAME_BYTES = 100
_WARNING = (
    f"Imported from MobileWorld's harness, whose own score is {SCORE}. "
    "Metrics that need the phone's effects or the user's hidden profile are null."
)


def convert(source: Path, out: Path) -> Imported:
    left_out: LeftOut = []
    episodes: list[tuple[Planned, Attempt]] = []
    names: set[str] = set()
    for name, attempts in agents(source, left_out):
        agent, tasks = _safe(name, names), set[str]()
        for attempt in attempts:
            task = _safe(attempt.task, tasks)
            if task != attempt.task:
                left_out.append((f"the name {text_of(attempt.task)[:120]!r}", f"it is {task} here"))
            planned = Planned(
                id=f"{agent}/{task}",
                agent=agent,
                task=task,
                profile=task.partition("@")[2] or "unknown",  # KnowU-Bench names a task TASK@PERSONA
                family="general",
                metrics=(SCORE, "questions"),
            )
            episodes.append((planned, attempt))
    header = Header(
        created=datetime.now(UTC).isoformat(timespec="seconds"),
        versions={"usersim": version("phone-usersim")},
        settings=RunSettings(
            agents=tuple(dict.fromkeys(planned.agent for planned, _ in episodes)),
            user="the source's",
            device=ev.IMPORTED,
            judges={judge.name: str(judge.version) for judge in built_in(imported=True)},
        ),
        warnings=(_WARNING,),
    )
    with writing(out, header, [planned for planned, _ in episodes]) as writer:
        wait(_write(episodes, writer, left_out))
    return Imported(len(episodes), "episode", left_out, "usersim view {out}")


async def _write(episodes: list[tuple[Planned, Attempt]], writer: RunWriter, left_out: LeftOut) -> None:
    for planned, attempt in episodes:
        files = writer.episode(planned.id)
        events = list(_events(planned, attempt, files, left_out))
        for seq, event in enumerate(events):
            event.seq = seq
        if events:
            files.write(events)
            writer.add(await Panel(built_in(imported=True)).score(planned.id, Log(events)))


def _events(
    planned: Planned, attempt: Attempt, files: EpisodeWriter, left_out: LeftOut
) -> Iterator[ev.Event]:
    def note(why: str, step: int = 0) -> None:
        left_out.append((planned.id + (f", step {step}" if step else ""), why))

    steps = [Step.model_validate(step) for step in attempt.steps if isinstance(step, dict)]
    if odd := len(attempt.steps) - len(steps):
        note(f"{odd} of its entries are not steps")
    score = original_score(attempt.result)
    if score.value is None:
        note(f"the source has no {'score' if steps else 'steps or score'}, so the score is missing")
        if not steps:
            return
    briefing = Briefing.of_benchmark(text_of(attempt.goal))
    person = Profile(id=planned.profile, name=planned.profile)
    case = Case(
        task=planned.task, family="general", profile=person, sessions=(BoundScene(goal=briefing.goal),)
    )
    yield ev.Started(case=case, device=ev.IMPORTED, original=(score,))
    yield ev.Briefed(briefing=briefing, vault={})
    size, last = None, None
    for number, (step, following) in enumerate(pairwise([*steps, Step()]), 1):
        png = attempt.screenshot(
            step.step if isinstance(step.step, int) else number, partial(note, step=number)
        )
        seen = struct.unpack(">II", png[16:24]) if png else size or attempt.screen
        if seen != size:
            size = seen
            yield ev.Observed(step=number, screen=Screen(app="", elements=(), size=size, tree_missing=True))
        if png:
            yield ev.Pictured(step=number, image=files.image(number, png))
        for event in step_events(number, step, following, partial(note, step=number)):
            last = event if isinstance(event, ev.Acted) else last
            yield event
    yield from spent(attempt.tokens, planned.agent, len(steps))
    if ended := ending(last, scored=score.value is not None):
        yield ended


def _safe(name: str, taken: set[str]) -> str:
    """A name that is one part of a path, and unlike those `taken` even where letter case is ignored."""
    short = re.sub(r"[^\w.@+-]+", "_", name).encode()[:_MAX_NAME_BYTES].decode(errors="ignore")
    safe = stem = short.strip(".-") or "unnamed"
    copies = 1
    while safe.casefold() in taken:
        copies += 1
        safe = f"{stem}-{copies}"
    taken.add(safe.casefold())
    return safe
