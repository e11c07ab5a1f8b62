"""usersim doctor."""

import argparse
import sys
from contextlib import redirect_stdout

from usersim.cli.flags import add_settings
from usersim.cli.output import Status
from usersim.report.text import plain

_INDENT = " " * 10


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "With no flags, it tries the virtual phone and the offline user."
    add = parser.add_argument
    add("--agent", action="append", default=[], help="a model, a built-in agent or file.py:Class; repeatable")
    add("--user", action="append", default=[], metavar="MODEL", help="a model, `local` or `offline`")
    add("--judge", action="append", default=[], metavar="MODEL", help="a model or file.py:Class; repeatable")
    add(
        "--device",
        action="append",
        default=[],
        help="virtual, adb, adb:SERIAL, avd:NAME, knowu:URL or mobileworld:URL",
    )
    add_settings(parser, only=("observe", "agent_param", "user_param", "judge_param"))


def execute(args: argparse.Namespace) -> Status:
    from usersim.blocking import wait
    from usersim.doctor import examine
    from usersim.llm import redact

    named = [(party, name) for party in ("device", "agent", "user", "judge") for name in getattr(args, party)]
    out = sys.stdout

    async def main() -> Status:
        status = Status.COMPLETE
        for party, name in named or [("device", "virtual"), ("user", "offline")]:
            print(plain(redact(f"{party} {name}")), file=out, flush=True)
            given = {party: name, "observe": getattr(args, "observe", None)}
            if params := getattr(args, f"{party}_param", None):
                given[f"{party}_param"] = params
            async for check in examine(party, given):
                text = plain(f"{check.text}\n{check.mend}".strip(), lines=True).replace("\n", f"\n{_INDENT}")
                print(f"  {check.state:<8}{text}", file=out, flush=True)
                if check.state == "failed":
                    status = Status.FAILED
        return status

    with redirect_stdout(sys.stderr):  # an agent's own prints
        return wait(main())
