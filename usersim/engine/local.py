"""Works through a run's episodes, several at a time. Ray may do the playing; all else happens here."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from usersim.engine.episode import Sink
from usersim.engine.phones import Phones, play_on
from usersim.engine.play import Job, Stage
from usersim.llm import metering, redact
from usersim.llm.budget import OverBudget
from usersim.record.events import Usage
from usersim.record.folder import Header, RunFolder
from usersim.record.judging import Judge, judge_log, total_usage
from usersim.record.log import Log
from usersim.record.results import Result
from usersim.record.writer import RunWriter
from usersim.spec.errors import Fault, InputError

T = TypeVar("T")
Player = Callable[[Job, Callable[[], Sink]], Awaitable[tuple[Log, list[Usage]]]]
"""Does the work of `play_on` in some other process."""
_OUTAGES_IN_A_ROW = 12
"""After so many, the rest of the run is left pending."""


@dataclass
class Progress:
    path: Path
    total: int
    done: int = 0
    """Reused episodes and faults included."""
    reused: int = 0
    faults: int = 0
    stopped: str = ""
    """Why the run ended early. Set in the last report only."""


async def run_jobs(
    jobs: Sequence[Job],
    stage: Stage,
    phones: Phones,
    judges: Sequence[Judge],
    writer: RunWriter,
    concurrency: int,
    on_progress: Callable[[Progress], None] | None,
    player: Player | None = None,
) -> None:
    """Plays and judges every job that has no score yet."""
    scored, last = set(), {}
    for result in writer.folder.history():
        if result.status == "scored":
            scored.add(result.id)
        else:
            scored.discard(result.id)
            last[result.id] = result
    todo = [job for job in jobs if job.planned.id not in scored]
    # Faults go last, or those that always recur would stop every resumed run at the same place.
    todo.sort(key=lambda job: job.planned.id in last and last[job.planned.id].status == "fault")

    async def settle(job: Job) -> Result:
        episode = job.planned.id
        if log := finished_log(writer.folder, episode):  # it only needs judging again
            return _after(last.get(episode), await judged(episode, log, judges))
        earlier = writer.discard(episode, last.get(episode))
        try:
            if player:
                log, wasted = await player(job, lambda: writer.episode(episode))
            else:
                log, wasted = await play_on(phones, job, stage, lambda: writer.episode(episode))
        except Fault as fault:
            return unplayed(episode, fault).model_copy(update={"usage": earlier})
        finally:
            writer.warn(phones.warnings)
        result = await judged(episode, log, judges)
        if wasted or earlier:
            result.usage = total_usage([*earlier, *result.usage, *wasted])
        return result

    reused = len(jobs) - len(todo)
    await _work(
        todo,
        settle,
        writer,
        concurrency,
        Progress(writer.folder.path, len(jobs), reused, reused),
        on_progress,
    )


async def judge_again(
    writer: RunWriter,
    header: Header,
    judges: Sequence[Judge],
    concurrency: int,
    on_progress: Callable[[Progress], None] | None,
) -> None:
    """Gives new results to the episodes that were played to their end. The earlier ones stay in the file."""
    folder, protocol = writer.folder, header.settings.judged_under
    earlier = {name: result for name, result in folder.results().items() if result.fault in (None, "judge")}
    episodes = [episode for episode in earlier if finished_log(folder, episode)]
    if lost := {episode for episode, result in earlier.items() if result.status == "scored"} - set(episodes):
        raise InputError(
            f"{folder.log_path(min(lost))}: missing or cut short, so the run cannot be judged again"
        )
    # Set aside first, so that stopping midway never leaves a report that mixes two panels.
    for episode in episodes:
        writer.add(Result(id=episode))
    writer.amend(header)

    async def settle(episode: str) -> Result:
        log = finished_log(folder, episode)
        assert log
        log.started.protocol = protocol or log.started.protocol
        before = earlier[episode]
        before.usage = tuple(usage for usage in before.usage if usage.role != "judge")  # of the old panel
        return _after(before, await judged(episode, log, judges))

    await _work(episodes, settle, writer, concurrency, Progress(folder.path, len(episodes)), on_progress)


def _after(before: Result | None, result: Result) -> Result:
    """A new result for the same log, with what earlier tries cost. Only a pending one has not counted the log."""
    if before:
        new = [usage for usage in result.usage if before.status == "pending" or usage.role == "judge"]
        result.usage = total_usage([*before.usage, *new])
    return result


def finished_log(folder: RunFolder, episode: str) -> Log | None:
    path = folder.log_path(episode)
    try:
        log = folder.log(episode) if path.exists() else None
    except InputError:  # a damaged log is played again
        return None
    return log if log and log.complete else None


def unplayed(episode: str, fault: Fault) -> Result:
    return Result(id=episode, status="fault", fault=fault.party, message=redact(fault.message))


async def judged(episode: str, log: Log, judges: Sequence[Judge]) -> Result:
    """The log's result, with what judging it cost."""
    spent: list[Usage] = []
    with metering(spent.append, salt=episode):
        result = await judge_log(episode, log, judges)
    result.usage += total_usage(spent)
    result.message = redact(result.message)
    return result


def _is_outage(folder: RunFolder, result: Result) -> bool:
    """Whether it is a fault, other than an exception in the user's own agent or judge."""
    if result.fault == "judge":
        model = folder.header.settings.judge
        return bool(model and model in result.message)
    if result.fault == "agent" and folder.log_path(result.id).exists():
        log = folder.log(result.id)
        return not (log and log.fault and log.fault.traceback)
    return result.status == "fault"


async def _work(
    items: Sequence[T],
    settle: Callable[[T], Awaitable[Result]],
    writer: RunWriter,
    concurrency: int,
    progress: Progress,
    on_progress: Callable[[Progress], None] | None,
) -> None:
    tell = on_progress or (lambda _: None)
    outages, stopped = 0, ""

    async def worker(queue: Iterator[T]) -> None:
        nonlocal outages, stopped
        for item in queue:
            if stopped:
                return
            try:
                result: Result | None = await settle(item)
            except* OverBudget as refusals:
                stopped = str(refusals.exceptions[0])
                result = None
            if result is None:
                return
            writer.add(result)
            outages = outages + 1 if _is_outage(writer.folder, result) else 0
            if outages >= _OUTAGES_IN_A_ROW:
                stopped = f"{outages} episodes in a row failed, the last with: {result.message}"
            progress.done += 1
            progress.faults += result.status == "fault"
            tell(progress)
            await asyncio.sleep(0)  # scripted agents never wait, and Ctrl-C has to get in

    tell(progress)
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(concurrency + 4))
    queue = iter(items)
    try:
        async with asyncio.TaskGroup() as workers:
            for _ in range(min(concurrency, len(items))):
                workers.create_task(worker(queue))
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None
    if stopped and progress.done < progress.total:
        progress.stopped = stopped
        tell(progress)
