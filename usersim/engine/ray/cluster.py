"""Joins a Ray cluster, or starts a private one that talks to nothing outside this machine."""

import logging
import os
import re
import signal
import site
import socket
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory
from typing import Any

from usersim.spec.errors import InputError

DEVICE = "adb:"
"""A node offers a device as the resource adb:SERIAL."""
OWN_HOME = "USERSIM_HOME"
"""On a private cluster, the home folder that a worker goes back to."""
_QUIET = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0"}


@contextmanager
def _environment(variables: dict[str, str]) -> Iterator[None]:
    before = {name: os.environ[name] for name in variables if name in os.environ}
    os.environ.update(variables)
    try:
        yield
    finally:
        for name in variables:
            del os.environ[name]
        os.environ.update(before)


@contextmanager
def private(home: Path) -> Iterator[None]:
    """Import Ray and start its nodes inside, and they listen on the loopback address and call no other.

    Even with statistics off, Ray asks cloud metadata services where it runs, unless its home has this file.
    """
    (home / "ray_bootstrap_config.yaml").write_text("{}")
    (home / ".ray").mkdir()
    (home / ".ray/auth_token").write_text(token_hex())  # or Ray makes one, and says so
    moved = dict.fromkeys(("HOME", "USERPROFILE"), str(home))
    kept = {OWN_HOME: str(Path.home()), "PYTHONUSERBASE": site.getuserbase()}
    with _environment(_QUIET | moved | kept | {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}):
        yield


@contextmanager
def keeping_sigterm() -> Iterator[None]:
    """Ray puts in a handler of its own, which would end the process without winding the run up."""
    handler = signal.getsignal(signal.SIGTERM)
    try:
        yield
    finally:
        with suppress(ValueError):  # off the main thread, where Ray cannot set one either
            signal.signal(signal.SIGTERM, handler or signal.SIG_DFL)


@contextmanager
def connected(serials: Sequence[str] | None) -> Iterator[None]:
    """`serials` is None unless Android is wanted. A connection that the caller made is left open."""
    if _is_connected():
        yield
        return
    address = os.environ.get("RAY_ADDRESS")
    devices = {} if address or serials is None else _attached(serials)
    options: dict[str, Any] = {} if address else {"include_dashboard": False, "resources": devices}
    with ExitStack() as stack:
        home = Path(stack.enter_context(TemporaryDirectory(prefix="usersim-")))
        try:
            if named := re.fullmatch(r"([\w.-]+):(\d+)", address or ""):  # Ray would try for minutes
                socket.create_connection((named[1], int(named[2])), timeout=10).close()
            with keeping_sigterm(), _environment(_QUIET) if address else private(home):
                import ray  # only here, since it reads the environment as it loads

                stack.callback(ray.shutdown)
                ray.init(address or "local", logging_level=logging.ERROR, **options)
        except (OSError, ValueError) as error:
            cause = "RAY_ADDRESS: no cluster can be joined there" if address else "Ray did not start"
            raise InputError(f"{cause}: {error}") from None
        yield


def _is_connected() -> bool:
    return "ray" in sys.modules and bool(sys.modules["ray"].is_initialized())


def _attached(serials: Sequence[str]) -> dict[str, float]:
    from usersim.phone.android.attached import attached

    return {DEVICE + driver.serial: 1 for driver in attached(serials).drivers}
