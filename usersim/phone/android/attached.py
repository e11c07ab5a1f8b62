"""Which of the attached devices a run may use."""

import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass

from adbutils import AdbClient

from usersim.phone.android.driver import Driver
from usersim.phone.android.link import ADB_ERRORS
from usersim.spec.errors import Fault, InputError

_STATES = {
    "offline": "is offline: restart it, or run `adb reconnect offline`",
    "unauthorized": "has not allowed this computer: unlock it and accept the USB debugging prompt",
    "no": "may not be opened by this account: see https://developer.android.com/studio/run/device",
}
_NONE = "nothing is attached. Start an emulator, or have one booted with --device avd:NAME"


@dataclass(frozen=True)
class Attached:
    drivers: list[Driver]
    passed_over: list[str]
    """Why each of the others cannot be used."""


def attached(serials: Sequence[str]) -> Attached:
    """The named devices or, with no names, every emulator. At least one of them is usable."""
    try:
        client = AdbClient(socket_timeout=10)
        for address in (serial for serial in serials if re.fullmatch(r".+:\d+", serial)):
            _connect(client, address)
        states = {info.serial: info.state for info in client.list()}
    except ADB_ERRORS as error:
        raise InputError(f"--device: the adb server cannot be reached: {error}") from None
    drivers = [Driver(serial, client) for serial in serials or states]
    with ThreadPoolExecutor(16) as threads:
        whys = list(threads.map(lambda driver: _why_not(driver, states, bool(serials)), drivers))
    usable, passed_over = [d for d, why in zip(drivers, whys, strict=True) if not why], [*filter(None, whys)]
    # A misspelt name must not quietly shrink the pool.
    if unknown := [why for d, why in zip(drivers, whys, strict=True) if d.serial not in states]:
        raise InputError(f"--device: {'; '.join(unknown)} (attached: {', '.join(states) or 'nothing'})")
    if not usable:
        raise InputError(f"--device: no usable device: {'; '.join(passed_over) or _NONE}")
    return Attached(usable, passed_over)


def _connect(client: AdbClient, address: str) -> None:
    """If it fails, the device is found not to be attached."""
    if address not in (info.serial for info in client.list()):
        with suppress(*ADB_ERRORS):
            if client.connect(address, timeout=10).startswith("connected"):
                client.wait_for(address, timeout=10)


def _why_not(driver: Driver, states: dict[str, str], is_named: bool) -> str:
    serial = driver.serial
    if (state := states.get(serial)) != "device":
        cause = _STATES.get(state, f"is in the state {state!r}") if state else "is not attached"
        return f"{serial} {cause}"
    try:
        if not (driver.is_emulator or is_named):
            return f"{serial} is a physical phone, which is used only when named: --device adb:{serial}"
        return "" if driver.is_booted() else f"{serial} is still starting: wait for its home screen"
    except Fault as fault:
        return fault.message
