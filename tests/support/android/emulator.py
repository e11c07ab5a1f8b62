"""A stand-in for the SDK's `emulator` program, with the test device inside. It is no Android.

A virtual device is a folder NAME.avd in $ANDROID_AVD_HOME. It notes its boots and commands there. A file `freeze` holds
the start of a command at which the whole process stops, once; a file `panic` is printed in place of booting.
"""

import os
import pickle
import signal
import sys
import threading
from pathlib import Path

from . import system
from .device import FakeAndroid
from .server import AdbServer
from .shell import command

_ASKED_TO_QUIT = threading.Event()


@command("emu kill")
def kill(device, args):
    threading.Timer(0.1, _ASKED_TO_QUIT.set).start()


class _Snapshots:
    """On the disk, as they have to outlast a restart."""

    def __init__(self, folder):
        self._folder = folder

    def __contains__(self, name):
        return (self._folder / f"{name}.snapshot").exists()

    def __getitem__(self, name):
        return pickle.loads((self._folder / f"{name}.snapshot").read_bytes())

    def __setitem__(self, name, state):
        (self._folder / f"{name}.snapshot").write_bytes(pickle.dumps(state))

    def __delitem__(self, name):
        (self._folder / f"{name}.snapshot").unlink()


class _Emulated(FakeAndroid):
    def attempt(self, words, run):
        line, freeze = " ".join(words), self.folder / "freeze"
        with (self.folder / "commands").open("a") as commands:
            print(line, file=commands)
        if freeze.exists() and line.startswith(freeze.read_text()):
            freeze.unlink()
            os.kill(os.getpid(), signal.SIGSTOP)
        return super().attempt(words, run)


def install(folder, monkeypatch, name):
    """Makes an SDK with this program and one virtual device, and gives the folder of the virtual devices."""
    program, tests = folder / "sdk/emulator/emulator", Path(__file__).parents[2]
    program.parent.mkdir(parents=True)
    program.write_text(f'#!/bin/sh\nPYTHONPATH="{tests}" exec "{sys.executable}" -m {__name__} "$@"\n')
    program.chmod(0o755)
    (folder / f"avd/{name}.avd").mkdir(parents=True)
    for variable, part in {
        "ANDROID_HOME": "sdk",
        "ANDROID_AVD_HOME": "avd",
        "USERSIM_STATE_DIR": "state",
    }.items():
        monkeypatch.setenv(variable, str(folder / part))
    monkeypatch.setattr("usersim.phone.android.setup.REDRAW_SECONDS", 0)
    monkeypatch.setattr("usersim.phone.android.emulator.POLL_SECONDS", 0.1)
    return folder / "avd"


def main(arguments):
    home = Path(os.environ["ANDROID_AVD_HOME"])
    if arguments == ["-list-avds"]:
        print(
            "INFO    | Storing crashdata in: /tmp/emu-crash.db",
            *(one.stem for one in home.glob("*.avd")),
            sep="\n",
        )
        return 0
    if arguments == ["-accel-check"]:
        is_missing = (home / "no-kvm").exists()
        print("accel:\n11\nThis user doesn't have permissions to use KVM (/dev/kvm).\naccel" * is_missing)
        return 11 * is_missing
    folder = home / f"{arguments[arguments.index('-avd') + 1]}.avd"
    if (folder / "panic").exists():
        return (folder / "panic").read_text()
    with (folder / "boots").open("a") as boots:
        print(os.getpid(), *arguments, file=boots)
    server = AdbServer(int(os.environ["ANDROID_ADB_SERVER_PORT"]))
    device = system.add_stock_apps(_Emulated(server, size=(270, 600), density=105))
    device.folder, device.system.snapshots, device.locked = folder, _Snapshots(folder), True
    device.port = int(arguments[arguments.index("-port") + 1])
    device.apps[system.CONTACTS] = system.WithFirstRun(device.apps[system.CONTACTS], "Skip", "Don’t allow")
    device.properties["sys.boot_completed"] = ""
    threading.Timer(0.5, device.properties.update, [{"sys.boot_completed": "1"}]).start()
    try:
        with device:
            _ASKED_TO_QUIT.wait(300)
    finally:
        server.chromium.close()
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
