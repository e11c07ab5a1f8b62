"""Brings a device to the state that a native task begins in."""

import re
import secrets
import time
from collections.abc import Callable
from datetime import datetime
from pathlib import Path, PurePosixPath
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from usersim.phone.android import first_run
from usersim.phone.android import probes_read as read
from usersim.phone.android.driver import Driver
from usersim.phone.android.native_apps import Packages
from usersim.phone.android.setup_journal import Journal, Undo, change, is_installed, put, row_ids
from usersim.spec.native import STORAGE, Apk, Contact, HostFile, Native, Sms, stock

_RAW_CONTACTS = "content://com.android.contacts/raw_contacts"
_SMS = "content://sms"
ANIMATIONS = (
    "global/window_animation_scale",
    "global/transition_animation_scale",
    "global/animator_duration_scale",
)
REDRAW_SECONDS = 3.0


def refusal(native: Native, driver: Driver, may_destroy: bool) -> str:
    """Why this device must not be set up so, if it must not."""
    keys = " and ".join(native.emulator_only())
    if driver.is_emulator:
        lack = (
            "its console, which adb cannot reach or has no token for (as in a container, or on another host)"
        )
        return f"{keys} would need {lack}" if keys and not driver.has_console else ""
    if keys:
        return f"{keys} can be set up only on an emulator"
    if (risks := list(native.destroys())) and not may_destroy:
        return f"on a physical phone it needs --allow-data-loss, since it {' and '.join(risks)}"
    return ""


def load_snapshot(driver: Driver, name: str) -> None:
    driver.console("avd", "snapshot", "load", name)
    time.sleep(REDRAW_SECONDS)
    _await(driver, driver.is_up, f"it did not come back from the snapshot {name}", seconds=60)
    driver.key("app_switch", "home")  # until then it shows the picture from before
    driver.past_first_run.clear()


def _await(driver: Driver, has_happened: Callable[[], bool], otherwise: str, seconds: float = 20) -> None:
    end = time.monotonic() + seconds
    while not has_happened():
        if time.monotonic() > end:
            raise driver.fault(otherwise)
        time.sleep(0.2)


