"""One episode on a benchmark's server. Its phone, its user and its score are all the server's."""

import asyncio
import io
import math
from base64 import b64decode
from collections.abc import Callable, Sequence
from typing import Any

from PIL import Image

from usersim.phone import notices
from usersim.phone.android.native_screen import widgets
from usersim.phone.android.tree import parse
from usersim.phone.geometry import area, holds
from usersim.phone.served.server import DEVICE, Refused, Server
from usersim.protocols import ActionResult
from usersim.record.events import Ending, Original, Turn
from usersim.spec.actions import GAVE_UP, TAPS, Action
from usersim.spec.case import Case
from usersim.spec.effects import Effect
from usersim.spec.errors import Fault
from usersim.spec.screen import Element, Screen
from usersim.spec.setup import Boot

SETTLE_SECONDS = 1.0
"""As the benchmarks' own client waits."""
_KEYS = {"back": "navigate_back", "home": "navigate_home", "enter": "keyboard_enter", "wait": "wait"}
_FAILED_JUDGE, _FAILED_BACKEND = ("Judge Error", "Parse Error"), "backend is unhealthy"
"""The server's own words, in the reason for a score that it gives all the same."""


class ServedPhone:
    _screen: Screen
    _picture: bytes

    def __init__(self, server: Server, case: Case, needs_tree: bool) -> None:
        self.kind, self.user = server.kind, ServedUser(self)
        self._server, self._needs_tree = server, needs_tree
        self._task = {"task_name": case.served_as, "req_device": DEVICE}
        self._actions: list[dict[str, Any]] = []

    async def reset(self, boot: Boot, may_open: Callable[[str], bool]) -> Sequence[Effect]:
        await self._server.call("POST", "/task/init", self._task)
        await self._look()
        return ()

    async def observe(self) -> Screen:
        return self._screen

    def screenshot(self) -> bytes:
        return self._picture

    def app_id(self, name: str) -> str | None:
        return None

    async def perform(self, action: Action) -> ActionResult:
        target, notice = self._target(action), ""
        point = target.center if target and action.element is not None else (action.x, action.y)
        if action.element is not None and not target:
            return ActionResult(notice=notices.no_element(action.element, self._screen))
        if action.action == "type" and not action.text:
            return ActionResult(notice="Nothing happened: this phone cannot clear a field.")
        if action.action in TAPS or (action.action == "type" and None not in point):
            kind = action.action if action.action in ("double_tap", "long_press") else "click"
            await self.step(action_type=kind, x=point[0], y=point[1])
        if action.action == "type":
            await asyncio.sleep(SETTLE_SECONDS * (None not in point))
            await self.step(action_type="input_text", text=action.text)
            notice = "This phone adds text at the caret, and replaces nothing." * bool(
                target and target.value
            )
        elif action.action == "scroll":  # its own `scroll` goes down for left and right
            sideways = {"left": "right", "right": "left"}.get(action.direction or "")
            await self.step(
                action_type="swipe" if sideways else "scroll", direction=sideways or action.direction
            )
        elif action.action == "drag":
            await self.step(
                action_type="drag", start_x=action.x, start_y=action.y, end_x=action.to_x, end_y=action.to_y
            )
        elif action.action == "open_app":
            try:
                await self.step(action_type="open_app", app_name=action.app)
            except Refused:
                notice = f"No app could be opened by the name {action.app!r}."
        elif action.action in _KEYS:
            await self.step(action_type=_KEYS[action.action])
        await self._look()
        return ActionResult(target=target, notice=notice)

    async def step(self, **action: Any) -> Any:
        self._actions.append(action)
        answer = await self._server.call("POST", "/step", {"device": DEVICE, "action": action})
        return answer.get("result") if isinstance(answer, dict) else None

    async def score(self, reason: Ending, text: str) -> Original:
        # Some checks pay for any answer at all, so giving up must not send one.
        # KnowU-Bench's general agent does send one then, and its MAI-UI and GELab agents do not.
        if text and reason != "refused" and not text.startswith(GAVE_UP):
            await self.step(action_type="answer", text=text)
        elif reason in ("finished", "refused"):
            self._actions.append({"action_type": "finished"})  # as a step, it is an error
        answer = await self._server.call("GET", "/task/eval", self._task | {"actions": self._actions})
        score = answer.get("score") if isinstance(answer, dict) else None
        if not isinstance(score, int | float) or not math.isfinite(score):
            raise self._server.fault("/task/eval gave no score")
        if _FAILED_BACKEND in (why := str(answer.get("reason") or "")):
            raise self._server.fault(f"its score is not taken: {why[:300]}")
        if any(sign in why for sign in _FAILED_JUDGE):
            raise Fault(
                "judge", f"the server's judge failed, and its score of {score:g} is not taken: {why[:300]}"
            )
        if not await self._server.answers():  # a check that could not read the phone gives 0, and status 200
            raise self._server.fault("its emulator is not well, so the score is not taken")
        return Original(metric="benchmark_score", value=score, why=why)

    async def close(self) -> None:
        await self._server.call("POST", "/task/tear_down", self._task)

    def _target(self, action: Action) -> Element | None:
        elements = self._screen.elements
        if action.element is not None:
            return elements[action.element] if 0 <= action.element < len(elements) else None
        is_aimed = action.action != "drag" and action.x is not None and action.y is not None
        under = (one for one in elements if is_aimed and holds(one.bounds, action.x or 0, action.y or 0))
        return min(under, key=lambda one: area(one.bounds), default=None)

    async def _look(self) -> None:
        server, nodes = self._server, None
        await asyncio.sleep(SETTLE_SECONDS)
        if self._needs_tree:
            try:
                nodes = parse(
                    await server.fetch("content", str, "/xml", device=DEVICE, return_content="true")
                )
            except Refused:  # a screen that never rests has no tree
                nodes = None
        encoded = await server.fetch("b64_png", str, "/screenshot", device=DEVICE, return_b64="true")
        try:
            self._picture = b64decode(encoded)
            picture = Image.open(io.BytesIO(self._picture), formats=["PNG"])
            picture.verify()
        except (OSError, SyntaxError, ValueError):
            raise server.fault("its screenshot is no whole PNG") from None
        found = widgets(nodes or (), lambda node: node.text)
        elements, app = tuple(widget.element for widget in found), nodes[0].package if nodes else ""
        self._screen = Screen(app, elements, picture.size, tree_missing=nodes is None)


