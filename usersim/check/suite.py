"""Checks many files, on all processors when that pays."""

import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from multiprocessing import get_context

from usersim.check.inputs import ids_in, load_inputs
from usersim.check.problems import Problem
from usersim.check.profiles import check_profile
from usersim.check.tasks import Checked, check_task
from usersim.cores import usable_cores
from usersim.engine.plan import personas
from usersim.spec.errors import InputError, unknown
from usersim.spec.files import bundled
from usersim.spec.profile import Profile
from usersim.spec.suite import TaskFile, chosen_profiles, own_profiles
from usersim.spec.tools import Tools

_BINDINGS_PER_WORKER = 100
"""Starting a process takes about as long as checking this many tasks for one persona."""


@dataclass(frozen=True)
class Report:
    tasks: int
    profiles: int
    personas: int
    episodes: int
    left_out: int
    """Bundled tasks that are for none of the chosen personas."""
    unplayed: int
    """Native tasks, which were read and bound to the personas, but not played."""
    problems: list[Problem]
    errors: list[str]
    """The files that do not load."""


def check(
    selectors: Sequence[str], profiles: Sequence[str], tool_map: str | None = None, suite: str = "standard"
) -> Report:
    people = personas(chosen_profiles(profiles, selectors))
    inputs = load_inputs(selectors, Tools.of(tool_map) if tool_map else None, suite)
    if not profiles:  # a profile that is checked along with tasks plays them too
        if inputs.tasks and inputs.profiles.keys() & own_profiles(selectors):
            people = []
        people += [profile for profile in inputs.profiles.values() if profile not in people]
    problems = []
    for path, profile in inputs.profiles.items():
        try:
            problems += check_profile(profile, str(path))
        except InputError as error:
            inputs.errors.append(f"{path}: {error}")
    files = list(inputs.tasks.values())
    results = _check_tasks(files, people)
    return Report(
        tasks=len(files),
        profiles=len(inputs.profiles),
        personas=len(people),
        episodes=sum(result.episodes for result in results),
        left_out=sum(result.left_out for result in results),
        unplayed=sum(result.unplayed for result in results),
        problems=[*problems, *_dangling(files), *(p for result in results for p in result.problems)],
        errors=[*dict.fromkeys(inputs.errors), *(result.error for result in results if result.error)],
    )


def _check_tasks(files: Sequence[TaskFile], people: Sequence[Profile]) -> list[Checked]:
    one = partial(check_task, people=people)
    cores = usable_cores()
    workers = min(cores, len(files), len(files) * len(people) // _BINDINGS_PER_WORKER)
    if workers < 2:
        return list(map(one, files))
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _leave_interrupts_to_parent)
    try:
        return list(pool.map(one, files))
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _dangling(files: Sequence[TaskFile]) -> Iterator[Problem]:
    """An `explicit_of` names a task that is checked with it, lies beside it or is bundled."""
    checked, ids = {file.task.id for file in files}, cache(ids_in)
    for file in files:
        name = file.task.explicit_of
        if name and name not in checked - {file.task.id}:
            known = (checked | ids(file.path.parent) | ids(bundled("tasks"))) - {file.task.id}
            if name not in known:
                yield Problem("explicit_of", unknown("task", name, known), str(file.path))
