"""Turns widgets into rows: strips of the screen that are shown whole or not at all.

The measures are in screen pixels, and the painter shares them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from usersim.phone.view import option_id
from usersim.phone.virtual.text import width, wrap
from usersim.spec.screen import Element, Role
from usersim.widgets import Button, Choice, Field, Icon, Item, Text, Toggle, Widget

WIDTH, HEIGHT = 1080, 2400
MARGIN = 48
_ROOM = WIDTH - 2 * MARGIN
PAD = 32
_GUTTER = 24
_SWITCH = 152
_ICON_COLUMNS, _ICON_HEIGHT = 4, 260
MAX_LINES = 10
"""Of one row. A longer text goes on in further rows, so that it can be scrolled through."""


class Font(NamedTuple):
    size: int
    line: int
    bold: bool = False

    def height(self, text: str, room: int, most: int = MAX_LINES) -> int:
        return self.line * min(len(wrap(text, self.size, room)), most)


BODY, SMALL, TINY = Font(42, 56), Font(36, 48), Font(32, 40)
STRONG, _HEADING, TITLE = Font(42, 56, True), Font(48, 64, True), Font(54, 64, True)
TEXT_FONTS = {"heading": _HEADING, "muted": SMALL, "label": SMALL}
BOXED = ("promo", "error", "incoming", "outgoing")
LABEL_LINES = 3


@dataclass(frozen=True, eq=False, slots=True)
class LayoutRow:
    height: int
    elements: tuple[Element, ...]
    """Not yet numbered, and with bounds measured from the row's top."""


def rows(widgets: Sequence[Widget], focus: str, *, pinned: bool = False) -> list[LayoutRow]:
    found: list[LayoutRow] = []
    for kind, run in groupby(widgets, type):
        if kind is Icon:
            found += _icons(
                tuple((icon.id, icon.text, icon.colour) for icon in run if isinstance(icon, Icon))
            )
            continue
        if kind is Button:
            found += _buttons(
                tuple((each.id, each.text, each.style) for each in run if isinstance(each, Button))
            )
            continue
        for widget in run:
            if isinstance(widget, Item):
                style = "link" if widget.on_tap else ""
                found += _item("item", widget.id, widget.text, widget.detail, widget.value, None, style)
            elif isinstance(widget, Text):
                found += text_rows(widget.id, widget.text, widget.style)
            elif isinstance(widget, Field):
                found.append(_field(widget.id, widget.label, widget.value, widget.hint, widget.id == focus))
                lines = wrap(widget.value, BODY.size, _ROOM - 2 * PAD)
                if len(lines) > MAX_LINES and not pinned:
                    found += text_rows("", "".join(lines[MAX_LINES - 1 :]), "muted")
            elif isinstance(widget, Toggle):
                found += _item("toggle", widget.id, widget.text, widget.detail, "", widget.checked, "")
            elif isinstance(widget, Choice):
                found += _choice(widget.id, widget.label, tuple(widget.options), widget.chosen)
    return found


