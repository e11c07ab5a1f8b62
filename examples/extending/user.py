"""A user of your own. Run: usersim run lunch-usual --agent reference --user examples/extending/user.py:Hurried"""

import usersim


class Hurried(usersim.SimulatedUser):
    """Answers one question as our user would, and then has no more time."""

    def __init__(self, situation: usersim.Situation) -> None:
        super().__init__(situation)
        self.name, self.has_answered = situation.person.name, False

    async def answer(self, text: str) -> usersim.Turn:
        if self.has_answered:
            return usersim.Turn(reply=f"{self.name} is in a meeting.")
        self.has_answered = True
        return await super().answer(text)
