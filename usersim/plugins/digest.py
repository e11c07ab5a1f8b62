"""Tells when the code of a user's agent or judge has changed, so that no result of the old code is reused."""

import ast
import hashlib
import inspect
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from types import CodeType, FunctionType


def source_digest(cls: type | FunctionType, file: Path | None = None) -> str:
    """Of the file that gave the class, the siblings that it imports, and the files of the class and its bases.

    A class in a notebook has no file, so there it is of the code.
    """
    try:
        parts = list(sources(file.resolve() if file else Path(inspect.getfile(cls))))
    except (OSError, TypeError):
        parts = [repr(_meaning(cls, cls.__module__, set())).encode()]
    for base in getattr(cls, "__mro__", ()):
        with suppress(OSError, TypeError):
            parts.append(Path(inspect.getfile(base)).read_bytes())
    return hashlib.sha256(b"".join(parts)).hexdigest()[:16]


def sources(file: Path) -> Iterator[bytes]:
    """The file, and the modules and packages beside it that it imports, directly or through one another."""
    files = [file]
    for path in files:
        yield (source := path.read_bytes())
        for name in _imported(source):
            found = [file.parent / f"{name}.py", *sorted((file.parent / name).rglob("*.py"))]
            files.extend(other for other in found if other.is_file() and other not in files)


def _imported(source: bytes) -> list[str]:
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError):
        return []
    imports = [node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
    names = {getattr(node, "module", None) or alias.name for node in imports for alias in node.names}
    return sorted({name.partition(".")[0] for name in names})


def _meaning(value: object, module: str, seen: set[object]) -> object:
    """A module's classes and functions as code, with the texts and numbers that they name, such as a prompt."""
    if isinstance(value, classmethod | staticmethod):
        value = value.__func__
    if isinstance(value, FunctionType):
        value = inspect.unwrap(value)
    if isinstance(value, str | int | float):
        return value
    if not isinstance(value, type | FunctionType) or value.__module__ != module or value in seen:
        return None
    seen.add(value)
    if isinstance(value, type):
        members = [member for name, member in vars(value).items() if name != "__firstlineno__"]
        return [_meaning(part, module, seen) for part in (*value.__bases__, *members)]
    return [
        (
            code.co_code,
            code.co_names,
            [constant for constant in code.co_consts if not isinstance(constant, CodeType)],
            [_meaning(part, module, seen) for part in map(value.__globals__.get, code.co_names)],
        )
        for code in _with_inner(value.__code__)
    ] + [_meaning(default, module, seen) for default in value.__defaults__ or ()]


def _with_inner(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _with_inner(constant)
