"""Boils a uiautomator tree down to what can be read or touched."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from usersim.phone.android.tree import Node
from usersim.phone.geometry import area
from usersim.spec.screen import Element, Role


@dataclass(frozen=True)
class Widget:
    element: Element
    node: Node


def widgets(nodes: Sequence[Node], label_of: Callable[[Node], str]) -> list[Widget]:
    """A control takes the texts inside it as its own, so that a row of a list is one element."""
    owners: list[int | None] = []
    parts: dict[int, list[Node]] = {}
    for place, node in enumerate(nodes):
        above = None if node.parent is None else owners[node.parent]
        # A switch that does not take touches itself is worked by its row.
        is_control = (
            node.editable or node.clickable or node.long_clickable or (node.checkable and above is None)
        )
        is_control = is_control and (node.editable or not node.scrollable)
        owners.append(place if is_control else None if node.scrollable else above)
        if area(node.bounds):
            if not is_control and above in parts:
                parts[above].append(node)
            elif is_control or node.text.strip() or node.description.strip():
                parts[place] = [node]
    found: list[Widget] = []
    for members in parts.values():
        for group in _groups(members):
            found.append(Widget(_element(len(found), group, label_of), group[0]))
    return found


def _groups(members: list[Node]) -> Iterator[list[Node]]:
    """A whole page may be clickable, and is still no row."""
    said = [node for node in members[1:] if node.text or node.description or node.checkable]
    if len(said) <= 6 and sum(node.checkable for node in members) <= 1:
        yield members
    else:
        yield from ([node] for node in (members[0], *said))


def _element(index: int, members: Sequence[Node], label_of: Callable[[Node], str]) -> Element:
    node = members[0]
    name = node.resource_id.rpartition("/")[2]
    if node.editable:
        # Compose keeps a field's label in a child, and a dump has no hint before Android 15.
        inner = next((each.text.strip() for each in members[1:] if each.text.strip()), "")
        label = node.hint or node.description or inner or label_of(node)
        value = "" if node.text == label else node.text
        return Element(index, "field", label, node.bounds, name, value=value, focused=node.focused)
    said = [*(each.text.strip() for each in members), *(each.description.strip() for each in members)]
    text, *more = list(dict.fromkeys(filter(None, said))) or [""]
    switch = next((each for each in members if each.checkable), None)
    return Element(
        index,
        _role(members, switch),
        text,
        node.bounds,
        name,
        detail=", ".join(more),
        checked=switch.checked if switch else None,
        style="" if node.enabled else "muted",
    )


def _role(members: Sequence[Node], switch: Node | None) -> Role:
    node = members[0]
    if switch:
        return "option" if switch.class_name.endswith(("RadioButton", "CheckedTextView")) else "toggle"
    if node.clickable or node.long_clickable:
        return "item" if any(each.text for each in members[1:]) else "button"
    return "image" if "Image" in node.class_name else "text"
