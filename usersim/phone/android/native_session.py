"""One session on native apps: carries out actions, keeps the gate, and looks at what came of them."""

import io
from collections.abc import Callable

from PIL import Image

from usersim.phone import notices
from usersim.phone.android.driver import Driver
from usersim.phone.android.native_apps import Packages
from usersim.phone.android.native_fields import Fields
from usersim.phone.android.native_screen import Widget, widgets
from usersim.phone.android.probes import ProbeResult, Probes
from usersim.phone.android.setup_journal import change
from usersim.phone.android.tree import Node
from usersim.phone.geometry import Point, area, holds, middle, nearest
from usersim.protocols import ActionResult
from usersim.spec.actions import TAPS, Action
from usersim.spec.effects import Effect
from usersim.spec.native import Native
from usersim.spec.screen import Screen
from usersim.spec.setup import Boot
from usersim.spec.values import show

_UNSEEN_LENGTH = 200
"""How much is erased on each side of the caret when there is no tree to say what a field holds."""


class NativeSession:
    screen: Screen
    picture: bytes

    def __init__(self, driver: Driver, apps: Packages, native: Native) -> None:
        self._driver, self.apps, self._native = driver, apps, native
        self._fields = Fields(native.fields)
        self._may_open: Callable[[str], bool] = lambda app: True
        self._probes: Probes | None = None
        self._effects: list[Effect] = []
        self._notice = ""
        self._in_view: set[str] = set()
        self._visited: set[str] = set()
        self._more = {"up": False, "down": True}
        self._look()

    def begin(self, boot: Boot, may_open: Callable[[str], bool]) -> list[Effect]:
        """From here on, what happens is the agent's doing."""
        owner = boot.owner
        numbers = {
            show(number): show(name)
            for key, number in owner.items()
            if key.endswith("_phone") and (name := owner.get(key[:-6]) or owner.get(f"{key[:-6]}_name"))
        }
        numbers |= {contact.phone: contact.name for contact in self._native.contacts}
        self._probes = Probes(self._driver, self._native.all_probes, self.apps.package, numbers, self._sight)
        self._may_open = may_open
        return list(self._fields.opened(self.screen.app, self.screen.elements))

    def perform(self, action: Action) -> ActionResult:
        self._effects, self._notice = [], ""
        before, focused = self.screen, self._focused
        target = self._act(action)
        self._look()
        typed = target if action.action == "type" else focused if action.action in TAPS else None
        if typed and (now := self._focused) and _same_field(typed.node, now.node):
            self._note_text(action, before.app, typed, now.node, target)
            self._show()
        self._note_scrolling(action, before)
        if self._probes:
            self._effects += self._fields.opened(self.screen.app, self.screen.elements)
            self._effects += self._probes.effects(self._sight)
        return ActionResult(self._effects, target.element if target else None, self._notice)

    def leave(self) -> None:
        """A draft left open would be there for the next agent to see."""
        self._driver.key("home")
        self.apps.stop(sorted(self._visited))
        self._visited.clear()

    # Acting

    def _act(self, action: Action) -> Widget | None:
        driver = self._driver
        match action.action:
            case "tap" | "double_tap" | "long_press":
                if aim := self._aim(action):
                    getattr(driver, action.action)(*aim[0])
                    return aim[1]
            case "type":
                return self._type(action)
            case "scroll":
                self._scroll(action.direction or "down")
            case "drag":
                glass = (0, 0, self.screen.size[0] - 1, self.screen.size[1] - 1)
                start = nearest(glass, action.x or 0, action.y or 0)
                driver.swipe(*start, *nearest(glass, action.to_x or 0, action.to_y or 0))
            case "back" | "home" | "enter":
                driver.key(action.action)
            case "open_app":
                self._open(action.app or "")
            case name if name != "wait":
                self._notice = notices.not_an_action(name)
        return None

    def _aim(self, action: Action) -> tuple[Point, Widget | None] | None:
        x, y = action.x or 0, action.y or 0
        if action.element is not None:
            if 0 <= action.element < len(self._widgets):
                return self._widgets[action.element].element.center, self._widgets[action.element]
            self._notice = notices.no_element(action.element, self.screen)
        elif holds((0, 0, *self.screen.size), x, y):
            under = [widget for widget in self._widgets if holds(widget.node.bounds, x, y)]
            return (x, y), min(under, key=lambda widget: area(widget.node.bounds), default=None)
        else:
            self._notice = notices.nothing_at(x, y, self.screen)
        return None

    def _type(self, action: Action) -> Widget | None:
        driver, text, field = self._driver, action.text or "", self._focused
        if why := driver.why_untypable(text):
            self._notice = why
            return None
        if action.element is not None or None not in (action.x, action.y):
            if not (aim := self._aim(action)):
                return None
            point, field = aim
            if not self.screen.tree_missing and not (field and field.node.editable):
                self._notice = notices.NOT_A_FIELD
                return field
            if not (field and field.node.focused):
                driver.tap(*point)
                self._look()  # the tap may lead to another field, or to another app
                field = self._focused if self._nodes else field
        if self._notice:
            return None
        if not field and not (self.screen.tree_missing and driver.keyboard_shown()):
            self._notice = notices.NO_FOCUS
            return None
        length = len(field.node.text) if field else _UNSEEN_LENGTH
        if field and field.node.text == field.node.hint:
            length = 0
        # The caret may be anywhere, and Android has no select-all that works on every version.
        driver.key(*["del"] * length, *["forward_del"] * length)
        driver.type(text)
        self._effects.append(self._fields.typed(self.screen.app, field.element if field else None, text))
        return field

    def _note_text(self, action: Action, app: str, field: Widget, now: Node, target: Widget | None) -> None:
        """Keeps a field's label, and records text that came by the keyboard's keys or by pasting."""
        label = field.element.text
        if now.text in (field.node.text, label, ""):
            return
        if action.action == "type":
            self._fields.filled(now, label)
        elif (
            target is None or target.element.role != "button" or len(now.text) > len(label + field.node.text)
        ):
            self._fields.filled(now, label)
            self._effects.append(self._fields.typed(app, field.element, now.text))

    def _note_scrolling(self, action: Action, before: Screen) -> None:
        """A tree does not say whether there is more, so there is until a scroll moves nothing."""
        changed = self.screen.elements != before.elements
        if action.action == "scroll" and action.direction in self._more:
            moved = changed or self.screen.tree_missing
            back = "up" if action.direction == "down" else "down"
            self._more |= {action.direction: moved, back: moved or self._more[back]}
            self._notice = self._notice if moved else "Nothing moved: there is no more that way."
        elif changed:
            self._more = {"up": self._more["up"] and self.screen.app == before.app, "down": True}
        self._show()

    def _scroll(self, direction: str) -> None:
        panes = [node.bounds for node in self._nodes or () if node.scrollable]
        left, top, right, bottom = pane = max(panes, key=area, default=(0, 0, *self.screen.size))
        x, y = middle(pane)
        dx = (right - left) // 4 * {"right": 1, "left": -1}.get(direction, 0)
        dy = (bottom - top) // 4 * {"down": 1, "up": -1}.get(direction, 0)
        self._driver.swipe(x + dx, y + dy, x - dx, y - dy, 600)  # slowly, so that it does not fling

    def _open(self, name: str) -> None:
        if not (package := self.apps.find(name)):
            self._notice = notices.no_app(name, self.apps.names)
        elif package in self._in_view or self._admits(package):
            self._in_view.add(package)
            self._visited.add(package)
            self.apps.launch(package)

    # Looking

    def _admits(self, package: str) -> bool:
        app = self.apps.name(package)
        barred = next((name for name in sorted(self.apps.all_names(package)) if not self._may_open(name)), "")
        app = barred or app
        self._effects.append(Effect(kind="app.opened", app=app, data={"name": app}, blocked=bool(barred)))
        if barred:
            self._notice = notices.protected(app, app)
        return not barred

    def _look(self) -> None:
        """However a protected app came up, it is closed again before the agent gets to see it."""
        closed: set[str] = set()
        for _ in range(3):
            self.picture, self._nodes = self._driver.look()
            self._front = self._driver.foreground()
            in_view = {self._front, *(node.package for node in self._nodes or ())} - {""}
            new = sorted(filter(self.apps.is_app, in_view - self._in_view))
            barred = [package for package in new if package in closed or not self._admits(package)]
            self._in_view = in_view - set(barred)
            self._visited.update(new)
            if not barred:
                self._show()
                return
            for package in barred:
                change(self._driver, "am", "force-stop", package)
            if closed:
                self._driver.key("home")
            closed.update(barred)
        raise self._driver.fault(f"the protected app {min(closed)} could not be closed")

    def _show(self) -> None:
        self._widgets = widgets(self._nodes or (), self._fields.label)
        scrolls = any(node.scrollable for node in self._nodes or ())
        self.screen = Screen(
            app=self.apps.name(self._front),
            elements=tuple(widget.element for widget in self._widgets),
            size=Image.open(io.BytesIO(self.picture)).size,
            more_above=scrolls and self._more["up"],
            more_below=scrolls and self._more["down"],
            tree_missing=self._nodes is None,
        )

    @property
    def _focused(self) -> Widget | None:
        return next((each for each in self._widgets if each.node.editable and each.node.focused), None)

    @property
    def _sight(self) -> ProbeResult:
        """What the agent typed is no evidence, so fields are left out."""
        shown = (node for node in self._nodes or () if not node.editable)
        texts = [text for node in shown for text in (node.text, node.description) if text]
        return ProbeResult(self._front, self.screen.app, texts)


def _same_field(one: Node, other: Node) -> bool:
    return (one.package, one.resource_id) == (other.package, other.resource_id) and (
        bool(one.resource_id) or holds(other.bounds, *middle(one.bounds))
    )
