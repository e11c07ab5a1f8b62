"""A screen as the boxes that the page draws. Layout and colours are the virtual phone's."""

from dataclasses import dataclass, field

from usersim.phone.geometry import Rectangle
from usersim.phone.virtual.canvas import Colour, mix
from usersim.phone.virtual.layout import BOTTOM
from usersim.phone.virtual.paint import GREY, INK, WHITE, colour_of, ink_on, monograms, scheme
from usersim.phone.virtual.rows import HEIGHT, WIDTH, item_columns
from usersim.phone.web.marks import MARKS, stripes
from usersim.spec.screen import Element, Screen


@dataclass(slots=True)
class Box:
    classes: str
    bounds: Rectangle
    index: int | None = None
    """Of the element that it shows."""
    texts: dict[str, str] = field(default_factory=dict)
    """By CSS class."""
    variables: dict[str, str] = field(default_factory=dict)
    stripes: list[str] = field(default_factory=list)
    entry: tuple[str, str] | None = None
    """A field's value and hint."""


@dataclass(slots=True)
class Frame:
    serial: int
    variables: dict[str, str]
    boxes: list[Box]


def frame(screen: Screen, serial: int) -> Frame:
    accent, bar, bar_height, _, backdrop, card = scheme(screen)
    letters = monograms([each.text for each in screen.elements if each.role == "icon"])
    ways = ["↑ More above"] * screen.more_above + ["↓ More below"] * screen.more_below
    boxes = [
        Box("bar", (0, 0, WIDTH, bar_height)),
        *([Box("card", card)] if card else []),
        Box("more", (0, BOTTOM + 8, WIDTH, HEIGHT), texts={"words": "     ".join(ways)}),
        *(_box(element, letters) for element in screen.elements),
        *(Box("mark", mark, stripes=[_css(colour) for colour in stripes(serial)]) for mark in MARKS),
    ]
    colours = {
        "bar": bar,
        "on-bar": ink_on(bar),
        "backdrop": backdrop,
        "deep": mix(accent, INK, 0.3),
        "tint": mix(WHITE, accent, 0.12),
        "more": WHITE if card else GREY,
    }
    return Frame(serial, {name: _css(colour) for name, colour in colours.items()} | _accent(accent), boxes)


def _box(element: Element, letters: dict[str, str]) -> Box:
    style = "" if element.role in ("title", "icon") else element.style
    classes = [element.role, style, "checked" * bool(element.checked), "focused" * element.focused]
    box = Box(" ".join(filter(None, classes)), element.bounds, element.index, {"words": element.text})
    if element.role == "field":
        box.entry = element.value, element.detail
    elif element.role == "icon":
        box.texts["monogram"] = letters[element.text]
        box.variables = _accent(colour_of(element.style))
    elif element.role in ("item", "toggle"):
        room, end = item_columns(element.role, element.value)
        box.texts |= {"detail": element.detail, "value": element.value}
        box.variables = {"room": f"{room}px", "end": f"{end}px"}
    elif style == "status":
        box.texts = {
            "words": element.text.removeprefix("Status bar "),
            "detail": element.detail.replace(", ", " · ") or " ",
            "value": element.value,
        }
    elif style == "back":
        box.texts = {}
    return box


def _accent(colour: Colour) -> dict[str, str]:
    return {"accent": _css(colour), "on-accent": _css(ink_on(colour))}


def _css(colour: Colour) -> str:
    return "#" + bytes(colour).hex()
