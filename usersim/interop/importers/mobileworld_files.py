"""Finds and reads the trajectories that the MobileWorld harness saves. KnowU-Bench uses the same one."""

import gzip
import json
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from usersim.interop.importers import LeftOut
from usersim.interop.importers.reading import or_left_out
from usersim.spec.errors import InputError
from usersim.spec.files import read_text

MAX_JSON_BYTES = 200_000_000  # unpacked
_MAX_IMAGE_BYTES = 20_000_000
_PNG = b"\x89PNG\r\n\x1a\n"
_SCREEN = (1080, 2400)
_TRAJ = "traj.json"
_BUNDLES = (".json.gz", ".json")


@dataclass(frozen=True)
class Attempt:
    """One agent's go at one task."""

    task: str
    goal: Any = None
    steps: Sequence[Any] = ()
    result: Any = None
    tokens: Any = None
    screen: tuple[int, int] = _SCREEN
    screenshots: Path | None = None

    def screenshot(self, step: int, note: Callable[[str], None]) -> bytes:
        if self.screenshots is None or not self.screenshots.is_dir():
            return b""
        path = next(self.screenshots.glob(f"[!.]*-0-{step}.png"), None)  # macOS adds hidden namesakes
        if path is None or not path.is_file():
            note("the source has no screenshot")
            return b""
        png = path.read_bytes() if path.stat().st_size <= _MAX_IMAGE_BYTES else b""
        if not png.startswith(_PNG) or len(png) < 24:
            note(f"{path.name} is not a PNG of at most {_MAX_IMAGE_BYTES:,} bytes")
            return b""
        return png


def agents(source: Path, left_out: LeftOut) -> Iterator[tuple[str, list[Attempt]]]:
    """Each agent's name and attempts. In a folder of several, one that cannot be read is only listed."""
    if source.is_file() and source.name != _TRAJ:
        yield _stem(source), list(_bundle(source, left_out))
    elif source.is_file() or (source / _TRAJ).is_file():
        task = (source.parent if source.is_file() else source).resolve()
        yield task.parent.name, [_task(task, left_out)]
    elif _is_run(source):
        yield source.resolve().name, list(_run(source, left_out))
    else:
        for path in sorted(source.iterdir()):
            if path.name.lower().endswith(_BUNDLES) or _is_run(path):
                with or_left_out(path.name, left_out):
                    yield _stem(path), list((_run if path.is_dir() else _bundle)(path, left_out))
            else:
                left_out.append((path.name, "neither a .json.gz nor a run folder"))


def _stem(path: Path) -> str:
    return path.name.removesuffix(".gz").removesuffix(".json")


def _is_run(path: Path) -> bool:
    return any(path.glob(f"*/{_TRAJ}"))


def _bundle(path: Path, left_out: LeftOut) -> Iterator[Attempt]:
    entries = _read(path)
    meta = entries.pop("_meta", None)
    if meta:
        left_out.append((f"{path.name}: _meta", "no episode; the video that it names is not fetched"))
    for task, entry in entries.items():
        if "_backup_" in task:
            left_out.append((f"{path.name}: {task}", "an earlier attempt"))
        elif attempt := _attempt(task, entry):
            yield replace(attempt, screen=_screen(meta))
        else:
            left_out.append((f"{path.name}: {task}", "no episode: it has no `traj` list"))


def _screen(meta: Any) -> tuple[int, int]:
    match meta:
        case {"original_width": int(width), "original_height": int(height)} if min(width, height) > 0:
            return width, height
    return _SCREEN


def _run(folder: Path, left_out: LeftOut) -> Iterator[Attempt]:
    for path in sorted(folder.iterdir()):
        place = f"{folder.resolve().name}/{path.name}"
        if "_backup_" in path.name:
            left_out.append((place, "an earlier attempt"))
        elif not (path / _TRAJ).is_file():
            left_out.append((place, f"no task's folder: it has no {_TRAJ}"))
        else:
            attempt = Attempt(path.name)  # if unreadable it stays in the plan, and counts as missing
            with or_left_out(place, left_out):
                attempt = _task(path, left_out)
            yield attempt


def _task(folder: Path, left_out: LeftOut) -> Attempt:
    entries = _read(folder / _TRAJ)
    if "0" in entries:
        left_out += [
            (f"{folder.name}/{_TRAJ}: {key}", 'only the entry "0" is read')
            for key in entries
            if key not in ("0", "token_usage")
        ]
    attempt = _attempt(folder.name, entries.get("0", entries)) or Attempt(folder.name)
    return replace(
        attempt,
        result=read_text(folder / "result.txt") if (folder / "result.txt").is_file() else None,
        tokens=entries.get("token_usage") or attempt.tokens,
        screenshots=folder / "screenshots",
    )


def _attempt(task: str, entry: Any) -> Attempt | None:
    if not (isinstance(entry, dict) and isinstance(steps := entry.get("traj"), list)):
        return None
    # Every step repeats the goal, which in KnowU-Bench holds a whole log. Kept, a run's would take gigabytes.
    goals = [step.pop("task_goal", None) for step in steps if isinstance(step, dict)]
    return Attempt(
        task, next(filter(None, goals), None), steps, entry.get("result"), entry.get("token_usage")
    )


def _read(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            # By content, since a browser may unpack a download and keep its name.
            packed = file.peek(2).startswith(b"\x1f\x8b")
            raw = (gzip.GzipFile(fileobj=file) if packed else file).read(MAX_JSON_BYTES + 1)
        if len(raw) > MAX_JSON_BYTES:
            raise ValueError(f"larger than the limit of {MAX_JSON_BYTES:,} bytes")
        data = json.loads(raw)
    except (OSError, EOFError, zlib.error, ValueError, RecursionError) as error:
        raise InputError(f"{path}: cannot be read as JSON: {error}") from None
    if not isinstance(data, dict):
        raise InputError(f"{path}: expected a JSON object with an entry for each episode")
    return data
