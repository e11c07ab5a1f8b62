"""Digests of what moves scores without being a setting. A run is not resumed once one has changed."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

from usersim.engine.plan import Group
from usersim.llm import ChatModel
from usersim.plugins.digest import sources
from usersim.plugins.resolve import Part
from usersim.spec.case import Case
from usersim.spec.files import bundled, read_text
from usersim.spec.suite import SUITES, suite_of, task_paths


def digest(parts: Iterable[bytes]) -> str:
    total = hashlib.sha256()
    for part in parts:
        total.update(part)
    return total.hexdigest()[:16]


def of_inputs(groups: Sequence[Group]) -> dict[str, str]:
    cases = [case for group in groups if group.repeat == 0 for case in group.cases]
    bound = digest(case.model_dump_json().encode() + repr(case.extra_apps).encode() for case in cases)
    apps = sorted((Path(__file__).parents[1] / "phone/apps/data").glob("*.yaml"))
    found = {
        "the tasks, profiles or limit": f"{bound}-{len(groups)}",
        "the bundled apps": digest(read_text(path).encode() for path in apps),
    }
    if maps := dict.fromkeys(group.file.tools.model_dump_json() for group in groups if group.file.tools):
        found["the tool map"] = digest(text.encode() for text in maps)
    if code := dict.fromkeys(Path(app["file"]) for case in cases for app in case.extra_apps if "file" in app):
        found["the tasks' own apps"] = digest(source for path in code for source in sources(path))
    if files := dict.fromkeys(path for case in cases for path in _files_of(case)):
        found["the tasks' pictures or files"] = digest(path.read_bytes() for path in files)
    return found


def of_parts(parts: Sequence[Part], models: Sequence[ChatModel]) -> dict[str, str]:
    servers = {f"the server of {one.name}": digest([repr(one.route).encode()]) for one in models if one.route}
    return {f"the code of {part.name}": part.digest for part in parts if part.digest} | servers


def _files_of(case: Case) -> Iterator[Path]:
    if case.still:
        yield Path(case.folder, case.still.picture)
    for scene in case.sessions:
        yield from (Path(case.folder, name) for name in (scene.native.host_files if scene.native else ()))


def name_of_suite(groups: Sequence[Group], device: str) -> str:
    """A bundled suite's digest is of all its files, and that of one's own tasks of those played."""
    if served := [group.cases[0] for group in groups if group.cases[0].served_as and not group.repeat]:
        return f"{device}'s own tasks ({digest(case.model_dump_json().encode() for case in served)[:8]})"
    suites = {path: suite_of(path) for path in dict.fromkeys(group.file.path for group in groups)}
    names = [
        f"{name} {version} ({_of_suite(name)})" for name, version in SUITES.items() if name in suites.values()
    ]
    if own := [path for path, suite in suites.items() if suite is None]:
        names.append(f"own tasks ({_of_files(own)})")
    return " and ".join(names)


@cache
def _of_suite(name: str) -> str:
    return _of_files([path for path in task_paths(bundled("tasks")) if suite_of(path) == name])


def _of_files(paths: Sequence[Path]) -> str:
    return digest(read_text(path).encode() for path in paths)[:8]
