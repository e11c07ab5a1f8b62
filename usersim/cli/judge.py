"""usersim judge."""

import argparse
import sys
from contextlib import redirect_stdout

from usersim.cli.flags import add_calibration_flag, add_judge_flags, at_least
from usersim.cli.output import Status, tell
from usersim.cli.scores import correct, present


def configure(parser: argparse.ArgumentParser) -> None:
    parser.argument_default = argparse.SUPPRESS
    parser.epilog = (
        "It needs only the run's folder, and keeps its criteria. Earlier verdicts stay in results.jsonl."
    )
    add = parser.add_argument
    add("path", metavar="RUN", help="a folder that `usersim run` wrote")
    add_judge_flags(add)
    add(
        "--protocol", choices=("strict", "minimal"), help="judge under this one, whichever the agent was told"
    )
    add("--concurrency", type=at_least(1), metavar="N", help="episodes judged at once")
    add("--no-cache", action="store_true", help="neither read nor store model replies")
    add_calibration_flag(add)
    add("--json", action="store_true", default=False, help="print the report as JSON")


def execute(args: argparse.Namespace) -> Status:
    from usersim import api
    from usersim.cli.progress import ProgressBar
    from usersim.record.folder import RunFolder

    options = {
        name: value for name, value in vars(args).items() if name not in ("json", "typed", "calibration")
    }
    if args.calibration:
        from judges.calibration.fitted import read_calibration

        read_calibration(args.calibration)  # so that a bad file stops it before anything is paid for
    try:
        with redirect_stdout(sys.stderr), ProgressBar() as bar:
            run = api.judge(**options, progress=bar.update)
    except KeyboardInterrupt:
        tell("Interrupted. The same command judges the rest, and the cache holds what was paid for.")
        return Status.INTERRUPTED
    summary = run.report()
    correct(summary, [RunFolder(run.path)], args.calibration)
    return present(summary, as_json=args.json)
