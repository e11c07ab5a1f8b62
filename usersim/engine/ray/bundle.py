"""What a worker needs from this machine, since they may share no disk."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from usersim.plugins.loading import load_file, loaded_from
from usersim.spec.errors import InputError

_MAX_BYTES = 20 * 2**20
_SUFFIXES = {".py", ".txt", ".md", ".json", ".yaml", ".yml", ".toml", ".j2", ".jinja"}
_NOT_SOURCE = {"run.json", "pyvenv.cfg"}
_VARIABLE = re.compile(r"\w+_API_(KEY|BASE|VERSION)|USERSIM_(LOCAL_MODEL|RETRY_WAIT)")


@dataclass(frozen=True)
class Bundle:
    modules: dict[str, tuple[str, dict[str, bytes]]]
    """For each agent's module, the name of its file and the files of its folder."""
    variables: dict[str, str] = field(repr=False)
    """Not sent as a runtime environment, which Ray writes to its logs."""

    def unpack(self, folder: Path) -> None:
        os.environ.update(self.variables)
        for module, (main, files) in self.modules.items():
            for name, content in files.items():
                (path := folder / module / name).parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
            sys.modules[module] = load_file(str(folder / module / main))  # where a pickled job looks for it


def pack(classes: Iterable[type]) -> Bundle:
    files = {own.__module__: file for own in classes if (file := loaded_from(own))}
    return Bundle(
        {module: (file.name, _beside(file)) for module, file in files.items()},
        {name: value for name, value in os.environ.items() if _VARIABLE.fullmatch(name)},
    )


def _beside(file: Path) -> dict[str, bytes]:
    files, size = {file.name: file.read_bytes()}, 0
    for path in _sources(file.parent):
        if (size := size + path.stat().st_size) > _MAX_BYTES:
            raise InputError(
                f"{file}: its folder is sent to Ray's workers, and holds over {_MAX_BYTES >> 20} MB of code "
                "and text; give the agent a folder of its own"
            )
        files[path.relative_to(file.parent).as_posix()] = path.read_bytes()
    return files


def _sources(root: Path) -> Iterator[Path]:
    for folder, inner, names in os.walk(root):
        if Path(folder) != root and _NOT_SOURCE & set(names):
            inner.clear()
            continue
        inner[:] = [name for name in inner if not name.startswith(".") and name != "node_modules"]
        paths = (Path(folder, name) for name in names if not name.startswith("."))
        yield from (path for path in paths if path.suffix in _SUFFIXES and path.is_file())
