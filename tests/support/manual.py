"""The manual's code, and a reader who types it in."""

import io
import os
import pty
import re
import select
import shlex
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

import openpyxl

import usersim
from usersim.cli import main

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]

_CODE = re.compile(
    r"^```(?P<language>\w*)\n(?P<block>.*?)^```"
    r"|(?<=\n\n)(?P<indented>(?:    usersim [^\n]*\n)+)"
    r"|`(?P<inline>(?:uv run )?(?:usersim|python|pytest|pip|ray) [^`]+)`",
    re.M | re.S,
)
_MODEL = re.compile(r"MODEL|(openai|anthropic)/\S+")
_PATIENCE = 120


class Code(NamedTuple):
    language: str
    text: str


def code_of(page):
    """In reading order: each line of shell, each command in the prose, and each other block whole."""
    for found in _CODE.finditer(page.read_text(encoding="utf-8")):
        if found["inline"]:
            text = " ".join(found["inline"].split())
            yield Code(
                "sh" if text.startswith("uv run ") else "prose",
                text.removeprefix("uv run ").removeprefix("--no-dev "),
            )
        elif found["indented"] or found["language"] in ("sh", "console"):
            for line in (found["indented"] or found["block"]).splitlines():
                if found["language"] != "console" or line.startswith("$ "):
                    for command in line.removeprefix("$ ").partition("  #")[0].split(" && "):
                        yield Code("sh", command.strip().removeprefix("uv run ").removeprefix("--no-dev "))
        else:
            yield Code(found["language"], found["block"])


class Reader(ExitStack):
    """Runs commands in the current folder. A loopback server stands in for every model, and runs are cut short."""

    def __init__(self, model, monkeypatch):
        super().__init__()
        self._monkeypatch = monkeypatch
        self._model = model
        self._ports = {}

    def type(self, command):
        """The exit status."""
        piped, _, command = command.rpartition(" | ")
        program, *words = map(self._meant, shlex.split(command))
        if program == "python":
            return subprocess.run([sys.executable, *words], timeout=_PATIENCE).returncode
        assert program == "usersim", f"no test runs {command!r}"
        if "--port" in words:
            return self._serve(words)
        if words[0] == "serve":  # the client hangs up at once, which leaves episodes unplayed
            done = subprocess.run(_process(words), input="", timeout=_PATIENCE)
            return done.returncode != 3
        if words[0] == "view":
            return _view(words)
        if "--as" in words:  # it opens and is left, so some episodes stay unplayed
            return _view(words, rb"agent asks|Step 1", b"\x11") != 3
        if words[0] == "calibrate" and words[1].endswith(".xlsx"):
            _fill_in(words[1])
        said = shlex.split(piped)[1] if piped else "When do you get up?"
        self._monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(said.encode())))
        try:
            return main(
                words + ["--limit", "2"] * (words[0] == "run" and not {"--limit", "--out"} <= set(words))
            )
        except SystemExit as exit:  # --help
            return exit.code

    def _meant(self, word):
        if word == "EPISODE":
            return usersim.load_run("RUN").episodes[0].id
        if re.fullmatch(r"\[?RUN\.\.\.\]?", word):
            return "RUN"
        for written, port in self._ports.items():
            word = word.replace(f":{written}", f":{port}")
        return self._model if _MODEL.fullmatch(word) else word

    def _serve(self, words):
        """It listens, on a port that is free, until the page ends."""
        at = words.index("--port") + 1
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = self._ports[words[at]] = free.getsockname()[1]
        words[at] = str(port)
        server = self.enter_context(subprocess.Popen(_process(words), stdin=subprocess.DEVNULL))
        self.callback(server.send_signal, signal.SIGINT)
        deadline = time.monotonic() + _PATIENCE
        while server.poll() is None and time.monotonic() < deadline:
            with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
                return 0
            time.sleep(0.1)
        return 1


def _process(words):
    return [sys.executable, "-m", "usersim", *words]


def _view(words, sign=rb"passed|failed", key=b"q"):
    """In a terminal of its own: waits for a sign, by default an episode's outcome, and quits."""
    ours, theirs = pty.openpty()
    terminal = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    with subprocess.Popen(_process(words), **terminal, env=os.environ | {"TERM": "xterm"}) as viewer:
        os.close(theirs)
        seen, deadline = b"", time.monotonic() + _PATIENCE
        with suppress(OSError):  # the terminal has closed
            while viewer.poll() is None and time.monotonic() < deadline:
                seen += os.read(ours, 65536) if select.select([ours], [], [], 0.1)[0] else b""
                if re.search(sign, seen):
                    os.write(ours, key)
                    seen = b""
            viewer.kill()
    os.close(ours)
    return viewer.returncode


def _fill_in(path):
    """A script stands in for the person who labels the sheet."""
    if not Path(path).exists():
        assert main(["sample", "RUN", "--out", path, "-n", "100"]) == 0
    book = openpyxl.load_workbook(path)
    sheet = next(sheet for sheet in book if "label" in [cell.value for cell in sheet[1]])
    header, *rows = sheet.iter_rows()
    column = {cell.value: place for place, cell in enumerate(header)}
    acted = {row[column["item"]].value for row in rows if any("Effect:" in str(cell.value) for cell in row)}
    for row in rows:
        row[column["label"]].value = "pass" if row[column["item"]].value in acted else "fail"
    book.save(path)
