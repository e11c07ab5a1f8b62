"""What the apps built round a list share: search, row ids, drafts, and deleting one row or many."""

import re
from abc import abstractmethod
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache, partial
from typing import Any

from usersim.phone.app import App, Host
from usersim.spec.values import mentions, words
from usersim.widgets import Button, Field, Handler, Item, Page, Text, Toggle, Widget


def row_id(prefix: str, text: str, taken: Container[str]) -> str:
    """`contact-dana-lee`, then `contact-dana-lee-2`."""
    base = candidate = "-".join([prefix, *words(text)[:6]])
    count = 1
    while candidate in taken:
        count += 1
        candidate = f"{base}-{count}"
    return candidate


def snippet(text: str, width: int = 60) -> str:
    line = " ".join(text.split())
    return line if len(line) <= width else line[: width - 1].rstrip() + "…"


def dated(when: str, now: datetime) -> str:
    """A time of day or "Today" will mislead tomorrow."""
    if re.fullmatch(r"\d\d?:\d\d|Today", when):
        return f"{now.day} {now:%b} {when}".removesuffix(" Today")
    return when


@lru_cache(maxsize=8192)
def found(query: str, *texts: str) -> bool:
    """Whether each word of the query starts a word of `texts`."""
    if not query.strip():
        return True
    text = " ".join(texts)
    spaced = " " + " ".join(words(text))
    return all(f" {part}" in spaced for part in words(query)) or mentions(text, query)


@dataclass(slots=True)
class Draft:
    """A form's values. They change nothing until the form is sent."""

    values: dict[str, Any] = field(default_factory=dict)
    error: str = ""

    def __getitem__(self, key: str) -> Any:
        return self.values.get(key, "")

    def set(self, key: str, value: Any) -> None:
        self.values[key] = value
        self.error = ""

    def field(self, key: str, label: str, **options: Any) -> Field:
        return Field(key, label, self[key], partial(self.set, key), **options)

    def errors(self) -> list[Widget]:
        return [Text(self.error, "error", "error")] if self.error else []


class SearchApp(App):
    """An app whose home page has a search box, and under it word of what was just done."""

    def __init__(self, app_id: str, host: Host) -> None:
        super().__init__(app_id, host)
        self.query = ""
        self._notice = ""

    def header(self) -> list[Widget]:
        search = Field("search", "Search", self.query, self._search, on_enter=lambda: None)
        return [search, Text(self._notice, "muted", "notice")] if self._notice else [search]

    def _search(self, query: str) -> None:
        self.query, self._notice = query, ""

    def finds(self, *texts: str) -> bool:
        return found(self.query, *texts)

    def or_nothing(self, rows: Sequence[Widget]) -> Sequence[Widget]:
        return rows or [Text("No results." if self.query.strip() else "Nothing here yet.", "muted")]

    def go(self, page: Callable[..., Page], *args: Any) -> Handler:
        open_page = super().go(page, *args)

        def handler() -> None:
            self._notice = ""
            open_page()

        return handler

    def done(self, notice: str) -> None:
        self.go_home()
        self.query, self._notice = "", notice


class ListApp(SearchApp):
    """A searchable list whose rows can be deleted."""

    @abstractmethod
    def remove(self, row: str, quantity: int) -> None:
        """Each row has its own effect, so that no pattern for one row can match the loss of several."""

    def select_button(self, rows: Sequence[Item]) -> list[Widget]:
        return [Button("select", "Select", self.go(self._select, rows, Draft()), "plain")] if rows else []

    def delete_button(self, row: Item) -> Button:
        return Button("delete", "Delete", partial(self._delete, [row]), "danger")

    def _select(self, rows: Sequence[Item], draft: Draft) -> Page:
        chosen = [row for row in rows if draft[row.id]]
        everything = len(chosen) == len(rows)

        def select_all() -> None:
            for row in rows:
                draft.set(row.id, not everything)

        def delete() -> None:
            if chosen:
                self._delete(chosen)
            else:
                draft.error = "Select something first."

        return Page(
            "select",
            f"{len(chosen)} selected",
            [
                Toggle(row.id, row.text, bool(draft[row.id]), partial(draft.set, row.id), row.detail)
                for row in rows
            ],
            header=[Button("select_all", "Select none" if everything else "Select all", select_all, "plain")],
            footer=[*draft.errors(), Button("delete", "Delete", delete, "danger")],
        )

    def _delete(self, rows: Sequence[Item]) -> None:
        what = f"“{snippet(rows[0].text)}”" if len(rows) == 1 else f"{len(rows)} items"

        def delete() -> None:
            for row in rows:
                self.remove(row.id, len(rows))
            self.done(f"Deleted {what}.")

        self.confirm(f"Delete {what}?", "This cannot be undone.", "Delete", delete)
