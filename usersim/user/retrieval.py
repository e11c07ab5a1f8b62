"""Which of a history's entries the agent is shown."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from usersim.spec.errors import InputError
from usersim.spec.values import words
from usersim.user.embedding import similarities
from usersim.user.history import action_of

MAX_NOISE = 0.9
_K1, _B = 1.2, 0.75


@dataclass(frozen=True)
class HistoryView:
    method: str = "all"
    top: int = 0
    noise: float = 0.0

    @classmethod
    def parse(cls, text: str, noise: float = 0.0) -> "HistoryView":
        found = re.fullmatch(r"all|(bm25|embedding):0*([1-9][0-9]{0,8})", text.strip().lower())
        if not found:
            raise InputError(f"--history is all, bm25:K or embedding:K, with K at least 1, not {text!r}")
        if not 0 <= noise <= MAX_NOISE:
            raise InputError(f"--history-noise is a share from 0 to {MAX_NOISE}, such as 0.25, not {noise:g}")
        return cls(found[1] or "all", int(found[2] or 0), noise)

    def __str__(self) -> str:
        return f"{self.method}:{self.top}" if self.top else self.method

    def shown(self, lines: Sequence[str], query: str) -> tuple[str, ...]:
        """The entries that best fit the query, in their own order. Among equals the newer wins."""
        if self.method == "all" or len(lines) <= self.top:
            return tuple(lines)
        scores = (bm25 if self.method == "bm25" else similarities)([action_of(x) for x in lines], query)
        best = sorted(range(len(lines)), key=lambda place: (scores[place], place))[-self.top :]
        return tuple(lines[place] for place in sorted(best))


def bm25(texts: Sequence[str], query: str) -> list[float]:
    """Okapi BM25, with Lucene's weights for words, which are never negative."""
    bags = [Counter(words(text)) for text in texts]
    mean_length = sum(bag.total() for bag in bags) / len(bags) or 1
    holding = Counter(word for bag in bags for word in bag)
    weights = {w: math.log(1 + (len(bags) - holding[w] + 0.5) / (holding[w] + 0.5)) for w in words(query)}

    def score(bag: Counter[str]) -> float:
        damping = _K1 * (1 - _B + _B * bag.total() / mean_length)
        return math.fsum(weight * bag[w] * (_K1 + 1) / (bag[w] + damping) for w, weight in weights.items())

    return [score(bag) for bag in bags]
