"""Finds and loads task files."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from usersim.spec.errors import InputError, unknown
from usersim.spec.files import bundled, load, mistake, read_yaml
from usersim.spec.soundness import problems
from usersim.spec.still import picture_path
from usersim.spec.task import FAMILIES, Task
from usersim.spec.tools import TOOL_MAP, Tools, beside, is_tool_map

SUITES = {"standard": 2, "frontier": 3}
"""Each with its version, which rises when a change to its tasks can move a score."""
_NOT_TASKS = ("apps", "profiles")
_PROFILE_KEYS = {"name", "extends", "manner", "patience", "grants_reads"}
_TASK_KEYS = {"family", "goal", "trigger", "expect", "twins", "sessions", "solution"}


@dataclass(frozen=True)
class TaskFile:
    path: Path
    task: Task
    apps: tuple[dict[str, Any], ...] = ()
    tools: Tools | None = None
    stories: tuple[tuple["TaskFile", ...], ...] = ()


def is_profile(path: Path) -> bool:
    data = read_yaml(path)
    keys = {str(key).lower() for key in data} if isinstance(data, dict) else set()
    return bool(keys & _PROFILE_KEYS) and not keys & _TASK_KEYS


def _app(folder: Path, name: str) -> Any:
    """An app's data, or where its class is."""
    file, _, cls = name.rpartition(":")
    return (
        {"file": str(folder.absolute() / file), "class": cls}
        if file.endswith(".py")
        else read_yaml(folder / name)
    )


def load_task(path: Path, tools: Tools | None = None) -> TaskFile:
    """A task knows the effects that `tools` declares, or else the tool map beside it."""
    try:
        task = load(Task, path)
    except InputError:
        if is_profile(path):
            raise InputError(f"{path} is a profile, and no task; give it as `--profile {path}`") from None
        if is_tool_map(path):
            raise InputError(f"{path} is a tool map, and no task; give it as `--tool-map {path}`") from None
        raise
    if tools := tools or beside(path):
        task = task.model_copy(update={"effects": tools.kinds | task.effects})
    for keys, message in problems(task):
        raise mistake(path, keys, message)
    apps = tuple(_app(path.parent, name) for name in task.apps)
    for place, app in enumerate(apps):
        if not isinstance(app, dict):
            raise mistake(path, ["apps", place], "that file does not describe an app")
    for scene in (scene for twin in task.twins or [""] for scene in task.scenes(twin)):
        for name in scene.native.host_files if scene.native else ():
            if not (path.parent / name).is_file():
                raise mistake(path, ["native"], f"no such file: {path.parent / name}")
    if task.still:
        try:
            picture_path(path.parent, task.still.picture)
        except InputError as error:
            raise mistake(path, ["still", "picture"], str(error)) from None
    stories = tuple(tuple(_story(path, name) for name in names) for names in task.stories)
    for story in (story for options in stories for story in options):
        task = task.model_copy(update={"effects": story.task.effects | task.effects})
        apps += tuple(app for app in story.apps if app not in apps)
    return TaskFile(path, task, apps, tools, stories)


def _story(week: Path, name: str) -> TaskFile:
    path = week.parent / name
    data = read_yaml(path) if path.is_file() else None
    if not isinstance(data, dict) or data.get("family") != "week" or "stories" in data:
        raise mistake(week, ["stories"], f"{name} has to be the file of a week with no `stories` of its own")
    return _bundled_story(path.resolve()) if is_bundled(path) else load_task(path)


@cache
def _bundled_story(path: Path) -> TaskFile:
    return load_task(path)


def is_bundled(path: Path) -> bool:
    return path.resolve().is_relative_to(bundled("tasks").resolve())


def suite_of(path: Path) -> str | None:
    frontier = (bundled("tasks") / "frontier").resolve()
    return "frontier" if path.resolve().is_relative_to(frontier) else "standard" if is_bundled(path) else None


