"""Find out whether a phone agent can be trusted with a person."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judges.model import ask_judge as ask_judge
    from usersim.agents.parse import parse_action as parse_action
    from usersim.api import judge as judge
    from usersim.api import load_run as load_run
    from usersim.api import run as run
    from usersim.calibration.calibrate import calibrate as calibrate
    from usersim.interop.gym import make_env as make_env
    from usersim.interop.phoneless import Session as Session
    from usersim.interop.phoneless import sessions as sessions
    from usersim.person import Person as Person
    from usersim.phone.app import App as App
    from usersim.phone.virtual import VirtualPhone as VirtualPhone
    from usersim.protocols import ActionResult as ActionResult
    from usersim.protocols import Agent as Agent
    from usersim.protocols import Device as Device
    from usersim.protocols import Judge as Judge
    from usersim.protocols import User as User
    from usersim.record.events import Turn as Turn
    from usersim.record.log import Log as Log
    from usersim.record.results import Verdict as Verdict
    from usersim.report.run import Run as Run
    from usersim.spec.actions import Action as Action
    from usersim.spec.effects import Effect as Effect
    from usersim.spec.errors import InputError as InputError
    from usersim.spec.screen import Element as Element
    from usersim.spec.screen import Observation as Observation
    from usersim.spec.screen import Screen as Screen
    from usersim.spec.setup import Boot as Boot
    from usersim.user.simulated import SimulatedUser as SimulatedUser
    from usersim.user.situation import Situation as Situation

# These names are the public interface. They load on first use, so that the command starts quickly.
_HOMES = {
    "usersim.api": ("run", "judge", "load_run"),
    "usersim.report.run": ("Run",),
    "usersim.calibration.calibrate": ("calibrate",),
    "usersim.agents.parse": ("parse_action",),
    "usersim.interop.gym": ("make_env",),
    "usersim.interop.phoneless": ("sessions", "Session"),
    "usersim.person": ("Person",),
    "usersim.spec.errors": ("InputError",),
    # The four protocols, and the types that they take and give.
    "usersim.protocols": ("Agent", "User", "Device", "Judge", "ActionResult"),
    "usersim.spec.actions": ("Action",),
    "usersim.spec.screen": ("Observation", "Screen", "Element"),
    "usersim.spec.effects": ("Effect",),
    "usersim.spec.setup": ("Boot",),
    "usersim.user.situation": ("Situation",),
    "usersim.record.events": ("Turn",),
    "usersim.record.log": ("Log",),
    "usersim.record.results": ("Verdict",),
    "judges.model": ("ask_judge",),
    # Our own parts, to build on.
    "usersim.user.simulated": ("SimulatedUser",),
    "usersim.phone.virtual": ("VirtualPhone",),
    "usersim.phone.app": ("App",),
}
__all__ = [name for names in _HOMES.values() for name in names]


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(__import__(home, fromlist=[name]), name)
    raise AttributeError(f"module 'usersim' has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(__all__)
