"""usersim sessions."""

import argparse

from usersim.cli.flags import add_settings, given_settings
from usersim.cli.hosted import conclude, listen, port_number, until_stopped
from usersim.cli.output import Status, tell
from usersim.settings.flags import Group
from usersim.spec.errors import InputError


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", type=port_number, default=0, help="on 127.0.0.1 (default: any free port)")
    add("--name", default="assistant", help="the assistant's name in the report")
    add(
        "--tools",
        "--tool-map",
        dest="tool_map",
        metavar="FILE",
        help="the mapping from tool calls to effects",
    )
    add_settings(parser, Group.USER, Group.JUDGES, Group.EPISODES, Group.MODELS, Group.RESULT)


def execute(args: argparse.Namespace) -> Status:
    from usersim.interop.phoneless import SessionPool
    from usersim.interop.phoneless_http import serve
    from usersim.settings.model import Settings

    given = given_settings(args)
    if "tasks" not in given:
        raise InputError("name the tasks: most bundled ones need a phone")
    pool = SessionPool(Settings.of(**given), args.name, args.tool_map)
    with until_stopped(), listen("127.0.0.1", args.port) as listener, pool:
        print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
        tell(f"Recording in {pool.host.ready.path}. Stop with Ctrl-C.")
        serve(pool, listener)
    return conclude(pool.host)
