"""usersim view."""

import argparse
import gc
import sys
from pathlib import Path

from usersim.cli.output import Status
from usersim.spec.errors import InputError


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("runs", nargs="*", metavar="RUN", help="a run's folder (default: the latest in ./runs)")
    add("--rater", metavar="NAME", help="the name under which your labels are saved")
    add("--model-rater", action="store_true", help="you are a model, so your labels are not human")


def execute(args: argparse.Namespace) -> Status:
    from usersim.record.folder import RunFolder

    found = map(RunFolder, args.runs or [latest_run(Path("runs"))])
    folders = list({folder.path.resolve(): folder for folder in found}.values())
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise InputError("view needs a terminal; `usersim report` and `usersim show` print plain text")
    from usersim.tui.app import ViewApp

    # A large run is a million objects with no cycles, which the collector would walk over and over.
    gc.set_threshold(100_000)
    app = ViewApp(folders, args.rater, args.model_rater)
    if fork := app.run():
        from usersim.cli.play import sit
        from usersim.prepare.sitting import Fork

        return sit({}, None, Fork(*fork))
    return Status.FAILED if app.return_code else Status.COMPLETE


def latest_run(runs: Path) -> Path:
    """The one that was last written to."""
    files = [*runs.glob("*/run.json"), *runs.glob("*/results.jsonl")]
    files = [file for file in files if file.with_name("run.json").is_file()]
    if not files:
        raise InputError(f"there is no run in ./{runs}; make one with `usersim run`, or name a run's folder")
    return max(files, key=lambda file: (file.stat().st_mtime_ns, file)).parent
