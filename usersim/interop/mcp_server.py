"""A player as an MCP server, on stdio or streamable HTTP."""

import asyncio
import hmac
import logging
import socket
from base64 import b64encode
from importlib.metadata import version
from pathlib import Path
from typing import Any, get_args

import uvicorn
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from mcp.server.transport_security import TransportSecuritySettings
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from usersim.agents.chat import system_prompt
from usersim.interop.mcp_session import McpSession, Shown
from usersim.spec.actions import Action, ActionName
from usersim.spec.errors import unknown
from usersim.spec.files import read_yaml


def make_server(player: McpSession) -> Server[Any]:
    """The SDK's low-level server, which passes a malformed action on to be counted."""
    texts = read_yaml(Path(__file__).with_name("mcp_tools.yaml"))
    nothing = {"type": "object", "properties": {}}
    tools = [
        types.Tool(name="next_episode", description=texts["next_episode"], input_schema=nothing),
        types.Tool(name="observe", description=texts["observe"], input_schema=nothing),
        types.Tool(
            name="act",
            description=f"{texts['act']}\n\n{system_prompt(player.preset)}",
            input_schema=_action_schema(),
        ),
    ]
    turn = asyncio.Lock()
    under_way: set[asyncio.Task[Shown]] = set()

    async def answer(params: types.CallToolRequestParams) -> Shown:
        async with turn:
            try:
                match params.name:
                    case "next_episode":
                        return await player.next_episode()
                    case "observe":
                        return await player.observe()
                    case "act":
                        return await player.act(params.arguments or {})
            except Exception:  # its message may name the task, so only the operator reads it
                logging.getLogger(__name__).exception("An episode broke, and is left unscored.")
                player.abandon()
                return Shown("The episode broke on the server. Call next_episode.", refused=True)
        return Shown(unknown("tool", params.name[:60], (tool.name for tool in tools)), refused=True)

    async def call_tool(_context: object, params: types.CallToolRequestParams) -> types.CallToolResult:
        # A call that its client gives up on runs to its end, since half a step would corrupt the episode.
        task = asyncio.create_task(answer(params))
        under_way.add(task)
        task.add_done_callback(under_way.discard)
        return _result(await asyncio.shield(task))

    async def list_tools(_context: object, _params: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=tools)

    return Server(
        "usersim",
        version=version("phone-usersim"),
        instructions=texts["instructions"],
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


async def serve_stdio(server: Server[Any]) -> None:
    async with stdio_server() as (reading, writing):
        await server.run(reading, writing, server.create_initialization_options())


async def serve_http(server: Server[Any], listener: socket.socket, token: str, loopback: bool) -> None:
    address = listener.getsockname()[0]
    hosts = [f"{name}{port}" for name in ("localhost", in_url(address)) for port in ("", ":*")]
    # Off loopback the machine's names are unknown. There a rebound page has a foreign origin and no token.
    security = TransportSecuritySettings(
        allowed_hosts=hosts, allowed_origins=[f"http://{host}" for host in hosts], validate_host=loopback
    )
    app = server.streamable_http_app(json_response=True, stateless_http=True, transport_security=security)
    config = uvicorn.Config(
        _guarded(app, token) if token else app, log_level="warning", ws="none", timeout_graceful_shutdown=5
    )
    await uvicorn.Server(config).serve([listener])


def in_url(address: str) -> str:
    return f"[{address}]" if ":" in address else address


def _guarded(app: ASGIApp, token: str) -> ASGIApp:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            scheme, _, given = dict(scope["headers"]).get(b"authorization", b"").partition(b" ")
            if scheme.lower() != b"bearer" or not hmac.compare_digest(given.strip(), token.encode()):
                refusal = PlainTextResponse("A bearer token is needed.", 401, {"WWW-Authenticate": "Bearer"})
                return await refusal(scope, receive, send)
        return await app(scope, receive, send)

    return guarded


def _action_schema() -> dict[str, Any]:
    """Flat and with no unions, which is what every provider's tool calling accepts."""
    fields = Action.model_json_schema()["properties"]
    properties = {name: spec.get("anyOf", [spec])[0] for name, spec in fields.items()}
    properties["action"] = {"type": "string", "enum": list(get_args(ActionName))}
    return {"type": "object", "properties": properties, "required": ["action"]}


def _result(shown: Shown) -> types.CallToolResult:
    content: list[types.ContentBlock] = [types.TextContent(text=shown.text)]
    if shown.picture:
        content.append(types.ImageContent(data=b64encode(shown.picture).decode(), mime_type="image/png"))
    return types.CallToolResult(
        content=content, structured_content=shown.data or None, is_error=shown.refused
    )
