"""What makes the offline reader the local one: a small embedding model that says how alike two texts are."""

from collections.abc import Callable
from functools import lru_cache

from usersim.user.embedding import embed

Similarity = Callable[[str, str], float]


def similarity(one: str, other: str) -> float:
    """The cosine of two texts. It is 0 for scripts other than Latin, which the model cannot read."""
    if not (_is_latin(one) and _is_latin(other)):
        return 0.0
    first, second = embed([one, other])
    return float(first @ second)


@lru_cache(maxsize=4096)
def _is_latin(text: str) -> bool:
    return all(letter < "\u0250" for letter in text if letter.isalpha())
