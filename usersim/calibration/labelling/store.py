"""A run's labels: labels.jsonl, append-only, which any number of raters may write at once."""

import hashlib
import os
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Annotated, Literal
from uuid import uuid4

from filelock import FileLock
from pydantic import Field, TypeAdapter, ValidationError

from usersim.record.events import Record
from usersim.record.folder import LABELS, RunFolder
from usersim.spec.errors import InputError

LABELS_FORMAT = 2

Chosen = Literal["random", "doubtful", "picked"]
Answer = Literal["pass", "fail"] | None


class _Line(Record):
    format: int = LABELS_FORMAT
    id: str = Field(default_factory=lambda: uuid4().hex)
    time: str = Field(default_factory=lambda: datetime.now(UTC).isoformat(timespec="seconds"))


class Rating(_Line):
    """One rater's answer to one question. A later one replaces it."""

    type: Literal["rating"] = "rating"
    episode: str
    digest: str
    """Of the log that the rater saw."""
    criterion: str
    turn: int | None = None
    """The `seq` of a turn of the user, if the answer is about that alone."""
    value: Answer
    """None is "unsure"."""
    rater: str
    by_model: bool = False
    chosen: Chosen = "picked"
    note: str = ""
    revised_by: str | None = None
    """Who changed the answer with the judge's verdict in sight; empty if they gave no name."""

    @property
    def key(self) -> tuple[str, str, int | None, str]:
        return self.episode, self.criterion, self.turn, self.rater


class Retraction(_Line):
    type: Literal["undo"] = "undo"
    of: str


class Draw(_Line):
    """Episodes that were handed out for labelling, and how they were chosen."""

    type: Literal["draw"] = "draw"
    chosen: Chosen
    seed: int
    criteria: dict[str, tuple[str, ...]]
    """By episode."""
    unplayed: tuple[str, ...] = ()
    """Episodes that the draw would have looked at, had they been played by then."""

    @property
    def pairs(self) -> list[tuple[str, str]]:
        return [(episode, name) for episode, names in self.criteria.items() for name in names]


Entry = Rating | Retraction | Draw


class LabelStore:
    def __init__(self, folder: RunFolder) -> None:
        self.folder = folder
        self.path = folder.path / LABELS

    def digest(self, episode: str) -> str:
        """Empty if the episode has no log."""
        path = self.folder.log_path(episode)
        if not path.is_file():
            return ""
        # Version control may change line endings on a run's way to a rater.
        return hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()[:16]

    def add(self, entries: Iterable[Entry]) -> None:
        """They are on the disk when this returns."""
        data = b"".join(entry.model_dump_json().encode() + b"\n" for entry in entries)
        if not data:
            return
        with FileLock(self.folder.path / ".labels.lock"), self.path.open("a+b") as file:
            if file.tell():
                file.seek(-1, os.SEEK_END)
                if file.read(1) != b"\n":
                    file.seek(0)
                    *_, last = file
                    if _is_whole(last):
                        data = b"\n" + data
                    else:
                        file.truncate(file.tell() - len(last))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())

    def entries(self) -> list[Entry]:
        """Everything ever written, oldest first, less a last line that a crash cut short."""
        adapter: TypeAdapter[Entry] = TypeAdapter(Annotated[Entry, Field(discriminator="type")])
        data = self.path.read_bytes().removeprefix(b"\xef\xbb\xbf") if self.path.exists() else b""
        found = []
        for number, line in enumerate(data.splitlines(keepends=True), 1):
            if not line.strip() or not (line.endswith(b"\n") or _is_whole(line)):
                continue
            try:
                if (written := _Line.model_validate_json(line).format) > LABELS_FORMAT:
                    raise InputError(f"{self.path}:{number}: format {written} was written by a newer usersim")
                found.append(adapter.validate_json(line))
            except ValidationError as error:
                raise InputError(f"{self.path}:{number}: damaged label: {error.errors()[0]['msg']}") from None
        return found

    def ratings(self) -> list[Rating]:
        """Those that hold, oldest first: not undone, not replaced, and on the log as it is now."""
        entries = self.entries()
        undone = {entry.of for entry in entries if isinstance(entry, Retraction)}
        given = [entry for entry in entries if isinstance(entry, Rating) and entry.id not in undone]
        digests = {episode: self.digest(episode) for episode in {rating.episode for rating in given}}
        latest = {rating.key: rating for rating in given if rating.digest == digests[rating.episode]}
        return [rating for rating in given if latest.get(rating.key) is rating]

    def undo(self, rater: str) -> Rating | None:
        """Takes back the rater's last answer, which brings back any that it replaced."""
        last = next((rating for rating in reversed(self.ratings()) if rating.rater == rater), None)
        if last:
            self.add([Retraction(of=last.id)])
        return last


def _is_whole(line: bytes) -> bool:
    try:
        _Line.model_validate_json(line)
    except ValidationError:
        return False
    return True
