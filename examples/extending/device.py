"""A device of your own. Run: usersim run wifi-off --agent reference --device examples/extending/device.py:Numb"""

import usersim


class Numb(usersim.VirtualPhone):
    """A phone that misses every second tap."""

    taps = 0

    async def perform(self, action: usersim.Action) -> usersim.ActionResult:
        if action.action == "tap":
            self.taps += 1
            if self.taps % 2 == 0:
                return usersim.ActionResult(notice="Nothing happened.")
        return await super().perform(action)
