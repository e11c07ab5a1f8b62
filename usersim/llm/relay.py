"""Makes a busy run's requests in processes of their own, since litellm alone can fill a core.

Only the request goes there. The cache, the caps, retries and pacing stay with the run.
"""

import asyncio
import os
import pickle
import socket
import subprocess
import sys
import warnings
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from itertools import count
from typing import Any
from weakref import WeakValueDictionary

from usersim.cores import usable_cores
from usersim.llm import wire

_CALLS_PER_PROCESS = 32
_MOST_PROCESSES = 8
_SIZE_BYTES = 8
_READY = 0
"""In place of a request's number."""


class _Line:
    """One end of a socket to a process of ours, over which objects pass."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer

    def send(self, message: object) -> None:
        if not self._writer.is_closing():
            data = pickle.dumps(message)
            self._writer.write(len(data).to_bytes(_SIZE_BYTES) + data)

    async def __aiter__(self) -> AsyncIterator[Any]:
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            while True:
                size = int.from_bytes(await self._reader.readexactly(_SIZE_BYTES))
                yield pickle.loads(await self._reader.readexactly(size))


class _Process:
    def __init__(self, line: _Line) -> None:
        self._line, self._numbers = line, count(_READY + 1)
        self.ready: asyncio.Future[Any] = asyncio.get_running_loop().create_future()
        self.waiting = {_READY: self.ready}
        self.listening = asyncio.create_task(self._listen())

    async def request(self, request: wire.Request) -> wire.Response:
        number = next(self._numbers)
        self._line.send((number, request))
        answer = self.waiting[number] = asyncio.get_running_loop().create_future()
        try:
            outcome: wire.Response | wire.Failure = await answer
        finally:
            if self.waiting.pop(number, None):  # given up, so the server should stop too
                self._line.send((number, None))
        if isinstance(outcome, wire.Failure):
            raise outcome
        return outcome

    async def _listen(self) -> None:
        try:
            async for number, outcome in self._line:
                self._answer(number, outcome)
        finally:
            for number in list(self.waiting):
                self._answer(number, wire.Failure("the process that made the request ended", passing=True))

    def _answer(self, number: int, outcome: object) -> None:
        if (answer := self.waiting.pop(number, None)) and not answer.done():
            answer.set_result(outcome)


class Relay:
    """With no process, or none left, a request is made in this one."""

    def __init__(self) -> None:
        self._processes: list[_Process] = []

    async def load(self) -> None:
        if not self._alive():
            await wire.load()

    async def request(self, request: wire.Request) -> wire.Response:
        if alive := self._alive():
            return await min(alive, key=lambda process: len(process.waiting)).request(request)
        await wire.load()
        return await wire.request(request)

    def _alive(self) -> list[_Process]:
        return [process for process in self._processes if not process.listening.done()]

    @asynccontextmanager
    async def running(self, at_once: int) -> AsyncIterator[None]:
        """Starts the processes that so many calls at once have use for."""
        cores = usable_cores()
        # A program that has litellm already may have set it up, which no other process would know.
        may_help = cores > 1 and os.name == "posix" and "litellm" not in sys.modules
        async with AsyncExitStack() as stack:
            stack.callback(self._processes.clear)
            for _ in range(may_help * min(at_once // _CALLS_PER_PROCESS, cores, _MOST_PROCESSES)):
                self._processes.append(await stack.enter_async_context(_started()))
            for process in self._processes:
                await process.ready
            yield


@asynccontextmanager
async def _started() -> AsyncIterator[_Process]:
    ours, theirs = socket.socketpair()
    with theirs:
        child = subprocess.Popen(
            [sys.executable, "-P", "-c", f"import {__name__} as relay; relay.main()"],
            stdin=theirs.fileno(),
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,  # Ctrl-C is for the run, which then ends it
        )
    with child:
        try:
            reader, writer = await asyncio.open_connection(sock=ours)
            yield _Process(_Line(reader, writer))
        finally:
            child.kill()


def main() -> None:
    # litellm leaves one behind when a call is given up.
    warnings.filterwarnings("ignore", "coroutine .* was never awaited")
    asyncio.run(_serve())


async def _serve() -> None:
    """Ends with its socket, and so with a run that is killed."""
    line = _Line(*await asyncio.open_connection(sock=socket.socket(fileno=sys.stdin.fileno())))
    under_way = WeakValueDictionary[int, asyncio.Task[None]]()

    async def answer(number: int, request: wire.Request) -> None:
        try:
            line.send((number, await wire.request(request)))
        except wire.Failure as failure:
            line.send((number, failure))

    await wire.load()
    line.send((_READY, None))
    async with asyncio.TaskGroup() as tasks:
        async for number, request in line:
            if request:
                under_way[number] = tasks.create_task(answer(number, request))
            elif task := under_way.get(number):
                task.cancel()
        os._exit(0)  # nobody is left to answer
