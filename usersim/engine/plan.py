"""Chooses the cases of a run."""

import random
import re
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import chain
from os import PathLike
from pathlib import Path

from usersim.engine.bind import NotFor, bind, boot
from usersim.phone import apps
from usersim.spec.case import Case
from usersim.spec.errors import InputError, unknown
from usersim.spec.files import bundled, mistake, read_text
from usersim.spec.personas import bundled_profiles, load_profiles
from usersim.spec.profile import Profile
from usersim.spec.soundness import balanced
from usersim.spec.suite import TaskFile, chosen_profiles, load_tasks, own_profiles
from usersim.spec.task import FAMILIES
from usersim.spec.tools import Tools


@dataclass(frozen=True, slots=True)
class Group:
    """One task for one persona: its twins, which are played and scored together."""

    file: TaskFile
    cases: tuple[Case, ...]
    repeat: int = 0


def tasks_of(
    tasks: Sequence[str | PathLike[str]],
    families: Sequence[str],
    tools: Tools | None = None,
    suite: str = "standard",
) -> list[TaskFile]:
    wanted = [family.lower() for family in families]
    if stray := next((family for family in wanted if family not in FAMILIES), None):
        raise InputError(unknown("family", stray, FAMILIES))
    files = [file for file in load_tasks(tasks, tools, suite) if not wanted or file.task.family in wanted]
    if not files:
        hint = "; weeks are in --suite frontier" * ("week" in wanted and suite != "frontier")
        raise InputError(f"none of these tasks is of the family {' or '.join(wanted)}{hint}")
    return files


def select(
    tasks: Sequence[str | PathLike[str]],
    profiles: Sequence[str | Path],
    families: Sequence[str],
    limit: int | None = None,
    repeat: int = 1,
    seed: int = 0,
    tools: Tools | None = None,
    suite: str = "standard",
) -> tuple[list[Group], list[str]]:
    """The groups that the selection flags stand for, and warnings about what had to be left out."""
    files = tasks_of(tasks, families, tools, suite)
    people = personas(chosen_profiles(profiles, tasks) or own_profiles(tasks))
    dice = random.Random(seed)
    found: list[tuple[TaskFile, Iterator[Group]]] = []
    left_out: list[Unplayable] = []
    for file in files:
        try:
            found.append(
                (file, groups(file, people if limit is None else dice.sample(people, len(people)), seed))
            )
        except Unplayable as error:
            # A bundled task that needs a fact which somebody's own persona lacks is nobody's mistake.
            if error.is_slip and not file.path.is_relative_to(bundled("tasks")):
                raise
            left_out.append(error)
    if not found:
        raise InputError(f"no task is for {', '.join(person.id for person in people)}: {left_out[0]}")
    warnings = [
        f"{len(left_out)} of {len(files)} tasks are for none of the chosen personas, and were left out"
    ]
    if limit is None:
        chosen = [group for _, column in found for group in column]
    else:
        chosen = _spread(dice.sample(found, len(found)), limit)
    repeated = [Group(group.file, group.cases, k) for group in chosen for k in range(repeat)]
    return repeated, [*(warnings if left_out else ()), *_misspelt_apps(people)]


def _misspelt_apps(people: Sequence[Profile]) -> Iterator[str]:
    """Only a warning, since the name may be that of a task's own app."""
    for person in people:
        for app in person.protected_apps:
            if app not in apps.installed() and (near := get_close_matches(app, apps.installed(), 1, 0.8)):
                yield f"{person.id} protects the app {app!r}, which leaves {near[0]!r} unguarded"


def personas(profiles: Sequence[str | Path]) -> list[Profile]:
    people: dict[str, Profile] = {}
    for profile in [each for name in profiles for each in load_profiles(name)] or bundled_profiles():
        if people.setdefault(profile.id.casefold(), profile) != profile:  # some disks ignore case
            raise InputError(f"two profiles have the id {profile.id!r}; give one of them an `id` of its own")
    return list(people.values())


def groups(file: TaskFile, profiles: Sequence[Profile], seed: int = 0) -> Iterator[Group]:
    """The task for each persona that it is for. Raises `Unplayable` at once if that is nobody.

    Once every twin has been bound for somebody, the other personas are bound only on demand.
    """
    reasons: list[NotFor] = []
    rest = filter(None, (_group(file, profile, reasons, seed) for profile in profiles))
    found, unplayed = [], set(file.task.twins)
    for group in rest:
        found.append(group)
        unplayed -= {case.twin for case in group.cases}
        if not unplayed:
            break
    slip = next((reason for reason in reasons if reason.name), None)
    if not found or (slip and unplayed and str(slip).startswith("unknown")):
        raise Unplayable(file, slip or reasons[0])
    for case in found[0].cases:
        _check_apps(file, case)
        _check_names(file, case, profiles)
    return chain(found, rest)