def item_columns(role: Role, value: str) -> tuple[int, int]:
    """The room for an item's text and for what stands at its end."""
    end = _SWITCH if role == "toggle" else min(width(value, SMALL.size), _ROOM // 2)
    return _ROOM - end - (PAD if end else 0), end


def _pieces(text: str, font: Font, room: int, most: int = MAX_LINES) -> list[str]:
    lines = wrap(text, font.size, room)
    return ["".join(lines[at : at + most]) for at in range(0, len(lines), most)]


@lru_cache(maxsize=2048)
def text_rows(widget_id: str, text: str, style: str, margin: int = MARGIN) -> tuple[LayoutRow, ...]:
    font = TEXT_FONTS.get(style, BODY)
    role: Role = "heading" if style == "heading" else "text"
    pad = PAD if style in BOXED else 0
    bubble = style in ("incoming", "outgoing")
    room = WIDTH - 2 * (margin + pad) - 160 * bubble
    top = 28 if style in ("heading", "label") else 12
    found = []
    for piece in _pieces(text, font, room):
        lines = wrap(piece, font.size, room)
        span = 2 * pad + (max(width(line.rstrip(), font.size) for line in lines) if bubble else room)
        left = WIDTH - margin - span if style == "outgoing" else margin
        bottom = top + len(lines) * font.line + pad * 3 // 2
        element = Element(0, role, piece, (left, top, left + span, bottom), widget_id, style=style)
        found.append(LayoutRow(bottom + 12, (element,)))
    return tuple(found)


@lru_cache(maxsize=1024)
def button_row(widget_id: str, text: str, style: str, margin: int = MARGIN) -> LayoutRow:
    bottom = 72 + max(STRONG.height(text, WIDTH - 2 * (margin + PAD), LABEL_LINES), STRONG.line)
    element = Element(0, "button", text, (margin, 12, WIDTH - margin, bottom), widget_id, style=style)
    return LayoutRow(bottom + 12, (element,))


@lru_cache(maxsize=1024)
def _buttons(buttons: tuple[tuple[str, str, str], ...]) -> tuple[LayoutRow, ...]:
    """Two or three neighbours share a row if each label then fits on one line."""
    single = tuple(button_row(*button) for button in buttons)
    span = (_ROOM + _GUTTER) // len(buttons) - _GUTTER
    if len(buttons) > 3 or any(len(wrap(text, STRONG.size, span - 2 * PAD)) > 1 for _, text, _ in buttons):
        return single
    _, top, _, bottom = single[0].elements[0].bounds
    lefts = range(MARGIN, WIDTH, span + _GUTTER)
    shared = (
        replace(row.elements[0], bounds=(left, top, left + span, bottom))
        for row, left in zip(single, lefts, strict=False)
    )
    return (LayoutRow(single[0].height, tuple(shared)),)


@lru_cache(maxsize=4096)
def _item(
    role: Role, widget_id: str, text: str, detail: str, value: str, checked: bool | None, style: str
) -> tuple[LayoutRow, ...]:
    room, end = item_columns(role, value)
    parts = [
        _pieces(text, BODY, room, MAX_LINES // 2) or [""],
        _pieces(detail, SMALL, room) or [""],
        _pieces(value, SMALL, end) or [""],
    ]
    text, detail, value = (pieces[0] for pieces in parts)
    room, end = item_columns(role, value)
    inside = max(BODY.height(text, room) + SMALL.height(detail, room), SMALL.height(value, end), BODY.line)
    element = Element(
        0, role, text, (0, 0, WIDTH, inside + 56), widget_id, detail, value, checked, style=style
    )
    rest = [row for pieces in parts for row in text_rows("", "".join(pieces[1:]), "muted")]
    return (LayoutRow(inside + 56, (element,)), *rest)


@lru_cache(maxsize=1024)
def _field(widget_id: str, label: str, value: str, hint: str, focused: bool) -> LayoutRow:
    room = _ROOM - 2 * PAD
    bottom = 52 + TINY.height(label, room, LABEL_LINES) + max(BODY.height(value or hint, room), BODY.line)
    bounds = (MARGIN, 12, WIDTH - MARGIN, bottom)
    return LayoutRow(
        bottom + 12, (Element(0, "field", label, bounds, widget_id, hint, value, focused=focused),)
    )


@lru_cache(maxsize=1024)
def _choice(
    widget_id: str, label: str, options: tuple[str, ...], chosen: str | None
) -> tuple[LayoutRow, ...]:
    def lines() -> Iterator[list[Element]]:
        line: list[Element] = []
        left = MARGIN
        for option in options:
            span = min(max(width(option, SMALL.size) + 2 * PAD, 120), _ROOM)
            if left + span > WIDTH - MARGIN:
                yield line
                line, left = [], MARGIN
            bottom = 52 + max(SMALL.height(option, span - 2 * PAD), SMALL.line)
            chip = Element(0, "option", option, (left, 8, left + span, bottom), option_id(widget_id, option))
            # The label may have scrolled away, so each chip says what it is an option for.
            line.append(replace(chip, detail=label, checked=option == chosen))
            left += span + 16
        yield line

    chips = [LayoutRow(max(chip.bounds[3] for chip in line) + 8, tuple(line)) for line in lines() if line]
    return (*text_rows(widget_id, label, "label"), *chips)


@lru_cache(maxsize=32)
def _icons(icons: tuple[tuple[str, str, str], ...]) -> tuple[LayoutRow, ...]:
    span = (WIDTH - MARGIN) // _ICON_COLUMNS
    cells = []
    for number, (app_id, name, colour) in enumerate(icons):
        left = MARGIN // 2 + number % _ICON_COLUMNS * span
        cells.append(Element(0, "icon", name, (left, 0, left + span, _ICON_HEIGHT), app_id, style=colour))
    return tuple(
        LayoutRow(_ICON_HEIGHT, tuple(cells[at : at + _ICON_COLUMNS]))
        for at in range(0, len(cells), _ICON_COLUMNS)
    )
