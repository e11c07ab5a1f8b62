"""The table of episodes. It draws only the rows in view, so its length costs nothing."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from usersim.report.text import plain
from usersim.tui.overview_data import EpisodeRow

_MARKS = {
    "failed": "✗",
    "fault": "!",
    "flagged": "▲",
    "unscored": "?",
    "pending": "·",
    "passed": "✓",
    "": "…",
}
COLUMNS: dict[str, Callable[[EpisodeRow], str]] = {
    "outcome": lambda episode: f"{_MARKS[episode.outcome]} {episode.outcome}",
    "agent": lambda episode: episode.agent,
    "task": lambda episode: episode.task,
    "persona": lambda episode: episode.planned.profile,
    "family": lambda episode: episode.planned.family,
    "steps": lambda episode: f"{episode.result.steps or '':>5}",
    "notes": lambda episode: episode.notes,
}
_ROOMY = 110


def ordered(episodes: list[EpisodeRow], column: str, reverse: bool) -> list[EpisodeRow]:
    """By outcome, the worst come first. With no column, the plan's order stays."""
    if column == "outcome":
        return sorted(episodes, key=lambda episode: list(_MARKS).index(episode.outcome), reverse=reverse)
    if column:
        return sorted(episodes, key=lambda episode: COLUMNS[column](episode).casefold(), reverse=reverse)
    return episodes[::-1] if reverse else episodes


def fit(text: str, width: int) -> str:
    text = plain(text)
    return set_cell_size(text, width) if cell_len(text) <= width else set_cell_size(text, width - 1) + "…"


class EpisodeTable(ScrollView, can_focus=True):
    COMPONENT_CLASSES: ClassVar[set[str]] = {"head", "cursor", "bad", "good", "doubtful"}
    DEFAULT_CSS = """
    EpisodeTable {
        height: 1fr; overflow-x: hidden; scrollbar-size-vertical: 1; scrollbar-gutter: stable;
        & > .head { text-style: bold; background: $panel; }
        & > .cursor { text-style: bold; background: $block-cursor-background; color: $block-cursor-foreground; }
        & > .bad { color: $text-error; }
        & > .good { color: $text-success; }
        & > .doubtful { color: $text-warning; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "choose", "Replay"),
        Binding("down,j", "move(1)", "Next episode", show=False),
        Binding("up,k", "move(-1)", "Previous episode", show=False),
        Binding("pagedown", "page(1)", "A page down", show=False),
        Binding("pageup", "page(-1)", "A page up", show=False),
        Binding("home,g", "first", "First episode", show=False),
        Binding("end,G", "last", "Last episode", show=False),
    ]

    class Chosen(Message):
        pass

    @dataclass
    class HeadClicked(Message):
        column: str

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[EpisodeRow] = []
        self.cursor = 0
        self._arrows: dict[str, str] = {}
        self._longest = dict.fromkeys(("agent", "task", "persona"), 0)

    @property
    def current(self) -> EpisodeRow | None:
        return self.rows[self.cursor] if self.rows else None

    def show(self, rows: list[EpisodeRow], column: str, reverse: bool) -> None:
        """The cursor stays on its episode, if that is still there, and at its height on the screen."""
        key, before = self.current and self.current.key, self.cursor
        self.rows, self._arrows = rows, {column: "↓" if reverse else "↑"}
        self.cursor = next((place for place, row in enumerate(rows) if row.key == key), 0)
        for name, longest in self._longest.items():
            self._longest[name] = max([longest, len(name) + 1, *map(cell_len, set(map(COLUMNS[name], rows)))])
        self.virtual_size = Size(0, len(rows) + 1)
        top = self.scroll_offset.y + self.cursor - before
        self.scroll_to(y=top, animate=False, immediate=True, force=True)
        self.refresh()

    def render_line(self, y: int) -> Strip:
        place, base, style = self.scroll_offset.y + y - 1, self.rich_style, self.get_component_rich_style
        widths = self._widths()
        if y == 0:
            head = " ".join(fit(name + self._arrows.get(name, ""), width) for name, width in widths.items())
            segments = [Segment(f" {head}", style("head"))]
        elif place < len(self.rows):
            row = self.rows[place]
            first, *rest = (fit(COLUMNS[name](row), width) for name, width in widths.items())
            tone = {"failed": "bad", "fault": "bad", "passed": "good"}.get(row.outcome, "doubtful")
            segments = [Segment(f" {first} ", style(tone)), Segment(" ".join(rest), base)]
            if place == self.cursor:
                segments = [Segment(f">{first} {' '.join(rest)}", style("cursor"))]
        else:
            segments = [Segment(" No episode to show." if y == 1 else "", base)]
        return Strip(segments).adjust_cell_length(self.size.width, base)

    def _widths(self) -> dict[str, int]:
        room, longest = self.scrollable_content_region.width, self._longest
        widths = {
            "outcome": 10,
            "agent": max(min(longest["agent"], room // 5), 2),
            "task": max(min(longest["task"], room * 3 // 8), 2),
            "persona": min(longest["persona"], 12),
            **({"family": 12, "steps": 6} if room >= _ROOMY else {}),
        }
        return widths | {"notes": max(room - sum(widths.values()) - len(widths) - 1, 2)}

    def action_move(self, by: int) -> None:
        self.cursor = max(min(self.cursor + by, len(self.rows) - 1), 0)
        top = min(max(self.scroll_offset.y, self.cursor - self.size.height + 2), self.cursor)
        self.scroll_to(y=top, animate=False, immediate=True)
        self.refresh()

    def action_page(self, by: int) -> None:
        self.action_move(by * (self.size.height - 1))

    def action_first(self) -> None:
        self.action_move(-len(self.rows))

    def action_last(self) -> None:
        self.action_move(len(self.rows))

    def action_choose(self) -> None:
        self.post_message(self.Chosen())

    def on_click(self, event: events.Click) -> None:
        if (at := event.get_content_offset(self)) is None:
            return
        place, edge = self.scroll_offset.y + at.y - 1, 0
        if at.y == 0:
            for name, width in self._widths().items():
                if at.x <= (edge := edge + width + 1):
                    self.post_message(self.HeadClicked(name))
                    break
        elif place == self.cursor:
            self.action_choose()
        elif place < len(self.rows):
            self.action_move(place - self.cursor)
