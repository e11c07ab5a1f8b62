"""Width and coverage of corrected rates in seeded simulations, and the time that 100,000 labels take.

    python benchmarks/calibration.py [DEVAI_FOLDER] [--draws N]

The folder has humans.csv and judge.csv: DevAI's verdicts (Zhuge et al., 2024). Exits with 1 if a target is missed.
"""

import argparse
import csv
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from usersim.calibration.labels import Label
from usersim.calibration.statistics.analysis import analyse
from usersim.calibration.statistics.intervals import Array
from usersim.calibration.statistics.rates import carried_rate, corrected_rate, count_errors, plain_rate

Run = tuple[Array, Array, Array | None]  # people's labels, the judge's verdicts, groups
random = np.random.default_rng(0)


def simulate(
    name: str, draw: Callable[[], Run], truth: float, labels: int, draws: int, widest: float = np.inf
) -> bool:
    spans: dict[str, list[tuple[float, float]]] = {"alone": [], "corrected": [], "carried": []}
    for _ in range(draws):
        human, judge, groups = draw()
        chosen = random.choice(len(human), labels, replace=False)
        known = np.full(len(human), np.nan)
        known[chosen] = human[chosen]
        among = None if groups is None else groups[chosen]
        _, other, other_groups = draw()
        for method, rate in {
            "alone": plain_rate(human[chosen], among),
            "corrected": corrected_rate(judge, known, groups).rate,
            "carried": carried_rate(
                other, count_errors(human[chosen], judge[chosen], among), other_groups
            ).rate,
        }.items():
            if rate:
                spans[method].append((rate["low"], rate["high"]))
    width = {method: np.mean([high - low for low, high in own]) for method, own in spans.items() if own}
    covered = {method: np.mean([low <= truth <= high for low, high in spans[method]]) for method in width}
    ratio = width["corrected"] / width["alone"]
    print(f"{name}, {labels} labels: corrected is {ratio:.3f} as wide as labels alone")
    for method in width:
        refused = 1 - len(spans[method]) / draws
        print(
            f"  {method:10} width {width[method]:.3f}  coverage {covered[method]:.1%}  refused {refused:.1%}"
        )
    return bool(covered["corrected"] >= 0.93 and ratio <= widest)


def simulations(folder: Path, draws: int) -> Iterator[bool]:
    people, model = (
        {row["item"]: row for row in csv.DictReader((folder / name).read_text("utf-8").splitlines())}
        for name in ("humans.csv", "judge.csv")
    )
    human, judge = (np.array([rows[item]["label"] == "pass" for item in people]) for rows in (people, model))
    task = np.unique([row["group"] for row in people.values()], return_inverse=True)[1]
    tasks = [np.flatnonzero(task == number) for number in range(task.max() + 1)]

    def items(rate: float) -> Callable[[], Run]:
        weights = np.where(human, rate / human.sum(), (1 - rate) / (~human).sum())

        def draw() -> Run:
            drawn = random.choice(len(human), 1100, p=weights)
            return human[drawn], judge[drawn], None

        return draw

    def whole_tasks() -> Run:
        drawn = [tasks[number] for number in random.integers(len(tasks), size=len(tasks))]
        rows = np.concatenate(drawn)
        return human[rows], judge[rows], np.repeat(np.arange(len(drawn)), [len(own) for own in drawn])

    truth = float(human.mean())
    yield simulate("Items drawn afresh", items(truth), truth, 100, draws, widest=0.72)
    yield simulate("Items drawn afresh", items(truth), truth, 30, draws)
    yield simulate("The run as it is, grouped", lambda: (human, judge, task), truth, 100, draws)
    for labels in (100, 30):
        yield simulate("Whole tasks drawn afresh", whole_tasks, truth, labels, draws)
        for rate in (0.01, 0.03, 0.1, 0.9, 0.97):
            yield simulate(f"A rate of {rate}", items(rate), rate, labels, draws)


def speed(scale: str) -> bool:
    def sheet(raters: str) -> list[Label]:
        return [
            Label(f"item {n}", rater, value(mark), f"criterion {n % 10}", f"group {n // 20}")
            for rater in raters
            for n, mark in enumerate((quality + random.normal(0, 0.5, len(quality))).tolist())
        ]

    def value(mark: float) -> str | float:
        if scale == "nominal":
            return "pass" if mark > 0 else "fail"
        return float(round(mark)) if scale == "ordinal" else mark

    quality = random.normal(size=50_000)
    humans, verdicts = sheet("ab"), sheet("j")
    start = time.process_time()
    analyse(humans, verdicts, scale)
    seconds = time.process_time() - start
    print(f"{len(humans):,} {scale} labels, {len(verdicts):,} verdicts, 10 criteria: {seconds:.1f} s of CPU")
    return seconds < 10


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=Path("../shared/data/devai"))
    parser.add_argument("--draws", type=int, default=4000)
    args = parser.parse_args()
    met = [*map(speed, ("nominal", "ordinal", "interval")), *simulations(args.folder, args.draws)]
    sys.exit(not all(met))
