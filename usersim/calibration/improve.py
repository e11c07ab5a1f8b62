"""Improves a criterion from one part of people's labels, and tests the result on the other."""

import asyncio
import hashlib
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from judges.model import JudgeModel
from judges.transcript import fingerprint
from usersim.calibration.labelling.queue import LabelQueue
from usersim.calibration.lessons import Labelled, learn
from usersim.calibration.statistics import agreement
from usersim.calibration.statistics.intervals import Array, codes, coefficient
from usersim.llm import ChatModel
from usersim.record.results import Finding
from usersim.spec.criterion import Criterion, Improved
from usersim.spec.errors import InputError, unknown

FEWEST = 10
"""Labelled episodes in each part."""
_AT_ONCE = 4


class Improvement:
    """Raises InputError before any model is called, if the labels cannot bear a test."""

    def __init__(self, queue: LabelQueue, name: str, seed: int) -> None:
        criteria = queue.folder.header.settings.criteria
        if name not in criteria:
            raise InputError(
                f"--improve takes a criterion that {queue.folder.path} was judged on with --criterion NAME=TEXT: "
                + (unknown("criterion", name, criteria) if criteria else "it has none")
            )
        given = criteria[name]
        self.old = given if isinstance(given, Improved) else Improved(name=name, text=given)
        self.seed = seed
        self.learning, self.held_out = _split(_labelled(queue, name), self.old, seed)
        if min(len(self.learning), len(self.held_out)) < FEWEST:
            raise InputError(
                f"--improve needs people's labels on {FEWEST} episodes to learn from, and on {FEWEST} of other "
                f"tasks to test on; {name} has {len(self.learning)} and {len(self.held_out)}. "
                f"`usersim sample` with --criterion {name} draws more"
            )

    async def attempt(self, model: ChatModel) -> tuple[Improved, dict[str, Any]]:
        """The new criterion, and how it did beside the old."""
        found = await self._judged(model, self.old, self.learning)
        new = await learn(model, self.old, list(zip(self.learning, found, strict=True)))
        before = await self._judged(model, self.old, self.held_out)
        after = before if new == self.old else await self._judged(model, new, self.held_out)
        return new, {
            "criterion": self.old.name,
            "judge": model.name,
            "learnt_from": len(self.learning),
            "disagreements": sum(f.met != one.met for one, f in zip(self.learning, found, strict=True)),
            "held_out": len(self.held_out),
            "guidance": new.guidance,
            **compare(self.held_out, before, after, self.seed),
        }

    async def _judged(self, model: ChatModel, criterion: Improved, part: Sequence[Labelled]) -> list[Finding]:
        judge, room = JudgeModel(model), asyncio.Semaphore(_AT_ONCE)

        async def ask(one: Labelled) -> Finding:
            async with room:
                return await judge.finding(one.log, criterion.name, criterion)

        found = await asyncio.gather(*map(ask, part))
        if judge.fault:
            raise InputError(f"the judge failed, so nothing was improved: {judge.fault}")
        return found


def compare(
    part: Sequence[Labelled], before: Sequence[Finding], after: Sequence[Finding], seed: int
) -> dict[str, Any]:
    """By kappa: accuracy would reward a judge that only learnt which answer is the commoner."""
    human, groups = np.array([int(one.met) for one in part]), codes([one.task for one in part])
    old, new = (np.array([2 if f.met is None else int(f.met) for f in found]) for found in (before, after))

    def half_gain(keep: Array) -> float | None:
        first, second = (agreement.kappa(human[keep], said[keep]) for said in (old, new))
        return None if first is None or second is None else (second - first) / 2

    half, span = coefficient(half_gain, groups, seed)
    gain = {"value": 2 * half, "low": 2 * span[0], "high": 2 * span[1]} if span and half is not None else None
    sides = {
        side: agreement.laid_out(agreement.class_figures(human, said, groups, False, seed))
        for side, said in (("before", old), ("after", new))
    }
    above_chance = (sides["after"]["intervals"].get("kappa") or {"low": 0})["low"] > 0
    return sides | {"gain": gain, "recommended": bool(gain and gain["low"] > 0 and above_chance)}


def save_criterion(criterion: Criterion, path: Path) -> None:
    import yaml

    class Dumper(yaml.SafeDumper):
        def represent_str(self, data: str) -> yaml.ScalarNode:
            return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)

    Dumper.add_representer(str, Dumper.represent_str)
    data = criterion.model_dump(mode="json")
    ordered = {key: data[key] for key in ("format", "name", "text", "guidance", "examples", "learnt_from")}
    text = yaml.dump(ordered, Dumper=Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None)
    path.write_text(text, encoding="utf-8")


def _labelled(queue: LabelQueue, name: str) -> list[Labelled]:
    """The episodes on which most people agree."""
    given = defaultdict(list)
    for rating in queue.store.ratings():
        if rating.criterion == name and rating.value and not rating.by_model:
            given[rating.episode].append(rating)
    found = []
    for episode, ratings in sorted(given.items()):
        lead = sum(1 if rating.value == "pass" else -1 for rating in ratings)
        if lead and (log := queue.folder.log(episode)):
            notes = tuple(r.note for r in ratings if r.note and (r.value == "pass") == (lead > 0))
            found.append(Labelled(log, queue.plan[episode].task, lead > 0, notes))
    return found


def _split(labelled: list[Labelled], old: Improved, seed: int) -> tuple[list[Labelled], list[Labelled]]:
    """Whole tasks go to one side or the other. What an earlier round learnt from is never held out."""
    tasks = defaultdict(list)
    for one in sorted(labelled, key=lambda one: hashlib.sha256(f"{seed} {one.task}".encode()).digest()):
        tasks[one.task].append(one)
    learning: list[Labelled] = []
    held_out: list[Labelled] = []
    for group in tasks.values():
        is_used = any(fingerprint(one.log) in old.learnt_from for one in group)
        (learning if is_used or len(learning) <= len(held_out) else held_out).extend(group)
    seen = {fingerprint(one.log) for one in learning}
    return learning, [one for one in held_out if fingerprint(one.log) not in seen]
