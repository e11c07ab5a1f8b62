"""Measures the speed and memory targets, and prints them as a Markdown table. Needs Linux or macOS.

    python benchmarks/speed.py [ROW ...] [--inspect PYTHON]

PYTHON belongs to another virtual environment, with inspect-ai and openai. Each measure has a fresh process.
"""

import argparse
import asyncio
import json
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from itertools import cycle, islice
from multiprocessing import get_context
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from typing import Any
from urllib.request import urlopen

from usersim.api import run
from usersim.engine.play import play
from usersim.phone.virtual import VirtualPhone, draw
from usersim.prepare.run import Prepared, prepare
from usersim.record.events import Observed
from usersim.settings.model import Settings

HERE = Path(__file__).parent
TURNS = 10
Row = tuple[str, str, str, str]


def apart(measure: Callable[..., Any], *arguments: object) -> Any:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(measure, *arguments).result()


def seconds(work: Callable[..., object], *arguments: Any, **keywords: Any) -> float:
    began = time.perf_counter()
    work(*arguments, **keywords)
    return time.perf_counter() - began


def pace() -> str:
    """Millions of turns a second of a plain loop. On a shared machine it halves when a neighbour is busy."""
    return f"{10 / seconds(sum, (n * n for n in range(10_000_000))):.0f}"


def peak_mb() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def suite(limit: int | None = None) -> Prepared:
    return prepare(Settings.of(agent="reference", limit=limit))


def scored_run(**options: Any) -> int:
    """Plays, judges and reports. Returns the steps taken."""
    with TemporaryDirectory() as folder:
        played = run(out=folder, **options)
        played.report()
        if unscored := [episode for episode in played.episodes if episode.status != "scored"]:
            raise RuntimeError(f"not every episode was scored: {unscored[0]}")
        return sum(episode.steps for episode in played.episodes)


