"""Runs our coroutines from ordinary code, in a script or in a notebook."""

import asyncio
import signal
import threading
import weakref
from collections.abc import Coroutine, Iterator
from concurrent import futures
from concurrent.futures import Future
from contextlib import closing, contextmanager
from typing import Any, TypeVar

T = TypeVar("T")


def wait(work: Coroutine[Any, Any, T]) -> T:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:  # a notebook's loop is already running, so ours gets a thread
        with closing(Background()) as background:
            return background.wait(work)
    with _sigterm_as_ctrl_c():
        return asyncio.run(_wakeful(work))


async def _wakeful(work: Coroutine[Any, Any, T]) -> T:
    """A signal that lands just as the loop goes to sleep is handled only when it next wakes."""

    def tick() -> None:
        asyncio.get_running_loop().call_later(0.2, tick)

    tick()
    return await work


@contextmanager
def _sigterm_as_ctrl_c() -> Iterator[None]:
    """Schedulers stop a job with SIGTERM. A handler of the caller's own is left in place."""
    is_main = threading.current_thread() is threading.main_thread()
    if not is_main or signal.getsignal(signal.SIGTERM) != signal.SIG_DFL:
        yield
        return

    def interrupt(_: int, frame: Any) -> None:
        handler = signal.getsignal(signal.SIGINT)
        (handler if callable(handler) else signal.default_int_handler)(signal.SIGINT, frame)

    signal.signal(signal.SIGTERM, interrupt)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)


class Background:
    """An event loop on a thread of its own, begun on first use and kept from one call to the next."""

    def __init__(self) -> None:
        self._thread: threading.Thread | None = None

    def wait(self, work: Coroutine[Any, Any, T]) -> T:
        """An interruption cancels the work, and lets it wind up before it goes further."""
        if self._thread is None:
            started = Future[asyncio.AbstractEventLoop]()
            self._thread = threading.Thread(target=_serve, args=(started,), daemon=True)
            self._thread.start()
            self._loop = started.result()
            self._stop = weakref.finalize(self, self._loop.call_soon_threadsafe, self._loop.stop)
        future = asyncio.run_coroutine_threadsafe(work, self._loop)
        try:
            while not futures.wait([future], timeout=0.2).done:  # an endless wait can miss an interruption
                pass
        except BaseException:
            self.close()
            raise
        return future.result()

    def close(self) -> None:
        if thread := self._thread:
            self._thread = None
            self._stop()
            thread.join()


def _serve(started: Future[asyncio.AbstractEventLoop]) -> None:
    with asyncio.Runner() as runner:  # on leaving, it cancels what still runs and waits for it
        started.set_result(runner.get_loop())
        runner.get_loop().run_forever()
