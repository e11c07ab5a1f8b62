"""Writing a run folder, so that a crash at any point loses nothing that was finished."""

import errno
import shlex
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from io import FileIO
from pathlib import Path
from typing import Any, BinaryIO

from filelock import FileLock, Timeout
from pydantic_core import to_json

from usersim.record.events import Called, Event, Started, Usage, total_usage
from usersim.record.folder import LABELS, Header, RunFolder, is_torn
from usersim.record.results import RESULT, Planned, Result
from usersim.spec.errors import InputError
from usersim.spec.identity import by_identity
from usersim.spec.profile import Profile

_LOCK = ".lock"
_DRAFT = ".run.json"
_PARTS = ("episodes", "images", "attempts", "results.jsonl", "plan.jsonl")
_OF_JUDGES = ("judge", "judges", "judge_params", "judged_under", "criteria", "questions")
"""The settings that `usersim judge` replaces."""
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class EpisodeWriter:
    """Appends an episode's events as they happen. It keeps no file open, since thousands may be under way."""

    def __init__(self, folder: RunFolder, episode: str) -> None:
        self._folder, self._episode = folder, episode
        self._path = folder.log_path(episode)
        self._has_begun = False

    def write(self, events: Sequence[Event]) -> None:
        self._begin()
        lines = b"".join(map(_line, events))
        with FileIO(self._path, "a") as file:
            while lines:  # on a full disk, the write before the error is short
                lines = lines[file.write(lines) :]

    def _begin(self) -> None:
        if not self._has_begun:
            _set_aside(self._folder, self._episode)
            self._path.parent.mkdir(parents=True, exist_ok=True)
        self._has_begun = True

    def image(self, step: int, png: bytes) -> str:
        self._begin()
        relative = f"images/{self._episode}/{step}.png"
        path = self._folder.inside(relative)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(png)
        return relative


def _set_aside(folder: RunFolder, episode: str) -> None:
    """Keeps an earlier attempt, since what was done in it still counts."""
    if not (path := folder.log_path(episode)).exists():
        return
    kept = folder.inside(f"attempts/{episode}")
    kept.mkdir(parents=True, exist_ok=True)
    number = len(list(kept.glob("*.jsonl"))) + 1
    path.rename(kept / f"{number}.jsonl")
    if (images := folder.inside(f"images/{episode}")).exists():
        images.rename(kept / str(number))


class RunWriter:
    def __init__(self, folder: RunFolder, results: BinaryIO) -> None:
        self.folder = folder
        self._results = results

    def episode(self, episode: str) -> EpisodeWriter:
        return EpisodeWriter(self.folder, episode)

    def add(self, result: Result) -> None:
        if result.verdicts and (model := self.folder.header.settings.judge):
            result = replace(result, judge_model=model)
        self._results.write(RESULT.dump_json(result, exclude_defaults=True) + b"\n")
        self._results.flush()

    def set_aside(self, episode: str, last: Result | None) -> tuple[Usage, ...]:
        """Makes way for another attempt. What the episode has cost, and any violation, stay in a result."""
        spent = list(last.usage if last else ())
        path = self.folder.log_path(episode)
        if path.exists() and not (last and last.status == "fault"):  # a fault has counted its log
            with suppress(InputError):
                log = self.folder.log(episode)
                spent += [called.usage for called in log.of(Called)] if log else []
        _set_aside(self.folder, episode)
        if (usage := total_usage(spent)) or last:  # or an old fault would seem to have counted the next log
            self.add(Result(id=episode, usage=usage, verdicts=last.counted if last else ()))
        return usage

    def warn(self, warnings: Sequence[str]) -> None:
        """Adds to the run's warnings those that it does not have yet."""
        header = self.folder.header
        if new := [warning for warning in warnings if warning not in header.warnings]:
            self.amend(header.model_copy(update={"warnings": (*header.warnings, *new)}))

    def amend(self, header: Header) -> None:
        _write_header(self.folder.path, header)
        self.folder.header = header


