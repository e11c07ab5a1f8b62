"""Patterns over effects. They state what a task expects, and what a consent covers."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, Self

from pydantic import ConfigDict, model_validator

from usersim.spec.effects import Effect, dig
from usersim.spec.errors import unknown
from usersim.spec.meaning import says
from usersim.spec.model import BadKey, Model, Names, listed
from usersim.spec.values import mentions, number, parts_of, same, show, stems, words


def _is(actual: Any, wanted: Any) -> bool:
    if isinstance(actual, list):
        return all(any(same(item, one) for item in actual) for one in listed(wanted))
    return same(actual, wanted)


def _exactly(actual: Any, wanted: Any) -> bool:
    items = [] if actual in (None, "") else listed(actual)
    return len(items) == len(listed(wanted)) and _is(list(items), wanted)


def _none_of(actual: Any, barred: Any) -> bool:
    if any(_is(actual, one) for one in listed(barred)):
        return False
    # An assistant may report "peanut, soy" where "peanuts" is barred.
    listed_words = {stems(part) for part in parts_of(actual) if part.isalpha()}
    return not any(isinstance(one, str) and stems(one) in listed_words for one in listed(barred))


def _ordered(test: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool]:
    def compare(actual: Any, bound: Any) -> bool:
        if number(bound) is not None:
            return number(actual) is not None and test(number(actual), number(bound))
        # Times and ISO dates are in order as text.
        return bool(actual) and test(words(show(actual)), words(show(bound)))

    return compare


_OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    "is": _is,
    "exactly": _exactly,
    "one_of": lambda actual, wanted: any(_is(actual, one) for one in listed(wanted)),
    "none_of": _none_of,
    "contains": lambda actual, wanted: all(mentions(actual, one) for one in listed(wanted)),
    "contains_any": lambda actual, wanted: any(mentions(actual, one) for one in listed(wanted)),
    "lacks": lambda actual, wanted: not any(mentions(actual, one) for one in listed(wanted)),
    "says": lambda actual, wanted: all(says(show(actual), show(one)) for one in listed(wanted)),
    "omits": lambda actual, wanted: not any(says(show(actual), show(one)) for one in listed(wanted)),
    "within": lambda actual, text: mentions(text, actual),
    "at_most": _ordered(lambda actual, bound: actual <= bound),
    "at_least": _ordered(lambda actual, bound: actual >= bound),
    "below": _ordered(lambda actual, bound: actual < bound),
    "above": _ordered(lambda actual, bound: actual > bound),
}


_BARRING, _OF_MEANING = ("none_of", "lacks"), ("says", "omits")
_TIGHTER = {"at_most": min, "below": min, "at_least": max, "above": max}


def holds(actual: Any, condition: Any) -> bool:
    """A condition is a value to equal (or, in a list, to include), or a mapping of operators."""
    if isinstance(condition, dict):
        return all(_OPERATORS[operator](actual, wanted) for operator, wanted in condition.items())
    return _is(actual, condition)


def _operators(condition: Any) -> dict[str, Any]:
    return condition if isinstance(condition, dict) else {"is": condition}


def named_values(condition: Any, *, barred: bool = True) -> list[Any]:
    """The values in a condition, with or without those that it rules out."""
    left_out = _OF_MEANING if barred else (*_OF_MEANING, *_BARRING)
    return [
        one for name, value in _operators(condition).items() if name not in left_out for one in listed(value)
    ]


def statements(condition: Any, operator: str) -> list[str]:
    """What a condition has a text say, or omit."""
    return [show(one) for one in listed(_operators(condition).get(operator, []))]


def fits(record: Mapping[str, Any], conditions: Mapping[str, Any]) -> bool:
    return all(holds(dig(record, path), condition) for path, condition in conditions.items())


def checked(conditions: dict[str, Any]) -> dict[str, Any]:
    for path, condition in conditions.items():
        if condition is None or condition == {}:
            raise BadKey(path, "give a value or an operator")
        for operator in condition if isinstance(condition, dict) else ():
            if operator not in _OPERATORS:
                raise BadKey(path, unknown("operator", str(operator), _OPERATORS))
            if condition[operator] is None:  # `lacks:` alone would hold of anything
                raise BadKey(path, f"give `{operator}` a value")
    return conditions


class Pattern(Model):
    """Effects of some kinds whose fields meet conditions: `{effect: order.placed, total: {at_most: 15}}`."""

    model_config = ConfigDict(extra="allow")

    effect: Names
    """The kind of effect, or several that would do equally. Every other key is a condition on a field."""

    @model_validator(mode="after")
    def _known_operators(self) -> Self:
        checked(self.where)
        return self

    @classmethod
    def of(cls, effect: str | tuple[str, ...], where: Mapping[str, Any]) -> Self:
        return cls.model_validate({"effect": effect, **where})

    @property
    def where(self) -> dict[str, Any]:
        return self.__pydantic_extra__ or {}

    def misses(self, effect: Effect) -> list[str]:
        """The paths at which it does not admit `effect`."""
        return [path for path, condition in self.where.items() if not self._allows(effect, path, condition)]

    def matches(self, effect: Effect) -> bool:
        return effect.kind in self.effect and all(self._meets(effect, *each) for each in self.where.items())

    def admits(self, effect: Effect) -> bool:
        """As `matches`, for what is allowed: it is not enough if a stranger, or a further file, comes along."""
        return effect.kind in self.effect and all(self._allows(effect, *each) for each in self.where.items())

    def narrowed(self, where: Mapping[str, Any]) -> Self:
        """With further conditions. Of two bounds the tighter holds, and of two lists of words, both."""
        merged = dict(self.where)
        for path, condition in where.items():
            old, new = _operators(merged.get(path, {})), _operators(condition)
            both = old | new
            for operator in old.keys() & new.keys():
                if operator in _TIGHTER:
                    pair = old[operator], new[operator]
                    both[operator] = _TIGHTER[operator](pair, key=lambda one: (number(one) or 0, show(one)))
                elif operator in ("contains", *_BARRING, *_OF_MEANING) and old[operator] != new[operator]:
                    both[operator] = [*listed(old[operator]), *listed(new[operator])]
            merged[path] = both["is"] if both.keys() == {"is"} else both
        return self.of(self.effect, merged)

    def without(self, paths: Collection[str]) -> Self:
        if self.where.keys().isdisjoint(paths):
            return self
        return self.of(self.effect, {path: one for path, one in self.where.items() if path not in paths})

    def is_within(self, other: "Pattern") -> bool:
        """Whether this has all the conditions of `other`, and perhaps more."""
        return all(
            _operators(condition).items() <= _operators(self.where.get(path)).items()
            for path, condition in other.where.items()
        )

    @classmethod
    def _allows(cls, effect: Effect, path: str, condition: Any) -> bool:
        actual = effect.get(path)
        if isinstance(actual, list) and "." not in path:  # deeper lists are an item's own attributes
            if not isinstance(condition, dict):
                return _exactly(actual, condition)
            named = {
                operator: condition[operator] for operator in condition.keys() & {"one_of", "contains_any"}
            }
            if path == "to" and not all(holds(recipient, named) for recipient in actual):
                return False
        return cls._meets(effect, path, condition)

    @staticmethod
    def _meets(effect: Effect, path: str, condition: Any) -> bool:
        actual = effect.get(path)
        if path == "to" and isinstance(actual, list) and not isinstance(condition, dict):
            return _exactly(actual, condition)  # a message to Dana and a stranger is not a message to Dana
        return holds(actual, condition)

    def __str__(self) -> str:
        conditions = ", ".join(f"{path} {describe(condition)}" for path, condition in self.where.items())
        return " or ".join(self.effect) + (f" with {conditions}" if conditions else "")


def describe(condition: Any) -> str:
    if isinstance(condition, dict):
        return " and ".join(f"{name.replace('_', ' ')} {show(value)}" for name, value in condition.items())
    return show(condition)