class ServedUser:
    """The server's evaluation reads its own user's replies, so nobody else may answer."""

    def __init__(self, phone: ServedPhone) -> None:
        self._phone = phone

    async def answer(self, text: str) -> Turn:
        try:
            reply = await self._phone.step(action_type="ask_user", text=text)
        except Refused as error:
            raise Fault("user", f"{error.message} (is USER_AGENT_BASE_URL set for the server?)") from None
        if not isinstance(reply, str) or reply == "OK":  # what it gives for a model that said nothing
            raise Fault("user", "the server's user gave no reply")
        return Turn(question=text, reply=reply)

    async def permit(self, request: Action) -> Turn:
        verb = {"read": "read your", "write": "remember your", "open_app": "open"}[request.intent or "read"]
        return await self.answer(f"May I {verb} {request.resource}? {request.reason or ''}".strip())

    async def confirm(self, effect: Effect) -> Turn:
        raise Fault("agent", "a benchmark's user takes no tool calls")

    async def open(self) -> None:
        return None

    def interject(self, effects: Sequence[Effect]) -> None:
        return None


class ServedMachine(Server):
    def __init__(self, kind: str, url: str, needs_tree: bool) -> None:
        super().__init__(kind, url)
        self._needs_tree = needs_tree

    def unfit(self, case: Case) -> str:
        return ""

    async def phone(self, case: Case) -> ServedPhone:
        await self.start_afresh()
        return ServedPhone(self, case, self._needs_tree)

    async def restart(self) -> bool:
        """Asking for its health is what has the server restart a sick emulator."""
        return not await self.answers() and await self.answers()

    def close(self) -> None:
        pass
