"""An emulator that we boot on first use, reset from a snapshot, restart and shut down."""

import asyncio
import atexit
import os
import secrets
import signal
import socket
import subprocess
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path

from adbutils import AdbClient
from filelock import FileLock

from usersim.phone.android import first_run
from usersim.phone.android.driver import Driver
from usersim.phone.android.link import ADB_ERRORS
from usersim.phone.android.machine import AttachedDevice
from usersim.phone.android.native_apps import Packages
from usersim.phone.android.setup import ANIMATIONS, load_snapshot
from usersim.phone.android.setup_journal import put, restore
from usersim.phone.pool import is_taken, lock_of
from usersim.protocols import Device
from usersim.spec.case import Case
from usersim.spec.errors import Fault, InputError
from usersim.spec.native import stock

BOOT_SECONDS, STOP_SECONDS, POLL_SECONDS = 600.0, 20.0, 2.0
PORTS = range(5554, 5684, 2)
_FLAGS = ("-no-window", "-gpu", "swiftshader_indirect", "-no-snapshot", "-noaudio", "-no-boot-anim")
"""With `-no-snapshot` it boots cold and saves nothing on exit, and its console can still save and load."""


class Emulator(AttachedDevice):
    def __init__(self, program: Path, avd: str) -> None:
        try:
            client = AdbClient(socket_timeout=10)
            listed = [
                info.serial for info in client.list()
            ]  # it starts the server, which the emulator looks for
        except ADB_ERRORS as error:
            raise InputError(f"--device: the adb server cannot be reached: {error}") from None
        self._port, self._port_lock = _free_port(listed)
        super().__init__(Driver(f"emulator-{self._port}", client))
        self.name, self._program = avd, program
        self._process: subprocess.Popen[bytes] | None = None
        self._snapshot, self._is_dirty = "", False
        self._past_first_run: set[str] = set()
        self._closed, self._starting = threading.Event(), threading.Lock()

    def unfit(self, case: Case) -> str:
        return ""

    async def phone(self, case: Case) -> Device:
        await asyncio.to_thread(self.make_ready)
        self._is_dirty = case.is_native
        return await super().phone(case)

    async def restart(self) -> bool:
        """One that has never come up will not do so at a second try."""
        await asyncio.to_thread(self._stop)
        self._is_dirty = True
        return bool(self._snapshot)

    def close(self) -> None:
        self._closed.set()
        if self._snapshot and self._process and self._process.poll() is None:
            with suppress(Fault):  # the snapshot takes gigabytes, and the disk keeps what the last agent did
                if self._is_dirty:
                    self.driver.console("avd", "snapshot", "load", self._snapshot, timeout=STOP_SECONDS)
                self.driver.console("avd", "snapshot", "delete", self._snapshot, timeout=STOP_SECONDS)
        self._stop()
        self._port_lock.release(force=True)

    def make_ready(self) -> None:
        driver = self.driver
        if self._process is None or self._process.poll() is not None:
            self._boot()
        if not self._snapshot:
            restore(driver)
            self._warm_up()
            driver.console("avd", "snapshot", "save", name := f"usersim-{secrets.token_hex(4)}")
            self._snapshot, self._past_first_run = name, set(driver.past_first_run)
        elif self._is_dirty:
            load_snapshot(driver, self._snapshot)
            driver.past_first_run = set(self._past_first_run)
        self._is_dirty = False

    def _boot(self) -> None:
        command = [str(self._program), "-port", str(self._port), "-avd", self.name, *_FLAGS]
        with tempfile.TemporaryFile() as output:
            with self._starting:
                if self._closed.is_set():
                    raise self.driver.fault("the run is over")
                # In a session of its own, so that Ctrl-C leaves it up for us to put it back.
                process = self._process = subprocess.Popen(
                    command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, start_new_session=True
                )
                atexit.register(self._stop)
            end = time.monotonic() + BOOT_SECONDS
            while not self.driver.is_up():
                if process.poll() is not None or time.monotonic() > end or self._closed.wait(POLL_SECONDS):
                    output.seek(0)
                    said = " ".join(output.read().decode(errors="replace").split())[-300:]
                    how = "did not boot in time" if process.returncode is None else "quit as it booted"
                    raise self.driver.fault(f"{self.name} {how}: {said or 'it printed nothing'}")

    def _warm_up(self) -> None:
        driver = self.driver
        driver.key("wakeup", "menu")  # the menu key lifts a lock screen that has no code
        for setting in ANIMATIONS:
            put(driver, setting, "0")
        apps = Packages(driver, stock().apps)
        first_run.get_past(driver, apps, stock().first_run.apps)

    def _stop(self) -> None:
        with self._starting:
            process, self._process = self._process, None
        atexit.unregister(self._stop)
        if process is None or process.poll() is not None:
            return
        try:
            self.driver.console("kill", timeout=5)
        except Fault:
            process.terminate()
        try:
            process.wait(STOP_SECONDS)
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL) if hasattr(os, "killpg") else process.kill()
            process.wait()


def _free_port(listed: list[str]) -> tuple[int, FileLock]:
    """An emulator takes an even port for its console, and the next for adb."""
    for port in (port for port in PORTS if f"emulator-{port}" not in listed):
        if is_taken(lock := lock_of(f"port {port}")):
            with (
                suppress(OSError),
                socket.create_server(("127.0.0.1", port)),
                socket.create_server(("127.0.0.1", port + 1)),
            ):
                return port, lock
            lock.release()
    raise InputError(f"--device: no pair of ports from {PORTS[0]} to {PORTS[-1] + 1} is free for an emulator")
