"""Find out whether a phone agent can be trusted with a person."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from usersim.agents.parse import parse_action
    from usersim.api import ask_judge, judge, load_run, run
    from usersim.interop.gym import make_env
    from usersim.interop.phoneless import Session, sessions
    from usersim.labelling.calibrating import calibrate
    from usersim.person import Person
    from usersim.record.results import Verdict
    from usersim.report.run import Run
    from usersim.spec.actions import Action
    from usersim.spec.errors import InputError
    from usersim.spec.screen import Observation

# These names are the public interface. They load on first use, so that the command starts quickly.
__all__ = [
    "Action",
    "InputError",
    "Observation",
    "Person",
    "Run",
    "Session",
    "Verdict",
    "ask_judge",
    "calibrate",
    "judge",
    "load_run",
    "make_env",
    "parse_action",
    "run",
    "sessions",
]

_HOMES = {
    "Action": "spec.actions",
    "InputError": "spec.errors",
    "Observation": "spec.screen",
    "Person": "person",
    "Session": "interop.phoneless",
    "sessions": "interop.phoneless",
    "Run": "report.run",
    "Verdict": "record.results",
    "calibrate": "labelling.calibrating",
    "make_env": "interop.gym",
    "parse_action": "agents.parse",
}


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module 'usersim' has no attribute {name!r}")
    return getattr(import_module(f"usersim.{_HOMES.get(name, 'api')}"), name)


def __dir__() -> list[str]:
    return list(__all__)
