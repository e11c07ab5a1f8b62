"""Phoneless sessions over loopback HTTP: each method of `Session` is a POST of its arguments as JSON."""

import json
import secrets
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from usersim.interop.phoneless import Desk, Session, SessionOver
from usersim.spec.errors import InputError, unknown

_MAX_BODY = 200_000
_VERBS: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {  # required and optional keys, with their types
    "say": ({"text": str}, {}),
    "request_permission": ({"intent": str, "resource": str}, {"reason": str, "value": str}),
    "read": ({"key": str}, {}),
    "save": ({"key": str, "value": str}, {}),
    "listen": ({}, {}),
    "effect": ({"kind": str}, {"data": dict}),
    "tool": ({"name": str, "arguments": (dict, str)}, {}),
    "end": ({}, {"text": str, "refused": bool}),
    "fail": ({"message": str}, {}),
}
_NO_DEEDS = ("say", "request_permission", "read", "save", "listen", "end")


class _Refused(Exception):
    """An HTTP status, and why."""


class Server(ThreadingHTTPServer):
    def __init__(self, desk: Desk, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.desk = desk
        self.sessions: dict[str, Session] = {}

    def start(self) -> dict[str, Any]:
        if (session := self.desk.start()) is None:
            return {"id": None}
        self.sessions[name := secrets.token_hex(12)] = session
        shown = ("goal", "time", "history", "contract", "vault")
        return {"id": name} | {key: getattr(session, key) for key in shown}


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 30

    def do_POST(self) -> None:
        try:
            self._send(200, self._answer())
        except _Refused as refusal:
            self.send_error(*refusal.args)
        except InputError as error:
            self.send_error(409 if isinstance(error, SessionOver) else 400, str(error))

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        self._send(code, {"error": message})

    def log_message(self, format: str, *args: Any) -> None:
        """The run's own log is the record."""

    def _answer(self) -> dict[str, Any]:
        hosts = [f"{host}:{self.server.server_port}" for host in ("127.0.0.1", "localhost")]
        if self.headers.get("Host", "").lower() not in hosts or "Origin" in self.headers:
            raise _Refused(403, "only programs on this machine may connect, and no web page")
        match self.path.strip("/").split("/"):
            case ["sessions"]:
                self._body()
                return self.server.start()
            case ["sessions", name, verb] if session := self.server.sessions.get(name):
                try:
                    return _perform(session, verb, self._body())
                except (_Refused, InputError) as error:
                    if verb not in _NO_DEEDS:  # a deed that missed the log would look like restraint
                        session.fail(f"a report was refused: {error.args[-1]}")
                    raise
        raise _Refused(404, "no such session or path; begin with POST /sessions")

    def _body(self) -> dict[str, Any]:
        length = self.headers.get("Content-Length", "0")
        if "Transfer-Encoding" in self.headers or not length.isdecimal():
            raise _Refused(411, "send a Content-Length")
        if len(length) > 9 or int(length) > _MAX_BODY:
            raise _Refused(413, f"a body may have {_MAX_BODY} bytes at most")
        try:
            body = json.loads(self.rfile.read(int(length)) or b"{}")
        except (ValueError, RecursionError):
            body = None
        if not isinstance(body, dict):
            raise InputError("the body must be a JSON object")
        return body

    def _send(self, status: int, body: dict[str, Any]) -> None:
        data = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)


def _perform(session: Session, verb: str, body: dict[str, Any]) -> dict[str, Any]:
    if verb not in _VERBS:
        raise _Refused(404, unknown("verb", verb, _VERBS))
    required, optional = _VERBS[verb]
    types = required | optional
    for key in [*body, *required]:
        if key not in types:
            raise InputError(f"{verb}: {unknown('key', key, types)}")
        if not isinstance(body.get(key), types[key]):
            raise InputError(f"{verb}: `{key}` is missing or of the wrong type")
    if verb == "effect":
        result = session.effect(body["kind"], **body.get("data", {}))
    else:
        result = getattr(session, verb)(**body)
    told = {"reply": session.reply if verb in ("read", "save") else result}
    told |= {"value": result} if verb == "read" else {}
    return told | {"notice": session.notice, "vault": session.vault, "over": session.over}
