"""What a run may spend on models, and how a call is refused once that is gone."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from usersim.record.events import Usage


class OverBudget(BaseException):
    """Like a cancellation it passes `except Exception`, so that no agent or judge makes a score of it."""


@dataclass
class Budget:
    max_cost: float | None = None
    max_tokens: int | None = None
    cost: float = 0.0
    tokens: int = 0

    def spend(self, usage: Usage) -> None:
        self.cost += usage.cost or 0.0
        self.tokens += usage.input_tokens + usage.output_tokens

    @property
    def exhausted(self) -> str | None:
        """Which cap has been reached, if any."""
        if self.max_cost is not None and self.cost >= self.max_cost:
            return f"--max-cost {self.max_cost:g} is reached (${self.cost:.4f} spent)"
        if self.max_tokens is not None and self.tokens >= self.max_tokens:
            return f"--max-tokens {self.max_tokens} is reached ({self.tokens} spent)"
        return None


_BUDGET: ContextVar[Budget] = ContextVar("budget")


@contextmanager
def spending(budget: Budget) -> Iterator[None]:
    """Charge the calls made within to `budget`. Once it is exhausted, a new one raises OverBudget."""
    token = _BUDGET.set(budget)
    try:
        yield
    finally:
        _BUDGET.reset(token)


def current_budget() -> Budget:
    return _BUDGET.get(None) or Budget()


@dataclass(frozen=True)
class Price:
    """Dollars for a million tokens."""

    input: float
    output: float
    cached: float | None = None
    """Of input that the provider had cached. None is the full price."""

    def of(self, usage: Usage) -> float:
        saved = 0 if self.cached is None else (self.input - self.cached) * usage.cached_input_tokens
        return (self.input * usage.input_tokens - saved + self.output * usage.output_tokens) / 1e6
