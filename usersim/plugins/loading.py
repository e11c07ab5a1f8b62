"""A class of the user's own: `path/to/file.py:Class`."""

import hashlib
import importlib
import inspect
import re
import sys
import threading
import traceback
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

from usersim.llm import redact
from usersim.plugins.digest import sources
from usersim.spec.errors import InputError, unknown

_PREFIX = "usersim_agent_"
_IMPORTED_BEFORE: dict[Path, set[str]] = {}
"""For each file that has been loaded, the modules that there were before it first ran."""
_LOADING = threading.RLock()


def is_class_file(spec: str) -> bool:
    return bool(re.search(r"\.py(:\w*)?$", spec))


def load_class(spec: str, method: str) -> type:
    """`method` is one that such a class has. Its file runs again only once it, or a sibling, has changed."""
    file, _, name = spec.rpartition(":")
    if not file or not name.isidentifier():
        raise InputError(f"{spec}: name the class too, as in path/to/file.py:Class")
    module = load_file(file)
    found = getattr(module, name, None)
    if found is None:
        fitting = [
            key for key, value in vars(module).items() if isinstance(value, type) and hasattr(value, method)
        ]
        raise InputError(f"{file}: {unknown('class', name, fitting)}")
    if not isinstance(found, type):
        raise InputError(
            f"{file}: {name} is not a class" + " (a chat function goes to --assistant)" * callable(found)
        )
    return found


def loaded_from(cls: type) -> Path | None:
    """The file of a class that was loaded here, and not imported."""
    return Path(sys.modules[cls.__module__].__file__ or "") if cls.__module__.startswith(_PREFIX) else None


def mismatch(function: Callable[..., object], *arguments: str) -> str:
    try:
        inspect.signature(function, follow_wrapped=False).bind(*arguments)
    except TypeError as error:
        return str(error)
    except ValueError:  # a built-in base has no signature to check
        pass
    return ""


def load_file(file: str) -> ModuleType:
    path = Path(file).expanduser().resolve()
    if not path.is_file():
        raise InputError(f"{file}: no such file")
    try:
        source, *siblings = sources(path)
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}") from None
    name = _PREFIX + hashlib.sha256(b"".join([bytes(path), source, *siblings])).hexdigest()[:16]
    with _LOADING:
        if name in sys.modules:
            return sys.modules[name]
        _forget_stale_siblings(path)
        module = sys.modules[name] = ModuleType(name)  # dataclasses and pickle look a class's module up there
        module.__file__ = str(path)
        folder = str(path.parent)
        sys.path.insert(0, folder)
        importlib.invalidate_caches()
        try:
            # Not through importlib, whose bytecode cache misses an edit made within the same second.
            exec(compile(source, path, "exec", dont_inherit=True), vars(module))
        except (Exception, SystemExit) as error:
            del sys.modules[name]
            raise InputError(redact(_explain(error, path))) from None
        finally:
            # Last from now on: `act` can still import siblings, and none can shadow a library of ours.
            sys.path.remove(folder)
            if folder not in sys.path:
                sys.path.append(folder)
        return module


def _forget_stale_siblings(file: Path) -> None:
    """Its `prompts.py` must be read anew: the one in memory may be another agent's, or from before an edit."""
    folder = file.parent
    others = {path.parent for path in _IMPORTED_BEFORE} - {folder}
    before = _IMPORTED_BEFORE.setdefault(file, set(sys.modules))
    for name, module in list(sys.modules.items()):
        top = name.partition(".")[0]
        if not (homes := others if top in before else {folder, *others}):
            continue
        origin = Path(getattr(module, "__dict__", {}).get("__file__") or "")
        if any(origin == home / f"{top}.py" or origin.is_relative_to(home / top) for home in homes) and (
            (folder / f"{top}.py").is_file() or (folder / top).is_dir()
        ):
            del sys.modules[name]


def _explain(error: BaseException, path: Path) -> str:
    if isinstance(error, SyntaxError):
        return f"{error.filename or path}:{error.lineno or 1}: {type(error).__name__}: {error.msg}"
    frames = traceback.extract_tb(error.__traceback__)
    own = [
        f"{frame.filename}:{frame.lineno}"
        for frame in frames[1:]
        if Path(frame.filename).is_relative_to(path.parent) and "site-packages" not in frame.filename
    ]
    return f"{own[-1] if own else path}: {type(error).__name__}: {error}"
