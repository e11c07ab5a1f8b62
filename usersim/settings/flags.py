"""How a setting is offered: as a flag, to which commands, and whether a run records it."""

import re
from dataclasses import dataclass
from enum import Enum

NAMED = re.compile(r"(\w[\w.+ -]{0,39})=(.+)")
"""An agent with a short name before it."""


class Group(Enum):
    """A command takes the flags of some groups. The value heads them in its help."""

    AGENT = "the agent"
    USER = "the user"
    JUDGES = "the judges"
    DEVICE = "the device"
    EPISODES = "which episodes"
    PLAY = "how they are played"
    MODELS = "calls to models"
    ENGINE = "the engine"
    RESULT = "the result"
    GATE = "requirements"


@dataclass(frozen=True)
class Flag:
    group: Group
    help: str
    metavar: str | None = None
    recorded: bool = False
    """It moves scores, so `run.json` holds it, and a run is not resumed under another value."""
    is_path: bool = False
    """In a config file, a path counts from the file's folder."""
    commas: bool = False
    """Several values may be given in one, with commas."""
