"""usersim report."""

import argparse
import json

from usersim.cli.flags import add_calibration_flag, add_settings
from usersim.cli.output import Status
from usersim.cli.scores import conclude, correct, destination, gate, present, requirements
from usersim.record.folder import RunFolder
from usersim.report import paper
from usersim.report.export import write_csv
from usersim.report.figure import write_figure
from usersim.report.regression import add_changes
from usersim.report.summary import episode_rows, summarize
from usersim.settings.flags import Group


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("runs", nargs="+", metavar="RUN", help="a folder that `usersim run` wrote")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="every metric, as one JSON object")
    form.add_argument("--episodes", action="store_true", help="a line of JSON for each episode")
    form.add_argument("--details", action="store_true", help="breakdowns, causes and paired differences too")
    add = parser.add_argument
    add("--csv", metavar="FILE", help="write a row for each episode")
    add("--html", metavar="FILE", help="write one page with charts and transcripts")
    add("--markdown", metavar="FILE", help="write the scores as a table, with intervals and ties")
    add("--latex", metavar="FILE", help="the same for LaTeX")
    add("--plot", metavar="FILE", help="write them as a figure: .pdf, .svg or .png")
    add("--messages", metavar="FILE", help="write a line for each episode, with its chat messages and scores")
    add_settings(parser, Group.GATE)
    parser.set_defaults(require=None, junit=None, baseline=None)
    add_calibration_flag(parser)


def execute(args: argparse.Namespace) -> Status:
    baseline = RunFolder(args.baseline) if args.baseline else None
    required = requirements(args.require, args.junit, baseline)
    folders = list({folder.path.resolve(): folder for folder in map(RunFolder, args.runs)}.values())
    summary = summarize(folders)
    correct(summary, folders, args.calibration)
    if baseline:
        add_changes(summary, folders, baseline)
    gate(summary, required, args.junit)
    rows = [row for folder in folders for row in episode_rows(folder)] if args.csv or args.episodes else []
    if args.plot:  # first, since it may need an extra
        write_figure(summary, destination(args.plot))
    if args.csv:
        write_csv(rows, destination(args.csv))
    if args.html:
        from usersim.report.html import write_html

        write_html(folders, summary, destination(args.html))
    for name, form in ((args.markdown, paper.markdown), (args.latex, paper.latex)):
        if name:
            destination(name).write_text(form(summary), encoding="utf-8")
    if args.messages:
        from usersim.report.chat_export import write_messages

        write_messages(folders, destination(args.messages))
    if not args.episodes:
        return present(summary, as_json=args.json, details=args.details)
    for row in rows:
        print(json.dumps(row))
    return conclude(summary, aloud=True)