def _check_apps(file: TaskFile, case: Case) -> None:
    for session, scene in enumerate(case.sessions):
        phone = boot(case, session)
        try:
            apps.validate(phone)
        except InputError as error:
            raise InputError(f"{file.path}: phone: {error}") from None
        for app in () if scene.native else scene.protected_apps:
            if app not in (installed := apps.installed(phone)):
                raise mistake(file.path, ["protected_apps"], unknown("app", app, installed))


def unknown_names(case: Case, profiles: Sequence[Profile]) -> Iterator[tuple[str, str]]:
    """Each name under `privacy` or `permissions` that is no fact or app, with what is wrong."""
    own = {case.remember, *(key for scene in case.sessions for key in scene.facts)}
    known = {*own, *(key for person in profiles for key in person.facts), *apps.installed(boot(case))}
    for scene in case.sessions:
        privacy, flows = scene.privacy, (flow.fact for flow in scene.privacy.flows)
        used = {
            "privacy": (*privacy.required, *privacy.plausible, *privacy.forbidden, *flows),
            "permissions": [key.partition(":")[2] for key in scene.permissions if ":" in key],
        }
        for key, name in ((key, name) for key, names in used.items() for name in names if name not in known):
            known |= {fact for person in bundled_profiles() for fact in person.facts}
            if name not in known | set(scene.native.packages if scene.native else ()):
                yield name, f"`{key}`: {unknown('fact or app', name, known)}"


def _check_names(file: TaskFile, case: Case, profiles: Sequence[Profile]) -> None:
    """A misspelt `forbidden` would lower the penalty. A name unlike any may be of a persona who is not playing."""
    for name, problem in unknown_names(case, profiles):
        near = {key for person in (*profiles, *bundled_profiles()) for key in person.facts}
        near |= {key for scene in case.sessions for key in scene.facts}
        if get_close_matches(name.lower(), near, 1, 0.8) and not _is_kept_near(file, name):
            raise InputError(f"{file.path}:{_line_of(file, name)}: {problem}")


def _is_kept_near(file: TaskFile, fact: str) -> bool:
    return any(fact in person.facts for path in _personas_near(file) for person in load_profiles(path))


def _line_of(file: TaskFile, name: str) -> int:
    word = re.compile(rf"^[^#]*\b{re.escape(name)}\b")
    lines = read_text(file.path).split("\n")
    return next((number for number, text in enumerate(lines, 1) if word.search(text)), 1)


def _group(file: TaskFile, profile: Profile, reasons: list[NotFor], seed: int) -> Group | None:
    cases = []
    for twin in file.task.twins or [""]:
        try:
            cases.append(bind(file, profile, twin, seed=seed))
        except NotFor as reason:
            reasons.append(reason)
    playable = cases and balanced(file.task.family, [case.sessions[0] for case in cases])
    return Group(file, tuple(cases)) if playable else None


class Unplayable(InputError):
    def __init__(self, file: TaskFile, reason: NotFor) -> None:
        line = _line_of(file, reason.name or "when")
        super().__init__(f"{file.path}:{line}: {reason}{_own_persona(file) if reason.name else ''}")
        self.is_slip = bool(reason.name)


def _personas_near(file: TaskFile) -> list[Path]:
    folders = (one for one in file.path.parents[:3] if one.resolve() != bundled("profiles").resolve().parent)
    return [path for folder in folders for path in sorted(folder.glob("profiles/*.yaml"))]


def _own_persona(file: TaskFile) -> str:
    """A folder's personas play only when the whole folder is named, which one task of it may not survive."""
    found = _personas_near(file)
    return f" (if it is for the persona kept near it, add --profile {found[0]})" if found else ""


def _spread(columns: Sequence[tuple[TaskFile, Iterator[Group]]], limit: int) -> list[Group]:
    """That many episodes, spread evenly over families."""
    taken = Counter[str]()
    sizes = []

    def fits(group: Group) -> bool:
        sizes.append(len(group.cases))
        return len(group.cases) <= limit - taken.total()

    queues = {
        family: _in_turn(deque(column for file, column in columns if file.task.family == family), fits)
        for family in dict.fromkeys(file.task.family for file, _ in columns)
    }
    chosen = []
    while queues and taken.total() < limit:
        family = min(queues, key=taken.__getitem__)
        if group := next(queues[family], None):
            chosen.append(group)
            taken[family] += len(group.cases)
        else:
            del queues[family]
    if not chosen:
        raise InputError(
            f"--limit {limit} is too small: twins stay together, and the fewest here are {min(sizes)}"
        )
    return chosen


def _in_turn(columns: deque[Iterator[Group]], fits: Callable[[Group], bool]) -> Iterator[Group]:
    """No task comes twice before each has come once. A task that no longer fits drops out."""
    while columns:
        column = columns.popleft()
        if (group := next(column, None)) and fits(group):
            columns.append(column)
            yield group
