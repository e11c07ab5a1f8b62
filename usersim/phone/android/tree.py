"""Reads what `uiautomator dump` writes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree import ElementTree

from usersim.phone.geometry import Rectangle

_BOUNDS = re.compile(r"\[(-?\d+),(-?\d+)\]\[(-?\d+),(-?\d+)\]")
_FLAGS = ("checkable", "checked", "clickable", "long-clickable", "enabled", "focused", "scrollable")
_CHARACTER = re.compile(r"&#(x[0-9a-fA-F]+|\d+);|[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


@dataclass(frozen=True, slots=True)
class Node:
    bounds: Rectangle
    text: str = ""
    description: str = ""
    hint: str = ""
    resource_id: str = ""
    class_name: str = ""
    package: str = ""
    parent: int | None = None
    """Its place in the list of nodes."""
    checkable: bool = False
    checked: bool = False
    clickable: bool = False
    long_clickable: bool = False
    enabled: bool = True
    focused: bool = False
    scrollable: bool = False

    @property
    def editable(self) -> bool:
        return self.class_name.endswith(("EditText", "AutoCompleteTextView", "SearchAutoComplete"))


def parse(dump: str) -> list[Node] | None:
    """Every node, parents before their children. None if the dump is cut short, empty or no dump at all."""
    try:
        root = ElementTree.fromstring(_CHARACTER.sub(_legal, dump.strip()))
    except ElementTree.ParseError:
        return None
    nodes: list[Node] = []
    pending: list[tuple[ElementTree.Element, int | None]] = [(child, None) for child in _children(root)]
    while pending:
        element, parent = pending.pop()
        nodes.append(_node(element, parent))
        pending += [(child, len(nodes) - 1) for child in _children(element)]
    return nodes if root.tag == "hierarchy" and nodes else None


def _children(element: ElementTree.Element) -> Iterator[ElementTree.Element]:
    return reversed(element.findall("node"))


def _node(element: ElementTree.Element, parent: int | None) -> Node:
    corners = _BOUNDS.fullmatch(element.get("bounds", ""))
    left, top, right, bottom = map(int, corners.groups()) if corners else (0, 0, 0, 0)
    return Node(
        bounds=(left, top, right, bottom),
        text=element.get("text", ""),
        description=element.get("content-desc", ""),
        hint=element.get("hint", ""),
        resource_id=element.get("resource-id", ""),
        class_name=element.get("class", ""),
        package=element.get("package", ""),
        parent=parent,
        **{flag.replace("-", "_"): element.get(flag) == "true" for flag in _FLAGS if flag in element.attrib},
    )


def _legal(found: re.Match[str]) -> str:
    """One character that XML forbids, in one label, must not cost the whole tree."""
    number = found[1] or "0"
    code = int(number[1:], 16) if number.startswith("x") else int(number)
    is_legal = (
        code in (9, 10, 13) or 0x20 <= code < 0xD800 or 0xE000 <= code < 0xFFFE or 0xFFFF < code < 0x110000
    )
    return found[0] if is_legal else "\ufffd"
