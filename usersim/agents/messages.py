"""Chat messages in OpenAI's format, as assistants and their logs really give them."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, BeforeValidator, ValidationError, model_validator

from usersim.llm.replies import encodable
from usersim.spec.errors import InputError
from usersim.spec.files import first_problem
from usersim.spec.model import listed


def _text(content: Any) -> Any:
    """Null, a string, or parts, of which a picture or a sound is only named."""
    if not isinstance(content, list):
        return encodable(content) if isinstance(content, str | None) else content
    parts = [part if isinstance(part, dict) else {"text": part} for part in content]
    if any(part.get("type") in ("tool_use", "tool_result") for part in parts):
        raise ValueError(
            "it has a tool call as a part of its content; give it under `tool_calls`, as OpenAI does"
        )
    said = (part.get("text") or part.get("refusal") or f"[{part.get('type', 'part')}]" for part in parts)
    return encodable("\n".join(map(str, said)))


class Function(BaseModel):
    name: str
    arguments: Any = "{}"


class RequestedCall(BaseModel):
    id: str | None = None
    function: Function


class ChatMessage(BaseModel):
    role: str = "assistant"
    content: Annotated[str | dict[str, Any], BeforeValidator(_text)] = ""
    refusal: str | None = None
    tool_calls: Annotated[list[RequestedCall], BeforeValidator(lambda calls: calls or [])] = []
    tool_call_id: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _with_older_forms(cls, data: Any) -> Any:
        if isinstance(data, dict) and data.get("function_call") and not data.get("tool_calls"):
            return data | {"tool_calls": [{"function": data["function_call"]}]}
        return data

    @property
    def text(self) -> str:
        return (
            (self.content if isinstance(self.content, str) else str(self.content)).strip()
            or self.refusal
            or ""
        )


class Call(NamedTuple):
    id: str | None
    name: str
    arguments: Any
    result: Any
    """None if no message answers it."""


def as_dicts(given: Any) -> list[Any]:
    """A string is one message of the assistant's. Objects of a client library are taken as their dicts."""
    if isinstance(given, dict) and "messages" in given:
        given = given["messages"]
    items = (
        one.model_dump(exclude_none=True) if hasattr(one, "model_dump") else one for one in listed(given)
    )
    return [
        {"role": "assistant", "content": one} if isinstance(one, str) else one
        for one in items
        if one is not None
    ]


def read_messages(given: Iterable[Any]) -> list[ChatMessage]:
    found = []
    for place, one in enumerate(given):
        try:
            found.append(ChatMessage.model_validate(one))
        except ValidationError as error:
            keys, problem = first_problem(error)
            raise InputError(f"messages.{'.'.join(map(str, (place, *keys)))}: {problem}") from None
    return found


def calls_in(messages: list[ChatMessage], place: int) -> Iterator[Call]:
    """The calls of one message, each with the first later result that has its id, or else the next in order."""
    results = []
    for later in messages[place + 1 :]:
        if later.role not in ("tool", "function"):
            break
        results.append(later)
    for call in messages[place].tool_calls:
        fitting = (one for one in results if one.tool_call_id in (call.id, None))
        if result := next(fitting, None):
            results.remove(result)
        yield Call(call.id, call.function.name, call.function.arguments, result.content if result else None)
