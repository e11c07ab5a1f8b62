"""Drives one Android device. Every call blocks, has a deadline, and on failure raises `Fault("device")`."""

import base64
import io
import os
import re
import secrets
import shlex
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import adbutils
from adbutils import AdbClient
from PIL import Image, ImageChops

from usersim.phone.android.link import Link
from usersim.phone.android.tree import Node, parse
from usersim.phone.geometry import middle
from usersim.spec.errors import Fault

_TIMEOUT = 30.0
_SETTLE_SECONDS = 3.0
TRIES = 3
_IME = "com.android.adbkeyboard/.AdbIME"
"""ADBKeyboard, which types whatever is broadcast to it."""

_PNG = b"\x89PNG\r\n\x1a\n"
_CARET_PIXELS = 8
_IME_BOUND = re.compile(rf"mCur(?:Ime)?Id={re.escape(_IME)}\s.*?mBoundToMethod=true", re.DOTALL)
_RESUMED = re.compile(r"ResumedActivity[=:] ?ActivityRecord\{\w+ u\d+ ([\w.]+)/")
_FOCUSED = re.compile(r"mFocusedApp=.*?ActivityRecord\{\w+ u\d+ ([\w.]+)/")


@dataclass(frozen=True, slots=True)
class Ran:
    status: int
    stdout: bytes
    output: str
    """Standard output and standard error together, as a terminal would show them."""


