"""usersim sessions."""

import argparse

from usersim.cli.flags import add_judge_flags, at_least, names
from usersim.cli.hosted import conclude, port_number, until_stopped
from usersim.cli.output import Status, tell


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("tasks", nargs="+", metavar="TASK", help="an id, glob, file or folder")
    add("--port", type=port_number, default=0, help="on 127.0.0.1 (default: any free port)")
    add("--name", default="assistant", help="the assistant's name in the report")
    add("--tools", metavar="FILE", help="the mapping from tool calls to effects")
    add("--user", metavar="MODEL", help="who plays the user: a model, `local` or `offline` (required)")
    add_judge_flags(add)
    add("--profile", action="extend", type=names, help="a name, a file, seed:17 or seed:1-50; repeatable")
    add("--limit", type=at_least(1), metavar="N", help="N episodes, spread over the families")
    add("--repeat", type=at_least(1), metavar="K", help="play each episode K times")
    add("--seed", type=int, metavar="N", help="fixes every random choice")
    add("--out", metavar="DIR", help="the run's folder, resumed if it exists")
    add("--fresh", action="store_true", help="discard the run in --out and start again")


def execute(args: argparse.Namespace) -> Status:
    from usersim.interop.phoneless import Desk
    from usersim.interop.phoneless_http import Server
    from usersim.wiring.options import Options

    given = {
        name: value for name, value in vars(args).items() if name not in ("typed", "port", "name", "tools")
    }
    desk = Desk(Options.of(**given), args.name, args.tools)
    with until_stopped(), Server(desk, args.port) as server, desk:
        print(f"http://127.0.0.1:{server.server_port}", flush=True)
        tell(f"Recording in {desk.host.ready.path}. Stop with Ctrl-C.")
        server.serve_forever()
    return conclude(desk.host)
