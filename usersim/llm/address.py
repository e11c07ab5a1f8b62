"""Where a model lives, and keeping the secrets that lead there out of everything we write."""

import os
import re
from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from usersim.llm.replies import encodable
from usersim.spec.errors import InputError

HOW_TO_WRITE = (
    "Write a model as provider/name, such as openai/gpt-4o, "
    "or give its server, as in openai/qwen@http://127.0.0.1:8000/v1"
)
HIDDEN = "[hidden]"

_SECRET_NAME = re.compile(  # the last word of snake_case, of a-header or of camelCase
    r"(?:^|[_-]|(?i:api)|(?<=[a-z])(?=[A-Z]))"
    r"(?i:key|token|secret|password|auth|authorization|credentials|cookie)$"
)
_SHORTEST_SECRET = 8  # shorter values, such as EMPTY, are placeholders that also occur in ordinary text
_URL_LOGIN = re.compile(r"(https?://)[^\s/?#]*@", re.IGNORECASE)
_URL_QUERY = re.compile(r"(https?://[^\s?'\"]{1,2000})\?[^\s'\"]*", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Address:
    model: str
    endpoint: str = ""
    """With no login and no query."""
    key: str = field(default="", repr=False)
    basic_login: str = field(default="", repr=False)
    query: Mapping[str, str] = field(default_factory=dict, repr=False)
    secrets: tuple[str, ...] = field(default=(), repr=False)

    def __str__(self) -> str:
        return f"{self.model}@{self.endpoint}" if self.endpoint else self.model

    def route(self) -> dict[str, str]:
        """What else chooses the model: the URL's query or, with no URL, a server named in the environment."""
        if self.endpoint:
            return dict(self.query)
        provider = self.model.partition("/")[0].upper() if "/" in self.model else ""
        return {
            name: url
            for name, url in os.environ.items()
            if name.startswith(provider) and name.endswith(("_API_BASE", "_BASE_URL"))
        }


def parse_address(spec: str) -> Address:
    """Read `name` or `name@URL`. In the URL, `KEY@host` is an API key and `user:password@host` a login."""
    # A name may hold an @ of its own, as Vertex's do.
    model, *rest = re.split(r"@(?=\w+://)", spec.strip(), maxsplit=1)
    if not model or re.search(r"\s|://|@(?:localhost|[\w.-]+:\d|[\w-]+\.[\w.-]+/|.*@)", model):
        shown = re.sub(r"(@|://).*", r"\1...", spec, flags=re.DOTALL)  # what follows may hold a key
        raise InputError(f"{redact(shown)!r} is not a model. {HOW_TO_WRITE}")
    if not rest:
        return Address(model)
    if re.search(r"://[^@]*?(?:/[^@?]*[^@/?]|\?[^@=]*|#[^@]*)@", rest[0]):  # its key would pass for a host
        raise InputError(
            f"the endpoint of {model} seems to have / ? or # in its key; write them as %2F %3F %23"
        )
    try:
        url = urlsplit(rest[0])
        usable = url.scheme in ("http", "https") and bool(url.hostname) and url.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise InputError(f"the endpoint of {model} is not an http or https address. {HOW_TO_WRITE}")
    user, password = unquote(url.username or ""), unquote(url.password or "")
    login = b64encode(f"{user}:{password}".encode()).decode() if user and password else ""
    query = dict(parse_qsl(url.query))
    return Address(
        model,
        endpoint=f"{url.scheme}://{url.netloc.rpartition('@')[2]}{url.path.rstrip('/')}",
        key="" if login else password or user,
        basic_login=login,
        query=query,
        secrets=(password or user, login, *query.values()),
    )


def secrets_in(settings: Mapping[str, Any]) -> Iterator[str]:
    for name, value in settings.items():
        if isinstance(value, dict):
            yield from secrets_in(value)
        elif isinstance(value, str) and is_secret(str(name)):
            yield value.strip().removeprefix("Bearer ")


def without_keys(settings: Mapping[str, Any]) -> dict[str, Any]:
    """The settings that are fit to record."""
    return {name: _recordable(value) for name, value in settings.items() if not is_secret(str(name))}


@lru_cache(maxsize=1024)
def is_secret(name: str) -> bool:
    return bool(_SECRET_NAME.search(name))


def _recordable(value: Any) -> Any:
    if isinstance(value, Mapping):
        return without_keys(value)
    if isinstance(value, list):
        return [_recordable(item) for item in value]
    return redact(value) if isinstance(value, str) else value


def hide(text: str, secrets: Iterable[str] = (), shortest: int = _SHORTEST_SECRET) -> str:
    """Hide these secrets, and the keys in the environment, wherever they stand."""
    environment = {name: os.environ[name] for name in os.environ if is_secret(name)}
    for secret in sorted({*secrets, *secrets_in(environment)}, key=len, reverse=True):
        if len(secret) >= shortest:
            text = text.replace(secret, HIDDEN)
    return text


def redact(text: str, secrets: Iterable[str] = ()) -> str:
    """A message that is fit to write: without the environment's keys, or the login and query of any URL."""
    return text and hide(_URL_QUERY.sub(r"\1", _URL_LOGIN.sub(r"\1", encodable(text))), secrets)
