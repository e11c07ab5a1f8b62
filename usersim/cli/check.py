"""usersim check."""

import argparse
from dataclasses import asdict

from usersim.check.problems import Problem
from usersim.check.suite import Report, check
from usersim.cli.flags import names
from usersim.cli.output import Status, show_json, tell
from usersim.report.text import plain
from usersim.spec.suite import SUITES

_NAMED = 8


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="*", metavar="PATH", help="tasks, profiles, folders or ids (default: all bundled)")
    add(
        "--profile",
        action="extend",
        type=names,
        default=[],
        help="who plays the tasks: a name, a file, seed:17 or seed:1-50; repeatable (default: all bundled)",
    )
    add("--suite", choices=SUITES, default="standard", help="the bundled tasks (default: standard)")
    add("--tool-map", metavar="FILE", help="an assistant's tools (default: tools.yaml beside the tasks)")
    add("--json", action="store_true", help="the counts, `problems` and `errors` as one object")


def execute(args: argparse.Namespace) -> Status:
    report = check(args.paths, args.profile, args.tool_map, args.suite)
    status = Status.BAD_INPUT if report.errors else Status.FAILED if report.problems else Status.COMPLETE
    for error in report.errors:
        tell(f"usersim: {error}")
    if args.json:
        data = asdict(report)
        for problem in data["problems"]:
            del problem["kind"]
        show_json({"ok": status == Status.COMPLETE, **data})
    else:
        for problem in report.problems:
            print(plain(_described(problem), lines=True), end="\n\n")
        if report.unplayed:
            print(f"{_count(report.unplayed, 'native task')} read but not played: that takes --device adb.")
        print(_summary(report))
    return status


def _described(problem: Problem) -> str:
    who = ", ".join(problem.personas[:_NAMED])
    more = f" and {len(problem.personas) - _NAMED} more" if len(problem.personas) > _NAMED else ""
    twins = f", twin {', '.join(problem.twins)}" if problem.twins else ""
    cause = problem.cause.replace("\n", "\n    ")
    return f"{problem.file}{twins}{f', for {who}{more}' if who else ''}\n  {problem.rule}: {cause}"


def _summary(report: Report) -> str:
    parts = []
    if report.tasks:
        played = f"{_count(report.episodes, 'episode')}, {_count(report.personas, 'persona')}"
        left_out = f"; {report.left_out} for none of them" if report.left_out else ""
        parts.append(f"{_count(report.tasks, 'task')} ({played}{left_out})")
    if report.profiles:
        parts.append(_count(report.profiles, "profile"))
    found = [_count(len(report.problems), "problem")] if report.problems else []
    found += [_count(len(report.errors), "bad file")] if report.errors else []
    return f"Checked {' and '.join(parts) or 'nothing'}: {' and '.join(found) or 'all passed'}."


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
