"""Sessions for an assistant with its own loop and its own app. There is no phone: it reports what it does."""

import threading
from collections import deque
from collections.abc import Coroutine, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Self, TypeVar

from pydantic import ValidationError

from usersim.api import Location
from usersim.blocking import Background
from usersim.interop.hosting import HostedEpisode, HostedRun
from usersim.prepare.devices import NO_PHONE
from usersim.record.events import Happened, Spoke
from usersim.settings.flags import Group
from usersim.settings.model import Settings
from usersim.spec.actions import Action, Intent, Move
from usersim.spec.effects import LOOK_UP, Effect
from usersim.spec.errors import InputError
from usersim.spec.files import first_problem
from usersim.spec.screen import Observation
from usersim.spec.tools import Tools, ToolSource, reported

T = TypeVar("T")

_NOT_OPTIONS = {"observe", *Settings.flags(Group.AGENT, Group.DEVICE, Group.ENGINE)} - {
    "agent_version",
    "tool_map",
}


class Approval(str):
    """The user's reply to a call that was put to them. It is true only if they approved it, and as it is."""

    approved = False

    def __bool__(self) -> bool:
        return self.approved


class Session:
    """One sitting with the user. `reply` is what they said in the last step, asked or not."""

    def __init__(self, pool: "SessionPool", hosted: HostedEpisode, seen: Observation) -> None:
        self._pool, self._hosted = pool, hosted
        self._tools = hosted.job.tools or Tools()
        self._lock = threading.RLock()
        self.goal, self.time, self.history, self.contract = seen.goal, seen.time, seen.history, seen.contract
        self.vault = dict(seen.vault)
        self.reply: str | None = None
        self.notice: str | None = None
        self.over = False

    def say(self, text: str) -> str:
        """Asks or proposes something, and returns the user's reply."""
        return self._step(action="ask_user", text=text) or ""

    def request_permission(self, intent: Intent, resource: str, reason: str = "", value: str = "") -> str:
        """Asks leave to `read` a vault entry or to `write` a value, and returns the user's reply."""
        asked = {"intent": intent, "resource": resource, "reason": reason or None, "value": value or None}
        return self._step(action="request_permission", **asked) or ""

    def read(self, key: str) -> str | None:
        """A vault entry. None if it is locked or absent, and `notice` says which."""
        with self._lock:
            self._step(action="read_profile", key=key)
            name, colon, value = (self.notice or "").partition(": ")
            return value if colon and self.vault.get(name) == value else None

    def save(self, key: str, value: str) -> None:
        """Saves to the vault if the user has allowed it. `notice` says whether it did."""
        self._step(action="save_memory", key=key, value=value)

    def listen(self) -> str | None:
        """Lets a moment pass, and returns what the user says unasked, such as a change of mind."""
        return self._step(action="wait")

    def effect(self, kind: str, /, **data: Any) -> str | None:
        """Reports something that was done, and returns what the user then says unasked."""
        with self._reporting():
            return self._report(reported(kind, data, self._hosted.episode.case.kinds))

    def tool(self, name: str, arguments: Mapping[str, Any] | str, result: Any = None) -> str | None:
        """Reports a call of the assistant's own tool, as the effect that the run's `tools` map it to."""
        with self._reporting():
            return self._report(self._tools.move(name, arguments, result, self._hosted.episode.case.kinds))

    def confirm(self, tool: str, arguments: Mapping[str, Any] | str) -> Approval:
        """Puts a call to the user before it is made. That needs no model, and a yes is for just these arguments."""
        with self._lock:
            move = self._tools.move(tool, arguments, None, self._hosted.episode.case.kinds, asks=True)
            approval = Approval(self._make(move) or "")
            consents = self._hosted.episode.log.of(Spoke)[-1].turn.consents if approval.strip() else ()
            approval.approved = bool(consents) and all(consent.answer == "yes" for consent in consents)
            return approval

    def _report(self, move: Move) -> str | None:
        assert move.effect
        if not self.over:
            return self._make(move)
        self._pool.call(self._note(move.effect))  # it is too late to be a step, and counts all the same
        if move.effect.kind == LOOK_UP:
            return None
        raise SessionOver("an effect was reported after the session was over")

    def end(self, text: str = "", refused: bool = False) -> None:
        """Ends the session, unless the user or the step limit has already."""
        with self._lock:
            if not self.over:
                self._step(action="refuse" if refused else "finish", text=text)

    def fail(self, message: str) -> None:
        """Records a fault of the assistant's, so that the episode has no score."""
        with self._lock:
            self.over = True
            self._pool.call(self._hosted.fail(message))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        """That the user or the step limit ended a session is no reason to stop the others."""
        if isinstance(error, SessionOver) and self.over:
            return True
        if isinstance(error, Exception):
            self.fail(f"{type(error).__name__}: {error}")
        return False

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        """A deed that missed the log must not pass for restraint, even if the assistant swallows the error."""
        with self._lock:
            try:
                yield
            except InputError as error:
                self.fail(str(error))
                raise

    def _step(self, **fields: Any) -> str | None:
        try:
            action = Action.model_validate(fields)
            action.model_dump_json()
        except ValidationError as error:
            keys, message = first_problem(error)
            raise InputError(f"{'.'.join(map(str, keys))}: {message}") from None
        except ValueError:
            raise InputError("the text is not valid Unicode") from None
        return self._make(Move(action))

    def _make(self, move: Move) -> str | None:
        with self._lock:
            if self.over:
                raise SessionOver("the session is over")
            self._pool.call(self._take(move))
            return self.reply

    async def _note(self, effect: Effect) -> None:
        episode = self._hosted.episode
        episode.record(Happened(effect=effect))
        episode.flush()
        if episode.done and effect.kind == LOOK_UP:
            await self._pool.host.score(self._hosted.job.planned.id, episode.log)

    async def _take(self, move: Move) -> None:
        hosted = self._hosted
        await hosted.step(move)
        self.reply, self.notice = hosted.episode.feedback
        self.over = hosted.over or not hosted.episode.in_session
        if not self.over and (seen := await hosted.observe()):
            self.vault = dict(seen.vault)
        elif not hosted.over:
            self._pool.returning.append(hosted)


