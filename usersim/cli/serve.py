"""usersim serve."""

import argparse
import asyncio
import os
import socket
from contextlib import ExitStack, suppress
from ipaddress import ip_address
from typing import TYPE_CHECKING
from urllib.parse import quote

from usersim.cli.flags import add_settings
from usersim.cli.hosted import conclude, listen, port_number, until_stopped
from usersim.cli.output import Status, tell
from usersim.settings.flags import Group
from usersim.spec.errors import InputError, require_extra

if TYPE_CHECKING:
    from usersim.interop.hosting import HostedRun

_TOKEN_VARIABLE = "USERSIM_MCP_TOKEN"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.argument_default = argparse.SUPPRESS
    parser.usage = "%(prog)s [TASK ...] --user MODEL [options]"

    parser.add_argument(
        "--name", default="mcp", help="the agent's name, and in runs/serve-NAME (default: mcp)"
    )
    add_settings(parser, *set(Group) - {Group.AGENT, Group.ENGINE, Group.GATE})

    add = parser.add_argument_group("where it listens (default: stdio)").add_argument
    add("--port", type=port_number, metavar="N", help="serve streamable HTTP; 0 picks a free port")
    add("--host", metavar="ADDRESS", help="default: 127.0.0.1; any but loopback needs a token")
    add("--token", help=f"the bearer token that clients must send (default: ${_TOKEN_VARIABLE})")


def execute(args: argparse.Namespace) -> Status:
    given = {name: value for name, value in vars(args).items() if name != "typed"}
    name, port = given.pop("name").strip(), given.pop("port", None)
    address = given.pop("host", "127.0.0.1")
    token = given.pop("token", os.environ.get(_TOKEN_VARIABLE, "")).strip()
    if port is None and ("host" in args or "token" in args):
        raise InputError("--host and --token need --port; without it, the server speaks on stdio")
    if not (token or _is_loopback(address)):
        raise InputError(f"--host {address!r} is not loopback, so it needs --token or ${_TOKEN_VARIABLE}")
    require_extra("mcp", "usersim serve", "mcp")

    from usersim.interop.hosting import HostedRun
    from usersim.settings.model import Settings

    given.setdefault("out", f"runs/serve-{quote(name, safe='')}")
    host = HostedRun(Settings.of(**given), name)
    # On stdio a read blocks a thread that an interruption would wait for, so SIGTERM is left to kill.
    with ExitStack() as closing, suppress(KeyboardInterrupt) if port is None else until_stopped():
        listener = None if port is None else closing.enter_context(listen(address, port))
        closing.callback(host.close)
        asyncio.run(_serve(host, listener, token))
    return conclude(host)


async def _serve(host: "HostedRun", listener: socket.socket | None, token: str) -> None:
    from usersim.interop.mcp_server import in_url, make_server, serve_http, serve_stdio
    from usersim.interop.mcp_session import McpSession

    await host.open()
    server = make_server(McpSession(host))
    serving = f"Serving {len(host.waiting)} episodes of {host.ready.path}"
    try:
        if listener is None:
            tell(f"{serving} on stdio")
            await serve_stdio(server)
        else:
            address, port = listener.getsockname()[:2]
            tell(f"{serving} at http://{in_url(address)}:{port}/mcp")
            await serve_http(server, listener, token, _is_loopback(address))
    finally:
        await host.recall()


def _is_loopback(address: str) -> bool:
    try:
        return ip_address(address).is_loopback
    except ValueError:
        return address.lower() == "localhost"
