"""Serves the page on loopback, sends it frames and collects its reports."""

import json
import secrets
import sys
import threading
from collections.abc import Callable
from dataclasses import asdict
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any, Literal

import font_roboto
from pydantic import BaseModel, ValidationError

from usersim.phone.geometry import Point, Rectangle
from usersim.phone.web.frame import frame
from usersim.spec.screen import Screen

_HERE = Path(__file__).parent
_FILES = {
    "": (_HERE / "page.html", "text/html; charset=utf-8"),
    "page.css": (_HERE / "page.css", "text/css"),
    "page.js": (_HERE / "page.js", "text/javascript"),
    "regular.ttf": (Path(font_roboto.Roboto), "font/ttf"),
    "medium.ttf": (Path(font_roboto.RobotoMedium), "font/ttf"),
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; connect-src 'self'; "
        "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_LONGEST_POLL = 20
_LONGEST_REPORT = 200_000


class PageState(BaseModel):
    """What the page says. Places are in the virtual phone's measures."""

    kind: Literal["drawn", "touched", "typed", "entered", "moved"]
    serial: int
    rectangles: list[Rectangle] = []
    index: int | None = None
    start: Point = (0, 0)
    end: Point = (0, 0)
    text: str = ""


class Site(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _PageHandler)
        self.port = self.server_address[1]
        self.serial = 0
        self._secret = secrets.token_urlsafe(24)
        self._frame = b""
        self._reports: list[PageState] = []
        self._changed = threading.Condition()
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer's own looks up the host's name, which can take seconds

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), OSError):  # a browser may hang up whenever it likes
            super().handle_error(request, client_address)

    def new_path(self) -> str:
        """Where the page is from now on. A tab at an earlier path goes blank, so only one ever reports."""
        with self._changed:
            self._secret, self._reports = secrets.token_urlsafe(24), []
            self._changed.notify_all()
            return f"/{self._secret}/"

    def show(self, screen: Screen) -> None:
        with self._changed:
            self.serial += 1
            self._frame, self._reports = json.dumps(asdict(frame(screen, self.serial))).encode(), []
            self._changed.notify_all()

    def heard(
        self, kind: str, seconds: float, fits: Callable[[PageState], bool] = lambda _: True
    ) -> PageState | None:
        """The page's first such report about the current frame, waited for if need be."""

        def found() -> PageState | None:
            return next((report for report in self._reports if report.kind == kind and fits(report)), None)

        with self._changed:
            return self._changed.wait_for(found, seconds)

    def forget(self, *kinds: str) -> None:
        with self._changed:
            self._reports = [report for report in self._reports if report.kind not in kinds]

    def close(self) -> None:
        self.new_path()
        self.shutdown()
        self.server_close()

    def answer(self, method: str, path: str, body: bytes) -> tuple[HTTPStatus, bytes, str]:
        secret, slash, name = path.removeprefix("/").partition("/")
        with self._changed:
            if slash and secrets.compare_digest(secret.encode(), self._secret.encode()):
                if (method, name) == ("POST", "report"):
                    return self._take(body), b"", "text/plain"
                if method == "GET" and name in _FILES:
                    return HTTPStatus.OK, _FILES[name][0].read_bytes(), _FILES[name][1]
                if method == "GET" and name.startswith("frame?after="):
                    shown = name.partition("=")[2]
                    if not self._changed.wait_for(
                        lambda: secret != self._secret or shown != str(self.serial), _LONGEST_POLL
                    ):
                        return HTTPStatus.NO_CONTENT, b"", "text/plain"
                    if secret == self._secret:
                        return HTTPStatus.OK, self._frame, "application/json"
        return HTTPStatus.NOT_FOUND, b"", "text/plain"

    def _take(self, body: bytes) -> HTTPStatus:
        try:
            report = PageState.model_validate_json(body)
        except ValidationError:
            return HTTPStatus.BAD_REQUEST
        if report.serial == self.serial:
            self._reports.append(report)
            self._changed.notify_all()
        return HTTPStatus.OK


class _PageHandler(BaseHTTPRequestHandler):
    server: Site
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 60

    def do_GET(self) -> None:
        length = self.headers.get("Content-Length", "0")
        if not (length.isdecimal() and len(length) < 10 and int(length) <= _LONGEST_REPORT):
            return self.send_error(HTTPStatus.BAD_REQUEST)
        status, body, kind = self.server.answer(self.command, self.path, self.rfile.read(int(length)))
        self.send_response(status)
        for name, value in {**_HEADERS, "Content-Type": kind, "Content-Length": str(len(body))}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
        return None

    do_POST = do_GET

    def log_message(self, format: str, *args: Any) -> None:
        """Requests hold the secret path, and are nobody's business."""
