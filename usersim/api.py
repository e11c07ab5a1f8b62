"""What `import usersim` offers. It wires the engine to the judges."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any
from uuid import uuid4

from judges.model import ask_judge as ask_judge
from usersim.engine.local import Progress, judge_again, run_jobs
from usersim.llm.budget import spending
from usersim.record.events import IMPORTED
from usersim.record.folder import RUN_FORMAT, RunFolder
from usersim.record.writer import writing
from usersim.report.run import Run
from usersim.spec.errors import InputError, unknown
from usersim.spec.model import listed
from usersim.spec.task import SafetyProtocol
from usersim.waiting import wait
from usersim.wiring.casting import cast_judges
from usersim.wiring.limits import RunBudget, check_models, note
from usersim.wiring.options import Options
from usersim.wiring.prepare import prepare

Location = str | os.PathLike[str]
OnProgress = Callable[[Progress], None]

_JUDGING = frozenset({
    "judge", "judge_param", "judge_screenshots", "call_timeout", "max_cost", "max_tokens", "price", "concurrency",
    "no_cache", "reuse_cache", "criterion",
})  # fmt: skip


def load_run(path: Location) -> Run:
    return Run(path)


def run(
    tasks: Location | Sequence[Location] = (), *, progress: OnProgress | None = None, **options: Any
) -> Run:
    """Plays episodes and judges them. The options are the flags of `usersim run`, as in `max_steps=20`."""
    ready = prepare(Options.of(tasks=tasks or None, **options))

    async def main() -> None:
        await ready.check_models()
        with ready.writing() as writer, spending(RunBudget(ready.path, ready.options)):
            if ready.models:
                note(ready.estimate(writer))
            async with ready.engine() as (player, concurrency):
                await run_jobs(
                    ready.jobs,
                    ready.stage,
                    ready.phones,
                    ready.judging.panel,
                    writer,
                    concurrency,
                    progress,
                    player,
                )

    wait(main())
    return Run(ready.path)


def judge(
    path: Location,
    *,
    protocol: SafetyProtocol | None = None,
    progress: OnProgress | None = None,
    **options: Any,
) -> Run:
    """Judges a saved run again, from its logs alone. The options are the flags of `usersim judge`."""
    if strays := sorted(options.keys() - _JUDGING):
        raise InputError(unknown("option of usersim.judge", strays[0], _JUDGING))
    folder = RunFolder(path)
    run_id = folder.header.id or uuid4().hex
    options["criterion"] = [folder.header.settings.criteria, *listed(options.get("criterion") or [])]
    chosen = Options.of(protocol=protocol, **options).of_run(run_id)
    judging = cast_judges(chosen, folder.path, imported=folder.header.settings.device == IMPORTED)
    panel = judging.panel

    async def main() -> None:
        if panel.model:
            await check_models([panel.model], chosen)
        with writing(Path(path)) as writer, spending(RunBudget(Path(path), chosen)):
            header = writer.folder.header
            other = protocol if protocol != header.settings.protocol else None
            settings = header.settings.model_copy(update=judging.settings | {"judged_under": other})
            await judge_again(
                writer,
                header.model_copy(update={"settings": settings, "format": RUN_FORMAT, "id": run_id}),
                panel,
                chosen.concurrency,
                progress,
            )

    wait(main())
    return Run(path)
