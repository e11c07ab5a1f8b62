"""The line to one device: a deadline on every call, reconnection, and a fault for every failure."""

import re
import socket
import struct
import subprocess
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from adbutils import AdbClient, AdbDevice, AdbError

from usersim.spec.errors import Fault

T = TypeVar("T")

ADB_ERRORS = (
    AdbError,
    OSError,
    EOFError,
    ValueError,
    AssertionError,
    struct.error,
    subprocess.SubprocessError,
)
"""What adbutils raises when a connection breaks, depending on where in a reply that happens."""
RECONNECT_SECONDS = 8.0
_AWAY = re.compile(r"device ('.*' )?(not found|offline|still connecting|still authorizing)")
"""The server's refusals to pass a request on. The device has seen nothing, so it is safe to ask again."""


class Link:
    def __init__(self, serial: str, client: AdbClient) -> None:
        self.serial = serial
        self._client = _Watched(client.host, client.port)
        self._device = AdbDevice(self._client, serial)
        self.reversed: dict[int, int] = {}
        """Device ports and the host ports behind them, which adb forgets when a device drops."""

    def call(self, what: str, work: Callable[[AdbDevice], T], timeout: float) -> T:
        """Work that may have reached the device is never repeated: one tap must not become two."""
        patience = time.monotonic() + min(timeout, RECONNECT_SECONDS)
        was_away = False
        while True:
            with self._client.deadline(timeout) as deadline:
                try:
                    for device_port, host_port in list(self.reversed.items()) if was_away else ():
                        self._device.reverse(f"tcp:{device_port}", f"tcp:{host_port}")
                    return work(self._device)
                except ADB_ERRORS as error:
                    if deadline.passed:
                        raise self.fault(f"{what} gave no answer in {timeout:g} s") from None
                    if not _AWAY.match(str(error)) or time.monotonic() > patience:
                        cause = "the connection broke" if isinstance(error, EOFError) else error
                        raise self.fault(f"{what} failed: {cause}") from None
            was_away = True
            self._redial()
            time.sleep(0.25)

    def is_listed(self) -> bool:
        with self._client.deadline(5), suppress(*ADB_ERRORS):
            return any((one.serial, one.state) == (self.serial, "device") for one in self._client.list())
        return False

    def fault(self, message: str) -> Fault:
        return Fault("device", f"{self.serial}: {message}")

    def _redial(self) -> None:
        """The server finds USB devices and emulators again by itself, but is slow to do so over the network."""
        if re.fullmatch(r".+:\d+", self.serial):
            with self._client.deadline(2), suppress(*ADB_ERRORS):
                self._client.connect(self.serial)


class _Deadline:
    """Cuts a call's sockets when its time is up. A socket's own time-out would let a slow drip run for ever."""

    def __init__(self, seconds: float) -> None:
        self.passed = False
        self.sockets: list[socket.socket] = []
        self._timer = threading.Timer(seconds, self.cut)
        self._timer.daemon = True

    def cut(self) -> None:
        self.passed = True
        for each in self.sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def __enter__(self) -> "_Deadline":
        self._timer.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._timer.cancel()
        for each in self.sockets:
            each.close()


class _Watched(AdbClient):  # type: ignore[misc]
    """A client whose connections all fall under the deadline of the thread that opens them."""

    def __init__(self, host: str, port: int) -> None:
        super().__init__(host, port)
        self._thread = threading.local()
        self._version = 0

    def deadline(self, seconds: float) -> _Deadline:
        deadline = self._thread.deadline = _Deadline(seconds)
        return deadline

    def make_connection(self, timeout: float | None = None) -> Any:
        connection = super().make_connection()
        deadline = self._thread.deadline
        deadline.sockets.append(connection.conn)
        if deadline.passed:
            deadline.cut()
        return connection

    def server_version(self) -> int:
        """adbutils asks before every call, which doubles what a call costs."""
        self._version = self._version or super().server_version()
        return self._version
