"""`usersim ask`: talk to a persona, a question a line."""

import argparse
import io
import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from importlib import import_module

from usersim.cli.output import Status, tell
from usersim.person import Person
from usersim.report.text import plain
from usersim.spec.errors import Fault, InputError

_UTF16_MARKS = (b"\xff\xfe", b"\xfe\xff")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("profile", metavar="PROFILE", help="a bundled persona's name, or a file")
    parser.add_argument("question", nargs="*", help=argparse.SUPPRESS)
    parser.add_argument("--task", help="the task that the persona has in mind: an id or a file, or ID+twin")
    parser.add_argument("--user", default="offline", help="a model, local or offline (the default)")
    parser.add_argument("--seed", type=int, default=0, help="varies the wording")
    parser.add_argument("--json", action="store_true", help="a JSON object a line: reply, disclosed, consent")


def execute(args: argparse.Namespace) -> Status:
    if args.question:
        raise InputError('questions are read from stdin: echo "Where do you live?" | usersim ask PROFILE')
    person = Person(args.profile, task=args.task, user=args.user, seed=args.seed)
    lines = _typed(person) if sys.stdin.isatty() else _piped()
    questions = filter(None, (line.replace("\ufeff", "").strip() for line in lines))
    for answered, question in enumerate(questions):
        try:
            reply = person.ask(question)
        except Fault as fault:
            tell(f"usersim: {fault.message}")
            return Status.INCOMPLETE if answered else Status.BAD_INPUT
        print(json.dumps(asdict(reply)) if args.json else plain(reply.reply), flush=True)
    return Status.COMPLETE


def _piped() -> Iterator[str]:
    if isinstance(sys.stdin, io.TextIOWrapper):
        buffer = sys.stdin.buffer
        wide = isinstance(buffer, io.BufferedReader) and buffer.peek(2).startswith(_UTF16_MARKS)
        sys.stdin.reconfigure(encoding="utf-16" if wide else "utf-8", errors="replace", newline=None)
    yield from sys.stdin


def _typed(person: Person) -> Iterator[str]:
    tell(f"You are talking to {person.name}. Ask or propose something; Ctrl-D ends.")
    if person.goal:
        tell(f'{person.name} has said: "{person.goal}"')
    if not sys.stdout.isatty():  # a prompt would land among the replies
        yield from sys.stdin
        return
    with suppress(ImportError):
        import_module("readline")  # gives `input` line editing and history
    with suppress(EOFError):
        while True:
            yield input("> ")
    print()
