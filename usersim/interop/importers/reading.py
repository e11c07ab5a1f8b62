"""Reads other people's JSON. A part that does not fit costs that part, and not the import."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from usersim.interop.importers import LeftOut
from usersim.spec.errors import InputError
from usersim.spec.files import first_problem, read_text

T = TypeVar("T")


def read_json(shape: type[T], path: Path) -> T:
    try:
        return TypeAdapter(shape).validate_json(read_text(path))
    except ValidationError as error:
        raise InputError(f"{path}: {_problem(error)}") from None


@contextmanager
def or_left_out(place: str, left_out: LeftOut) -> Iterator[None]:
    """Bad input ends the block, and is listed under `place`."""
    try:
        yield
    except ValidationError as error:
        left_out.append((place, _problem(error)))
    except InputError as error:
        left_out.append((place, str(error)))


def _problem(error: ValidationError) -> str:
    keys, why = first_problem(error)
    return f"{'.'.join(map(str, keys))}: {why}" if keys else why
