"""What is settled about models before a run pays for them: reach, prices, and what is left to spend."""

import sys
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from pathlib import Path

from usersim.llm import ChatModel, metering
from usersim.llm.budget import Budget
from usersim.llm.model import Unreachable
from usersim.llm.relay import Relay
from usersim.record.events import Usage
from usersim.settings.model import Settings
from usersim.spec.errors import InputError


def note(message: str) -> None:
    print(message, file=sys.stderr)


async def with_models(
    models: Sequence[ChatModel], settings: Settings, at_once: int, work: Callable[[], Awaitable[None]]
) -> None:
    """Does the work once the models have answered, with the processes that so many calls at once need."""
    relay = Relay()
    for model in models:
        model.relay = relay
    async with relay.running(at_once if models else 0):
        await check_models(models, settings)
        await work()


async def check_models(models: Sequence[ChatModel], settings: Settings) -> None:
    """An endpoint may be down if the cache has replies of it that this run may use."""
    unpriced = []
    for model in models:
        if ":11434/v1" in model.name:
            note(f"Ollama's /v1 route cuts a long prompt in silence: use ollama_chat/NAME for {model.name}.")
        used: list[Usage] = []
        try:
            with metering(used.append):
                await model.check()
        except Unreachable as error:
            if not model.has_cached_replies:
                raise
            note(f"Going on from the cache, since {error}")
            if settings.max_cost is not None and not model.price:
                raise InputError(f"--max-cost: {model.name} is down, so give its --price") from None
        if any(usage.cost is None for usage in used):
            unpriced.append(model)
    if unpriced:
        names = ", ".join(dict.fromkeys(model.name for model in unpriced))
        how = f"--price {unpriced[0].role}=IN,OUT (dollars a million tokens)"
        if settings.max_cost is not None:
            raise InputError(f"--max-cost: no price is known for {names}; use --max-tokens, or give {how}")
        note(f"No price is known for {names}: tokens are counted, and the cost is unknown. See {how}.")


class RunBudget(Budget):
    """Writes each call down at once, so that episodes that were cut short or redone still count."""

    def __init__(self, run: Path, settings: Settings) -> None:
        super().__init__(settings.max_cost, settings.max_tokens)
        self._path = run / "episodes" / ".spent"
        for line in self._path.read_bytes().splitlines() if self._path.exists() else ():
            with suppress(ValueError):  # a line that a crash cut short
                usage = Usage.model_validate_json(line)
                if usage.cost is None and (price := settings.price_of(usage.role, usage.model)):
                    usage.cost = price.of(usage)
                super().spend(usage)

    def spend(self, usage: Usage) -> None:
        super().spend(usage)
        self._path.parent.mkdir(exist_ok=True)
        with self._path.open("a", encoding="utf-8") as file:
            file.write("\n" + usage.model_dump_json())
