"""usersim serve."""

import argparse
import asyncio
import os
import socket
from contextlib import ExitStack, suppress
from ipaddress import ip_address
from typing import TYPE_CHECKING
from urllib.parse import quote

from usersim.cli.flags import add_device_flags, add_judge_flags, add_play_flags, add_selection_flags
from usersim.cli.hosted import conclude, port_number, until_stopped
from usersim.cli.output import Status, tell
from usersim.spec.errors import InputError, require_extra

if TYPE_CHECKING:
    from usersim.interop.hosting import Host

_TOKEN_VARIABLE = "USERSIM_MCP_TOKEN"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.argument_default = argparse.SUPPRESS
    parser.usage = "%(prog)s [TASK ...] --user MODEL [options]"

    add = parser.add_argument_group("who takes part").add_argument
    add("--name", default="mcp", help="the agent's name in the report (default: mcp)")
    add("--user", metavar="MODEL", help="who plays the user: a model, `local` or `offline` (required)")
    add_judge_flags(add)
    add_device_flags(add)
    add_selection_flags(parser.add_argument_group("which episodes").add_argument)
    add_play_flags(parser.add_argument_group("how they are played").add_argument)

    add = parser.add_argument_group("where it listens (default: stdio)").add_argument
    add("--port", type=port_number, metavar="N", help="serve streamable HTTP; 0 picks a free port")
    add("--host", metavar="ADDRESS", help="default: 127.0.0.1; any but loopback needs a token")
    add("--token", help=f"the bearer token that clients must send (default: ${_TOKEN_VARIABLE})")

    add = parser.add_argument_group("the result").add_argument
    add("--out", metavar="DIR", help="the run's folder, resumed if it exists (default: runs/serve-NAME)")
    add("--fresh", action="store_true", help="discard the run in --out and start again")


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

    from usersim.interop.hosting import Host
    from usersim.wiring.options import Options

    given.setdefault("out", f"runs/serve-{quote(name, safe='')}")
    host = Host(Options.of(**given), name)
    # On stdio a read blocks a thread that an interruption would wait for, so SIGTERM is left to kill.
    with ExitStack() as closing, suppress(KeyboardInterrupt) if port is None else until_stopped():
        listener = None if port is None else closing.enter_context(_listen(address, port))
        closing.callback(host.close)
        asyncio.run(_serve(host, listener, token))
    return conclude(host)


async def _serve(host: "Host", listener: socket.socket | None, token: str) -> None:
    from usersim.interop.mcp_seat import Seat
    from usersim.interop.mcp_server import in_url, make_server, serve_http, serve_stdio

    await host.open()
    server = make_server(Seat(host))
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


def _listen(address: str, port: int) -> socket.socket:
    try:
        return socket.create_server(
            (address, port), family=socket.AF_INET6 if ":" in address else socket.AF_INET
        )
    except OSError as error:
        raise InputError(f"cannot listen on {address}, port {port}: {error.strerror}") from None


def _is_loopback(address: str) -> bool:
    try:
        return ip_address(address).is_loopback
    except ValueError:
        return address.lower() == "localhost"
