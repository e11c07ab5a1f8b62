"""The progress of a run, on stderr."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Self

from rich import progress as bars
from rich.console import Console

from usersim.cli.output import tell

if TYPE_CHECKING:
    from usersim.engine.runner import Progress


class ProgressBar:
    """Says how much was reused, and on a terminal draws a bar that is gone when the run ends."""

    def __init__(self) -> None:
        self.path: Path | None = None
        """The run's folder, once the run has begun."""
        self._task: bars.TaskID | None = None
        self._bar = bars.Progress(
            bars.BarColumn(),
            bars.MofNCompleteColumn(),
            bars.TextColumn("episodes"),
            bars.TimeRemainingColumn(),
            bars.TextColumn("{task.description}", style="yellow"),
            console=Console(stderr=True, markup=False, emoji=False, highlight=False),
            transient=True,
            disable=not sys.stderr.isatty(),
        )

    def update(self, progress: "Progress") -> None:
        if self._task is None:
            self.path = progress.path
            if progress.reused:
                tell(f"Resuming: reused {progress.reused} of {progress.total} episodes.")
            self._task = self._bar.add_task("", total=progress.total, completed=progress.done)
            self._bar.start()
        if progress.stopped:
            tell(f"Stopped, with the rest pending: {progress.stopped}")
        faults = f"faults: {progress.faults}" if progress.faults else ""
        self._bar.update(self._task, completed=progress.done, description=faults)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self.path:
            self._bar.stop()
