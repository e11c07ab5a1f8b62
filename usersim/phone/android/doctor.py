"""Tries each thing that we rely on in a device. The only thing it writes is one file, which it removes."""

import io
import secrets
import time
from collections.abc import Callable, Iterator
from typing import Literal

from PIL import Image

from usersim.phone.android import probes_read as read
from usersim.phone.android.driver import Driver
from usersim.spec.errors import Fault
from usersim.spec.native import stock

_OLDEST_API = 26

Finding = tuple[Literal["ok", "note", "failed"], str, str]
"""A state, what was found, and how to mend it."""


def examine(driver: Driver) -> Iterator[Finding]:
    for attempt, mend in _ATTEMPTS.items():
        try:
            yield attempt(driver)
        except Fault as fault:
            yield "failed", fault.message.removeprefix(f"{driver.serial}: "), mend


def _version(driver: Driver) -> Finding:
    found = f"{'an emulator' if driver.is_emulator else 'a physical phone'} with API level {driver.api_level}"
    if driver.api_level < _OLDEST_API:
        return "failed", found, f"Use Android 8 (API level {_OLDEST_API}) or later."
    return "ok", found, ""


def _awake(driver: Driver) -> Finding:
    mend = "Unlock it, and turn on Stay awake in the developer options."
    if "mWakefulness=Awake" not in driver.shell("dumpsys", "power"):
        return "failed", "the screen is off", mend
    if " showing=true" in driver.shell("dumpsys", "window", "policy"):
        return "failed", "the screen is locked", mend
    if not (package := driver.foreground()):
        return "failed", "cannot tell which app is in front", mend
    return "ok", f"awake, with {package} in front", ""


def _screenshot(driver: Driver) -> Finding:
    start = time.monotonic()
    picture = Image.open(io.BytesIO(driver.screenshot()))
    seconds, size = time.monotonic() - start, driver.size()
    if picture.size != size:
        found = "a screenshot is {}x{}, but touches go to a screen of {}x{}".format(*picture.size, *size)
        return "failed", found, "Run `adb shell wm size reset`, and use a device with one display."
    if picture.convert("RGB").getbbox() is None:
        return "failed", "a screenshot is all black", _GRAPHICS
    return "ok", f"took a screenshot of {size[0]}x{size[1]} in {seconds:.1f} s", ""


def _tree(driver: Driver) -> Finding:
    start = time.monotonic()
    if (nodes := driver.tree()) is None:
        return "failed", "`uiautomator dump` gave no tree, which native tasks need", _STILL
    return "ok", f"read a tree of {len(nodes)} nodes in {time.monotonic() - start:.1f} s", ""


def _console(driver: Driver) -> Finding:
    if driver.is_emulator and driver.has_console:
        return "ok", "its console answers", ""
    mend = "On an emulator of this computer, `adb emu` needs the token in ~/.emulator_console_auth_token."
    return "note", "it has no console that adb can reach, so tasks with `sms` or `snapshot` are refused", mend


def _keyboard(driver: Driver) -> Finding:
    if driver.has_ime:
        return "ok", "ADBKeyboard is installed, for text beyond plain ASCII", ""
    mend = "To type anything, install ADBKeyboard: https://github.com/senzhk/ADBKeyBoard"
    return "note", "native tasks can type only plain ASCII, on one line", mend


def _files(driver: Driver) -> Finding:
    content = secrets.token_bytes(64)
    path = f"/sdcard/usersim-{secrets.token_hex(4)}"
    try:
        driver.push(content, path, timeout=30)
        is_same = driver.pull(path, timeout=30) == content
    finally:
        driver.shell("rm", "-f", path)
    if not is_same:
        raise driver.fault("a file came back changed")
    return "ok", "pushed a file and pulled it back", ""


def _settings(driver: Driver) -> Finding:
    read.setting(driver, "global/airplane_mode_on")
    return "ok", "read a setting", ""


def _providers(driver: Driver) -> Finding:
    uris = sorted({probe.content for probes in stock().probes.values() for probe in probes if probe.content})
    try:
        for uri in uris:
            read.content(driver, uri, ["_id"])
    except Fault as fault:
        mend = "Native tasks that probe it will be device faults here. Play them on an emulator."
        return "note", fault.message.removeprefix(f"{driver.serial}: "), mend
    return "ok", f"read the {len(uris)} content providers that the stock probes use", ""


_RESTART = "Restart the device, and wait for its home screen."
_GRAPHICS = "Leave any app that forbids screenshots, or start the emulator with `-gpu swiftshader_indirect`."
_STILL = "Go to a screen where nothing moves, and stop any other automation, such as Appium or uiautomator2."
_ATTEMPTS: dict[Callable[[Driver], Finding], str] = {
    _version: _RESTART,
    _awake: _RESTART,
    _screenshot: _GRAPHICS,
    _tree: _STILL,
    _keyboard: _RESTART,
    _console: _RESTART,
    _files: "Unlock the device, and free some of its storage.",
    _settings: _RESTART,
    _providers: _RESTART,
}
