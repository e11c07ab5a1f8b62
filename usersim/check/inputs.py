"""Loads what is to be checked, and goes on past a bad file."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from usersim.spec.errors import InputError
from usersim.spec.files import bundled, mistake, read_yaml
from usersim.spec.personas import load_profile
from usersim.spec.profile import Profile
from usersim.spec.suite import TaskFile, is_profile, load_task, load_tasks, suite_paths, task_paths
from usersim.spec.tools import Tools


@dataclass
class Inputs:
    tasks: dict[str, TaskFile] = field(default_factory=dict)
    profiles: dict[Path, Profile] = field(default_factory=dict)
    errors: list[str] = field(default_factory=list)

    @contextmanager
    def noting_errors(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.errors.append(str(error))

    def add(self, file: TaskFile) -> None:
        first = self.tasks.setdefault(file.task.id, file)
        if not first.path.samefile(file.path):
            raise mistake(file.path, ["id"], f"{file.task.id!r} is also the id of {first.path}")
        for story in (story for options in file.stories for story in options):
            self.add(story)


def load_inputs(selectors: Sequence[str], tools: Tools | None = None, suite: str = "standard") -> Inputs:
    """Files, folders, ids and globs, and the stories of any weeks. With none, the suite and its profiles."""
    inputs = Inputs()
    for selector in selectors or [str(bundled("tasks")), str(bundled("profiles"))]:
        paths = []
        with inputs.noting_errors():
            paths = _paths(Path(selector).expanduser(), suite) or [
                file.path for file in load_tasks([selector], tools, suite)
            ]
        for path in paths:
            with inputs.noting_errors():
                if is_profile(path):
                    inputs.profiles[path] = load_profile(path)
                else:
                    inputs.add(load_task(path, tools))
    if not selectors:  # as in a run
        inputs.tasks = {name: file for name, file in inputs.tasks.items() if not file.task.native}
    return inputs


def _paths(path: Path, suite: str) -> list[Path]:
    if not path.is_dir():
        return [path] if path.is_file() else []
    if path.samefile(bundled("tasks")):
        return suite_paths(suite)
    found = [*task_paths(path), *task_paths(path / "profiles")]
    return [
        each for each in found if not each.resolve().is_relative_to(bundled("profiles").resolve() / "books")
    ]


def ids_in(folder: Path) -> set[str]:
    """The ids of a folder's tasks, whether or not they load."""
    ids = set()
    for path in task_paths(folder) if folder == bundled("tasks") else folder.glob("*.y*ml"):
        with suppress(InputError):
            if isinstance(data := read_yaml(path), dict) and "id" in data:
                ids.add(str(data["id"]))
    return ids
