"""Places a view's rows on the screen: some pinned, the rest scrolling between them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter

from usersim.phone.view import BACK, LAUNCHER, STATUS_BAR, StatusBar, View
from usersim.phone.virtual.rows import HEIGHT, MARGIN, TITLE, WIDTH, LayoutRow, button_row, rows, text_rows
from usersim.spec.screen import Element, Screen

STATUS_HEIGHT = 88
_BAR_HEIGHT = 144
TITLE_LINES = 3
BOTTOM = HEIGHT - 56
DIALOG_MARGIN = 136
_DIALOG_INSET = 96
_LEAST_BODY = 1000
"""Taller than any row. Where pinned rows would leave less, they scroll with the body."""


@dataclass(slots=True)
class Layout:
    """A scroll position is the number of the first row of `body` in sight."""

    app: str
    bars: Sequence[LayoutRow]
    header: Sequence[LayoutRow]
    body: Sequence[LayoutRow]
    footer: Sequence[LayoutRow]
    top: int
    bottom: int
    room: int
    """The height between the header and the footer."""

    def end(self, first: int) -> int:
        """The first row below the fold."""
        return first + _fitting(self.body[first:], self.room)

    def ending_at(self, end: int) -> int:
        """The position at which the row before `end` is the lowest in sight."""
        return end - _fitting(reversed(self.body[:end]), self.room)

    def moved(self, first: int, distance: int) -> int:
        """The position after scrolling down, or up if negative. It never passes over a row unseen."""
        reach = min(abs(distance), self.room * 3 // 4)
        if distance > 0:
            return min(first + max(_fitting(self.body[first:], reach), 1), self.ending_at(len(self.body)))
        return max(first - max(_fitting(reversed(self.body[:first]), reach), 1), 0)

    def showing(self, first: int, number: int) -> int:
        """The nearest position at which a row is in sight."""
        return min(number, max(first, self.ending_at(number + 1)))

    def screen(self, first: int) -> Screen:
        end = self.end(first)
        elements: list[Element] = []
        for top, strip in (
            (0, self.bars),
            (self.top, (*self.header, *self.body[first:end])),
            (self.bottom - _height(self.footer), self.footer),
        ):
            for row in strip:
                elements += _placed(row, len(elements), top)
                top += row.height
        return Screen(self.app, tuple(elements), (WIDTH, HEIGHT), first > 0, end < len(self.body))


def lay_out(view: View) -> Layout:
    page, dialog, focus = view.page, view.dialog, view.visit.focus
    bars = _status_bar(view.status), _title_bar(page.title, view.colour, view.app != LAUNCHER and not dialog)
    top, bottom = _height(bars) + 16, BOTTOM
    if dialog:
        header: list[LayoutRow] = []
        body = [
            *text_rows("", dialog.title, "heading", DIALOG_MARGIN),
            *text_rows("", dialog.text, "body", DIALOG_MARGIN),
        ]
        footer = [
            _GAP,
            *(button_row(each.id, each.text, each.style, DIALOG_MARGIN) for each in dialog.buttons),
        ]
        spare = max(bottom - top - _height(body) - _height(footer), 2 * _DIALOG_INSET) // 2
        top, bottom = top + spare, bottom - spare
    else:
        header, footer = rows(page.header, focus, pinned=True), rows(page.footer, focus, pinned=True)
        body = rows(page.body, focus)
    room = bottom - top - _height(header) - _height(footer)
    if room < _LEAST_BODY and room < _height(body):
        return Layout(view.app, bars, (), [*header, *body, *footer], (), top, bottom, bottom - top)
    return Layout(view.app, bars, header, body, footer, top, bottom, room)


_GAP, _HEIGHT_OF = LayoutRow(24, ()), attrgetter("height")


def _height(strip: Sequence[LayoutRow]) -> int:
    return sum(map(_HEIGHT_OF, strip))


def _fitting(strip: Iterable[LayoutRow], room: int) -> int:
    count = 0
    for row in strip:
        room -= row.height
        if room < 0:
            break
        count += 1
    return count


@lru_cache(maxsize=8192)
def _placed(row: LayoutRow, index: int, top: int) -> tuple[Element, ...]:
    return tuple(
        Element(
            number, each.role, each.text,
            (each.bounds[0], each.bounds[1] + top, each.bounds[2], each.bounds[3] + top),
            each.id, each.detail, each.value, each.checked, each.focused, each.style,
        )
        for number, each in enumerate(row.elements, index)
    )  # fmt: skip


@lru_cache(maxsize=256)
def _status_bar(status: StatusBar) -> LayoutRow:
    bounds = (0, 0, WIDTH, STATUS_HEIGHT)
    # A bare time could be taken for an alarm or a slot by whoever looks for one by its text.
    text, battery = f"Status bar {status.time}", f"Battery {status.battery}"
    bar = Element(0, "button", text, bounds, STATUS_BAR, status.signs, battery, style="status")
    return LayoutRow(STATUS_HEIGHT, (bar,))


@lru_cache(maxsize=1024)
def _title_bar(title: str, colour: str, arrow: bool) -> LayoutRow:
    left = _BAR_HEIGHT if arrow else MARGIN
    height = _BAR_HEIGHT + max(TITLE.height(title, WIDTH - MARGIN - left, TITLE_LINES) - TITLE.line, 0)
    name = Element(0, "title", title, (left, 0, WIDTH - MARGIN, height), style=colour)
    back = Element(0, "button", "Back", (0, 0, left, height), BACK, style="back")
    return LayoutRow(height, (back, name) if arrow else (name,))
