"""Joins a Ray cluster, or starts a private one that talks to nothing outside this machine."""

import logging
import os
import signal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from unittest.mock import patch

from usersim.spec.errors import InputError

DEVICE = "adb:"
"""A node offers a device as the resource adb:SERIAL."""
_QUIET = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0"}


@contextmanager
def private() -> Iterator[None]:
    """Nodes started inside listen on the loopback address, and look for no other."""
    with (
        patch.dict(os.environ, _QUIET | {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}),
        patch("ray._private.ray_constants.ENABLE_RAY_CLUSTER", False),
        # With the dashboard and statistics off, this process would still query cloud metadata services.
        patch("ray._private.node.Node.start_api_server", lambda *_, **__: None),
    ):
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
    import ray

    if ray.is_initialized():
        yield
        return
    try:
        with (
            keeping_sigterm(),
            patch.dict(os.environ, _QUIET),
            patch("ray._private.ray_constants.RAY_ENABLE_UV_RUN_RUNTIME_ENV", False),
        ):
            if address := os.environ.get("RAY_ADDRESS"):
                try:
                    ray.init(address, logging_level=logging.ERROR)
                except (ConnectionError, ValueError) as error:
                    raise InputError(f"RAY_ADDRESS: no cluster can be joined there: {error}") from None
            else:
                devices = {} if serials is None else _attached(serials)
                with private():
                    ray.init(
                        "local",
                        include_dashboard=False,
                        resources=devices,
                        logging_level=logging.ERROR,
                        _node_ip_address="127.0.0.1",
                    )
        yield
    finally:
        ray.shutdown()


def _attached(serials: Sequence[str]) -> dict[str, float]:
    from usersim.phone.android.attached import attached

    return {DEVICE + driver.serial: 1 for driver in attached(serials).drivers}
