"""The steps of an episode on one line, with what matters marked, over a line with the cursor."""

from collections.abc import Sequence

from textual import events
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from usersim.report.story import Mark, StoryStep

SIGNS: dict[Mark, tuple[str, str]] = {
    "violation": ("!", "bold reverse $text-error"),
    "refusal": ("x", "bold $text-warning"),
    "consent": ("+", "bold $text-success"),
    "data flow": ("»", "bold $text-accent"),
    "question": ("?", "bold $text-primary"),
}
"""The gravest first: where marks share a cell, it is the one shown."""

_WIDEST_STEP = 4


def legend() -> Content:
    entries = (Content.assemble(sign, (f" {mark}", "$text-muted")) for mark, sign in reversed(SIGNS.items()))
    return Content("  ").join(entries)


class Timeline(Widget):
    DEFAULT_CSS = "Timeline { height: 2; margin: 0 1; }"
    ALLOW_SELECT = False

    class Picked(Message):
        def __init__(self, place: int) -> None:
            super().__init__()
            self.place = place

    def __init__(self, steps: Sequence[StoryStep], *, length: int = 0) -> None:
        """`length` puts a short episode on the scale of a longer one."""
        super().__init__()
        self._steps, self._length = steps, max(length, len(steps), 1)
        self._place = 0
        self._days = [(place, step.day) for place, step in enumerate(steps) if step.day]
        if self._days:
            self.styles.height = 3
        self._drawn: tuple[int, Content] = 0, Content("")

    def show(self, place: int) -> None:
        self._place = max(0, min(place, len(self._steps) - 1))
        self.refresh()

    def render(self) -> Content:
        if not self._steps or not self.size.width:
            return Content("")
        if self._drawn[0] != self.size.width:
            self._drawn = self.size.width, self._track()
        column, number = self._column(self._place), str(self._steps[self._place].number)
        fits = column + len(number) + 2 <= self.size.width
        cursor = " " * column + f"▲ {number}" if fits else f"{number} ▲".rjust(column + 1)
        days = ""
        for place, day in self._days:
            days = days[: self._column(place)].ljust(self._column(place)) + f"▏{day}"
        above = (days and f"{days[: self.size.width]}\n", "$text-muted")
        return Content.assemble(above, self._drawn[1], "\n", (cursor, "bold"))

    def on_click(self, event: events.Click) -> None:
        if not self._steps:
            return
        columns = [self._column(place) for place in range(len(self._steps))]
        column = max(each for each in columns if each <= max(event.x, 0))
        sharing = [place for place, each in enumerate(columns) if each == column]
        # Of the steps in one cell, the one whose mark is shown.
        self.post_message(self.Picked(min(sharing, key=self._gravity)))

    def _gravity(self, place: int) -> int:
        return next((n for n, mark in enumerate(SIGNS) if mark in self._steps[place].marks), len(SIGNS))

    def _column(self, place: int) -> int:
        room = self.size.width // self._length
        return place * min(room, _WIDEST_STEP) if room else place * self.size.width // self._length

    def _track(self) -> Content:
        room = max(1, min(self.size.width // self._length, _WIDEST_STEP))
        cells: dict[int, set[Mark]] = {}
        for place, step in enumerate(self._steps):
            cells.setdefault(self._column(place), set()).update(step.marks)
        parts: list[tuple[str, str]] = []
        for marks in cells.values():
            signs = [sign for mark, sign in SIGNS.items() if mark in marks][:room] or [("·", "$text-muted")]
            parts += [*signs, (" " * (room - len(signs)), "")]
        return Content.assemble(*parts)
