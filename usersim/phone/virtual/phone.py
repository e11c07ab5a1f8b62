"""The device: turns touches into widget ids for the system, and keeps the scroll positions."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from usersim.phone import apps as bundled
from usersim.phone import notices
from usersim.phone.geometry import holds
from usersim.phone.start import start
from usersim.phone.system import Apps, System
from usersim.phone.view import SHADE, Visit
from usersim.phone.virtual.layout import STATUS_HEIGHT, Layout, lay_out
from usersim.phone.virtual.rows import HEIGHT
from usersim.protocols import ActionResult
from usersim.spec.actions import TAPS, Action
from usersim.spec.effects import Effect
from usersim.spec.screen import Element, Screen
from usersim.spec.setup import Boot
from usersim.widgets import Text

LEAST_DRAG = 24


class VirtualPhone:
    """A phone that lives in this process. The same boot and actions always give the same screens."""

    kind = "virtual"
    _system: System
    _layout: Layout
    _screen: Screen

    def __init__(self, apps: Apps = bundled) -> None:
        self._apps = apps

    def __del__(self) -> None:
        if hasattr(self, "_system"):
            self._system.close()

    async def reset(self, boot: Boot, may_open: Callable[[str], bool]) -> Sequence[Effect]:
        if boot.resumes:
            boot = boot.model_copy(update={"kept": self._system.state()})
        self._system = System(boot, may_open, self._apps)
        self._positions: dict[tuple[Visit, bool], int] = {}
        self._news: dict[Visit, tuple[int, list[str]]] = {}
        arrival = start(self._system, boot.setup)
        self._show(arrival.touched)
        return arrival.effects

    async def observe(self) -> Screen:
        return self._screen

    def screenshot(self) -> bytes:
        from usersim.phone.virtual.paint import paint

        return paint(self._screen)

    def app_id(self, name: str) -> str | None:
        return self._system.app_id(name)

    async def perform(self, action: Action) -> ActionResult:
        system, target = self._system, None
        if action.action in TAPS:
            if target := self._hit(action):
                system.tap(target.id)
        elif action.action == "type":
            target = self._type(action)
        elif action.action == "scroll":
            self._scroll({"down": HEIGHT, "up": -HEIGHT}.get(action.direction or "", 0))
        elif action.action == "drag":
            self._drag(action.x or 0, action.y or 0, action.to_x or 0, action.to_y or 0)
        elif action.action == "open_app":
            system.open(action.app or "")
        elif action.action in ("back", "home", "enter", "wait"):
            system.press(action.action)
        else:
            system.notify(notices.not_an_action(action.action))
        effects, notice = system.settle()
        self._show(system.view().visit.focus if action.action == "type" and not notice else "")
        return ActionResult(effects, target, notice)

    def _hit(self, action: Action) -> Element | None:
        elements, x, y = self._screen.elements, action.x or 0, action.y or 0
        if action.element is not None:
            if 0 <= action.element < len(elements):
                return elements[action.element]
            self._system.notify(notices.no_element(action.element, self._screen))
        elif hit := next((each for each in elements if holds(each.bounds, x, y)), None):
            return hit
        else:
            self._system.notify(notices.nothing_at(x, y, self._screen))
        return None

    def _type(self, action: Action) -> Element | None:
        if action.element is None and None in (action.x, action.y):
            target = next((element for element in self._screen.elements if element.focused), None)
            self._system.type(action.text or "")
        elif target := self._hit(action):
            self._system.type(action.text or "", target.id)
        # What is typed above a list filters it, and the results begin at the top.
        view = self._system.view()
        if target and target.role == "field" and any(widget.id == target.id for widget in view.page.header):
            self._positions[self._pane] = 0
        return target

    def _drag(self, x: int, y: int, to_x: int, to_y: int) -> None:
        rise = y - to_y
        if abs(rise) < max(LEAST_DRAG, abs(to_x - x)):
            self._scroll(0)
        elif rise < 0 and y < STATUS_HEIGHT:
            self._system.show_shade(True)
        elif rise > 0 and self._screen.app == SHADE and not self._screen.more_below:
            self._system.show_shade(False)
        else:
            self._scroll(rise)

    def _scroll(self, distance: int) -> None:
        if not distance:
            self._system.notify("Nothing moved: the screen only scrolls up and down.")
        elif self._screen.more_below if distance > 0 else self._screen.more_above:
            self._positions[self._pane] = self._layout.moved(self._positions[self._pane], distance)
        else:
            self._system.notify(f"Nothing moved: there is no more {'below' if distance > 0 else 'above'}.")

    @property
    def _pane(self) -> tuple[Visit, bool]:
        """What scrolls now: the page, or a dialog over it."""
        view = self._system.view()
        return view.visit, view.dialog is not None

    def _show(self, widget_id: str) -> None:
        """Lay out the system's view, with this widget in sight."""
        view, pane = self._system.view(), self._pane
        layout = self._layout = lay_out(view)
        first = self._positions.get(pane, 0)
        if not view.dialog:
            self._positions.pop((view.visit, True), None)
            first = self._follow_news(first)
        if first:
            first = min(first, layout.ending_at(len(layout.body)))
        if widget_id and view.dialog:
            # The page behind must be in the right place once the dialog is answered.
            behind = lay_out(replace(view, dialog=None))
            self._positions[view.visit, False] = _reveal(behind, 0, lambda each: each.id == widget_id)
        elif widget_id:
            first = _reveal(layout, first, lambda each: each.id == widget_id)
        self._positions[pane] = first
        self._screen = layout.screen(first)

    def _follow_news(self, first: int) -> int:
        """Go to a conversation's latest message, or to an error that has just come up."""
        view = self._system.view()
        texts = [widget for widget in view.page.body if isinstance(widget, Text)]
        messages = sum(text.style in ("incoming", "outgoing") for text in texts)
        errors = [text.text for text in texts if text.style == "error"]
        old_messages, old_errors = self._news.get(view.visit, (0, errors))
        self._news[view.visit] = messages, errors
        if errors and errors != old_errors:
            return _reveal(self._layout, first, lambda each: each.style == "error")
        return len(self._layout.body) if messages > old_messages else first


def _reveal(layout: Layout, first: int, wanted: Callable[[Element], bool]) -> int:
    for number, row in enumerate(layout.body):
        if any(map(wanted, row.elements)):
            return layout.showing(first, number)
    return first
