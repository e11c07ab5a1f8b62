"""The test device: its state, its connection to the adb server, and the ways in which it can fail."""

import shlex
import struct
import threading
import time
import traceback
from functools import partial

from PIL import Image, ImageDraw

from . import network, shell
from .apps import Launcher
from .chrome import Chrome
from .files import Files, sync
from .server import until
from .shell import Result
from .wire import Connection, Listener, spawn

GBOARD = "com.google.android.inputmethod.latin/com.android.inputmethod.latin.LatinIME"
ADB_KEYBOARD = "com.android.adbkeyboard/.AdbIME"

# Failures in which the command does not run. uiautomator really exits with 0 after these two messages.
_ANSWERS = {
    "error": Result(err=b"Error: the system is not responding\n", status=1),
    "empty": Result(),
    "idle": Result(err=b"ERROR: could not get idle state.\n"),
    "null": Result(err=b"ERROR: null root node returned by UiTestAutomationBridge.\n"),
}


class FakeAndroid:
    """`delays` scales Android's own delays: 1 is lifelike, 0 is none. `size` is upright, in pixels.

    Afterwards a test can read `commands` (each line as it came), `rejected` (what Android would not know) and
    `expanded` (lines in which a shell would have expanded or chained something).
    """

    port = 0  # of its console, if not any free one
    setups = []  # noqa: RUF012 (functions of a new device, by which another table adds its state and apps)

    def __init__(self, server, *, emulator=True, size=(720, 1600), density=280, api=34, toolbar_dp=56,
                 delays=0.0, first_run=False, adb_keyboard=False):  # fmt: skip
        self.server, self.emulator, self.api, self.delays = server, emulator, api, delays
        self.upright, self.density, self.scale, self.toolbar_dp = size, density, density / 160, toolbar_dp
        self.status_bar, self.navigation_bar = self.dp(24), self.dp(24)
        self.commands, self.rejected, self.expanded, self.crashes = [], [], [], []
        self.files, self.reversed = Files(), {}
        self.keyboard, self.awake, self.locked = False, True, False
        self.imes = {GBOARD: True} | (
            {ADB_KEYBOARD: False} if adb_keyboard else {}
        )  # whether each is enabled
        self.ime_binds_at = 0.0
        self.battery = {"AC powered": "false", "USB powered": "false", "status": "4", "level": "100"}
        self.settings = {
            "system": {"accelerometer_rotation": "1", "user_rotation": "0", "screen_brightness": "102", "screen_off_timeout": "60000"},
            "secure": {"default_input_method": GBOARD},
            "global": {"airplane_mode_on": "0", "wifi_on": "1", "bluetooth_on": "1", "zen_mode": "0", "auto_time": "1"},
        }  # fmt: skip
        self.properties = {
            "ro.build.version.sdk": str(api),
            "ro.build.version.release": str({26: 8, 27: 8, 28: 9}.get(api, api - 19 - (api > 31))),
            "ro.product.model": "sdk_gphone64_x86_64" if emulator else "Pixel 7",
            "ro.hardware": "ranchu" if emulator else "panther",
            "ro.build.type": "user",
            "sys.boot_completed": "1",
        } | ({"ro.kernel.qemu": "1", "ro.boot.qemu": "1"} if emulator else {})
        self.browser = Chrome(self, first_run)
        self.apps = {app.package: app for app in (Launcher(self), self.browser)}
        self.packages = {"android", "com.android.systemui", "com.android.settings", *(ime.split("/")[0] for ime in self.imes)}  # fmt: skip
        self.foreground = Launcher.package
        self.current = threading.local()  # the running command's `stream` and `stdin`
        self.screen_lock = threading.RLock()
        self.connection, self._alive, self._failures, self._linking = None, False, [], threading.RLock()
        for setup in self.setups:
            setup(self)

    def __enter__(self):
        self._adbd, self._console = (
            Listener(self._serve, self.port and self.port + 1),
            Listener(self._serve_console, self.port),
        )
        self.network = Listener(partial(network.tunnel, self))
        self.serial = f"emulator-{self._console.port}" if self.emulator else f"127.0.0.1:{self._adbd.port}"
        self.revive()
        return self

    def __exit__(self, *_):
        with self._linking:
            self.kill()
            self.server.ask(f"host:disconnect:{self.serial}") if not self.emulator else None
            for listener in (self._adbd, self._console, self.network):
                listener.close()
            self._adbd = None
        with self.screen_lock:
            self.browser.stop()
        assert not self.crashes, "the test device itself broke:\n" + "\n".join(self.crashes)

    @property
    def adb(self):
        """This device as adbutils sees it."""
        return self.server.client.device(self.serial)

    def kill(self):
        """The cable is pulled: reversed ports are lost, and all else stays."""
        with self._linking:
            self._alive = False
            self.reversed.clear()
            if self.connection:
                self.connection.close()
            until(lambda: self.server.state(self.serial) != "device", "the device to go")

    def revive(self):
        def online():
            state = self.server.state(self.serial)
            if state is None:
                address = f"emu:{self._console.port},{self._adbd.port}" if self.emulator else self.serial
                self.server.ask(f"host:connect:{address}")
            elif state != "device" and not self.emulator:
                self.server.ask(f"host:disconnect:{self.serial}")
            return state == "device"

        with self._linking:
            if self._adbd:
                self._alive = True
                until(online, "the device to come online")

    def fail(self, prefix, how="error", times=1, after=0):
        """Spoils `times` commands (None: all) that begin with `prefix`, once `after` of them have passed.

        error: status 1. empty: no output, status 0. idle, null: uiautomator's two complaints, status 0, and
        the old file stays. cut: half the output. hang: no answer. drop: the connection goes and comes back.
        lost: as drop, but the command has run. die: it goes for good. The prefix "sync" means push and pull.
        """
        assert how in {*_ANSWERS, "cut", "hang", "drop", "lost", "die"}, how
        self._failures.append({"prefix": prefix, "how": how, "times": times, "after": after})

    def mend(self):
        self._failures.clear()

    def _failure(self, line):
        for failure in self._failures:
            if line.startswith(failure["prefix"]) and failure["times"] != 0:
                failure["after"] -= 1
                if failure["after"] < 0:
                    failure["times"] = failure["times"] and failure["times"] - 1
                    return failure["how"]
        return None

    def attempt(self, words, run):
        how = self._failure(" ".join(words))
        if how in _ANSWERS:
            return Result(**vars(_ANSWERS[how]))
        if how == "hang":
            self.current.stream.closed.wait()
            raise EOFError
        result = Result() if how in ("drop", "die") else run()
        if how in ("drop", "lost", "die"):
            self.kill()
            if how != "die":
                spawn(self.revive)
            raise EOFError
        return Result(result.out[: len(result.out) // 2]) if how == "cut" else result

    def _serve(self, link):
        if self._alive:
            model = self.properties["ro.product.model"].replace(" ", "_")
            banner = f"device::ro.product.name={model};ro.product.model={model};ro.product.device={model};features=shell_v2,cmd"
            self.connection = Connection(link, banner, self._service)
            self.connection.run()

    def _service(self, name):
        head, _, rest = name.partition(":")
        kind, *modes = head.split(",")
        if kind in ("shell", "exec") and rest:
            return partial(self._shell, rest, "v2" in modes)
        if kind == "reverse":
            return partial(network.reverse, self, rest)
        if kind == "sync":
            return partial(sync, self)
        self.rejected.append(name)
        return None

    def _shell(self, line, framed, stream):
        self.commands.append(line)
        self.current.stream = stream
        try:
            result = shell.run(self, line)
        except EOFError:
            return
        except Exception:
            if self._alive:
                self.crashes.append(f"{line}\n{traceback.format_exc()}")
            return
        if not framed:
            stream.write(result.out + result.err)
            return
        parts = [(1, result.out), (2, result.err), (3, bytes([result.status]))]
        chunks = [(kind, data[at : at + 65536]) for kind, data in parts for at in range(0, len(data), 65536)]
        stream.write(b"".join(struct.pack("<BI", kind, len(data)) + data for kind, data in chunks))

    def _serve_console(self, link):
        """The emulator's console, which `adb emu` talks to."""
        if not (self.emulator and self._alive):
            return
        link.sendall(b"Android Console: type 'help' for a list of commands\r\nOK\r\n")
        with link.makefile(encoding="utf-8") as lines:
            for words in filter(None, map(str.split, lines)):
                if words[0] in ("quit", "exit"):
                    return
                result, words = Result(), ["emu", *words]
                if words[1] != "auth":
                    self.commands.append(shlex.join(words))
                    result = self.attempt(words, partial(shell.call, self, words))
                link.sendall(
                    b"KO: " + result.err.strip() + b"\r\n" if result.status else result.out + b"OK\r\n"
                )

    def dp(self, length):
        return round(length * self.scale)

    def pause(self, seconds):
        time.sleep(seconds * self.delays)

    @property
    def rotation(self):
        system = self.settings["system"]
        return int(system.get("user_rotation", 0)) if system.get("accelerometer_rotation") == "0" else 0

    def rotate(self, quarters):
        self.settings["system"] |= {"accelerometer_rotation": "0", "user_rotation": str(quarters)}
        self.resized()

    @property
    def size(self):
        return self.upright[::-1] if self.rotation % 2 else self.upright

    @property
    def bottom(self):
        """Where the app's part of the screen ends. ADBKeyboard shows only a strip."""
        slim = self.settings["secure"].get("default_input_method") == ADB_KEYBOARD
        keyboard = self.dp(20) if slim else round(self.size[1] * 0.35)
        return self.size[1] - self.navigation_bar - (keyboard if self.keyboard else 0)

    @property
    def ime_is_bound(self):
        return time.monotonic() >= self.ime_binds_at

    @property
    def app(self):
        return self.apps[self.foreground]

    def resized(self):
        with self.screen_lock:
            self.app.resized()

    def show(self, package=Launcher.package):
        if package != self.foreground:
            self.set_keyboard(False)
            self.foreground = package
            self.resized()

    def set_keyboard(self, shown):
        if shown != self.keyboard:
            self.keyboard = shown
            self.resized()

    def notice_blur(self):
        if self.keyboard and not self.app.editing:
            self.set_keyboard(False)

    def picture(self):
        (width, height), image = self.size, Image.new("RGB", self.size, "white" if self.awake else "black")
        if self.awake:
            with self.screen_lock:
                self.notice_blur()
                if not self.locked:
                    self.app.draw(image)
            pen = ImageDraw.Draw(image)
            pen.rectangle((0, 0, width, self.status_bar - 1), "#30343c")
            pen.text((self.dp(16), self.dp(4)), "11:30", "white", font_size=self.dp(14))
            pen.rectangle((0, self.bottom, width, height), "#c9ced8")
            pen.rectangle((0, height - self.navigation_bar, width, height), "#30343c")
        return image
