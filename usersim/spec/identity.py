"""A cache for what follows from a frozen model that many steps or episodes share, such as a profile."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


def by_identity(work: Callable[[T], R]) -> Callable[[T], R]:
    """As `lru_cache`, where hashing the argument would cost as much as the work. Callers share the result."""

    @lru_cache(maxsize=256)  # more than the episodes that are under way
    def slot_of(_: int) -> list[tuple[T, R]]:
        return []

    @wraps(work)
    def cached(one: T) -> R:
        if not (slot := slot_of(id(one))):
            slot.append((one, work(one)))  # the argument is held, so that no other can have its id
        return slot[0][1]

    return cached
