"""An episode's time limit. When it runs out, that is a fault of whoever was being waited for."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, nullcontext
from contextvars import ContextVar

from usersim.spec.errors import Fault, Party


class Clock:
    def __init__(self, seconds: float | None = None) -> None:
        self._seconds = seconds
        self.restart()

    def restart(self) -> None:
        self._began = time.monotonic()

    def waiting_for(self, party: Party, what: str = "") -> AbstractAsyncContextManager[None]:
        if self._seconds is None:
            return nullcontext()
        message = f"--episode-timeout {self._seconds:g} ran out while waiting for {what or f'the {party}'}"
        return _within(self._began + self._seconds - time.monotonic(), Fault(party, message))


@asynccontextmanager
async def _within(seconds: float, late: Fault) -> AsyncIterator[None]:
    if seconds <= 0:
        raise late
    try:
        async with asyncio.timeout(seconds):
            yield
    except TimeoutError:
        raise late from None


_CLOCK: ContextVar[Clock] = ContextVar("clock")


@contextmanager
def timing(seconds: float | None) -> Iterator[Clock]:
    """Holds the calls made within, of agents and of models, to one time limit."""
    token = _CLOCK.set(clock := Clock(seconds))
    try:
        yield clock
    finally:
        _CLOCK.reset(token)


def current_clock() -> Clock:
    return _CLOCK.get(None) or Clock()
