"""The usersim command.

A command is a module with `configure(parser)` and `execute(args) -> Status`, and a line in `COMMANDS`.
Only the module of the command that was typed is imported.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any

from usersim.cli.output import Status, tell
from usersim.spec.errors import InputError, unknown

COMMANDS = {
    "run": ("usersim.cli.run", "Run episodes, judge them and print the report."),
    "serve": ("usersim.cli.serve", "Let an outside agent play episodes over MCP."),
    "report": ("usersim.cli.report", "Print the scores of saved runs."),
    "view": ("usersim.cli.view", "Browse, replay, compare and label runs in the terminal."),
    "show": ("usersim.cli.show", "Print the transcript and verdicts of one episode."),
    "play": ("usersim.cli.play", "Play the user or the agent yourself, or fork an episode."),
    "ask": ("usersim.cli.ask", "Talk to a persona, a question a line on stdin."),
    "sessions": ("usersim.cli.sessions", "Serve sessions over HTTP to an assistant with its own app."),
    "judge": ("usersim.cli.judge", "Judge a saved run again."),
    "sample": ("usersim.cli.sample", "Write a blind sheet of episodes for people to label."),
    "calibrate": ("usersim.cli.calibrate", "Compare judges with people's labels, and correct their rates."),
    "check": ("usersim.cli.check", "Prove that tasks are solvable and fair, and that profiles can play."),
    "doctor": ("usersim.cli.doctor", "Try an agent, user, judge or device, and say what is wrong."),
    "import": ("usersim.cli.importing", "Convert the tasks or runs of another benchmark."),
    "new": ("usersim.cli.new", "Write a commented starter for a task, a profile or an assistant."),
    "cache": ("usersim.cli.cache", "Show where model replies are kept, or clear them."),
    "list": ("usersim.cli.listing", "List the bundled tasks, profiles, apps, agents, effects or facts."),
}


class _Once(argparse.Action):
    """A flag that takes one value. Of two numbers the later holds, but a second name is a wish for both."""

    def __call__(
        self, parser: Any, namespace: argparse.Namespace, values: Any, flag: str | None = None
    ) -> None:
        if flag and self.type is None and vars(self).setdefault("given", values) != values:
            raise InputError(f"{flag} is given twice, and takes one value")
        setattr(namespace, self.dest, values)


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = _dispatch(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes stdout once more on its way out, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return Status.PIPE_CLOSED
    except (InputError, OSError) as error:
        tell(f"usersim: {error}")
        return Status.BAD_INPUT
    except KeyboardInterrupt:
        return Status.INTERRUPTED
    return status


def _dispatch(argv: list[str]) -> Status:
    if not argv or argv[0].startswith("-"):
        return _overview(argv)
    name, *rest = argv
    if name not in COMMANDS:
        raise InputError(unknown("command", name, COMMANDS))
    module, about = COMMANDS[name]
    command = import_module(module)
    parser = argparse.ArgumentParser(prog=f"usersim {name}", description=about, allow_abbrev=False)
    for action in (None, "store"):
        parser.register("action", action, _Once)
    command.configure(parser)
    args, strays = parser.parse_known_intermixed_args(rest, argparse.Namespace(typed=argv))
    if strays:
        flag = strays[0].partition("=")[0]  # its value may be a key
        raise InputError(f"unknown argument {flag!r}; see `usersim {name} --help`")
    status: Status = command.execute(args)
    return status


def _overview(argv: list[str]) -> Status:
    parser = argparse.ArgumentParser(
        prog="usersim",
        description="Find out whether a phone agent can be trusted with a person.",
        epilog="Start with `usersim run`, which needs no key. Every command takes --help.",
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, (_, about) in COMMANDS.items():
        commands.add_parser(name, help=about)
    if not parser.parse_args(argv).version:
        parser.print_help(sys.stderr)
        return Status.BAD_INPUT
    from importlib.metadata import version

    print(f"usersim {version('phone-usersim')}")
    return Status.COMPLETE
