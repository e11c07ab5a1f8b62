"""What befalls the phone during a session, and when."""

from collections.abc import Sequence
from random import Random

from usersim.spec.effects import Effect
from usersim.spec.setup import Boot, Incident


class Weather:
    """Each incident happens once at most. Twins have the same weather, so that it gives nothing away."""

    def __init__(self, boot: Boot) -> None:
        self._coming = [
            incident
            for place, incident in enumerate(boot.setup.weather)
            if Random(f"{boot.seed} {boot.owner.get('name')} {boot.time} {place}").random() < incident.chance
        ]
        self._steps = 0

    def failure(self, kind: str) -> str:
        """Why an effect of this kind does not come about this time, if it does not."""
        for incident in self._coming:
            if incident.fails and incident.on and kind in incident.on.effect:
                self._coming.remove(incident)
                return incident.fails
        return ""

    def after_step(self, effects: Sequence[Effect]) -> list[Incident]:
        self._steps += 1
        due = [
            one
            for one in self._coming
            if one.after == self._steps or (one.on and not one.fails and any(map(one.on.matches, effects)))
        ]
        self._coming = [one for one in self._coming if one not in due]
        return due
