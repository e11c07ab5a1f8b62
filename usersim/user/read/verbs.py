"""Puts a known verb in the place of an unknown one that means the same. Only `local` can tell."""

from usersim.user.language.acts import act_of
from usersim.user.language.words import lexicon, says
from usersim.user.read.local import Similarity

_ALIKE, _MARGIN = 0.45, 0.08
_UNDERSTOOD = ("bare", "looking", "undoing", "negation", "reading", "opening", "remembering", "sharing")


def reworded(action: str, similarity: Similarity) -> str:
    """The action with the nearest of the lexicon's examples as its verb, if one sense is clearly nearest.

    The object is left as it was said, so it still has to be the plan's and to pass the substitution guard.
    """
    verb, _, rest = action.partition(" ")
    if not rest or act_of(action).possible or any(says(f"proposals.{name}", action) for name in _UNDERSTOOD):
        return action
    scores = sorted(
        (max(similarity(f"to {verb}", f"to {example}") for example in examples.split(", ")), sense)
        for sense, examples in lexicon("effects")["senses"].items()
    )
    (second, _), (best, sense) = scores[-2:]
    known = f"{sense} {rest}"
    return known if best >= _ALIKE and best - second >= _MARGIN and act_of(known).kinds else action
