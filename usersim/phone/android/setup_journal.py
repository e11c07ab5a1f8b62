"""What has to be undone on a device. It is on the host's disk before each change, so it outlives a crash."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Literal

import platformdirs
from pydantic import TypeAdapter, ValidationError

from usersim.phone.android import probes_read as read
from usersim.phone.android.driver import Driver
from usersim.spec.errors import Fault
from usersim.spec.model import Model
from usersim.spec.native import stock

_COMPLAINT = re.compile(r"^\s*(\[ERROR\]|Error|Fail|Unknown|Invalid|usage:|cmd:)|Exception", re.M | re.I)


class Undo(Model):
    """Each can be carried out twice, and also if the change never came about."""

    kind: Literal["setting", "battery", "clock", "remove", "return", "discard", "clear", "uninstall"]
    target: str = ""
    value: str = ""
    keep: tuple[str, ...] = ()


_UNDOS = TypeAdapter(list[Undo])


class Journal:
    """Begins with whatever an earlier process left to be undone."""

    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        # Another emulator may come up under the same serial, and must not lose its rows to this one's journal.
        self.path = _folder() / f"{_stem(driver)}{_safe(read.setting(driver, 'secure/android_id'))}.json"
        try:
            self._undos = _UNDOS.validate_json(self.path.read_bytes()) if self.path.exists() else []
        except (OSError, ValidationError) as error:
            cause = error.strerror if isinstance(error, OSError) else "it is damaged, so delete it"
            raise driver.fault(f"cannot read the journal {self.path}: {cause}") from None

    def note(self, undo: Undo) -> None:
        self._undos.append(undo)
        self._save()

    def replay(self) -> None:
        """Last first. One that fails stays for the next use, and does not hold up the others."""
        faults = []
        for place in reversed(range(len(self._undos))):
            try:
                _undo(self._driver, self._undos[place])
            except Fault as fault:
                faults.append(fault)
                self._driver.shell("getprop", "ro.build.version.sdk")  # no use going on if it has gone
            else:
                del self._undos[place]
                self._save()
        if faults:
            raise Fault("device", f"{faults[0]}; what is still to be restored is in {self.path}")

    def _save(self) -> None:
        try:
            if not self._undos:
                self.path.unlink(missing_ok=True)
                return
            self.path.parent.mkdir(parents=True, exist_ok=True)
            draft = self.path.with_suffix(".new")
            with draft.open("wb") as file:
                file.write(_UNDOS.dump_json(self._undos, exclude_defaults=True, indent=1))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self.path)
        except OSError as error:
            raise self._driver.fault(f"cannot write the journal {self.path}: {error.strerror}") from None


def restore(driver: Driver) -> None:
    """Undoes what a run that crashed left on this device. With no journal, the device is not called."""
    if any(_folder().glob(f"{_stem(driver)}*.json")):
        Journal(driver).replay()


def change(driver: Driver, *args: str | int, timeout: float = 30) -> None:
    if _COMPLAINT.search(said := driver.shell(*args, timeout=timeout)):
        raise read.failed(driver, f"`{args[0]} {args[1]}`", said)


def put(driver: Driver, setting: str, value: str) -> None:
    """Sets a setting, through its service where it has one, and waits until it reads so."""
    if (now := read.setting(driver, setting)) == value:
        return
    switches = stock().switches.get(setting, {})
    if command := switches.get("0" if value == "null" else value):
        change(driver, *command)
    if value == "null":
        change(driver, "settings", "delete", *setting.split("/"))
    elif not command:
        change(driver, "settings", "put", *setting.split("/"), value)
    end = time.monotonic() + 5
    while (now := read.setting(driver, setting)) != value:
        if value == "null" and now == "0":  # the service has written its own default
            return
        if time.monotonic() > end:
            raise driver.fault(f"the setting {setting} stays {now!r}, and does not take {value!r}")
        time.sleep(0.1)


def row_ids(driver: Driver, uri: str) -> list[str]:
    return [row["_id"] or "" for row in read.content(driver, uri, ["_id"])]


def is_installed(driver: Driver, package: str) -> bool:
    return f"package:{package}" in driver.shell("pm", "list", "packages", package).split()


def _undo(driver: Driver, undo: Undo) -> None:
    match undo.kind:
        case "setting":
            put(driver, undo.target, undo.value)
        case "battery":
            change(driver, "dumpsys", "battery", "reset")
        case "clock":
            change(driver, "cmd", "alarm", "set-time", round(time.time() * 1000))
        case "remove" if undo.value and undo.target != undo.value and not driver.is_emulator:
            # The owner may have put files of their own in the new folder since.
            change(driver, "rm", "-f", undo.value)
            for folder in map(str, PurePosixPath(undo.value).parents):
                if folder.startswith(undo.target):
                    with suppress(Fault):  # it is not empty
                        driver.shell("rmdir", folder)
        case "remove":
            change(driver, "rm", "-rf", undo.target)
        case "return" if read.exists(driver, undo.value):
            change(driver, "mv", undo.value, undo.target)
        case "discard":
            _discard(driver, undo.target, set(undo.keep))
        case "clear" | "uninstall" if is_installed(driver, undo.target):
            change(driver, "pm", undo.kind, undo.target)


def _discard(driver: Driver, uri: str, keep: set[str]) -> None:
    if not (new := [row for row in row_ids(driver, uri) if row not in keep and row.isdecimal()]):
        return
    # Android ignores a write to messages from any app but the default one, unless it is given this leave.
    leave = ("appops", "set", "com.android.shell", "WRITE_SMS") if uri.startswith("content://sms") else ()
    try:
        if leave:
            change(driver, *leave, "allow")
        change(driver, "content", "delete", "--uri", uri, "--where", f"_id IN ({','.join(new)})")
    finally:
        if leave:
            change(driver, *leave, "ignore")


def _folder() -> Path:
    state = os.environ.get("USERSIM_STATE_DIR") or platformdirs.user_state_dir("usersim")
    return Path(state).expanduser() / "devices"


def _stem(driver: Driver) -> str:
    return f"{_safe(driver.serial)}+"


def _safe(name: str) -> str:
    return re.sub(r"[^\w-]", "_", name)[:80]
