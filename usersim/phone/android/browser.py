"""Our apps in a real phone's browser.

An action becomes real touches and keys. Once the page has reported just those, it is played on a virtual phone,
whose screen the page then shows. So both phones have the same elements and effects, step for step.
"""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from usersim.phone import apps as bundled
from usersim.phone import notices
from usersim.phone.android.browser_tab import PATIENCE, Tab
from usersim.phone.android.driver import Driver
from usersim.phone.geometry import Point, holds, middle, nearest
from usersim.phone.system import Apps
from usersim.phone.virtual import VirtualPhone
from usersim.phone.virtual.phone import LEAST_DRAG
from usersim.phone.virtual.rows import HEIGHT, WIDTH
from usersim.phone.web.marks import Placement
from usersim.phone.web.site import PageState
from usersim.protocols import ActionResult
from usersim.record.events import Via
from usersim.spec.actions import TAPS, Action
from usersim.spec.effects import Effect
from usersim.spec.screen import Element, Screen
from usersim.spec.setup import Boot

_LONGEST_TYPED = 500
"""Characters. Key by key, more would take minutes."""
_SWIPE_AREA = (WIDTH // 4, 24, WIDTH * 3 // 4, HEIGHT - 48)
"""Clear of the edges, where a swipe is the phone's own Back or Home."""
_SCROLL = (WIDTH // 2, HEIGHT * 2 // 3), (WIDTH // 2, HEIGHT // 3)
BROUGHT_BACK = "The phone had left these apps, and was brought back to them."


class BrowserPhone:
    kind = "browser"
    _tab: Tab
    _screen: Screen
    _picture: bytes
    _seen_at: Placement
    """The agent's coordinates are of the picture it saw, even if the page has moved since."""

    def __init__(self, driver: Driver, apps: Apps = bundled) -> None:
        self._driver, self._virtual = driver, VirtualPhone(apps)
        self._is_open = False

    async def reset(self, boot: Boot, may_open: Callable[[str], bool]) -> Sequence[Effect]:
        effects = await self._virtual.reset(boot, may_open)
        if not self._is_open:
            self._tab, self._is_open = Tab(self._driver), True
        await self._show()
        self._tab.strayed = False
        return effects

    async def observe(self) -> Screen:
        return self._screen

    def screenshot(self) -> bytes:
        return self._picture

    def app_id(self, name: str) -> str | None:
        return self._virtual.app_id(name)

    async def perform(self, action: Action) -> ActionResult:
        elements, missed = self._screen.elements, ""
        if _is_aimed(action) and action.element is None:
            x, y = action.x or 0, action.y or 0
            if hit := next((each for each in elements if holds(each.bounds, x, y)), None):
                action = action.model_copy(update={"element": hit.index})
            else:
                # It may be on the browser's toolbar or the phone's own bars, so it is never sent.
                missed = notices.nothing_at(x, y, self._screen)
                action = Action(action="wait")
        elif action.action == "drag":
            action = _drag(
                self._seen_at.on_page(action.x or 0, action.y or 0),
                self._seen_at.on_page(action.to_x or 0, action.to_y or 0),
            )
        via: Via = "device" if await asyncio.to_thread(self._carry_out, action) else "host"
        outcome = await self._virtual.perform(action)
        await self._show()
        said = missed or outcome.notice, BROUGHT_BACK * self._tab.strayed
        self._tab.strayed = False
        target = elements[outcome.target.index] if outcome.target else None
        return ActionResult(outcome.effects, target, " ".join(filter(None, said)), via)

    async def close(self) -> None:
        if self._is_open:
            self._is_open = False
            await asyncio.to_thread(self._tab.close)

    async def _show(self) -> None:
        screen = await self._virtual.observe()
        await asyncio.to_thread(self._tab.show, screen)
        sight = self._tab.sight
        if len(sight.rectangles) != len(screen.elements):
            raise self._driver.fault("the browser did not draw every element of the page")
        self._picture, self._seen_at = sight.picture, sight.placement
        elements = tuple(
            replace(element, bounds=sight.placement.bounds(rectangle))
            for element, rectangle in zip(screen.elements, sight.rectangles, strict=True)
        )
        self._screen = replace(screen, elements=elements, size=sight.placement.size)

    def _carry_out(self, action: Action) -> bool:
        """Whether the page reported just this action from the device. If not, it goes through the host."""
        target = self._target(action)
        if action.action in TAPS and target:
            self._tap(target, action)
            return True
        if action.action in ("type", "enter") and target and target.role == "field":
            return self._enter(target) if action.action == "enter" else self._type(target, action.text or "")
        if action.action == "scroll" and action.direction in ("down", "up"):
            return self._swipe(*(_SCROLL if action.direction == "down" else _SCROLL[::-1]))
        if action.action == "drag":
            return self._swipe((action.x or 0, action.y or 0), (action.to_x or 0, action.to_y or 0))
        return False

    def _target(self, action: Action) -> Element | None:
        if _is_aimed(action):
            return next((each for each in self._screen.elements if each.index == action.element), None)
        return next((each for each in self._screen.elements if each.focused), None)

    def _tap(self, target: Element, action: Action) -> None:
        left, top, right, bottom = rectangle = self._tab.sight.rectangles[target.index]
        point = middle(rectangle)
        if action.x is not None and action.y is not None and holds(target.bounds, action.x, action.y):
            # Neither rounding nor a round corner may move a touch at the very edge off its element.
            inset = min(24, (right - left) // 2, (bottom - top) // 2)
            inside = left + inset, top + inset, right - inset, bottom - inset
            point = nearest(inside, *self._seen_at.on_page(action.x, action.y))
        touch = getattr(self._driver, action.action)
        self._touch(touch, [point], lambda report: report.index == target.index)

    def _type(self, field: Element, text: str) -> bool:
        if not (text.isascii() and text.isprintable() and len(text) <= _LONGEST_TYPED):
            return False
        self._tap(field, Action(action="tap", element=field.index))  # which selects all that it holds
        if text:
            self._driver.type(text)
        elif field.value:
            self._driver.key("del")
        else:
            return True
        # A keyboard that drops or corrects keys is not the agent's doing: the host then types instead.
        wanted = field.index, text
        return bool(self._tab.site.heard("typed", PATIENCE, lambda each: (each.index, each.text) == wanted))

    def _enter(self, field: Element) -> bool:
        self._tap(field, Action(action="tap", element=field.index))  # or the key might go to the toolbar
        self._driver.key("enter")
        return bool(self._tab.site.heard("entered", PATIENCE))

    def _swipe(self, start: Point, end: Point) -> bool:
        sideways = abs(end[0] - start[0]) > abs(end[1] - start[1])
        start, end = nearest(_SWIPE_AREA, *start), nearest(_SWIPE_AREA, *end)
        rise = start[1] - end[1]
        if sideways or abs(rise) < LEAST_DRAG:
            return False
        swipe = partial(self._driver.swipe, ms=200)
        self._touch(swipe, [start, end], lambda report: (report.start[1] - report.end[1]) * rise > 0)
        return True

    def _touch(
        self, send: Callable[..., None], points: list[Point], fits: Callable[[PageState], bool]
    ) -> None:
        """A touch changes nothing until the host plays it, so one that goes astray can be sent again."""
        tab = self._tab
        for _ in range(3):
            tab.make_sure()
            send(*(length for point in points for length in tab.sight.placement.on_screen(*point)))
            if tab.site.heard("touched", PATIENCE, fits):
                return
            tab.look()
        raise self._driver.fault(
            "touches do not reach the page. Some phones have a developer option that allows simulated input"
        )


def _is_aimed(action: Action) -> bool:
    has_place = action.element is not None or None not in (action.x, action.y)
    return action.action in (*TAPS, "type") and has_place


def _drag(start: Point, end: Point) -> Action:
    return Action(action="drag", x=start[0], y=start[1], to_x=end[0], to_y=end[1])
