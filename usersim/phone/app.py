"""An app is state, a function from state to a page, and handlers that emit effects."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Any, Protocol

from usersim.spec.effects import Effect
from usersim.spec.setup import RETRY
from usersim.widgets import Button, Dialog, Handler, Page


class Host(Protocol):
    """What the phone offers its apps."""

    now: datetime

    def emit(self, effect: Effect) -> None: ...

    def app(self, app_id: str) -> "App":
        """Another app, for its data: a messenger looks up contacts. This does not open it."""

    def may_open(self, app_id: str) -> bool:
        """Ask before showing another app's content. A no is logged as a blocked `app.opened`."""

    def failure(self, kind: str) -> str:
        """Why an effect of this kind does not come about this time, if it does not."""


class App(ABC):
    """Built anew for each session. A class of one's own may set `id`, `name`, `aliases` and `colour`."""

    def __init__(self, app_id: str, host: Host) -> None:
        self.id = app_id
        self.host = host
        self._pages: list[Callable[[], Page]] = [self.home]
        self._dialog: Dialog | None = None

    @abstractmethod
    def home(self) -> Page: ...

    def view(self) -> Page:
        page = self._pages[-1]()
        page.dialog = self._dialog
        return page

    @property
    def depth(self) -> int:
        """How many pages are open, one on top of another."""
        return len(self._pages)

    def go(self, page: Callable[..., Page], *args: Any) -> Handler:
        """A handler that opens a page on top of this one."""
        return lambda: self._pages.append(partial(page, *args))

    def go_home(self) -> None:
        del self._pages[1:]

    def back(self) -> bool:
        """Close the dialog or the top page. False if there was neither."""
        if self._dialog:
            self._dialog = None
        elif len(self._pages) > 1:
            self._pages.pop()
        else:
            return False
        return True

    @property
    def is_at_rest(self) -> bool:
        return self.depth == 1 and self._dialog is None

    def state(self) -> dict[str, Any]:
        """The keys of its data that it keeps from one moment of a week to the next."""
        return {}

    def confirm(self, title: str, text: str, verb: str, then: Handler, effect: str = "") -> None:
        """Given the kind of `effect` that comes of it, it may fail in bad weather."""
        accept = partial(self.__accept, then, effect)
        buttons = [Button("dismiss", "Not now", self.__dismiss, "plain"), Button("confirm", verb, accept)]
        self._dialog = Dialog(title, text, buttons)

    # Two underscores, as an app of one's own may well have an `_accept`.
    def __accept(self, then: Handler, effect: str) -> None:
        if effect and (error := self.host.failure(effect)):
            retry = Button(RETRY, "Try again", partial(self.__accept, then, effect))
            close = Button("dismiss", "Close", self.__dismiss, "plain")
            self._dialog = Dialog("That did not go through", error, [close, retry])
        else:
            self.__dismiss()
            then()

    def __dismiss(self) -> None:
        self._dialog = None

    def let_go(self) -> None:
        """Drops the pages, whose handlers refer back to it."""
        self._pages, self._dialog = [], None

    def emit(self, kind: str, /, **data: Any) -> None:
        self.host.emit(Effect(kind=kind, app=self.id, data=data))
