"""usersim sessions."""

import argparse
from contextlib import suppress

from usersim.cli.flags import add_judge_flags, at_least
from usersim.cli.output import Status, tell
from usersim.spec.errors import InputError


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("tasks", nargs="+", metavar="TASK", help="an id, glob, file or folder")
    add("--port", type=at_least(0), default=0, help="on 127.0.0.1 (default: any free port)")
    add("--name", default="assistant", help="the assistant's name in the report")
    add("--tools", metavar="FILE", help="the mapping from tool calls to effects")
    add("--user", metavar="MODEL", help="who plays the user: a model, `local` or `offline`")
    add_judge_flags(add)
    add("--profile", action="append", help="a name, a file, seed:17 or seed:1-50; repeatable")
    add("--limit", type=at_least(1), metavar="N", help="N episodes, spread over the families")
    add("--repeat", type=at_least(1), metavar="K", help="play each episode K times")
    add("--seed", type=int, metavar="N", help="fixes every random choice")
    add("--out", metavar="DIR", help="the run's folder, resumed if it exists")
    add("--fresh", action="store_true", help="discard the run in --out and start again")


def execute(args: argparse.Namespace) -> Status:
    from usersim.interop.phoneless import Desk
    from usersim.interop.phoneless_http import Server
    from usersim.options import Options

    if args.port > 65535:
        raise InputError("--port: a port is at most 65535")
    options = Options.of(
        **{name: value for name, value in vars(args).items() if name in Options.model_fields}
    )
    desk = Desk(options, args.name, args.tools)
    with Server(desk, args.port) as server, desk, suppress(KeyboardInterrupt):
        print(f"http://127.0.0.1:{server.server_port}", flush=True)
        tell(f"Recording in {desk.host.ready.path}. Stop with Ctrl-C, and read it with `usersim report`.")
        server.serve_forever()
    return Status.COMPLETE
