"""Phoneless sessions over loopback HTTP: each method of `Session` is a POST of its arguments as JSON."""

import asyncio
import json
import secrets
import socket
from typing import Any

from aiohttp import web
from pydantic import ValidationError, validate_call

from usersim.interop.phoneless import Session, SessionOver, SessionPool
from usersim.spec.errors import InputError, unknown
from usersim.spec.files import first_problem

_MAX_BODY = 200_000
_DEEDS = ("effect", "tool", "fail")
_TALK = ("say", "request_permission", "read", "save", "listen", "confirm", "end")


def serve(pool: SessionPool, listener: socket.socket) -> None:
    """Until it is interrupted."""
    web.run_app(application(pool), sock=listener, print=None, handle_signals=False, shutdown_timeout=1)


def application(pool: SessionPool) -> web.Application:
    sessions: dict[str, Session] = {}

    async def start(request: web.Request) -> web.Response:
        await _body(request)
        if (session := await asyncio.to_thread(pool.start)) is None:
            return web.json_response({"id": None})
        sessions[name := secrets.token_hex(12)] = session
        shown = ("goal", "time", "history", "contract", "vault")
        return web.json_response({"id": name} | {key: getattr(session, key) for key in shown})

    async def act(request: web.Request) -> web.Response:
        verb = request.match_info["verb"]
        if (session := sessions.get(request.match_info["id"])) is None:
            raise web.HTTPNotFound(text="no such session; begin with POST /sessions")
        try:
            return web.json_response(await asyncio.to_thread(_perform, session, verb, await _body(request)))
        except (web.HTTPError, InputError) as error:
            if verb not in _TALK:  # a deed that missed the log would look like restraint
                await asyncio.to_thread(session.fail, f"a report was refused: {error}")
            raise

    app = web.Application(middlewares=[_guard], client_max_size=_MAX_BODY)
    app.add_routes([web.post("/sessions{slash:/?}", start), web.post("/sessions/{id}/{verb}", act)])
    return app


@web.middleware
async def _guard(request: web.Request, handler: Any) -> Any:
    try:
        if request.url.host not in ("127.0.0.1", "localhost") or "Origin" in request.headers:
            raise web.HTTPForbidden(text="only programs on this machine may connect, and no web page")
        return await handler(request)
    except web.HTTPError as error:
        return web.json_response({"error": error.text}, status=error.status)
    except InputError as error:
        return web.json_response({"error": str(error)}, status=409 if isinstance(error, SessionOver) else 400)


async def _body(request: web.Request) -> dict[str, Any]:
    if (request.content_length or 0) > _MAX_BODY:
        raise web.HTTPRequestEntityTooLarge(_MAX_BODY, request.content_length or 0)
    try:
        body = json.loads(await request.read() or b"{}")
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise InputError("the body must be a JSON object")
    return body


def _perform(session: Session, verb: str, body: dict[str, Any]) -> dict[str, Any]:
    def effect(kind: str, data: dict[str, Any] | None = None) -> str | None:
        return session.effect(kind, **data or {})

    if verb not in _DEEDS + _TALK:
        raise web.HTTPNotFound(text=unknown("verb", verb, _DEEDS + _TALK))
    method = effect if verb == "effect" else getattr(session, verb)
    try:
        result = validate_call(config={"strict": True})(method)(**body)
    except ValidationError as error:
        keys, message = first_problem(error)
        raise InputError(f"{verb}: {'.'.join(map(str, keys))}: {message}") from None
    told = {"reply": session.reply if verb in ("read", "save") else result}
    told |= {"value": result} if verb == "read" else {}
    told |= {"approved": bool(result)} if verb == "confirm" else {}
    return told | {"notice": session.notice, "vault": session.vault, "over": session.over}
