"""usersim sample."""

import argparse
import shlex
from pathlib import Path

from usersim.calibration.labelling.queue import LabelQueue
from usersim.calibration.labelling.sheet import check_destination, write_sheet
from usersim.calibration.labelling.studio import interface_path, write_tasks
from usersim.cli.flags import at_least_one
from usersim.cli.output import Status
from usersim.record.folder import RunFolder
from usersim.report.text import plain
from usersim.spec.errors import InputError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "The sheet shows no verdict and no agent's name. The run records what was drawn, and how."
    add = parser.add_argument
    add("run", metavar="RUN", help="a folder that `usersim run` wrote")
    add(
        "--out",
        required=True,
        metavar="FILE",
        help="the sheet to write: .csv, .xlsx, or .json for Label Studio",
    )
    add("-n", type=at_least_one, default=50, metavar="N", help="how many episodes (default: 50)")
    add("--seed", type=int, default=0, help="the same seed draws the same episodes (default: 0)")
    add("--doubtful", action="store_true", help="where the judge model could not tell or contradicts a rule")
    add("--criterion", action="append", default=[], metavar="NAME", help="ask this alone; repeatable")
    add("--rater", default="", metavar="NAME", help="fill in the rater's name")


def execute(args: argparse.Namespace) -> Status:
    queue, out = LabelQueue(RunFolder(args.run)), Path(args.out).expanduser()
    check_destination(out)
    items = (queue.doubtful if args.doubtful else queue.sample)(args.n, args.seed, args.criterion)
    if not items and args.doubtful and queue.folder.header.settings.judge:
        print("Nothing is doubtful, so no sheet was written.")
        return Status.COMPLETE
    if not items:
        cause = "only a judge model has doubts, and it has none" if args.doubtful else "no episode has ended"
        raise InputError(f"{args.run}: nothing to label: {cause}")
    kind, asked = "doubtful" if args.doubtful else "random", sum(len(item.questions) for item in items)
    if out.suffix.lower() == ".json":
        write_tasks(items, out)
        filled, advice = (
            "EXPORT",
            f"Import it into Label Studio, with {interface_path(out)} as the labelling interface.",
        )
    else:
        write_sheet(items, out, args.rater)
        filled, advice = str(out), "Answer each with yes, no or unsure under `label`, from the top down."
    print(plain(f"Wrote {out}. Episodes: {len(items)} ({kind}). Questions: {asked}."))
    print(plain(advice))
    print(plain(f"Next: {shlex.join(['usersim', 'calibrate', filled, '--run', args.run])}"))
    return Status.COMPLETE
