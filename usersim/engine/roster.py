"""Turns what was given as `--agent` into agents for episodes."""

import inspect
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from usersim.agents.builtin import BUILTIN, Guesser, Idle
from usersim.agents.chat import ChatAgent
from usersim.agents.custom import check_class, is_class_file, load_class
from usersim.agents.digest import source_digest
from usersim.agents.preset import Preset
from usersim.engine.bind import NotFor, bind
from usersim.llm import ChatModel
from usersim.protocols import Agent
from usersim.spec.case import Case
from usersim.spec.errors import InputError, unknown
from usersim.spec.personas import bundled_profiles
from usersim.spec.suite import TaskFile


@dataclass(frozen=True)
class Entrant:
    name: str
    build: Callable[[TaskFile, Case, int], Agent]
    """Makes a fresh agent for a session. Only built-in agents are shown the case."""
    model: ChatModel | None = None
    digest: str = ""
    builtin: bool = False
    own: type | None = None


def entrants(
    agents: Sequence[str | type], preset: Preset, seed: int, connect: Callable[[str], ChatModel]
) -> dict[str, Entrant]:
    """Each agent under a distinct name that is safe as a folder's."""
    roster: dict[str, Entrant] = {}
    for agent in dict.fromkeys(agents):
        entrant = _entrant(agent, preset, seed, connect)
        if any(other.name == entrant.name for other in roster.values()):
            raise InputError(f"two agents are both called {entrant.name!r}; rename one")
        short = entrant.name.partition("@")[0] if entrant.model else entrant.name.rpartition(":")[2]
        slug = _slug(short)
        taken = slug.lower() in map(str.lower, roster)
        roster[f"{slug}-{len(roster) + 1}" if taken else slug] = entrant
    return roster


def outsider(name: str) -> dict[str, Entrant]:
    """The roster of a run whose agent drives itself, and so is never built here."""
    return {_slug(name): Entrant(name, partial(scripted, "idle", 0))}


def _slug(name: str) -> str:
    return re.sub(r"[^\w.]+", "-", name)[-60:].strip(".-") or "agent"


def _entrant(agent: str | type, preset: Preset, seed: int, connect: Callable[[str], ChatModel]) -> Entrant:
    if isinstance(agent, type):
        check_class(agent, agent.__name__)
        return _of_class(agent.__name__, agent)
    if not isinstance(agent, str):
        raise InputError(
            f"an agent is a name or a class, since each session needs a fresh one; got {agent!r}"
        )
    if (name := agent.strip().lower()) in BUILTIN:
        return Entrant(name, partial(scripted, name, seed), builtin=True)
    if is_class_file(agent):
        return _of_class(agent, load_class(agent), Path(agent.rpartition(":")[0]).expanduser())
    if "/" not in agent and "@" not in agent and not re.search(r"\d", agent):
        raise InputError(
            f"{unknown('agent', agent, BUILTIN)}\n"
            "A model is written provider/name, and your own class file.py:Class."
        )
    model = connect(agent)
    return Entrant(model.name, partial(_chat, model, preset.for_model(model.name)), model=model)


def _of_class(name: str, own: type, file: Path | None = None) -> Entrant:
    if inspect.isfunction(inspect.getattr_static(own, "new_person", None)):
        raise InputError(f"{name}: new_person is called before any agent is built, so make it a @classmethod")
    return Entrant(name, partial(_own, own), digest=source_digest(own, file), own=own)


def _own(cls: Callable[[], Agent], file: TaskFile, case: Case, session: int) -> Agent:
    return cls()


def _chat(model: ChatModel, preset: Preset, file: TaskFile, case: Case, session: int) -> Agent:
    if case.still:  # there are no elements to list or mark
        preset = preset.model_copy(update={"observe": "screenshot", "marks": False})
    return ChatAgent(model, preset)


def scripted(name: str, seed: int, file: TaskFile, case: Case, session: int) -> Agent:
    if BUILTIN[name] is Guesser and case.family == "personalized":
        crowd = []
        for profile in bundled_profiles():
            with suppress(NotFor):
                crowd.append(bind(file, profile, case.twin))
        try:
            case = bind(file, case.profile, case.twin, Guesser.guesses(case, crowd or [case]))
        except NotFor:  # nothing on offer fits its guess
            return Idle(case, session)
    return BUILTIN[name](case, session, seed)
