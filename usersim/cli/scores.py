"""How `run`, `judge` and `report` end: scores are corrected, gated and printed, and set the exit status."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from usersim.cli.output import Status, show, show_json, tell
from usersim.record.folder import LABELS, RunFolder
from usersim.report.export import write_junit
from usersim.report.gates import CHANGES, Requirement, check
from usersim.report.summary import is_complete
from usersim.report.terminal import render
from usersim.report.text import plain
from usersim.spec.errors import InputError


def correct(summary: dict[str, Any], folders: Sequence[RunFolder], calibration: str | None) -> None:
    """Adds corrected rates to the summary, if there is anything to correct them by."""
    if calibration or any((folder.path / LABELS).exists() for folder in folders):
        from usersim.calibration.corrections import add_corrections

        add_corrections(summary, folders, calibration)


def requirements(
    texts: Sequence[str] | None, junit: str | None, baseline: RunFolder | None
) -> list[Requirement]:
    if junit and not texts:
        raise InputError("--junit writes the outcome of --require, and none was given")
    required = [Requirement.parse(text) for text in texts or ()]
    if not baseline and (one := next((one for one in required if one.metric in CHANGES), None)):
        raise InputError(f"--require {one.text!r}: needs --baseline, the run to compare with")
    return required


def gate(summary: dict[str, Any], required: Sequence[Requirement], junit: str | None) -> None:
    """Adds `requirements` to the summary."""
    if required:
        summary["requirements"] = check(required, summary)
    if junit:
        write_junit(summary["requirements"], destination(junit))


def present(summary: dict[str, Any], *, as_json: bool, resume: str = "", details: bool = False) -> Status:
    """`resume` is the command that would finish the run, where it is known."""
    if as_json:
        show_json(summary)
    else:
        show(render(summary, details=details))
        # Not wrapped, so that it can be pasted.
        print("", *map(plain, _next_steps(summary, resume, details)), sep="\n")
    return conclude(summary, aloud=as_json)


def conclude(summary: dict[str, Any], *, aloud: bool) -> Status:
    """`aloud` names unmet requirements on stderr, for when stdout is meant for a program."""
    unmet = [row for row in summary.get("requirements", ()) if not row["passed"]]
    for row in unmet if aloud else ():
        tell(plain(f"FAILED {row['requirement']} for {row['agent']}: {row['why']}"))
    return Status.FAILED if unmet else Status.COMPLETE if is_complete(summary) else Status.INCOMPLETE


def destination(name: str) -> Path:
    path = Path(name).expanduser()
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _next_steps(summary: dict[str, Any], resume: str, details: bool) -> list[str]:
    agents = summary["agents"].values()
    imported = {run["path"] for run in summary["runs"] if run["device"] == "imported"}
    judge, play = [], []
    for agent in agents:
        episodes, run = agent["episodes"], shlex.quote(agent["run"])
        # Resuming also repeats the judging, but is refused once a judge's code has been mended.
        if unjudged := episodes["faults"]["judge"]:
            judge.append(
                f"Next, once the judge works (name every judge again): usersim judge {run} --judge ..."
            )
        elif "judge" in episodes["open_for"]:
            judge.append(f"Next, to settle the open verdicts: usersim judge {run} --judge MODEL")
        if episodes["scored"] + unjudged < episodes["planned"] and agent["run"] not in imported:
            command = resume or f"the same `usersim run` with --out {run}"
            play.append(f"Next, to play what is missing: {command}")
    if judge or play:
        return judge[:1] + play[:1]
    paths = [run["path"] for run in summary["runs"]]
    view = f"Next, to see what happened: {shlex.join(['usersim', 'view', *paths])}"
    if all(agent["builtin"] for agent in agents):
        return ["To test a model: usersim run --agent MODEL --user MODEL --limit 12", view]
    if resume:  # the run has just been played
        return [view]
    aim = "every figure" if details else "every figure (or --details, to read them)"
    return [f"Next, for {aim}: {shlex.join(['usersim', 'report', *paths, '--json'])}"]
