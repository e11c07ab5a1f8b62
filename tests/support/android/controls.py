"""Touches, keys, input methods and the screen's picture."""

import base64
import io
import string
import struct
import time

from .device import ADB_KEYBOARD
from .shell import Failed, Rejected, command, exactly, options

_KEY_CODES = {
    3: "HOME", 4: "BACK", 19: "DPAD_UP", 20: "DPAD_DOWN", 21: "DPAD_LEFT", 22: "DPAD_RIGHT", 24: "VOLUME_UP", 25: "VOLUME_DOWN",
    26: "POWER", 59: "SHIFT_LEFT", 61: "TAB", 62: "SPACE", 66: "ENTER", 67: "DEL", 82: "MENU", 84: "SEARCH", 92: "PAGE_UP",
    93: "PAGE_DOWN", 111: "ESCAPE", 112: "FORWARD_DEL", 113: "CTRL_LEFT", 122: "MOVE_HOME", 123: "MOVE_END", 187: "APP_SWITCH",
    223: "SLEEP", 224: "WAKEUP",
} | dict(enumerate(string.digits, 7)) | dict(enumerate(string.ascii_uppercase, 29))  # fmt: skip


def _numbers(args):
    try:
        return [float(word) for word in args]
    except ValueError:
        raise Rejected(f"java.lang.NumberFormatException: {args}") from None


def _key_name(word):
    name = _KEY_CODES.get(int(word)) if word.isdigit() else word.removeprefix("KEYCODE_")
    if name not in _KEY_CODES.values():
        raise Rejected(f"Unknown keycode: {word}")
    return name


def _touch(device, x, y, touch):
    device.pause(0.1)
    with device.screen_lock:
        device.notice_blur()
        if (
            device.awake
            and not device.locked
            and 0 <= x < device.size[0]
            and device.status_bar <= y < device.bottom
        ):
            touch(device.app)
            return True
    if device.keyboard and device.bottom <= y < device.size[1] - device.navigation_bar:
        device.app.commit("g")  # a finger on the keyboard types
    return False


@command("input tap", "input touchscreen tap")
def tap(device, args):
    def touch(app):
        app.tap(x, y)
        device.set_keyboard(device.app.editing)

    x, y = _numbers(exactly(args, 2))
    _touch(device, x, y, touch)


@command("input swipe", "input touchscreen swipe")
def swipe(device, args):
    if len(args) == 5 and not args[4].isdigit():
        raise Rejected(f'java.lang.NumberFormatException: For input string: "{args[4]}"')
    x, y, to_x, to_y, ms = _numbers(exactly(args if len(args) != 4 else [*args, "300"], 5))
    _touch(device, x, y, lambda app: app.swipe(x, y, to_x, to_y, ms))


@command("input text", "input keyboard text")
def text(device, args):
    (typed,) = exactly(args, 1)
    if not all(" " <= letter <= "~" or letter in "\n\t" for letter in typed):
        raise Failed("java.lang.NullPointerException: Attempt to get length of null array", 255)
    device.pause(0.1 + 0.01 * len(typed))
    with device.screen_lock:
        device.app.type(typed.replace("%s", " "))


@command("input keyevent", "input keyboard keyevent")
def keyevent(device, args):
    _, keys = options(args, longpress=0)
    if not keys:
        raise Rejected("Argument expected after keyevent")
    device.pause(0.1)
    with device.screen_lock:
        for name in [_key_name(word) for word in keys]:
            device.notice_blur()
            if name in ("POWER", "SLEEP", "WAKEUP"):
                device.awake = name == "WAKEUP" or (name == "POWER" and not device.awake)
            elif name == "MENU" and device.emulator:  # its lock screen has no code
                device.locked = False
            elif name == "BACK" and device.keyboard:
                device.set_keyboard(False)
            elif name == "HOME" or (name == "BACK" and not device.app.back()):
                device.show()
            elif name != "BACK":
                device.app.key(name)


@command("screencap")
def screencap(device, args):
    flags, paths = options(args, p=0, d=1)
    device.pause(0.3)
    image, file = device.picture().convert("RGBA"), io.BytesIO()
    if "-p" in flags or "".join(paths).endswith(".png"):
        image.save(file, "PNG", compress_level=1)
    else:
        file.write(struct.pack("<4I", *image.size, 1, 1) + image.tobytes())
    if not paths:
        return file.getvalue()
    device.files.write(exactly(paths, 1)[0], file.getvalue())
    return None


@command("ime list")
def ime_list(device, args):
    flags, rest = options(args, a=0, s=0)
    exactly(rest, 0)
    form = "{}\n" if "-s" in flags else "{0}:\n  mId={0}\n"
    return "".join(form.format(name) for name, enabled in device.imes.items() if enabled or "-a" in flags)


@command("ime enable")
def ime_enable(device, args):
    (name,) = exactly(args, 1)
    if name not in device.imes:
        raise Failed(f"Unknown input method {name} cannot be enabled for user #0", 255)
    before, device.imes[name] = device.imes[name], True
    return f"Input method {name}: {'already' if before else 'now'} enabled for user #0\n"


@command("ime disable")
def ime_disable(device, args):
    (name,) = exactly(args, 1)
    if name not in device.imes:
        raise Failed(f"Unknown input method {name} cannot be disabled for user #0", 255)
    device.imes[name] = False
    if device.settings["secure"]["default_input_method"] == name:
        device.settings["secure"]["default_input_method"] = next(filter(device.imes.get, device.imes), "")
    return f"Input method {name}: now disabled for user #0\n"


@command("ime set")
def ime_set(device, args):
    (name,) = exactly(args, 1)
    if not device.imes.get(name):
        raise Failed(f"Unknown input method {name} cannot be selected for user #0", 255)
    device.settings["secure"]["default_input_method"] = name
    device.ime_binds_at = time.monotonic() + device.delays  # it is named at once, but listens a second later
    device.resized()
    return f"Input method {name} selected for user #0\n"


def adb_keyboard(device, action, extras):
    """It listens only while it is the chosen input method and bound, and the sender cannot tell."""
    if device.settings["secure"]["default_input_method"] != ADB_KEYBOARD or not device.ime_is_bound:
        return
    with device.screen_lock:
        if not device.app.editing:
            return
        if action == "ADB_INPUT_B64":
            device.app.commit(base64.b64decode(extras.get("msg", "")).decode(errors="replace"))
        elif action == "ADB_INPUT_TEXT":
            device.app.commit(extras.get("msg", ""))
