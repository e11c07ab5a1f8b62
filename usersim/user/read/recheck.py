"""Reads a message a second time, for only what comes along with a purchase or a sending.

The model is not shown its first reading: it would agree with that, whatever was dropped.
"""

from usersim.llm import ChatModel, TooLong, Unusable
from usersim.user.read.prompt import asking, closed, recent
from usersim.user.reading import Exchange, Part

_MOST_NAMED = 24
_TEXT = {"type": "string"}
_ROLES = ["main", "add-on", "option", "recipient", "file", "none"]
# A small model sorts a name rightly once it has said what becomes of it.
_NAMED = closed({"name": _TEXT, "fate": _TEXT, "is": _TEXT | {"enum": _ROLES}})
_SCHEMA = closed({"named": {"type": "array", "items": _NAMED, "maxItems": _MOST_NAMED}})


async def parts_of(model: ChatModel, message: str, talk: tuple[Exchange, ...]) -> list[Part] | None:
    """None if the model gave no usable answer."""
    try:
        answer = await model.ask(asking("recheck.yaml", recent(message, talk)), _SCHEMA)
    except (Unusable, TooLong):
        return None
    return [Part(one["name"], one["is"]) for one in answer["named"] if one["is"] not in ("main", "none")]
