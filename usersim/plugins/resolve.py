"""One way from what was given to a part of a run: a name, a model, `file.py:Class`, a class or an object."""

import copy
import hashlib
import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from usersim.llm import ChatModel, redact
from usersim.plugins.digest import source_digest
from usersim.plugins.loading import is_class_file, load_class, load_file, mismatch
from usersim.spec.errors import InputError, Party, unknown

Build = Callable[..., Any]

_METHODS: dict[Party, dict[str, tuple[str, ...]]] = {
    "agent": {"act": ("observation",)},
    "user": {"answer": ("text",)},
    "device": {"reset": ("boot", "may_open"), "observe": (), "perform": ("action",)},
    "judge": {"judge": ("log",)},
}


@dataclass(frozen=True)
class Part:
    name: str
    build: Build
    """Makes one. Of what a built-in part is given, anybody else's sees at most a user's situation."""
    model: ChatModel | None = None
    own: type | None = None
    """Its class, unless it is one of ours."""
    digest: str = ""

    @property
    def is_scripted(self) -> bool:
        return self.model is None and self.own is None


def resolve(
    role: Party,
    given: Any,
    built_in: Mapping[str, Build],
    of_model: Callable[[str], Part] | None = None,
    others: Sequence[str] = (),
) -> Part:
    """`others` are forms that the caller has dealt with, for the error to name."""
    if not isinstance(given, str):
        return _of_class(role, given.__name__, given) if isinstance(given, type) else _of_object(role, given)
    if (name := given.strip().lower()) in built_in:
        return Part(name, built_in[name])
    if is_class_file(given):
        cls = load_class(given, next(iter(_METHODS[role])))
        return _of_class(role, given, cls, Path(given.rpartition(":")[0]).expanduser())
    for entry in () if "/" in given else entry_points(group=f"usersim.{role}s", name=given):
        try:
            return _of_class(role, given, entry.load())
        except (ImportError, AttributeError) as error:
            raise InputError(f"the {role} {given!r} ({entry.value}) does not load: {error}") from None
    if of_model is None or not re.search(r"[/@\d]", given):
        ways = "a model is written provider/name, and your" if of_model else "write your"
        raise InputError(f"{unknown(role, given, [*built_in, *others])} ({ways} own class as file.py:Class)")
    return of_model(given)


def resolve_function(given: Any) -> tuple[str, Callable[..., Any], str]:
    """The name of a chat function, the function, and a digest of its code."""
    name, function, file = getattr(given, "__name__", type(given).__name__), given, None
    if isinstance(given, str):
        path, _, attribute = given.rpartition(":")
        if not (path.endswith(".py") and attribute.isidentifier()):
            raise InputError(f"--assistant {redact(given)}: give path/to/file.py:function, or an http(s) URL")
        found = {key: one for key, one in vars(load_file(path)).items() if callable(one)}
        if attribute not in found:
            raise InputError(f"{path}: {unknown('function', attribute, found)}")
        name, function, file = given, found[attribute], Path(path).expanduser()
    if not callable(function) or isinstance(function, type) or mismatch(function, "messages"):
        raise InputError(f"the assistant {name} has to be a function of one argument, the messages so far")
    return name, function, source_digest(function if inspect.isfunction(function) else type(function), file)


def _of_class(role: Party, name: str, cls: type, file: Path | None = None) -> Part:
    _check_methods(role, name, cls)
    if inspect.isabstract(cls):
        raise InputError(f"{name} is abstract")
    takes_situation = role == "user" and not mismatch(cls, "situation")
    if not takes_situation and (problem := mismatch(cls)):
        given = "its situation or nothing" if role == "user" else "no arguments"
        raise InputError(f"{name} is built with {given}, but its constructor is {problem}")
    if inspect.isfunction(inspect.getattr_static(cls, "new_person", None)):
        raise InputError(f"{name}: new_person is called before any agent is built, so make it a @classmethod")
    return Part(
        name, cls if takes_situation else partial(_bare, cls), own=cls, digest=source_digest(cls, file)
    )


def _of_object(role: Party, one: object) -> Part:
    """An agent or a user must remember nothing of another session, so each gets a copy."""
    cls, is_copied = type(one), role in ("agent", "user")
    _check_methods(role, cls.__name__, cls)
    try:
        build = partial(copy.deepcopy, copy.deepcopy(one)) if is_copied else partial(_itself, one)
    except Exception as error:
        raise InputError(
            f"each session needs a fresh {role}, and {cls.__name__} cannot be copied: {error}"
        ) from None
    state = re.sub(r" at 0x\w+", "", repr(getattr(one, "__dict__", "")))
    digest = hashlib.sha256((source_digest(cls) + state).encode()).hexdigest()[:16]
    return Part(cls.__name__, partial(_bare, build), own=cls, digest=digest)


def _check_methods(role: Party, name: str, cls: type) -> None:
    for method, arguments in _METHODS[role].items():
        signature = f"({', '.join(('self', *arguments))})"
        if not callable(getattr(cls, method, None)):
            raise InputError(f"{name} needs a method {method}{signature}")
        if inspect.isfunction(found := inspect.getattr_static(cls, method)) and mismatch(
            found, "self", *arguments
        ):
            raise InputError(f"{name}.{method} must take {signature}")


def _bare(build: Callable[[], Any], *_: object) -> Any:
    return build()


def _itself(one: object) -> object:
    return one