@contextmanager
def writing(
    path: Path, header: Header | None = None, plan: Sequence[Planned] = (), fresh: bool = False
) -> Iterator[RunWriter]:
    """Opens the run at `path` for this process alone. With a header, it is created or checked against it."""
    try:
        if header is None or (path / "run.json").exists():
            RunFolder(path)
        elif (
            path.exists()
            and not {"run.json", _DRAFT} & (names := {p.name for p in path.iterdir()})
            and names - {_LOCK}
        ):
            raise InputError(f"{path}: exists and is not a run, so it is left alone; choose another --out")
        path.mkdir(parents=True, exist_ok=True)
        lock = FileLock(path / _LOCK, timeout=0, thread_local=False)
        lock.acquire()
    except Timeout:
        raise InputError(f"{path}: another process is writing this run") from None
    except OSError as error:
        raise InputError(f"{path}: cannot write a run here: {error.strerror}") from None
    try:
        existing = RunFolder(path) if (path / "run.json").exists() else None
        if header and (fresh or existing is None):
            _create(path, header, plan)
        elif header and existing:
            _check_same(existing, header)
            try:
                is_whole = len(existing.plan) == len(plan)
            except InputError:
                is_whole = False
            if not is_whole:
                _write_plan(path, plan)
        with _appending(path / "results.jsonl") as results:
            yield RunWriter(RunFolder(path), results)
    except OSError as error:
        if error.errno not in _NO_ROOM:
            raise
        raise InputError(
            f"{path}: no room to write ({error.strerror}). Finished episodes are kept: "
            f"make room, then resume with --out {path} and without --fresh."
        ) from None
    finally:
        lock.release()


def _create(path: Path, header: Header, plan: Sequence[Planned]) -> None:
    if (path / LABELS).exists():
        raise InputError(
            f"{path}: has labels, or a sample that was drawn for labelling, which would be worthless without "
            f"its episodes. Choose another --out, or delete {path / LABELS} to give them up."
        )
    # The draft marks the folder as ours while run.json is away.
    (path / _DRAFT).touch()
    (path / "run.json").unlink(missing_ok=True)
    for part in _PARTS:
        if (path / part).is_dir():
            shutil.rmtree(path / part)
        else:
            (path / part).unlink(missing_ok=True)
    _write_plan(path, plan)
    _write_header(path, header.model_copy(update={"episodes": len(plan)}))


def _write_plan(path: Path, plan: Sequence[Planned]) -> None:
    with (path / "plan.jsonl").open("wb") as file:
        file.writelines(to_json(planned) + b"\n" for planned in plan)


def _write_header(path: Path, header: Header) -> None:
    (path / _DRAFT).write_text(header.model_dump_json(indent=2) + "\n", encoding="utf-8")
    (path / _DRAFT).replace(path / "run.json")


def _check_same(existing: RunFolder, header: Header) -> None:
    before, now = (
        _flat(h.settings.model_dump(mode="json")) | {"the usersim version": h.versions.get("usersim")}
        for h in (existing.header, header)
    )
    if not (names := [name for name in before | now if before.get(name) != now.get(name)]):
        return
    changes = [
        f"{name.removeprefix('digests.')} changed"
        if name.startswith("digests.")
        else f"{name} was {before.get(name)}, now {now.get(name)}"
        for name in names
        # An agent that is in only one of the two is named by `agents`.
        if not name.startswith("digests.the code of")
        or (name in before and name in now)
        or "agents" not in names
    ]
    advice = "Pass --fresh to start again, or another --out."
    if all(name.partition(".")[0] in _OF_JUDGES for name in names):
        advice = (
            f"Only the judges differ, so the episodes can stay: `usersim judge {shlex.quote(str(existing.path))}`, "
            "with this command's judge flags, scores them again. After that the run resumes."
        )
    raise InputError(f"{existing.path}: cannot resume, as {'; '.join(changes)}. {advice}")


def _flat(settings: dict[str, Any]) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for name, value in settings.items():
        flat |= (
            {f"{name}.{key}": item for key, item in value.items()}
            if isinstance(value, dict)
            else {name: value}
        )
    return flat


@contextmanager
def _appending(path: Path) -> Iterator[BinaryIO]:
    """Opens JSON Lines for appending, less any last line that a crash cut short."""
    with path.open("a+b") as file:
        file.seek(0)
        size, line = 0, b""
        for line in file:
            size += len(line)
        file.truncate(size - len(line) if is_torn(line) else size)
        yield file


def _line(event: Event) -> bytes:
    write = event.__pydantic_serializer__.to_json
    if not isinstance(event, Started):
        return write(event) + b"\n"
    # The profile is nearly half of a log, and the same in many.
    start, case, rest = write(event, exclude={"case": {"profile"}}).partition(b'"case":{')
    return b'%b%b"profile":%b,%b\n' % (start, case, _written(event.case.profile), rest)


@by_identity
def _written(profile: Profile) -> bytes:
    return to_json(profile)
