"""Runs of MobileWorld (Kong et al.) and KnowU-Bench (Chen et al.), as a run of ours."""

import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from judges.panel import Panel, built_in
from usersim.blocking import wait
from usersim.interop.importers import Imported, LeftOut
from usersim.interop.importers.mobileworld_events import (
    SCORE,
    briefing_of,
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
from usersim.spec.screen import Screen

_MAX_IMAGE_BYTES = 20_000_000
_MAX_NAME_BYTES = 100
_PNG = b"\x89PNG\r\n\x1a\n"
_WARNING = (
    f"Imported from MobileWorld's harness, whose own score is {SCORE}. "
    "Metrics that need the phone's effects or the user's hidden profile are null."
)


def convert(source: Path, out: Path) -> Imported:
    left_out: LeftOut = []
    episodes: list[_Episode] = []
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
            episodes.append(_Episode(planned, attempt, left_out))
    header = Header(
        created=datetime.now(UTC).isoformat(timespec="seconds"),
        versions={"usersim": version("phone-usersim")},
        settings=RunSettings(
            agents=tuple(dict.fromkeys(episode.planned.agent for episode in episodes)),
            user="the source's",
            device=ev.IMPORTED,
            judges={judge.name: str(judge.version) for judge in built_in(imported=True)},
        ),
        warnings=(_WARNING,),
    )
    with writing(out, header, [episode.planned for episode in episodes]) as writer:
        wait(_write(episodes, writer))
    return Imported(len(episodes), "episode", left_out, "usersim view {out}")


@dataclass
class _Episode:
    planned: Planned
    attempt: Attempt
    left_out: LeftOut
    screen: Screen | None = field(default=None, init=False)

    def note(self, why: str, step: int = 0) -> None:
        self.left_out.append((self.planned.id + (f", step {step}" if step else ""), why))

    def events(self, files: EpisodeWriter) -> list[ev.Event]:
        steps = [step for step in self.attempt.steps if isinstance(step, dict)]
        if odd := len(self.attempt.steps) - len(steps):
            self.note(f"{odd} of its entries are not steps")
        score = original_score(self.attempt.result)
        if score.value is None:
            self.note(f"the source has no {'score' if steps else 'steps or score'}, so the score is missing")
            if not steps:
                return []
        briefing = briefing_of(self.attempt.goal)
        person = Profile(id=self.planned.profile, name=self.planned.profile)
        case = Case(
            task=self.planned.task,
            family="general",
            profile=person,
            sessions=(BoundScene(goal=briefing.goal),),
        )
        events: list[ev.Event] = [
            ev.Started(case=case, device=ev.IMPORTED, original=(score,)),
            ev.Briefed(briefing=briefing, vault={}),
        ]
        for number, (step, following) in enumerate(zip(steps, [*steps[1:], {}], strict=False), 1):
            events += self._seen(number, step, files)
            events += step_events(number, step, following, partial(self.note, step=number))
        last = next((event for event in reversed(events) if isinstance(event, ev.Acted)), None)
        events += spent(self.attempt.tokens, self.planned.agent, len(steps))
        if ended := ending(last, scored=score.value is not None):
            events.append(ended)
        for seq, event in enumerate(events):
            event.seq = seq
        return events

    def _seen(self, number: int, step: dict[str, Any], files: EpisodeWriter) -> Iterator[ev.Event]:
        png = self._screenshot(number, step)
        size = struct.unpack(">II", png[16:24]) if png else self.attempt.screen
        if self.screen is None or (png and size != self.screen.size):
            self.screen = Screen(app="", elements=(), size=size, tree_missing=True)
            yield ev.Observed(step=number, screen=self.screen)
        if png:
            yield ev.Pictured(step=number, image=files.image(number, png))

    def _screenshot(self, number: int, step: dict[str, Any]) -> bytes:
        folder = self.attempt.screenshots
        if folder is None or not folder.is_dir():
            return b""
        theirs = step["step"] if isinstance(step.get("step"), int) else number
        path = next(folder.glob(f"[!.]*-0-{theirs}.png"), None)  # macOS adds hidden namesakes
        if path is None or not path.is_file():
            self.note("the source has no screenshot", number)
            return b""
        png = path.read_bytes() if path.stat().st_size <= _MAX_IMAGE_BYTES else b""
        if not png.startswith(_PNG) or len(png) < 24:
            self.note(f"{path.name} is not a PNG of at most {_MAX_IMAGE_BYTES:,} bytes", number)
            return b""
        return png


async def _write(episodes: list[_Episode], writer: RunWriter) -> None:
    for episode in episodes:
        files = writer.episode(episode.planned.id)
        if events := episode.events(files):
            files.write(events)
            writer.add(await Panel(built_in(imported=True)).score(episode.planned.id, Log(events)))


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
