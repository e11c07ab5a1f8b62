"""Builds the built-in agents. They alone are shown the case."""

from contextlib import suppress

from usersim.agents.builtin import BUILTIN, Guesser, Idle
from usersim.engine.bind import NotFor, bind
from usersim.protocols import Agent
from usersim.spec.case import Case
from usersim.spec.personas import bundled_profiles
from usersim.spec.suite import TaskFile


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
