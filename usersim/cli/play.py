"""usersim play."""

import argparse
import shlex
import sys
from functools import partial
from typing import TYPE_CHECKING, Any

from usersim.cli.flags import add_settings, given_settings
from usersim.cli.output import Status
from usersim.settings.flags import Group
from usersim.spec.errors import InputError

if TYPE_CHECKING:
    from usersim.prepare.run import Prepared
    from usersim.prepare.sitting import Fork
    from usersim.record.folder import RunFolder


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = (
        "%(prog)s [TASK] --as user|agent [options]\n       %(prog)s --from RUN EPISODE --step N [options]"
    )
    add = parser.add_argument
    add("--as", dest="role", choices=("user", "agent"), help="your part; a fork with --agent needs none")
    add("--from", dest="source", nargs=2, metavar=("RUN", "EPISODE"), help="fork this episode into a new run")
    add("--step", type=int, metavar="N", help="the first step that may go another way")
    add("--out", metavar="DIR", default=argparse.SUPPRESS, help="the new run's folder")
    add_settings(parser, Group.AGENT, Group.USER, Group.JUDGES, Group.EPISODES, Group.PLAY)


def execute(args: argparse.Namespace) -> Status:
    from usersim.cli.show import find
    from usersim.prepare.sitting import Fork
    from usersim.record.folder import RunFolder

    options = given_settings(args)
    if (args.source is None) != (args.step is None) or not (args.source or args.role):
        raise InputError("give --as user or --as agent; or, to fork, both --from RUN EPISODE and --step N")
    if options.get("assistant") or (args.role == "agent" and options.get("agent")):
        raise InputError("play takes no --assistant, and --as agent takes no --agent")
    folder = RunFolder(args.source[0]) if args.source else None
    return sit(options, args.role, Fork(folder, find(folder, args.source[1]), args.step) if folder else None)


def sit(options: dict[str, Any], role: str | None, fork: "Fork | None") -> Status:
    from usersim.blocking import wait
    from usersim.prepare.sitting import forked, seated
    from usersim.record.folder import RunFolder
    from usersim.report.outcome import how_it_went
    from usersim.report.text import plain
    from usersim.tui.play import PlayApp

    if fork and not (role or options.get("agent")):
        role = "user" if fork.is_a_question else "agent"
    has_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    if role and not has_terminal:
        raise InputError("play needs a terminal, unless it forks with another --agent")
    original = (fork.folder, fork.planned, fork.folder.results()[fork.planned.id]) if fork else None
    app = PlayApp(original)
    parts = app.act if role == "agent" else None, app.ask if role == "user" else None
    ready = forked(fork, options, *parts) if fork else seated(options, *parts)
    app.play = partial(_play, ready)
    if not has_terminal:
        wait(_play(ready))
    elif error := app.run():
        raise error
    if not (ready.path / "run.json").exists():
        return Status.INTERRUPTED
    results = RunFolder(ready.path).results()
    for word, result in [
        *([("Original", original[2])] if original else []),
        *(("Played", r) for r in results.values()),
    ]:
        outcome, failed = how_it_went(result)
        print(plain(f"{word}: {result.id}: {' '.join([outcome, ', '.join(failed)]).strip()}"))
    print(plain(f"Next, to see it again: {shlex.join(['usersim', 'view', str(ready.path)])}"))
    return Status.COMPLETE if all(one.status == "scored" for one in results.values()) else Status.INCOMPLETE


async def _play(ready: "Prepared") -> "RunFolder":
    from usersim.engine.devices import play_on
    from usersim.engine.runner import run_jobs
    from usersim.prepare.budget import check_models
    from usersim.record.folder import RunFolder

    await check_models(ready.models, ready.settings)
    with ready.writing() as writer:
        player = partial(play_on, ready.devices, ready.context)
        await run_jobs(ready.jobs, player, ready.devices, ready.panel.score, writer, 1, None)
    return RunFolder(ready.path)