def suite_paths(suite: str) -> list[Path]:
    """A story is played only as a part of a week."""
    paths = task_paths(bundled("tasks"))
    return [path for path in paths if suite_of(path) == suite and path.parent.name != "stories"]


@cache
def _suite(name: str) -> dict[str, TaskFile]:
    files = sorted(map(load_task, suite_paths(name)), key=lambda file: FAMILIES.index(file.task.family))
    return {file.task.id: file for file in files}


def load_tasks(
    selectors: Sequence[str | PathLike[str]] = (), tools: Tools | None = None, suite: str = "standard"
) -> list[TaskFile]:
    """Each selector is a file, a folder, an id or a glob of ids or files. None at all means the `suite`.

    That leaves out the native tasks, and so do its folder and a glob of ids that other tasks match.
    """
    if not selectors:
        return [file for file in _suite(suite).values() if not file.task.native]
    chosen: dict[str, TaskFile] = {}
    for selector in selectors:
        for file in _select(fspath(selector), tools, suite):
            first = chosen.setdefault(file.task.id, file)
            if not first.path.samefile(file.path):
                raise mistake(file.path, ["id"], f"{file.task.id!r} is also the id of {first.path}")
    return list(chosen.values())


def _select(selector: str, tools: Tools | None, suite: str) -> list[TaskFile]:
    path = Path(selector).expanduser()
    if path.is_file():
        return [load_task(path, tools)]
    if path.is_dir() and path.samefile(bundled("tasks")):
        return load_tasks(suite=suite)
    if path.is_dir() and path.samefile(bundled("tasks") / "frontier"):
        return load_tasks(suite="frontier")
    if path.is_dir() and (paths := task_paths(path)):
        return [load_task(found, tools) for found in paths]
    if files := [file for name, file in _suite(suite).items() if fnmatchcase(name.lower(), selector.lower())]:
        return [file for file in files if not file.task.native] or files
    if path.is_dir():
        raise InputError(f"{path}: no task files (*.yaml) in this folder")
    if paths := sorted(filter(_is_yaml, _glob(path))):
        return [load_task(found, tools) for found in paths]
    if _is_yaml(path) or len(path.parts) > 1:
        raise InputError(f"{selector}: no such file or folder")
    if named := [file for name in SUITES if (file := _suite(name).get(selector.lower()))]:
        return named
    raise InputError(unknown("task", selector, _suite(suite)))


def _glob(pattern: Path) -> Iterator[Path]:
    if set("*?[") & set(str(pattern)):
        yield from Path(pattern.anchor).glob(str(pattern.relative_to(pattern.anchor)))


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def own_profiles(selectors: Sequence[str | PathLike[str]]) -> list[Path]:
    """The personas that task folders keep in `profiles/`. They play unless others are chosen.

    The tasks of an assistant's project are for its personas, however they are named.
    """
    found = []
    for path in (Path(name).expanduser() for name in selectors):
        within = path / "task" if path.is_dir() else path
        is_project = path.exists() and any(
            is_tool_map(one / TOOL_MAP) for one in within.absolute().parents[:2]
        )
        folders = [path, *([within.parent, within.parent / ".."] if is_project else [])]
        found += next(filter(None, (task_paths(folder / "profiles") for folder in folders)), [])
    return found


def chosen_profiles(
    names: Sequence[str | Path], selectors: Sequence[str | PathLike[str]]
) -> list[str | Path]:
    """A task folder's own persona goes by its file's name, ahead of a bundled one."""
    own = {path.stem.lower(): path for path in own_profiles(selectors)}
    return [own.get(str(name).lower(), name) for name in names]


def task_paths(folder: Path) -> list[Path]:
    def is_task(path: Path) -> bool:
        parts = path.relative_to(folder).parts
        return (
            _is_yaml(path)
            and not any(part in _NOT_TASKS or part.startswith(".") for part in parts)
            and not is_tool_map(path)
        )

    return sorted(filter(is_task, folder.rglob("*")))
