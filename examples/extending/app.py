"""An app in Python, which task.yaml brings along. Run: usersim check examples/extending/task.yaml"""

from functools import partial

import usersim
from usersim import widgets


class Latch(usersim.App):
    name = "Latch"
    locked: tuple[str, ...] = ()

    def home(self) -> widgets.Page:
        doors = [
            widgets.Toggle(door, f"Lock the {door} door", door in self.locked, partial(self.lock, door))
            for door in ("front", "back")
        ]
        return widgets.Page("doors", "Doors", doors)

    def lock(self, door: str, locked: bool) -> None:
        self.locked = (*self.locked, door) if locked else tuple(one for one in self.locked if one != door)
        self.emit("door.locked" if locked else "door.unlocked", name=door)
