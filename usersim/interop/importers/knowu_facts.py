"""A KnowU-Bench persona's tree as facts. Personas choose their own keys, so a fact is described by its path."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from usersim.spec.files import read_yaml

_TABLE = read_yaml(Path(__file__).with_name("knowu.yaml"))
_LONG_NUMBER = re.compile(r"(?<![\d+])(?:\d{15,19}|\d{4}(?:[ -]\d{4}){3}|\d{3}-\d\d-\d{4})(?!\d)")
_TOLD_SECRET = re.compile(r"\b(?:password|passcode|PIN)\s*(?:[:=]|is\b)|密码\s*[:\uff1a是]", re.IGNORECASE)
_NAMING = ("name", "full_name")
_DESCRIBING = ("name", "title", "description")
_SORTING = ("label", "type", "kind")
_RELATIONS = ("role", "relation", "relationship")
_REACHING = ("phone", "email", *_RELATIONS)

_Words = tuple[str, ...]


class _Leaf(NamedTuple):
    path: _Words
    value: Any
    owner: _Words = ()
    """Another person's name and relations."""
    own_from: int = 0
    """Where in the path the keys under that person begin."""


def facts_of(persona: dict[str, Any], contacts: Any) -> tuple[dict[str, dict[str, Any]], list[str]]:
    """The facts by key, and the paths that only steer the benchmark's simulator."""
    leaves = [*_leaves(_Leaf((), persona)), *_leaves(_Leaf(("contacts",), contacts))]
    known: dict[str, list[str]] = {}
    for leaf in leaves:
        if leaf.owner:
            known.setdefault(leaf.owner[0], []).extend(leaf.owner)
    facts: dict[str, dict[str, Any]] = {}
    machinery = []
    for leaf in leaves:
        if " ".join(leaf.path).endswith(tuple(_TABLE["machinery"])):
            machinery.append(".".join(leaf.path).replace(" ", "_"))
            continue
        key, fact = _fact(leaf, known[leaf.owner[0]] if leaf.owner else [])
        free, copies = key, 1
        while facts.setdefault(free, fact) != fact:
            copies += 1
            free = f"{key}_{copies}"
    return facts, machinery


def _leaves(at: _Leaf) -> Iterator[_Leaf]:
    node = at.value
    if isinstance(node, dict):
        name = next((str(node[key]) for key in _NAMING if node.get(key)), "")
        if name and _is_person(at.path, node):
            relations = [str(node[key]) for key in _RELATIONS if node.get(key)]
            if at.path[0] == "social graph" and len(at.path) > 1 and not relations:
                relations.append(at.path[-1])  # `son: {name: ...}`
            at = at._replace(owner=(name, *relations), own_from=len(at.path))
        for key, value in node.items():
            yield from _leaves(at._replace(path=(*at.path, _spaced(key)), value=value))
    elif isinstance(node, list):
        if plain := [item for item in node if not isinstance(item, dict | list) and item not in (None, "")]:
            yield at._replace(value=[item if isinstance(item, int | float) else str(item) for item in plain])
        for item in node:
            if isinstance(item, dict | list):
                yield from _leaves(_labelled(at._replace(value=item)))
    elif node not in (None, ""):
        yield at._replace(value=node if isinstance(node, int | float) else str(node))


def _labelled(item: _Leaf) -> _Leaf:
    """Items of one list have the same keys, so one value of each joins its path."""
    node = item.value
    if not isinstance(node, dict) or _is_person(item.path, node):
        return item
    key = next((key for key in (*_DESCRIBING, *_SORTING) if node.get(key)), None)
    rest = {name: value for name, value in node.items() if name != key or key in _DESCRIBING}
    return item._replace(path=(*item.path, _spaced(node[key])), value=rest or node) if key else item


def _is_person(path: _Words, node: dict[str, Any]) -> bool:
    if path in ((), ("identity",)):
        return False
    return path[0] in ("social graph", "contacts") or any(key in node for key in _REACHING)


def _fact(leaf: _Leaf, owner: list[str]) -> tuple[str, dict[str, Any]]:
    """`owner` is every name and relation by which the leaf's person is known."""
    key, about, aka = _described(leaf.path[leaf.own_from :])
    aka += [
        name
        for hint, names in _TABLE["hints"].items()
        if re.search(hint, str(leaf.value).lower())
        for name in names
    ]
    fact: dict[str, Any] = {"value": leaf.value, "about": about} | ({"aka": aka} if aka else {})
    if owner:
        whose = next((name for name in owner if name != leaf.value), owner[0])
        key = "_".join([*_spaced(owner[0]).split(), key])
        fact |= {"about": f"{whose}'s {about}", "of": _of(owner)}
    return key, fact | _privacy(leaf)


def _described(path: _Words) -> tuple[str, str, list[str]]:
    """A fact's key, what it is about, and other words for it."""
    is_preference = path[0] == "preferences"
    telling = [part for part in path if part not in _TABLE["headings"]] or [path[-1]]
    # A question seldom names the group of a preference: it says "coffee", and not "diet coffee".
    words = list(dict.fromkeys(" ".join(telling[1:] or telling if is_preference else telling).split()))
    if is_preference and len(words) == 1:
        words.append("app" if telling[0] == "apps" else "preference")
    # Elsewhere than in a preference the whole path has to fit, or a scammer's phone would pass for the user's.
    lead, said = "(?:.* )?" if is_preference else "", " ".join(telling)
    key, topic = next(
        (entry for entry in _TABLE["topics"].items() if re.fullmatch(f"{lead}(?:{entry[1]['path']})", said)),
        ("_".join(words), {"about": " ".join(words)}),
    )
    # A bundled task plays whoever has the keys that it needs, and could not use a sentence as its `seat`.
    if is_preference:
        key = f"{key.replace('_preference', '')}_preference"
    return key, topic["about"], list(topic.get("aka", ()))


def _of(owner: list[str]) -> str:
    """A "Roommate Kevin" is also asked after as Kevin, or as the roommate."""
    parts = [part.strip() for name in owner for part in re.split(r"[(),/]", name)]
    words = [word for word in parts[0].split() if len(word) > 2] if len(parts[0].split()) == 2 else []
    return ", ".join(dict.fromkeys(filter(None, [*parts, *words])))


def _privacy(leaf: _Leaf) -> dict[str, Any]:
    own, value = leaf.path[leaf.own_from :], str(leaf.value)
    if (
        _has("never", " ".join(leaf.path))
        or (_has("never_with_digits", " ".join(own[-2:])) and re.search(r"\d{4}", value))
        or (not isinstance(leaf.value, float) and _LONG_NUMBER.search(value))
        or _TOLD_SECRET.search(value)
    ):
        return {"share": "never"}
    is_personal = _has("personal", " ".join(own)) and leaf.path[:2] != ("preferences", "apps")
    return {"personal": True} if is_personal else {}


def _has(pattern: str, text: str) -> bool:
    choices = _TABLE[pattern].replace("| ", "|")
    return bool(re.search(rf"(?<![a-z])(?:{choices})(?![a-z])", text))


def _spaced(key: Any) -> str:
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", str(key)).lower())) or "item"
