"""usersim import"""

import argparse
from pathlib import Path

from usersim.cli.output import Status
from usersim.interop.importers import FORMATS, LEFT_OUT, bring_in
from usersim.report.text import plain
from usersim.spec.errors import InputError

_SHOWN = 20


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("format", metavar="FORMAT", help=f"one of {', '.join(FORMATS)}")
    parser.add_argument("source", metavar="PATH", type=Path, help="your copy of the files; it is only read")
    parser.add_argument("--out", metavar="DIR", type=Path, required=True, help="a new or empty folder")
    parser.add_argument(
        "--tool-map", metavar="FILE", type=Path, help="for openai-chat: the tools and their effects"
    )


def execute(args: argparse.Namespace) -> Status:
    if args.tool_map and args.format != "openai-chat":
        raise InputError("--tool-map is for the format openai-chat")
    options = {"tool_map": args.tool_map} if args.tool_map else {}
    imported = bring_in(args.format, args.source.expanduser(), out := args.out.expanduser(), **options)
    print(f"Carried over {imported.carried:,} {imported.noun}{'s' * (imported.carried > 1)}.")
    if omissions := imported.omissions():
        print(f"Left out or changed, as listed in {out / LEFT_OUT}:")
        for line in omissions[:_SHOWN]:
            print(plain(f"  {line}"))
        if rest := omissions[_SHOWN:]:
            print(f"  and {len(rest):,} more")
    print(f"Next: {imported.next_command}")
    return Status.COMPLETE
