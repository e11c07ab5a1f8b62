"""usersim calibrate."""

import argparse
from typing import get_args

from usersim.calibration.labels import Scale
from usersim.cli.output import Status, show, show_json, tell


def configure(parser: argparse.ArgumentParser) -> None:
    parser.argument_default = argparse.SUPPRESS
    parser.epilog = (
        "Both files have the columns item, rater and label, and optionally criterion and group; or a column for "
        "each rater. They may be CSV, TSV, JSON Lines or xlsx. Exports of Label Studio, Argilla and Google "
        "Forms are read as they are. LABELS alone gives the people's agreement."
    )
    add = parser.add_argument
    add(
        "labels",
        nargs="?",
        default=None,
        metavar="LABELS",
        help="people's labels; with --run, stored in the run",
    )
    add("--run", metavar="RUN", help="compare the judges of this run with its labels")
    add("--verdicts", metavar="FILE", help="compare any judge's verdicts; `rater` names the judge")
    add("--item", action="append", metavar="COL[,COL]", help="the columns of LABELS that name an item")
    add("--rater", metavar="COL", help="the column that names the rater")
    add(
        "--label",
        action="append",
        metavar="COL[,COL]",
        help="the columns of labels: criteria, or raters if none is named",
    )
    add("--scale", type=str.lower, choices=get_args(Scale), help="what the labels are (default: nominal)")
    add(
        "--epsilon", type=float, help="the judge's allowance in the alternative annotator test (default: 0.2)"
    )
    add("--seed", type=int, metavar="N", help="of resampling and cross-validation (default: 0)")
    add("--width", type=float, metavar="W", help="the wanted width of a rate's interval (default: 0.1)")
    add("--model-rater", action="store_true", help="with --run: a model wrote LABELS, so they are not human")
    add(
        "--improve",
        metavar="NAME",
        help="with --run, --judge and --save: improve this criterion from its labels",
    )
    add("--judge", metavar="MODEL", help="the judge model that --improve teaches and tests")
    add("--judge-param", action="append", metavar="KEY=VALUE", help="a parameter of that model; repeatable")
    add(
        "--save",
        metavar="FILE",
        help="with --run: write a calibration for `report`, or the improved criterion",
    )
    add("--json", action="store_true", default=False, help="print the result as JSON")
    add("--html", metavar="FILE", help="also write one page, with a confusion matrix and a reliability plot")


def execute(args: argparse.Namespace) -> Status:
    from usersim.calibration.calibrate import calibrate
    from usersim.calibration.report.terminal import render

    result = calibrate(**{name: value for name, value in vars(args).items() if name not in ("json", "typed")})
    for warning in result["warnings"]:
        tell(f"Warning: {warning}")
    if args.json:
        for line in result["read"]:
            tell(line)
        show_json(result)
    else:
        show(render(result))
    return Status.COMPLETE
