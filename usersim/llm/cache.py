"""Replies already paid for, kept on disk as JSON text."""

import asyncio
import hashlib
import json
import os
import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import diskcache
import platformdirs

_FORMAT = 1
_MARK, _OWN = "mark:", "run:"
_PATIENCE = 60
"""Seconds to wait for another process to finish writing."""
_TROUBLE = (OSError, sqlite3.Error, diskcache.Timeout)


class _TextDisk(diskcache.Disk):  # type: ignore[misc]
    """Whoever can write to the cache must not be able to run code through a pickled row."""

    def get(self, key: Any, raw: bool) -> Any:
        return key

    def fetch(self, mode: int, filename: str | None, value: Any, read: bool) -> str | None:
        return value if mode == diskcache.core.MODE_RAW and isinstance(value, str) else None


def folder() -> Path:
    return _folder(os.environ.get("USERSIM_CACHE_DIR"))


@lru_cache(maxsize=8)
def _folder(chosen: str | None) -> Path:
    return Path(chosen or platformdirs.user_cache_dir("usersim")).expanduser()


@lru_cache(maxsize=8)
def _open(path: Path, patience: float = _PATIENCE) -> diskcache.Cache:
    return diskcache.Cache(
        str(path / "replies"),
        patience,
        disk=_TextDisk,
        eviction_policy="none",
        cull_limit=0,
        disk_min_file_size=2**30,
    )


def open_cache() -> None:
    """Raise OSError, saying why, if replies could not be kept."""
    try:
        _open(folder())
        _open(folder(), 0)
    except _TROUBLE as error:
        raise OSError(f"the cache in {folder()} cannot be opened ({error})") from None


def key_of(*request: Any) -> str:
    return hashlib.sha256(json.dumps([_FORMAT, *request], sort_keys=True, default=str).encode()).hexdigest()


def read(key: str) -> str | None:
    with suppress(*_TROUBLE):
        text: str | None = _open(folder()).get(key)
        return text
    return None


async def write(rows: Mapping[str, str]) -> None:
    """A thread costs more than the write, so one is taken only to wait for another process."""
    with suppress(*_TROUBLE):  # a full disk is no reason to throw away the reply in hand
        try:
            _write(_open(folder(), 0), rows)
        except diskcache.Timeout:
            await asyncio.to_thread(_write, _open(folder()), rows)


def _write(cache: diskcache.Cache, rows: Mapping[str, str]) -> None:
    with cache.transact():
        for key, text in rows.items():
            cache.set(key, text)


def forget(key: str) -> None:
    with suppress(*_TROUBLE):
        _open(folder()).delete(key)


def of_run(run: str, key: str) -> str:
    return f"{_OWN}{run}:{key}"


def mark(*what: Any) -> str:
    """The key of a row that is no reply, but says whose replies are here."""
    return _MARK + key_of(*what)


def contents() -> tuple[int, int, list[str]]:
    """How many replies there are, their bytes on disk, and the models that gave them."""
    rows = _open(folder())
    marks = [key for key in rows if str(key).startswith(_MARK)]
    models = {name for key in marks if (name := read(key))}
    return sum(not str(key).startswith((_MARK, _OWN)) for key in rows), rows.volume(), sorted(models)


def clear() -> None:
    _open(folder()).clear(retry=True)
