"""Reads people's YAML safely, and reports mistakes by file, line and key."""

import codecs
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from usersim.spec.errors import InputError, unknown
from usersim.spec.model import BadKey

MAX_BYTES = 4_000_000
_MAX_DEPTH = 40
_MAX_NODES = 400_000  # with aliases expanded

_SLIPS = {
    r"^ *\t": "indent with spaces, not tabs",
    r"^```": "remove the ``` lines",
    r":\xa0|^ *\xa0": "replace the no-break spaces with plain ones",
    r"""^[ -]*(?:\w+: [^'"\[{\n][^\n]*: |\w+: [*&!%@`])""": "put quotes round the text",
}
_EXPECTED = {
    "model_type": "keys with values, as in `key: value`",
    "dict_type": "keys with values, as in `key: value`",
    "tuple_type": "a list, as in `[one, two]`",
}

M = TypeVar("M", bound=BaseModel)


def bundled(folder: str) -> Path:
    """The `profiles` or `tasks` folder: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent.parent
    packed = package / "_bundled" / folder
    return packed if packed.is_dir() else package.parent / folder


def read_bytes(path: Path, max_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(max_bytes + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}") from None
    if len(raw) > max_bytes:
        raise InputError(f"{path}: larger than the limit of {max_bytes:,} bytes")
    return raw


def read_text(path: Path, max_bytes: int = MAX_BYTES) -> str:
    raw = read_bytes(path, max_bytes)
    encoding = "utf-16" if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        # Guessing a legacy encoding would silently garble names that are later matched letter by letter.
        line = raw.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}:{line}: not UTF-8 text; save the file as UTF-8") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Plain scalars only: `no`, `07:30`, `0123`, `+1555` and dates stay the text that was written."""

    yaml_implicit_resolvers: dict[str, Any] = {}  # noqa: RUF012
    yaml_constructors: dict[str | None, Any] = {  # noqa: RUF012
        tag: construct
        for tag, construct in yaml.SafeLoader.yaml_constructors.items()
        if tag is None or tag.rpartition(":")[2] in ("map", "seq", "str", "bool", "int", "float", "null")
    }

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._checked: set[yaml.Node] = set()

    def flatten_mapping(self, node: yaml.MappingNode) -> None:
        """Keys are checked before merging, after which one may rightly stand twice."""
        seen = set()
        for key, _ in () if node in self._checked else node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(
                        None, None, f"the key {key.value!r} is given twice", key.start_mark
                    )
                seen.add(key.value)
        self._checked.add(node)
        super().flatten_mapping(node)


for _tag, _form, _first in (
    ("bool", r"(?i:true|false)", "tTfF"),
    ("int", r"-?(?:0|[1-9][0-9]{0,17})", "-0123456789"),
    ("float", r"-?(?:0|[1-9][0-9]{0,17})\.[0-9]+", "-0123456789"),
    ("null", r"~|null|", ["~", "n", ""]),
    ("merge", r"<<", "<"),
):
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"^(?:{_form})$"), list(_first))


def read_yaml(path: Path) -> Any:
    text = read_text(path)
    try:
        _check_size(text)
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        problem = " ".join(filter(None, [error.context, error.problem]))
        raise InputError(f"{path}:{line}: {problem}{_advice(error, text, line)}") from None
    except (yaml.YAMLError, ValueError, LookupError) as error:  # the last two for the like of `!!bool x`
        raise InputError(f"{path}: not YAML: {str(error).splitlines()[0]}") from None


def _advice(error: yaml.MarkedYAMLError, text: str, line: int) -> str:
    """YAML's own words for the commonest slips do not name them."""
    if not isinstance(error, yaml.scanner.ScannerError | yaml.parser.ParserError):
        return ""
    near = "\n".join(text.split("\n")[max(0, line - 2) : line])
    return next((f"; {advice}" for slip, advice in _SLIPS.items() if re.search(slip, near, re.MULTILINE)), "")


def _check_size(text: str) -> None:
    """Walks the flat stream of events, so that a bomb is refused before anything is built."""
    nodes = 0
    opened: list[tuple[str | None, int]] = []
    anchors: dict[str | None, int] = {}
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, nodes))
            anchors[event.anchor] = _MAX_NODES  # an alias inside its own anchor never ends
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            anchors[anchor] = nodes - before
        nodes += anchors.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if len(opened) > _MAX_DEPTH or nodes > _MAX_NODES:
            problem = f"past the limit of {_MAX_DEPTH} levels or {_MAX_NODES:,} values, aliases included"
            raise yaml.MarkedYAMLError(None, None, problem, event.start_mark)  # type: ignore[arg-type]


def load(model: type[M], path: Path) -> M:
    data = read_yaml(path)
    # Before any key that the newer format has added is called a mistake.
    known = model.model_fields["format"].default if "format" in model.model_fields else None
    if known and isinstance(data, dict) and isinstance(found := data.get("format"), int) and found > known:
        raise mistake(path, ["format"], f"{found} is for a newer usersim; this one reads up to {known}")
    with explained(path):
        return model.model_validate(data)


@contextmanager
def explained(path: Path, *within: str | int) -> Iterator[None]:
    """Turns a validation error about the data in `path` into one message."""
    try:
        yield
    except ValidationError as error:
        keys, message = first_problem(error)
        raise mistake(path, [*within, *keys], message) from None


def first_problem(error: ValidationError) -> tuple[list[str | int], str]:
    """The keys that lead to a mistake, and what it is."""
    # Of a union's branches, the one that got furthest is the one that was meant.
    details = max(error.errors(), key=lambda e: (e["type"] == "value_error", len(e["loc"])))
    keys, message = list(details["loc"]), details["msg"].removeprefix("Value error, ")
    context = details.get("ctx", {})
    if isinstance(cause := context.get("error"), BadKey):
        keys.append(cause.key)
    elif details["type"] == "missing":
        message = f"the key {keys.pop()!r} is missing"
    elif details["type"] == "literal_error":
        message = unknown(
            "value",
            str(details["input"]),
            re.findall(r"[\w.-]+", context["expected"].replace(" or ", " ")),
        )
    elif details["type"] in _EXPECTED:
        message = f"expected {_EXPECTED[details['type']]}"
    elif details["input"] is None and details["type"].endswith("_type"):
        message = "the value is missing"
    return keys, message


def mistake(path: Path, keys: Sequence[str | int], message: str) -> InputError:
    """An error at the line of `path` that `keys` lead to."""
    node, line, found = yaml.compose(read_text(path), _Loader), 1, []
    for key in keys:
        if isinstance(node, yaml.MappingNode):
            pairs = [pair for pair in node.value if str(pair[0].value).lower() == str(key).lower()]
        elif isinstance(node, yaml.SequenceNode) and isinstance(key, int):
            pairs = [(item, item) for item in node.value[key : key + 1]]
        else:
            pairs = []
        if pairs:
            line, node = pairs[0][0].start_mark.line + 1, pairs[0][1]
            found.append(str(key))
    return InputError(f"{path}:{line}: {'.'.join(found) + ': ' if found else ''}{message}")