@contextmanager
def model_server(delay: float) -> Iterator[str]:
    command = [sys.executable, str(HERE / "speed_server.py"), str(delay)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            yield f"http://127.0.0.1:{int(server.stdout.readline())}/v1"
        finally:
            server.terminate()


def tally(url: str) -> Any:
    with urlopen(url) as reply:
        return json.load(reply)


def share(url: str, ideal: float) -> str:
    counted = tally(url)
    return f"{counted['rate'] / ideal:.2f} ({counted['calls']:,} calls)"


def call_model(url: str, observe: str, at_once: int, waves: int) -> None:
    scored_run(
        agent=f"openai/speed@{url}",
        user="offline",
        family="general",
        limit=at_once,
        repeat=waves,
        max_steps=TURNS,
        observe=observe,
        concurrency=at_once,
        # Counting begins after the check of the model, which is what imports litellm.
        progress=lambda progress: progress.done or tally(url),
    )


def tree(inspect: str | None) -> Row:
    peer = ""
    with model_server(1) as url, TemporaryDirectory() as folder:
        apart(call_model, url, "tree", 64, 3)
        ours = share(url, 64)
        if inspect:
            script = str(HERE / "speed_inspect.py")
            subprocess.run([inspect, script, url, "64", "192", str(TURNS), folder], check=True)
            peer = f"Inspect AI: {share(url, 64)}"
    return "Share of the ideal call rate: tree, 64 at once, 1 s replies", "0.92", ours, peer


def screenshots(_: str | None) -> Row:
    with model_server(2) as url:
        apart(call_model, url, "screenshot", 32, 2)
        return "The same with screenshots, 32 at once, 2 s replies", "0.85", share(url, 16), ""


def prefix(_: str | None) -> Row:
    shares = []
    for observe in ("tree", "screenshot"):
        with model_server(0) as url:
            options = {"user": "offline", "profile": "mara", "max_steps": 20, "observe": observe}
            scored_run(tasks="wifi-off", agent=f"openai/speed@{url}", **options)
            shares.append(f"{tally(url)['repeated']:.0%}")
    about = "Input that repeats the previous request's prefix, over 20 steps: tree; screenshots"
    return about, "85%; 70%", "; ".join(shares), ""


def steps(_: str | None) -> Row:
    ticks: list[float] = []
    taken = scored_run(agent="reference", progress=lambda _: ticks.append(time.process_time()))
    figure = f"{taken / (ticks[-1] - ticks[0]):,.0f} ({len(ticks) - 1:,} episodes)"
    return "Steps a second of CPU: `reference` on the suite, logged and judged", "2,000", figure, ""


def reset(_: str | None) -> Row:
    ready = suite(200)

    async def times() -> list[float]:
        taken = []
        for job in ready.jobs:
            began = time.perf_counter()
            await ready.context.episode(job.case, VirtualPhone()).observe()
            taken.append(1000 * (time.perf_counter() - began))
        return taken

    taken = asyncio.run(times())
    figure = f"median {median(taken):.1f} ms, mean {mean(taken):.1f} ms"
    return "Reset, up to the first observation", "5 ms", figure, ""


def screenshot(_: str | None) -> Row:
    ready = suite(30)
    logs = [asyncio.run(play(job, ready.context, VirtualPhone())) for job in ready.jobs]
    screens = {repr(seen.screen): seen.screen for log in logs for seen in log.of(Observed)}
    taken = [1000 * seconds(draw, screen) for screen in screens.values()]
    figure = f"median {median(taken):.1f} ms, mean {mean(taken):.1f} ms"
    return "A 540x1200 screenshot, drawn and encoded", "12 ms", figure, ""


def memory(_: str | None) -> Row:
    ready = suite(1000)
    episodes = [ready.context.episode(job.case, VirtualPhone()) for job in islice(cycle(ready.jobs), 1000)]

    async def open_all() -> None:
        for episode in episodes:
            await episode.observe()

    asyncio.run(open_all())
    return "1,000 open episodes, the whole process", "500 MB", f"{peak_mb():.0f} MB", ""


def usage(inspect: str | None) -> Row:
    def timed(python: str, program: str) -> str:
        command = [Path(python).with_name(program), "--help"]
        taken = [seconds(subprocess.run, command, check=True, capture_output=True) for _ in range(3)]
        return f"{median(taken):.2f} s"

    peer = f"Inspect AI: {timed(inspect, 'inspect')}" if inspect else ""
    return "`usersim --help`", "0.3 s", timed(sys.executable, "usersim"), peer


def idle_run(episodes: int) -> tuple[float, float]:
    """CPU seconds and peak memory of what `usersim run` does."""
    began = time.process_time()
    with TemporaryDirectory() as folder:
        report = run("wifi-off", agent="idle", profile="mara", repeat=episodes, out=folder)
        report.report()
        figures = time.process_time() - began, peak_mb()
        if (scored := sum(episode.status == "scored" for episode in report.episodes)) != episodes:
            raise RuntimeError(f"{scored} episodes were scored, not {episodes}")
    return figures


def scale(_: str | None) -> Row:
    (short, small), (long, large) = apart(idle_run, 2_000), apart(idle_run, 20_000)
    figure = (
        f"CPU time {long / short:.1f} times ({short:.1f} to {long:.1f} s); "
        f"memory {large / small:.2f} times ({small:.0f} to {large:.0f} MB)"
    )
    return "20,000 `idle` episodes against 2,000, with the report", "time 10 times; memory 1.3", figure, ""


ROWS = {
    row.__name__: row for row in (tree, screenshots, prefix, steps, reset, screenshot, memory, usage, scale)
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures the speed and memory targets.")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)} (default: all)")
    parser.add_argument("--inspect", metavar="PYTHON", help="a Python that has inspect-ai and openai")
    arguments = parser.parse_args()
    if unknown := set(arguments.rows) - set(ROWS):
        parser.error(f"no row {min(unknown)!r}: choose from {', '.join(ROWS)}")
    if arguments.inspect and not Path(arguments.inspect).with_name("inspect").is_file():
        parser.error(f"--inspect: no `inspect` command beside {arguments.inspect}")
    print("| Measure | Target | Measured | Peer, in the same run | The core's pace, before and after |")
    print("|---" * 5 + "|", flush=True)
    for name in arguments.rows or ROWS:
        before, row = pace(), apart(ROWS[name], arguments.inspect)
        print(f"| {' | '.join(row)} | {before}, {pace()} |", flush=True)


if __name__ == "__main__":
    main()
