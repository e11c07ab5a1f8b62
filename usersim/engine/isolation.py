"""Runs an agent's own code so that it cannot stall other episodes, end the run, or mix people up."""

import asyncio
import inspect
import threading
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import asynccontextmanager, contextmanager, nullcontext
from contextvars import copy_context
from functools import partial
from queue import SimpleQueue
from typing import Any

from usersim.llm.clock import current_clock
from usersim.spec.errors import Fault

# One for the process, since two classes, or two runs in threads, may share a memory.
_REMEMBERING = threading.Lock()
_LAST_TO_REMEMBER: list["_OwnThread"] = []
_GLANCE = 0.01


class Crash(Fault):
    """An exception in the agent's own code."""

    def __init__(self, error: BaseException) -> None:
        super().__init__("agent", f"{type(error).__name__}: {error}")


class _OwnThread(Executor):
    """Always the same thread, as SQLite and browser drivers demand. It is a daemon, unlike a pool's, so that a
    call which never returns cannot keep the process from ending.
    """

    def __init__(self) -> None:
        self._calls: SimpleQueue[tuple[Future[Any], Callable[[], Any]] | None] = SimpleQueue()
        self._last: Future[Any] | None = None
        threading.Thread(target=self._serve, daemon=True).start()

    @property
    def busy(self) -> bool:
        return bool(self._last and not self._last.done())

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future = self._last = Future[Any]()
        self._calls.put((future, lambda: fn(*args, **kwargs)))
        return future

    def close(self) -> None:
        self._calls.put(None)

    def _serve(self) -> None:
        for future, call in iter(self._calls.get, None):
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(call())
                except BaseException as error:
                    future.set_exception(error)


async def _call(thread: _OwnThread | None, function: Callable[..., Any], *arguments: Any) -> Any:
    """Calls an agent's code: on the episode's own thread if it has one, or else on the event loop."""
    async with current_clock().waiting_for("agent"):
        try:
            if thread:
                loop, call = asyncio.get_running_loop(), _blamed()(function)
                result = await loop.run_in_executor(thread, copy_context().run, call, *arguments)
            with _blamed():
                result = result if thread else function(*arguments)
                return await result if inspect.isawaitable(result) else result
        except asyncio.CancelledError as error:
            if (task := asyncio.current_task()) and task.cancelling():
                raise
            raise Crash(error) from error  # nobody stopped the run: the agent cancelled a task of its own


@asynccontextmanager
async def calling(own: type[Any] | None) -> AsyncIterator[Callable[..., Awaitable[Any]]]:
    """Spans one episode. `own` is the user's class; our own agents never block."""
    new_person = getattr(own, "new_person", None)
    async with _alone() if new_person else nullcontext():
        thread = _OwnThread() if own and not inspect.iscoroutinefunction(getattr(own, "act", None)) else None
        try:
            if new_person:
                _LAST_TO_REMEMBER[:] = [thread] if thread else []
                await _call(thread, new_person)
            yield partial(_call, thread)
        finally:
            if thread:
                thread.close()


@asynccontextmanager
async def _alone() -> AsyncIterator[None]:
    """Waits until no other code is using an agent's memory."""
    while not _REMEMBERING.acquire(blocking=False):
        await asyncio.sleep(_GLANCE)
    try:
        clock = current_clock()
        clock.restart()
        # A call that timed out or was interrupted could still write to the next person's memory.
        async with clock.waiting_for("agent", "an earlier call, which shares the agent's memory"):
            while any(thread.busy for thread in _LAST_TO_REMEMBER):
                await asyncio.sleep(_GLANCE)
        clock.restart()
        yield
    finally:
        _REMEMBERING.release()


@contextmanager
def _blamed() -> Iterator[None]:
    try:
        yield
    except Fault:
        raise
    except (Exception, SystemExit) as error:
        raise Crash(error) from error
