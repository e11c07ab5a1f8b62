"""usersim judge."""

import argparse
import sys
from contextlib import redirect_stdout

from usersim.cli.flags import add_calibration_flag, add_settings, given_settings
from usersim.cli.output import Status, tell
from usersim.cli.scores import correct, present
from usersim.settings.flags import Group


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "It needs only the run's folder, and keeps its criteria. Earlier verdicts stay in results.jsonl."
    )
    add = parser.add_argument
    add("path", metavar="RUN", help="a folder that `usersim run` wrote")
    add(
        "--protocol", choices=("strict", "minimal"), help="judge under this one, whichever the agent was told"
    )
    add_settings(parser, Group.JUDGES, Group.MODELS, only=["concurrency"])
    add_calibration_flag(parser)
    add("--json", action="store_true", default=False, help="print the report as JSON")


def execute(args: argparse.Namespace) -> Status:
    from usersim import api
    from usersim.cli.progress import ProgressBar
    from usersim.record.folder import RunFolder

    if args.calibration:
        from usersim.calibration.fitted import read_calibration

        read_calibration(args.calibration)  # so that a bad file stops it before anything is paid for
    try:
        with redirect_stdout(sys.stderr), ProgressBar() as bar:
            run = api.judge(args.path, **given_settings(args), progress=bar.update)
    except KeyboardInterrupt:
        tell("Interrupted. The same command judges the rest, and the cache holds what was paid for.")
        return Status.INTERRUPTED
    summary = run.report()
    correct(summary, [RunFolder(run.path)], args.calibration)
    return present(summary, as_json=args.json)
