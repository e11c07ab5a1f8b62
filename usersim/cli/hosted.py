"""What `serve` and `sessions` share: they host a run until they are stopped."""

import argparse
import shlex
import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from usersim.cli.output import Status, tell
from usersim.spec.errors import InputError

if TYPE_CHECKING:
    from usersim.interop.hosting import HostedRun


def port_number(text: str) -> int:
    if not text.strip().isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"needs a number from 0 to 65535, not {text!r}")
    return int(text)


def listen(address: str, port: int) -> socket.socket:
    try:
        return socket.create_server(
            (address, port), family=socket.AF_INET6 if ":" in address else socket.AF_INET
        )
    except OSError as error:
        raise InputError(f"cannot listen on {address}, port {port}: {error.strerror}") from None


@contextmanager
def until_stopped() -> Iterator[None]:
    """Ctrl-C and SIGTERM are how a server ends, and no interruption."""
    earlier = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    except KeyboardInterrupt:
        pass
    finally:
        signal.signal(signal.SIGTERM, earlier)


def conclude(host: "HostedRun") -> Status:
    if not host.has_opened:
        return Status.INTERRUPTED
    results, path = host.writer.folder.results().values(), str(host.ready.path)
    left = sum(result.status != "scored" for result in results)
    resume = f" To resume, give {shlex.join(['--out', path])} and no --fresh." if left else ""
    tell(f"{len(results) - left} of {len(results)} episodes are scored.{resume}")
    tell(f"To see the report: {shlex.join(['usersim', 'report', path])}")
    return Status.INCOMPLETE if left else Status.COMPLETE
