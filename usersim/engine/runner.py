"""Works through a run's episodes, several at a time. Ray may play and judge; all else happens here."""

import asyncio
import gc
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from judges.hooks import NO_HOOK
from usersim.engine.devices import DevicePool
from usersim.engine.episode import Sink
from usersim.engine.play import Job, give_way
from usersim.llm import redact
from usersim.llm.budget import OverBudget
from usersim.record.events import Usage, total_usage
from usersim.record.folder import Header, RunFolder
from usersim.record.log import Log
from usersim.record.results import Result
from usersim.record.writer import RunWriter
from usersim.spec.errors import Fault, InputError

T = TypeVar("T")
Player = Callable[[Job, Callable[[], Sink]], Awaitable[tuple[Log, list[Usage]]]]
"""Plays an episode, here or on a worker. It gives the last log, and what earlier tries cost."""
Scorer = Callable[[str, Log, Mapping[str, Log], Sequence[Log | None]], Awaitable[Result]]
"""`Panel.score`, here or on a worker."""
_OUTAGES_IN_A_ROW = 12
"""After so many, the rest of the run is left pending."""
_OBJECTS_PER_COLLECTION = 20_000
"""At Python's 700, an episode's objects are walked several times before it ends, for a sixth of a run's CPU."""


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
    player: Player,
    devices: DevicePool,
    score: Scorer,
    writer: RunWriter,
    concurrency: int,
    on_progress: Callable[[Progress], None] | None,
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
        was_begun = episode in last or writer.folder.log_path(episode).exists()
        if was_begun and (log := finished_log(writer.folder, episode)):  # it only needs judging again
            return after(last.get(episode), await judged(writer.folder, episode, log, score))
        earlier = writer.set_aside(episode, last.get(episode)) if was_begun else ()
        try:
            log, wasted = await player(job, lambda: writer.episode(episode))
        except Fault as fault:
            harm = last[episode].counted if episode in last else ()
            return replace(unplayed(episode, fault), usage=earlier, verdicts=harm)
        finally:
            writer.warn(devices.warnings)
        await give_way()
        result = await judged(writer.folder, episode, log, score)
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
    if todo and twins_of(writer.folder, todo[0].planned.id):
        results = writer.folder.results()
        with suppress(OverBudget):  # the credit stays withheld until the run is judged again
            for episode in {twins_of(writer.folder, job.planned.id)[0] for job in todo}:
                await judge_twins_again(writer, episode, score, results, itself=True)


async def judge_again(
    writer: RunWriter,
    header: Header,
    score: Scorer,
    concurrency: int,
    on_progress: Callable[[Progress], None] | None,
) -> None:
    """Gives new results to the episodes that have ended. The earlier ones stay in the file."""
    folder, earlier = writer.folder, writer.folder.results()
    episodes = [episode for episode in earlier if finished_log(folder, episode, or_faulted=True)]
    if lost := {episode for episode, result in earlier.items() if result.status == "scored"} - set(episodes):
        raise InputError(
            f"{folder.log_path(min(lost))}: missing or cut short, so the run cannot be judged again"
        )
    # Set aside first, so that stopping midway never leaves a report that mixes two panels.
    for episode in episodes:
        writer.add(Result(id=episode))
    writer.amend(header)

    async def settle(episode: str) -> Result:
        log = finished_log(folder, episode, or_faulted=True)
        assert log
        before = earlier[episode]
        before.usage = tuple(usage for usage in before.usage if usage.role != "judge")  # of the old panel
        return after(before, await judged(writer.folder, episode, log, score))

    await _work(
        episodes, settle, writer, concurrency, Progress(folder.path, len(episodes)), on_progress, False
    )


def after(before: Result | None, result: Result) -> Result:
    """A new result for the same log, with what earlier tries cost. Only a pending one has not counted the log."""
    if before:
        new = [usage for usage in result.usage if before.status == "pending" or usage.role == "judge"]
        result.usage = total_usage([*before.usage, *new])
    return result


def finished_log(folder: RunFolder, episode: str, or_faulted: bool = False) -> Log | None:
    path = folder.log_path(episode)
    try:
        log = folder.log(episode) if path.exists() else None
    except InputError:  # a damaged log is played again
        return None
    return log if log and (log.complete or (or_faulted and log.fault)) else None


def unplayed(episode: str, fault: Fault) -> Result:
    return Result(id=episode, status="fault", fault=fault.party, message=redact(fault.message))


async def judged(folder: RunFolder, episode: str, log: Log, score: Scorer) -> Result:
    """The result of an episode of a run, which rests on its earlier attempts and, with no phone, on its twins."""
    attempts = folder.attempts(episode)
    for each in (log, *attempts.values()):
        each.started.protocol = folder.header.settings.judged_under or each.started.protocol
    twins = [finished_log(folder, twin) for twin in twins_of(folder, episode)]
    return await score(episode, log, attempts, twins)


async def judge_twins_again(
    writer: RunWriter, episode: str, score: Scorer, results: dict[str, Result], itself: bool = False
) -> None:
    """With no phone, an episode may show that the hook works, which its twins' credit was waiting for."""
    for twin in twins_of(writer.folder, episode):
        before = results.get(twin)
        is_waiting = (
            (itself or twin != episode)
            and before
            and any(verdict.why == NO_HOOK for verdict in before.verdicts)
        )
        if is_waiting and (log := finished_log(writer.folder, twin)):
            results[twin] = after(before, await judged(writer.folder, twin, log, score))
            writer.add(results[twin])


def twins_of(folder: RunFolder, episode: str) -> list[str]:
    """With no phone, the episodes that are scored together with this one, and itself."""
    return folder.twins[episode] if folder.header.settings.device == "none" else []


def _is_outage(folder: RunFolder, result: Result, is_playing: bool) -> bool:
    """Whether it is a fault, other than an exception in the user's own agent or judge."""
    if result.fault == "judge":
        model = folder.header.settings.judge
        return bool(model and model in result.message)
    if not is_playing:
        return False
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
    is_playing: bool = True,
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
            outages = outages + 1 if _is_outage(writer.folder, result, is_playing) else 0
            if outages >= _OUTAGES_IN_A_ROW:
                stopped = f"{outages} episodes in a row failed, the last with: {result.message}"
            progress.done += 1
            progress.faults += result.status == "fault"
            tell(progress)
            await asyncio.sleep(0)  # scripted agents never wait, and Ctrl-C has to get in

    tell(progress)
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(concurrency + 4))
    queue, thresholds = iter(items), gc.get_threshold()
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    try:
        async with asyncio.TaskGroup() as workers:
            for _ in range(min(concurrency, len(items))):
                workers.create_task(worker(queue))
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None
    finally:
        gc.set_threshold(*thresholds)
    if stopped and progress.done < progress.total:
        progress.stopped = stopped
        tell(progress)
