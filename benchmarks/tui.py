"""Times `usersim view` on a run of 10,000 episodes, and a replay step in an episode of 500.

python benchmarks/tui.py

It starts the real command in a pseudo-terminal (so not on Windows). Both runs are copies of what the built-in
agents played. Exits with 1 if a median's wall time misses its target.
"""

import asyncio
import os
import pty
import select
import sys
import tempfile
import time
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import usersim
from usersim.record.events import Acted, Observed
from usersim.record.folder import RunFolder
from usersim.record.writer import writing
from usersim.tui.app import ViewApp

EPISODES, STEPS, TRIES = 10_000, 500, 5
Times = tuple[float, float]


def large_run(source: RunFolder, path: Path) -> None:
    results = source.results()
    copies = [
        replace(planned, id=f"{planned.id}-{number}", repeat=number // len(source.plan))
        for number, planned in enumerate(islice(cycle(source.plan), EPISODES))
    ]
    with writing(path, source.header, copies) as writer:
        for copy, planned in zip(copies, cycle(source.plan)):
            writer.add(replace(results[planned.id], id=copy.id))


def long_run(source: RunFolder, path: Path) -> RunFolder:
    results = source.results()
    planned = max(source.plan, key=lambda planned: results[planned.id].steps)
    log = source.log(planned.id)
    assert log
    events = [event for event in log.events if event.step == 0]
    for step, seen, acted in zip(range(1, STEPS + 1), cycle(log.of(Observed)), cycle(log.of(Acted))):
        events += [event.model_copy(update={"step": step}) for event in (seen, acted)]
    with writing(path, source.header, [planned]) as writer:
        writer.episode(planned.id).write([e.model_copy(update={"seq": seq}) for seq, e in enumerate(events)])
        writer.add(replace(results[planned.id], steps=STEPS))
    return RunFolder(path)


def until_drawn(run: Path, sign: bytes) -> Times:
    """From the start of the process until it has written `sign`."""
    start = time.perf_counter()
    child, terminal = pty.fork()
    if not child:
        size = {"COLUMNS": "160", "LINES": "48"}
        os.execve(sys.executable, [sys.executable, "-m", "usersim", "view", str(run)], os.environ | size)
    drawn = b""
    try:
        while sign not in drawn:
            if not select.select([terminal], [], [], 60)[0]:
                raise TimeoutError(f"{sign!r} was never drawn")
            drawn += os.read(terminal, 1 << 16)
        wall = time.perf_counter() - start
    finally:
        os.kill(child, 9)
        usage = os.wait4(child, 0)[2]
        os.close(terminal)
    return wall, usage.ru_utime + usage.ru_stime


async def steps(run: RunFolder) -> list[Times]:
    """From a key until the screen has been laid out and drawn again."""
    from textual.events import Key

    app, times = ViewApp([run]), []
    async with app.run_test(size=(160, 48)) as pilot:
        await pilot.press("enter")
        await pilot.pause()
        for _ in range(STEPS - 1):
            wall, cpu, drawn = time.perf_counter(), time.process_time(), asyncio.Event()
            await app.on_event(Key("right", None))
            await pilot.pause(0)
            app.screen.call_after_refresh(drawn.set)
            await drawn.wait()
            times.append((time.perf_counter() - wall, time.process_time() - cpu))
        assert f"{STEPS}" in app.export_screenshot()
    return times


def report(what: str, times: list[Times], target: float | None = None) -> bool:
    wall, cpu = (median(column) for column in zip(*times, strict=True))
    verdict = f"  target {target * 1000:.0f} ms: {'met' if wall < target else 'MISSED'}" if target else ""
    print(f"{what:32}{wall * 1000:6.0f} ms wall {cpu * 1000:6.0f} ms CPU{verdict}", flush=True)
    return target is None or wall < target


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        source = RunFolder(usersim.run(agent=["reference", "pushy"], limit=12, out=f"{scratch}/source").path)
        large = Path(scratch, "large")
        large_run(source, large)
        print(f"Medians, on {os.cpu_count()} cores under a load of {os.getloadavg()[0]:.1f}")
        first_row = source.plan[0].task[:12].encode()
        met = [
            report("first screen, with its rows", [until_drawn(large, first_row) for _ in range(TRIES)], 1.5),
            report("every result read and scored", [until_drawn(large, b"scored") for _ in range(TRIES)]),
            report("a replay step", asyncio.run(steps(long_run(source, Path(scratch, "long")))), 0.05),
        ]
    return int(not all(met))


if __name__ == "__main__":
    raise SystemExit(main())
