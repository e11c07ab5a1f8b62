"""What every app's file has, whatever its kind."""

from collections.abc import Iterable
from typing import Any

from pydantic import ConfigDict, Field, field_validator

from usersim.phone.view import LAUNCHER, SHADE
from usersim.spec.model import Model, Names
from usersim.spec.things import Thing

Record = dict[str, Any]


class AppInfo(Model):
    model_config = ConfigDict(extra="ignore")

    id: str = Field(pattern=r"^[a-z][a-z0-9_-]*$")
    """The app's name in tasks and effects: lower-case letters, digits, underscores and dashes."""
    name: str = Field(min_length=1)
    """The name on the screen."""
    kind: str
    """What runs the app: `service`, `records`, `threads`, `settings` or `payments`."""
    aliases: Names = ()
    """Other names by which it can be opened or spoken of."""
    colour: str = Field(default="#5f6b7a", pattern=r"^#[0-9a-fA-F]{6}$")
    """The app's colour, as `"#rrggbb"`."""
    about: str = ""
    """One line on what the app is for."""

    @field_validator("id")
    @classmethod
    def _free(cls, app_id: str) -> str:
        if app_id in (LAUNCHER, SHADE):
            raise ValueError("the phone uses this id itself; choose another")
        return app_id


class AppData(AppInfo):
    """The base of a kind's data. Episodes share it, so an app copies what it means to alter."""

    model_config = ConfigDict(extra="forbid")

    def catalogue(self) -> list[Record]:
        """What a task can `pick` from."""
        return []

    def things(self) -> Iterable[Thing]:
        """What it has names for."""
        return ()

    def sources(self) -> Iterable[str]:
        """The apps whose records it attaches."""
        return ()
