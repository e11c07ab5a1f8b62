"""Paces the calls to one endpoint. How many may be there at once is halved on a 429, and raised slowly again."""

import asyncio
import math
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakKeyDictionary

from usersim.llm.wire import Failure

_GLANCE = 0.02
_WIDEST_SPACING = 0.015
"""Seconds between the starts of calls, at most."""
_CALLS_AVERAGED = 50


class Throttle:
    def __init__(self) -> None:
        self.limit = math.inf
        self._active = self._cuts = 0
        self._closed_until = 0.0
        self._turnstile = asyncio.Lock()
        self._last_start, self._usual_gap = time.monotonic(), _WIDEST_SPACING

    def _spacing(self) -> float:
        """Calls that start together end together, and then queue for the CPU.

        They start somewhat less apart than they lately have on average, so this is never the bottleneck.
        """
        before, self._last_start = self._last_start, time.monotonic()
        gap = min(self._last_start - before, 2 * _WIDEST_SPACING)
        self._usual_gap += (gap - self._usual_gap) / _CALLS_AVERAGED
        return min(0.7 * self._usual_gap, _WIDEST_SPACING)

    @asynccontextmanager
    async def slot(self, patience: float) -> AsyncIterator[None]:
        await self._turnstile.acquire()
        asyncio.get_running_loop().call_later(self._spacing(), self._turnstile.release)
        while (pause := self._closed_until - time.monotonic()) > 0 or self._active + 1 > self.limit:
            if pause > patience:
                raise Failure(f"the endpoint asked for no calls in the next {pause:.0f} s")
            await asyncio.sleep(max(pause, _GLANCE))
        self._active += 1
        cuts = self._cuts
        try:
            yield
            self.limit += 1 / self.limit
        except Failure as failure:
            self._closed_until = max(self._closed_until, time.monotonic() + failure.wait)
            if failure.limited and cuts == self._cuts:  # one burst of refusals is one signal
                self.limit = max(1, min(self.limit, self._active) / 2)
                self._cuts += 1
            raise
        finally:
            self._active -= 1


_THROTTLES: WeakKeyDictionary[asyncio.AbstractEventLoop, dict[str, Throttle]] = WeakKeyDictionary()


def throttle_of(endpoint: str) -> Throttle:
    return _THROTTLES.setdefault(asyncio.get_running_loop(), {}).setdefault(endpoint, Throttle())