class Setup:
    def __init__(self, driver: Driver, journal: Journal, native: Native, folder: Path) -> None:
        self._driver, self._journal, self._native, self._folder = driver, journal, native, folder
        self._animations = ANIMATIONS if driver.is_emulator else ()

    def run(self, now: datetime, used: list[str]) -> Packages:
        """`used` are the apps that the task is about. Returns those that the device then has."""
        driver, native = self._driver, self._native
        if native.snapshot:
            load_snapshot(driver, native.snapshot)
        for apk in native.install:
            self._install(apk)
        apps = Packages(driver, native.packages)
        apps.stop([apps.package(app) for app in used])
        self._remember()
        for package in map(apps.package, native.clear):
            self._journal.note(Undo(kind="clear", target=package))
            change(driver, "pm", "clear", package)
            driver.past_first_run.discard(package)
        for setting in self._animations:
            put(driver, setting, "0")
        first_run.get_past(driver, apps, [*used, *native.clear])
        if native.clock:
            self._set_clock(now)
        if native.battery is not None:
            change(driver, "dumpsys", "battery", "unplug")
            change(driver, "dumpsys", "battery", "set", "level", native.battery)
        for setting, value in native.settings.items():
            put(driver, setting, value)
        for path, contents in native.files.items():
            self._push(path, contents)
        for contact in native.contacts:
            self._add(contact)
        for sms in native.sms:
            self._receive(sms)
        return apps

    def _remember(self) -> None:
        """Notes how the things stand that set-up or the agent may change."""
        driver, native = self._driver, self._native
        # First, so undone last: a battery saver that the charger ends comes back on at the next unplugging.
        if native.battery is not None:
            self._journal.note(Undo(kind="battery"))
        probed = [probe.setting for probe in native.all_probes if probe.setting and not probe.pattern]
        for setting in dict.fromkeys(
            [*self._animations, *native.settings, *probed, *["global/auto_time"] * native.clock]
        ):
            self._journal.note(Undo(kind="setting", target=setting, value=read.setting(driver, setting)))
        filled = [*stock().probes["contacts"] * bool(native.contacts), *native.all_probes]
        for uri in dict.fromkeys([*(probe.discard for probe in filled), _SMS if native.sms else None]):
            if uri:
                self._journal.note(Undo(kind="discard", target=uri, keep=tuple(row_ids(driver, uri))))

    def _install(self, apk: Apk) -> None:
        driver, staged = self._driver, f"/data/local/tmp/usersim-{secrets.token_hex(4)}.apk"
        if not is_installed(driver, apk.package):
            self._journal.note(Undo(kind="uninstall", target=apk.package))
        self._journal.note(Undo(kind="remove", target=staged))
        driver.push(self._folder / apk.source, staged)
        change(driver, "pm", "install", "-r", "-t", staged, timeout=300)
        if not is_installed(driver, apk.package):
            raise driver.fault(f"{apk.source} was installed, but it is not the package {apk.package}")

    def _set_clock(self, now: datetime) -> None:
        name = self._driver.shell("getprop", "persist.sys.timezone").strip() or "UTC"
        try:
            moment = now.replace(tzinfo=ZoneInfo(name)).timestamp()
        except (ZoneInfoNotFoundError, ValueError):
            raise self._driver.fault(f"this computer does not know its time zone, {name!r}") from None
        put(self._driver, "global/auto_time", "0")
        self._journal.note(Undo(kind="clock"))
        change(self._driver, "cmd", "alarm", "set-time", round(moment * 1000))

    def _push(self, path: str, contents: str | HostFile) -> None:
        driver, file = self._driver, PurePosixPath(path)
        inside = [each for each in (file, *file.parents) if set(STORAGE) & set(map(str, each.parents))]
        if new := next((each for each in reversed(inside) if not read.exists(driver, str(each))), None):
            self._journal.note(Undo(kind="remove", target=str(new), value=path))
        else:
            if driver.shell("stat", "-c", "%F", path).strip() == "directory":
                raise driver.fault(f"{path} is a folder, so no file can be put there")
            aside = str(file.with_name(f".usersim-{secrets.token_hex(4)}"))
            self._journal.note(Undo(kind="return", target=path, value=aside))
            change(driver, "mv", path, aside)
        change(driver, "mkdir", "-p", str(file.parent))
        driver.push(contents.encode() if isinstance(contents, str) else self._folder / contents.source, path)

    def _add(self, contact: Contact) -> None:
        driver = self._driver
        before = set(row_ids(driver, _RAW_CONTACTS))
        self._insert(_RAW_CONTACTS, "starred:i:0")
        new = set(row_ids(driver, _RAW_CONTACTS)) - before
        if len(new) != 1:
            raise driver.fault("adding a contact failed: the provider did not take it")
        owner = f"raw_contact_id:i:{new.pop()}"
        for kind, value in (("name", contact.name), ("phone_v2", contact.phone), ("email_v2", contact.email)):
            if value:
                # Before Android 11, a binding's value is all that follows its second colon.
                escaped = re.sub(r"[\\:]", r"\\\g<0>", value) if driver.api_level >= 30 else value
                data = f"mimetype:s:vnd.android.cursor.item/{kind}", f"data1:s:{escaped}"
                self._insert("content://com.android.contacts/data", owner, *data)

    def _insert(self, uri: str, *bindings: str) -> None:
        words = (word for binding in bindings for word in ("--bind", binding))
        change(self._driver, "content", "insert", "--uri", uri, *words)

    def _receive(self, sms: Sms) -> None:
        if not (sender := re.sub(r"[^\d+]", "", sms.sender)):
            raise self._driver.fault(f"the sender of a message is a phone number, not {sms.sender!r}")
        before = set(row_ids(self._driver, _SMS))
        # The console reads a line at a time, so a raw line break would begin another command.
        text = re.sub(r"[\x00-\x1f]", " ", sms.text.replace("\\", "\\\\").replace("\n", "\\n"))
        # Its own reading of UTF-8 drops bytes, and it takes UTF-16 units as escapes.
        text = re.sub(
            r"[^\x00-\x7f]+",
            lambda run: "\\u" + run[0].encode("utf-16-be").hex(" ", 2).replace(" ", "\\u"),
            text,
        )
        self._driver.console("sms", "send", sender, text)
        _await(
            self._driver, lambda: bool(set(row_ids(self._driver, _SMS)) - before), "a message did not arrive"
        )