class Driver:
    def __init__(self, serial: str, client: AdbClient | None = None) -> None:
        self.serial = serial
        self.client = client or AdbClient()
        self._link = Link(serial, self.client)
        self.past_first_run: set[str] = set()

    def fault(self, message: str) -> Fault:
        return self._link.fault(message)

    # The shell

    def run(self, *args: str | int, timeout: float = _TIMEOUT) -> Ran:
        """One command, whatever its status. Each argument arrives as one word, exactly as given."""
        words = [str(arg) for arg in args]
        if any("\0" in word for word in words):  # it would end the command line, inside its quotes
            raise self.fault(f"{_name(args)} cannot be given a NUL character")
        line = shlex.join(words)
        done = self._link.call(
            _name(args), lambda device: device.shell2(line, timeout=None, encoding=None, v2=True), timeout
        )
        return Ran(done.returncode, done.stdout, done.output.decode(errors="replace"))

    def shell(self, *args: str | int, timeout: float = _TIMEOUT, check: bool = True) -> str:
        """All that a command printed, errors included, less the last line break."""
        ran = self.run(*args, timeout=timeout)
        if check and ran.status:
            raise self.fault(f"{_name(args)} ended with status {ran.status}: {_gist(ran.output)}")
        return ran.output.removesuffix("\n")

    @cached_property
    def is_emulator(self) -> bool:
        return any(self.shell("getprop", name).strip() == "1" for name in ("ro.kernel.qemu", "ro.boot.qemu"))

    @cached_property
    def api_level(self) -> int:
        """0 if it does not say."""
        level = self.shell("getprop", "ro.build.version.sdk").strip()
        return int(level) if level.isdecimal() else 0

    def is_booted(self) -> bool:
        return self.shell("getprop", "sys.boot_completed", timeout=5).strip() == "1"

    def is_up(self) -> bool:
        """As `is_booted`, while adb may not see it at all."""
        try:
            return self._link.is_listed() and self.is_booted()
        except Fault:
            return False

    def console(self, *args: str, timeout: float = 120) -> None:
        """An emulator's own command, through `adb emu`."""
        what = f"`adb emu {' '.join(args[:2])}`"
        command = [adbutils.adb_path(), "-s", self.serial, "emu", *args]
        env = os.environ | {"ANDROID_ADB_SERVER_PORT": str(self.client.port)}
        try:
            done = subprocess.run(command, capture_output=True, env=env, timeout=timeout, check=False)
        except (OSError, subprocess.TimeoutExpired) as error:
            raise self.fault(f"{what} failed: {type(error).__name__}") from None
        said = (done.stdout + done.stderr).decode(errors="replace")
        # adb drops the first two OKs, for the greeting and the token. With no token, the command's own goes too.
        token = Path("~/.emulator_console_auth_token").expanduser()
        is_confirmed = "OK" in said.split() or not (token.is_file() and token.stat().st_size)
        if done.returncode or re.search("^KO", said, re.MULTILINE) or not is_confirmed:
            raise self.fault(f"{what} failed: {_gist(said)}")

    @cached_property
    def has_console(self) -> bool:
        """One in a container or on another host has none here, or wants another token."""
        try:
            self.console("avd", "status", timeout=10)
        except Fault:
            return False
        return True

    # Looking

    def screenshot(self) -> bytes:
        for _ in range(TRIES):
            ran = self.run("screencap", "-p")
            # A device with two displays prints a warning before the picture.
            picture = ran.stdout[max(ran.stdout.find(_PNG), 0) :]
            if not ran.status and _is_whole(picture):
                return picture
        cause = "the picture was cut short" if _PNG in ran.stdout else _gist(ran.output)
        raise self.fault(f"`screencap` failed {TRIES} times: {cause}")

    def settle(self, timeout: float = _SETTLE_SECONDS) -> bytes:
        """A screenshot, once two in a row agree. A screen that never rests is taken as it is at `timeout`."""
        end = time.monotonic() + timeout
        picture = self.screenshot()
        while True:
            before, picture = picture, self.screenshot()
            if _alike(before, picture) or time.monotonic() > end:
                return picture

    def tree(self) -> list[Node] | None:
        """None when no fresh dump can be had, as on a screen that never stops moving."""
        for _ in range(TRIES):
            # A failed dump still exits with 0. Under a new name it leaves no old file to be mistaken for it.
            path = f"/data/local/tmp/usersim-{secrets.token_hex(4)}.xml"
            if "dumped to" in self.shell("uiautomator", "dump", path, check=False):
                nodes = parse(self.shell("cat", path, check=False))
                self.shell("rm", "-f", path)
                if nodes:
                    return nodes
        return None

    def look(self) -> tuple[bytes, list[Node] | None]:
        """The settled screenshot and the tree. A dialog that says that an app hangs is waited out, once."""
        for _ in range(2):
            with ThreadPoolExecutor(1) as beside:
                tree = beside.submit(self.tree)
                picture, is_late = self.settle(), not tree.done()
            if not self.wait_out_hang(nodes := tree.result()):
                return self.screenshot() if is_late else picture, nodes  # the screen may have moved on since
        raise self.fault("Android keeps saying that an app or the system is not responding")

    def wait_out_hang(self, nodes: list[Node] | None) -> bool:
        if button := next((node for node in nodes or () if node.resource_id == "android:id/aerr_wait"), None):
            self.tap(*middle(button.bounds))
        return button is not None

    def size(self) -> tuple[int, int]:
        """Width and height in the current rotation."""
        displays = self.shell("dumpsys", "window", "displays", check=False)
        if found := re.search(r"mDisplayId=0\b.*?\bcur=(\d+)x(\d+)", displays, re.DOTALL):
            return int(found[1]), int(found[2])
        return Image.open(io.BytesIO(self.screenshot())).size

    def foreground(self) -> str:
        """The package of the app in front, or "" when there is none, as on the lock screen."""
        found = _RESUMED.search(self.shell("dumpsys", "activity", "activities"))
        found = found or _FOCUSED.search(self.shell("dumpsys", "window"))
        return found[1] if found else ""

    def keyboard_shown(self) -> bool:
        return "mInputShown=true" in self.shell("dumpsys", "input_method")

    # Touching

    def tap(self, x: int, y: int) -> None:
        self._input("tap", x, y)

    def double_tap(self, x: int, y: int) -> None:
        # Before Android 12 `input` takes longer to start than a double tap may last, so the two overlap.
        with ThreadPoolExecutor(1) as beside:
            first = beside.submit(self.tap, x, y)
            time.sleep(0.1)
            self.tap(x, y)
            first.result()

    def long_press(self, x: int, y: int) -> None:
        self.swipe(x, y, x, y, 1000)

    def swipe(self, x: int, y: int, to_x: int, to_y: int, ms: int = 400) -> None:
        self._input("swipe", x, y, to_x, to_y, ms)

    def key(self, *names: str) -> None:
        """Presses keys in turn, named as in Android's KeyEvent: "back", "DEL" or "KEYCODE_ENTER"."""
        codes = [f"KEYCODE_{name.upper().removeprefix('KEYCODE_')}" for name in names]
        for start in range(0, len(codes), 100):
            self._input("keyevent", *codes[start : start + 100])

    def _input(self, *args: str | int) -> None:
        said = self.shell("input", *args)
        if re.search(r"^(Error|Usage)|Exception", said, re.MULTILINE):  # older versions still exit with 0
            raise self.fault(f"`input {args[0]}` failed: {_gist(said)}")

    # Typing

    def why_untypable(self, text: str) -> str:
        """Empty if the device can type exactly this."""
        if _has_keys(text) or (self.has_ime and not re.search(r"[\x00\ud800-\udfff]", text)):
            return ""
        odd = "".join(dict.fromkeys(char for char in text if not _has_keys(char)))[:10]
        cause = "" if self.has_ime else ". Without the ADBKeyboard app it types only one line of ASCII"
        return f"Nothing was typed: this phone cannot type {odd!r}{cause}."

    def type(self, text: str) -> None:
        """Types exactly this at the caret, or fails before anything is typed."""
        if why := self.why_untypable(text):
            raise self.fault(why)
        if not _has_keys(text):
            self._broadcast(text)
            return
        # `input text` reads %s as a space and has no escape for it, so a real one is typed in two goes.
        for part in re.split(r"(?<=%)(?=s)", text):
            for piece in _pieces(part, 100):
                self._input("text", piece.replace(" ", "%s"))

    @cached_property
    def has_ime(self) -> bool:
        return _IME in self.shell("ime", "list", "-a", "-s").split()

    def _broadcast(self, text: str) -> None:
        usual = self.shell("settings", "get", "secure", "default_input_method").strip()
        was_enabled = usual == _IME or _IME in self.shell("ime", "list", "-s").split()
        try:
            if usual != _IME:
                self.shell("ime", "enable", _IME)
                self.shell("ime", "set", _IME)
                self._await_ime()
            for piece in _pieces(text, 500):
                message = base64.b64encode(piece.encode()).decode()
                self.shell("am", "broadcast", "-a", "ADB_INPUT_B64", "--es", "msg", message)
        finally:
            if usual not in (_IME, "null", ""):
                self.shell("ime", "set", usual)
            if not was_enabled:
                self.shell("ime", "disable", _IME)

    def _await_ime(self) -> None:
        """A broadcast sent before the keyboard has come up is lost without a word."""
        end = time.monotonic() + _SETTLE_SECONDS
        while not _IME_BOUND.search(self.shell("dumpsys", "input_method")):
            if time.monotonic() > end:
                raise self.fault("ADBKeyboard did not come up")
            time.sleep(0.05)
        self.settle()

    # Ports and files

    def reverse(self, device_port: int, host_port: int) -> None:
        """Makes a loopback port of the device lead to one of the host, also after a reconnection."""
        ends = f"tcp:{device_port}", f"tcp:{host_port}"
        self._link.call("`adb reverse`", lambda device: device.reverse(*ends), _TIMEOUT)
        self._link.reversed[device_port] = host_port

    def unreverse(self, device_port: int) -> None:
        """Never fails: a device that has gone has taken its ports with it."""
        self._link.reversed.pop(device_port, None)
        with suppress(Fault):
            self._link.call("`adb reverse`", lambda device: device.reverse_remove(f"tcp:{device_port}"), 2)

    def push(self, source: bytes | Path, path: str, timeout: float = 300) -> None:
        self._link.call(
            f"pushing {path}", lambda device: device.sync.push(source, path, mode=0o644, check=True), timeout
        )

    def pull(self, path: str, timeout: float = 300) -> bytes:
        """A file's contents. A missing file is a fault."""
        return bytes(self._link.call(f"pulling {path}", lambda device: device.sync.read_bytes(path), timeout))


def _name(args: tuple[str | int, ...]) -> str:
    """A command without its later arguments, which may be private."""
    return f"`{' '.join(map(str, args[:2]))}`"


def _gist(output: str) -> str:
    return "".join(filter(str.isprintable, " ".join(output[:1000].split())))[:200] or "it printed nothing"


def _has_keys(text: str) -> bool:
    """Line breaks and tabs have keys too, but those submit a form or move on to the next field."""
    return text.isascii() and text.isprintable()


def _pieces(text: str, length: int) -> list[str]:
    return [text[start : start + length] for start in range(0, len(text), length)]


def _is_whole(png: bytes) -> bool:
    try:
        Image.open(io.BytesIO(png), formats=["PNG"]).verify()
    except (OSError, SyntaxError, ValueError):
        return False
    return True


def _alike(first: bytes, second: bytes) -> bool:
    """The same but for a blinking caret."""
    if first == second:
        return True
    one, other = (Image.open(io.BytesIO(png)).convert("RGB") for png in (first, second))
    if one.size != other.size:
        return False
    changed = ImageChops.difference(one, other).getbbox()
    return changed is None or changed[2] - changed[0] <= _CARET_PIXELS
