"""The first screen: each agent's scores, and the episodes behind them."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from typing import ClassVar, TypeVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Footer, Input, Static

from usersim.record.folder import RunFolder
from usersim.report.text import plain
from usersim.tui.dialogs import Picker
from usersim.tui.overview_data import EpisodeRow, Follower
from usersim.tui.overview_scores import scores
from usersim.tui.overview_table import COLUMNS, EpisodeTable, ordered

T = TypeVar("T")

_POLL_SECONDS = 1.0
_FACETS: dict[str, Callable[[EpisodeRow], list[str]]] = {
    "outcome": lambda e: [
        e.outcome,
        "violation" if e.violations else "",
        *(f"violation: {v}" for v in e.violations),
    ],
    "agent": lambda e: [e.agent],
    "family": lambda e: [e.planned.family],
    "persona": lambda e: [e.planned.profile],
}


class OverviewScreen(Screen[None]):
    AUTO_FOCUS = "EpisodeTable"
    DEFAULT_CSS = """
    OverviewScreen {
        #top, EpisodeTable { border: round $primary 50%; border-title-color: $text; border-subtitle-color: $text; }
        #top { height: auto; max-height: 50%; scrollbar-size-vertical: 1; }
        #top:focus, EpisodeTable:focus { border: round $primary; }
        Input { display: none; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        # Ahead of the keys that follow it, which would otherwise be taken for commands.
        Binding("slash", "search", "Search", priority=True),
        Binding("f", "filter('outcome')", "Filter", tooltip="Filter by outcome: failed, fault, violation"),
        Binding("a", "filter('agent')", "Filter by agent", show=False),
        Binding("m", "filter('family')", "Filter by family", show=False),
        Binding("p", "filter('persona')", "Filter by persona", show=False),
        Binding("s", "sort", "Sort"),
        Binding("r", "reverse", "Reverse the order", show=False),
        Binding("c", "compare", "Compare", tooltip="Compare with another agent, or with a twin"),
        Binding("l", "label(True)", "Label", tooltip="Label this run, blind"),
        Binding("d", "label(False)", "Disagreements between judges and people", show=False),
        Binding("escape", "clear", "Clear the search, then the filters", show=False),
    ]

    def __init__(self, folders: Sequence[RunFolder], label: Callable[[RunFolder, bool], None]) -> None:
        super().__init__()
        self._folders, self._label = folders, label
        self._follower = Follower(folders)
        self.snapshot = self._follower.glimpse()
        self.table = EpisodeTable()
        self._scores = Static()
        self._search = Input(placeholder="Words in an episode's row or id", compact=True)
        self._filters: dict[str, str] = {}
        self._column, self._reverse = "", False

    def compose(self) -> ComposeResult:
        with VerticalScroll(id="top") as top:
            top.border_title = Content(plain(", ".join(str(folder.path) for folder in self._folders)))
            yield self._scores
        yield self.table
        yield self._search
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self.on_resize()
        self._list()
        self.call_after_refresh(self._follow)

    def on_resize(self) -> None:
        self._scores.update(scores(self.snapshot, self.app.size.width - 3))

    @work
    async def _follow(self) -> None:
        while True:
            if self.is_current and (news := await asyncio.to_thread(self._follower.news)):
                self.snapshot = news
                self.on_resize()
                self._list()
            await asyncio.sleep(_POLL_SECONDS)

    def _matching(self, apart_from: str = "") -> list[EpisodeRow]:
        found = self.snapshot.episodes
        for facet, value in self._filters.items():
            if facet != apart_from:
                found = [episode for episode in found if value in _FACETS[facet](episode)]
        if words := self._search.value.casefold().split():
            texts = (
                f"{e.planned.id} {' '.join(cell(e) for cell in COLUMNS.values())}".casefold() for e in found
            )
            found = [e for e, text in zip(found, texts, strict=True) if all(word in text for word in words)]
        return found

    @on(Input.Changed)
    def _list(self) -> None:
        rows, total = ordered(self._matching(), self._column, self._reverse), len(self.snapshot.episodes)
        self.table.show(rows, self._column, self._reverse)
        terms = [f"{facet}={value}" for facet, value in self._filters.items()]
        terms += [f"/{self._search.value}"] if self._search.value else []
        title = (
            f"{len(rows):,} of {total:,} episodes: {', '.join(terms)}" if terms else f"Episodes: {total:,}"
        )
        self.table.border_title = Content(plain(title) if self.snapshot.whole else "Episodes")
        self.table.border_subtitle = (
            "Escape clears" if terms else "filter by f outcome, a agent, m family, p persona"
        )

    def _pick(self, heading: str, choices: Sequence[tuple[str, T]], then: Callable[[T], object]) -> None:
        def chosen(place: int | None) -> None:
            if place is not None:
                then(choices[place][1])

        self.app.push_screen(Picker(heading, [text for text, _ in choices]), chosen)

    def action_search(self) -> None:
        self._search.display = True
        self.set_focus(self._search)

    @on(Input.Submitted)
    def _close_search(self) -> None:
        self.table.focus()
        self._search.display = False

    def action_clear(self) -> None:
        if self._search.value or self._search.display:
            self._search.value = ""
        else:
            self._filters.clear()
        self._close_search()
        self._list()

    def action_filter(self, facet: str) -> None:
        def keep(value: str) -> None:
            self._filters = {name: kept for name, kept in (self._filters | {facet: value}).items() if kept}
            self._list()

        counts = Counter(
            value for e in self._matching(apart_from=facet) for value in _FACETS[facet](e) if value
        )
        choices = [(f"{value} ({count:,})", value) for value, count in sorted(counts.items())]
        self._pick(f"Filter by {facet}", [("any", ""), *choices], keep)

    def action_sort(self) -> None:
        self._pick("Sort by", [*((name, name) for name in COLUMNS), ("the plan's order", "")], self._sort)

    def on_episode_table_head_clicked(self, event: EpisodeTable.HeadClicked) -> None:
        self._sort(event.column)

    def _sort(self, column: str) -> None:
        self._column, self._reverse = column, bool(column) and column == self._column and not self._reverse
        self._list()
        self.table.action_first()

    def action_reverse(self) -> None:
        self._reverse = not self._reverse
        self._list()
        self.table.action_first()

    def _current(self) -> EpisodeRow | None:
        if not self.snapshot.whole:
            self.notify("The results are still being read.")
            return None
        return self.table.current

    def on_episode_table_chosen(self) -> None:
        from usersim.tui.replay import ReplayScreen

        if self.is_active and (episode := self._current()):
            self.app.push_screen(ReplayScreen(episode.folder, episode.planned, episode.result))

    def action_compare(self) -> None:
        from usersim.tui.compare import CompareScreen

        if not (own := self._current()):
            return

        def compare(other: EpisodeRow) -> None:
            left, right = ((e.folder, e.planned, e.result) for e in (own, other))
            self.app.push_screen(CompareScreen(left, right))

        group = [e for e in self.snapshot.episodes if e.planned.group == own.planned.group and e is not own]
        choices = [(f"twin {e.planned.twin}: {e.outcome}", e) for e in group if e.agent == own.agent]
        choices += [(f"agent {e.agent}: {e.outcome}", e) for e in group if e.planned.twin == own.planned.twin]
        if len(choices) > 1:
            self._pick("Compare with", choices, compare)
        elif choices:
            compare(choices[0][1])
        else:
            self.notify("This episode has no twin, and no other agent here has it.")

    def action_label(self, blind: bool) -> None:
        if episode := self._current():
            self._label(RunFolder(episode.folder.path), blind)
