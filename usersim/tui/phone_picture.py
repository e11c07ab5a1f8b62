"""A step's real screenshot: in the terminal if it has graphics, else in a viewer, else as a file's name."""

import io
import os
import shutil
import subprocess
import sys
import tempfile
from base64 import b64encode
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from textual.app import App, SuspendNotSupported

from usersim.phone.virtual import draw
from usersim.record.folder import RunFolder
from usersim.report.story import StoryStep
from usersim.report.text import plain

_KITTY_CHUNK = 4096


def show_picture(app: App[Any], folder: RunFolder, step: StoryStep | None) -> None:
    try:
        found = picture(folder, step) if step else None
        said = _show(app, *found) if found else "This step has no picture, and no elements to draw one from."
    except (OSError, ValueError) as error:
        said = f"The picture cannot be shown: {error}"
    if said:
        app.notify(plain(said), markup=False, timeout=15)


def picture(folder: RunFolder, step: StoryStep) -> tuple[bytes, str] | None:
    """A PNG and what it is. A stored file is encoded afresh, so a viewer gets an image whatever the run holds."""
    from PIL import Image

    if step.image:
        with (
            suppress(OSError, ValueError, SyntaxError, Image.DecompressionBombError),
            Image.open(folder.inside(step.image), formats=("PNG", "JPEG", "WEBP")) as image,
        ):
            image.convert("RGB").save(png := io.BytesIO(), "PNG", compress_level=1)
            return png.getvalue(), f"The screenshot of step {step.number}"
    if step.screen and step.screen.elements:
        lost = " (its screenshot is missing or damaged)" if step.image else ""
        return draw(step.screen), f"Step {step.number}, redrawn from its elements{lost}"
    return None


def graphics(environment: Mapping[str, str]) -> Callable[[bytes, int], str] | None:
    """The terminal's way of showing a PNG so many rows high. TERM and LC_TERMINAL survive SSH."""
    term, program = environment.get("TERM", ""), environment.get("TERM_PROGRAM", "")
    if "TMUX" in environment or term.startswith(("screen", "tmux")):
        return None  # a multiplexer inherits the variables, and swallows the picture
    if term in ("xterm-kitty", "xterm-ghostty") or program == "ghostty":
        return kitty
    if term == "wezterm" or program in ("iTerm.app", "WezTerm") or environment.get("LC_TERMINAL") == "iTerm2":
        return iterm
    return None


def kitty(png: bytes, rows: int) -> str:
    data = b64encode(png).decode()
    return "".join(
        f"\x1b_G{'' if at else f'a=T,f=100,q=2,r={rows},'}m={int(at + _KITTY_CHUNK < len(data))};"
        f"{data[at : at + _KITTY_CHUNK]}\x1b\\"
        for at in range(0, len(data), _KITTY_CHUNK)
    )


def iterm(png: bytes, rows: int) -> str:
    return f"\x1b]1337;File=inline=1;size={len(png)};height={rows}:{b64encode(png).decode()}\a"


def _viewer(environment: Mapping[str, str]) -> str | None:
    """The program that opens a file on the screen that the person is looking at."""
    desktop = environment.get("DISPLAY") or environment.get("WAYLAND_DISPLAY")
    if desktop and (found := shutil.which("xdg-open")):
        return found
    local = {"darwin": "open", "win32": "explorer"}.get(sys.platform)
    return None if "SSH_CONNECTION" in environment else local


def _show(app: App[Any], png: bytes, caption: str) -> str:
    if encode := graphics(os.environ):
        with suppress(SuspendNotSupported), app.suspend():
            # On the alternate screen, so that the shell's own is left as it was.
            sys.stdout.write(f"\x1b[?1049h\x1b[H{encode(png, max(app.size.height - 2, 1))}\n")
            with suppress(EOFError, KeyboardInterrupt):
                input(f"{caption}. Enter goes back.")
            print("\x1b[2J\x1b[?1049l", end="", flush=True)
            return ""
    handle, path = tempfile.mkstemp(prefix="usersim-", suffix=".png")
    os.close(handle)
    Path(path).write_bytes(png)
    if program := _viewer(os.environ):
        quiet = subprocess.DEVNULL
        subprocess.Popen([program, path], stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
        return f"{caption}: opening {path}"
    return f"{caption} is in {path}. There are no graphics or viewer here to show it."