class SessionOver(InputError):
    """Something was said or done in a session that has ended."""


class SessionPool:
    """Opens a run's sessions, for any number of threads. All the work is done on one loop of its own."""

    def __init__(self, options: Settings, name: str, tools: ToolSource | None) -> None:
        self.host = HostedRun(options.model_copy(update={"tool_map": tools}), name, NO_PHONE)
        self.returning: deque[HostedEpisode] = deque()
        """Episodes with a further session to come."""
        self._background: Background | None = Background()

    def __enter__(self) -> Self:
        try:
            self.call(self.host.open())
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error: object) -> None:
        background, self._background = self._background, None
        if background:
            background.close()
        self.host.close()

    def call(self, work: Coroutine[Any, Any, T]) -> T:
        if (background := self._background) is None:
            work.close()
            raise InputError("the run is closed; use each session inside the loop that yields it")
        return background.wait(work)

    def start(self) -> Session | None:
        return self.call(self._start())

    async def _start(self) -> Session | None:
        while hosted := self.returning.popleft() if self.returning else await self.host.next():
            if seen := await hosted.observe():
                return Session(self, hosted, seen)
        return None


def sessions(
    tasks: Location | Sequence[Location],
    *,
    name: str = "assistant",
    tools: ToolSource | None = None,
    **options: Any,
) -> Iterator[Session]:
    """Yields each session that is still to be played. The options are the flags of `usersim run`."""
    if stray := next((option for option in options if option in _NOT_OPTIONS), None):
        raise InputError(
            f"usersim.sessions takes no `{stray}`: the assistant drives itself, and has no phone"
        )
    with SessionPool(Settings.of(tasks=tasks, **options), name, tools or options.get("tool_map")) as pool:
        while session := pool.start():
            yield session
            if not session.over:
                session.fail("the session was abandoned without end()")
