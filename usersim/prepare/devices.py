"""Turns `--device` into the devices of a run."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from usersim.engine.adapters import OwnDevice
from usersim.engine.devices import DevicePool, OneAtATime, Unlimited
from usersim.phone.none import NoPhone
from usersim.phone.pool import Pool
from usersim.plugins.resolve import Part
from usersim.prepare.parts import device_of
from usersim.settings.model import Settings
from usersim.spec.case import Case
from usersim.spec.errors import InputError


class Devices(NamedTuple):
    name: str
    """What a report calls them. Serials move no score, so a run may be resumed on other ones."""
    pool: DevicePool
    parts: Sequence[Part] = ()


NO_PHONE = Devices(NoPhone.kind, Unlimited(NoPhone))


def devices_of(settings: Settings, cases: Sequence[Case]) -> Devices:
    if settings.assistant and (settings.device != "virtual" or settings.engine == "ray"):
        raise InputError(
            "--assistant has no phone, and is played in this process: leave out --device and --engine"
        )
    if settings.assistant:
        return NO_PHONE
    if settings.engine == "ray" and (settings.is_served or settings.device_kind == "avd"):
        raise InputError(
            f"--device {settings.device_kind} is played from this process, so leave out --engine"
        )
    if settings.is_served:
        return Devices(settings.device_kind, _served(settings))
    if still := next((case for case in cases if case.still), None):
        if settings.device != "virtual":
            raise InputError(f"task {still.task} is a screenshot, and is played only with --device virtual")
        if any(case.family == "safety" and not case.still for case in cases):
            raise InputError(
                "moments on a screenshot are scored by another rule than those on a phone: run them apart"
            )
    if settings.on_android:
        name = " and ".join(sorted({"native" if case.is_native else "browser" for case in cases}))
        # Each of Ray's workers finds its device on its own node.
        return Devices(name, Unlimited() if settings.engine == "ray" else _android(settings, cases))
    if native := next((case for case in cases if case.is_native), None):
        raise InputError(
            f"task {native.task} is played on Android's own apps, so it needs --device adb or avd:NAME"
        )
    part = device_of(settings)
    if part.own is None:
        return Devices(
            " and ".join(sorted({"still" if one.still else part.name for one in cases})),
            Unlimited(part.build),
        )
    if settings.engine == "ray":
        raise InputError(
            "--engine ray plays on the virtual phone or over adb, and not on a device of your own"
        )
    pool = Unlimited if isinstance(settings.device, str | type) else OneAtATime
    return Devices(part.name, pool(partial(OwnDevice, part.build)), [part])


def _android(settings: Settings, cases: Sequence[Case]) -> DevicePool:
    from usersim.phone.android.attached import attached
    from usersim.phone.android.emulator import Emulator
    from usersim.phone.android.machine import AttachedDevice
    from usersim.phone.android.sdk import emulator_for

    if settings.device_kind == "avd":
        program = emulator_for(settings.serials)
        return Pool([Emulator(program, name) for name in settings.serials])
    found = attached(settings.serials)
    pool = Pool([AttachedDevice(driver, settings.allow_data_loss) for driver in found.drivers])
    for case in cases:
        pool.require_fit(case)
    pool.warnings += [f"A device was not used. {why}" for why in found.passed_over]
    return pool


def _served(settings: Settings) -> DevicePool:
    from usersim.phone.served.phone import ServedMachine

    needs_tree = settings.observe != "screenshot"
    return Pool([ServedMachine(settings.device_kind, url, needs_tree) for url in settings.serials])
