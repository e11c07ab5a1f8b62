"""What `import usersim` offers. It wires the engine to the judges."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any
from uuid import uuid4

from usersim.blocking import wait
from usersim.engine.runner import Progress, judge_again, run_jobs
from usersim.llm.budget import spending
from usersim.prepare.budget import RunBudget, note, with_models
from usersim.prepare.judges import judging_of
from usersim.prepare.run import prepare
from usersim.record.events import FOREIGN
from usersim.record.folder import RUN_FORMAT, RunFolder
from usersim.record.writer import writing
from usersim.report.run import Run
from usersim.settings.flags import Group
from usersim.settings.model import Settings
from usersim.spec.errors import InputError, unknown
from usersim.spec.model import listed
from usersim.spec.task import SafetyProtocol

Location = str | os.PathLike[str]
OnProgress = Callable[[Progress], None]

JUDGING = ("concurrency", *Settings.flags(Group.JUDGES, Group.MODELS))
"""The settings of judging a run again."""


def load_run(path: Location) -> Run:
    return Run(path)


def run(
    tasks: Location | Sequence[Location] = (), *, progress: OnProgress | None = None, **options: Any
) -> Run:
    """Plays episodes and judges them. The options are the flags of `usersim run`, as in `max_steps=20`."""
    ready = prepare(Settings.of(tasks=tasks or None, **options))
    at_once = min(ready.settings.concurrency, len(ready.jobs)) if ready.settings.engine == "local" else 1

    async def main() -> None:
        with ready.writing() as writer, spending(RunBudget(ready.path, ready.settings)):
            if ready.models:
                note(ready.estimate(writer))
            async with ready.engine() as (player, score, concurrency):
                await run_jobs(ready.jobs, player, ready.devices, score, writer, concurrency, progress)

    wait(with_models(ready.models, ready.settings, at_once, main))
    return Run(ready.path)


def judge(
    path: Location,
    *,
    protocol: SafetyProtocol | None = None,
    progress: OnProgress | None = None,
    **options: Any,
) -> Run:
    """Judges a saved run again, from its logs alone. The options are the flags of `usersim judge`."""
    if strays := sorted(options.keys() - {*JUDGING}):
        raise InputError(unknown("option of usersim.judge", strays[0], JUDGING))
    folder = RunFolder(path)
    run_id = folder.header.id or uuid4().hex
    options["criterion"] = [folder.header.settings.criteria, *listed(options.get("criterion") or [])]
    chosen = Settings.of(protocol=protocol, **options).of_run(run_id)
    judging = judging_of(chosen, folder.path, imported=folder.header.settings.device in FOREIGN)
    panel = judging.panel

    async def main() -> None:
        with writing(Path(path)) as writer, spending(RunBudget(Path(path), chosen)):
            header = writer.folder.header
            other = protocol if protocol != header.settings.protocol else None
            settings = header.settings.model_copy(update=judging.recorded | {"judged_under": other})
            await judge_again(
                writer,
                header.model_copy(update={"settings": settings, "format": RUN_FORMAT, "id": run_id}),
                panel.score,
                chosen.concurrency,
                progress,
            )

    wait(with_models([panel.model] if panel.model else [], chosen, chosen.concurrency, main))
    return Run(path)
