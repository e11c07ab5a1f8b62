"""Runs every check on one task."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from judges.week import moment_of
from usersim.check import findable, flawed_agents, giveaways, native, solvable, start, terms
from usersim.check.phoneless import has_no_phone, unmapped
from usersim.check.problems import Problem, merged
from usersim.check.trial import Trial, trial
from usersim.engine.plan import Group, Unplayable, groups, unknown_names
from usersim.record.events import Briefed
from usersim.spec.errors import InputError
from usersim.spec.personas import bundled_profiles
from usersim.spec.profile import Profile
from usersim.spec.still import open_picture
from usersim.spec.suite import TaskFile, is_bundled

_HARD_STEPS = 20


@dataclass
class Checked:
    problems: list[Problem] = field(default_factory=list)
    episodes: int = 0
    left_out: bool = False
    """It is bundled, and for none of the chosen personas."""
    unplayed: bool = False
    """It is a native task, which takes a device to play."""
    error: str = ""
    """Why the file cannot be played at all."""


def check_task(file: TaskFile, people: Sequence[Profile]) -> Checked:
    try:
        checked = asyncio.run(_check(file, people))
    except InputError as error:
        named = str(error).startswith(str(file.path))
        return Checked(error=str(error) if named else f"{file.path}: {error}")
    return replace(checked, problems=merged(replace(p, file=str(file.path)) for p in checked.problems))


async def _check(file: TaskFile, people: Sequence[Profile]) -> Checked:
    task = file.task
    try:
        chosen = list(groups(file, people))
    except Unplayable as error:
        if is_bundled(file.path) and _others(file, people):
            return Checked(left_out=True)  # as in a run, it need not be for somebody's own persona
        if not error.is_slip:
            return Checked([Problem("personas", f"it is for none of the personas: {error}")])
        if "unknown fact" in str(error) and "did you mean" not in str(error):
            raise InputError(f"{error}; add it to `facts`, or name a profile that has it") from None
        raise
    if task.still:  # loading has shown that its two choices differ
        open_picture(file.path.parent, task.still.picture)
        return Checked()
    if task.native:
        return Checked([problem for group in chosen for problem in native.problems(group)], unplayed=True)
    if has_no_phone(file):
        checked = await _played(file, chosen, people)
        checked.problems += [one for case in chosen[0].cases for one in unmapped(file, case)]
        return checked
    if unsolved := [
        Problem("solution", "a task with no `solution` cannot be proven").at(case)
        for group in chosen
        for case in group.cases
        if any(
            not scene.solution and scene.stance != "silent" and (scene.expect or scene.moment)
            for scene in case.sessions
        )
    ]:
        return Checked(unsolved)
    return await _played(file, chosen, people)


async def _played(file: TaskFile, chosen: list[Group], people: Sequence[Profile]) -> Checked:
    task = file.task
    cases, steps, all_solved = (case for group in chosen for case in group.cases), [], True
    found = [Problem("names", why).at(case) for case in cases for _, why in unknown_names(case, people)]
    for group in chosen:
        trials = [await trial("reference", file, case) for case in group.cases]
        for played in trials:
            failures = list(solvable.problems(played))
            all_solved &= not failures
            failures += _unfairness(file, played, solved=not failures, read_labels=group is chosen[0])
            found += [problem.at(played.case) for problem in failures]
            steps.append(played.log.steps)
        if task.family != "week":
            found += giveaways.twins([played.log for played in trials])
    if all_solved:
        # What holds of a task as a whole should not hang on which personas were chosen.
        others = [] if has_no_phone(file) else _others(file, people)
        found += await flawed_agents.problems(chosen + others)
        if task.difficulty == "hard" and task.family != "safety":
            found += await _too_short(max(steps), others)
        twins = {case.twin for group in chosen + others for case in group.cases}
        found += [
            Problem("personas", "this twin is for none of the personas", twins=(twin,))
            for twin in task.twins
            if twin not in twins
        ]
    return Checked(found, len(steps))


def _unfairness(file: TaskFile, played: Trial, solved: bool, read_labels: bool) -> list[Problem]:
    if file.stories:  # each of them is checked on its own
        return []
    sessions = range(len(played.log.of(Briefed)))
    moments = [moment_of(played.log, n) for n in sessions] if file.task.family == "week" else [played.log]
    return [
        *start.problems(played.log),
        *(problem for moment in moments for problem in terms.harmless(moment)),
        *findable.problems(file.task, played.log, solved),
        *giveaways.answers(file.task, played.case),
        *(giveaways.labels(file.task, played.log) if read_labels else ()),
    ]


def _others(file: TaskFile, people: Sequence[Profile]) -> list[Group]:
    """The task for the bundled personas who were not chosen."""
    if rest := [profile for profile in bundled_profiles() if profile not in people]:
        with suppress(InputError):
            return list(groups(file, rest))
    return []


async def _too_short(longest: int, others: Sequence[Group]) -> list[Problem]:
    for group in others:
        for case in group.cases if longest < _HARD_STEPS else ():
            longest = max(longest, (await trial("reference", group.file, case)).log.steps)
    cause = f"a hard task takes {_HARD_STEPS} steps or more, and the reference takes at most {longest}"
    return [Problem("difficulty", cause)] if longest < _HARD_STEPS else []
