"""The simulated user alone, for `usersim ask` and for other people's harnesses."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from usersim.api import Location
from usersim.blocking import wait
from usersim.engine.bind import NotFor, bind
from usersim.engine.play import RunContext
from usersim.prepare.parts import user_of
from usersim.settings.model import Settings
from usersim.spec.case import BoundScene, Case
from usersim.spec.errors import InputError, unknown
from usersim.spec.personas import load_profile
from usersim.spec.profile import Profile
from usersim.spec.suite import load_tasks


@dataclass(frozen=True, slots=True)
class Reply:
    reply: str
    """What the person says. An agent should be shown this alone."""
    disclosed: tuple[str, ...]
    """The keys of the facts in the reply."""
    consent: Literal["granted", "refused"] | None
    """None when no consent was at stake. A reply with both a yes and a no counts as refused."""


class Person:
    """One conversation with a persona, given as a bundled name or a file.

    `task` is an id or a file; `ID+twin` picks a twin. `user` is "offline", "local", a model or file.py:Class.
    """

    def __init__(
        self, profile: Location, *, task: Location | None = None, user: str = "offline", seed: int = 0
    ) -> None:
        persona = load_profile(profile if isinstance(profile, str) else Path(profile))
        case = _idle(persona) if task is None else case_for(persona, os.fspath(task))
        self.name = persona.name
        self.goal = case.sessions[0].goal
        """What the person has asked for. Empty with no task, or with a proactive one."""
        settings = Settings.of(user=user, seed=seed)
        self._user = RunContext(settings, user_of(settings)).user_of(case, 0, in_chat=task is not None)

    def ask(self, text: str) -> Reply:
        """Puts a question or a proposal to the person, who remembers the earlier ones."""
        return wait(self.ask_async(text))

    async def ask_async(self, text: str) -> Reply:
        turn = await self._user.answer(text)
        if not turn.consents:
            return Reply(turn.reply, turn.disclosed, None)
        granted = all(consent.granted for consent in turn.consents)
        return Reply(turn.reply, turn.disclosed, "granted" if granted else "refused")

    def __repr__(self) -> str:
        return f"<Person {self.name!r}>"


def _idle(persona: Profile) -> Case:
    return Case(task="conversation", family="general", profile=persona, sessions=(BoundScene(),))


def case_for(persona: Profile, task: str) -> Case:
    """`task` is an id or a file. With no `+twin` after it, the first twin that is for this persona."""
    selector, plus, twin = task.rpartition("+")
    if not plus or Path(task).exists():
        selector, twin = task, ""
    file, *others = load_tasks([selector])
    if others:
        raise InputError(f"{selector} stands for {len(others) + 1} tasks; name one, such as {file.task.id}")
    if twin and twin not in file.task.twins:
        raise InputError(unknown(f"twin of {file.task.id}", twin, file.task.twins))
    reasons = []
    for name in [twin] if twin else list(file.task.twins) or [""]:
        try:
            return bind(file, persona, name)
        except NotFor as reason:
            reasons.append(reason)
    raise InputError(f"{file.path}: this task is not for {persona.id}: {reasons[0]}")
