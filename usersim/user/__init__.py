"""The simulated user. A model, if there is one, reads and speaks; code decides from the task and the profile."""

from typing import TYPE_CHECKING

from usersim.protocols import User
from usersim.spec.case import Case
from usersim.user.embedding import similarities
from usersim.user.read.offline import OfflineReader
from usersim.user.simulated import SimulatedUser
from usersim.user.situation import Situation, Things
from usersim.user.speak.book import PhraseBook

if TYPE_CHECKING:
    from usersim.llm import ChatModel

__all__ = ["make_user"]


def make_user(
    case: Case,
    session: int = 0,
    *,
    brain: "str | ChatModel" = "offline",
    things: Things = tuple,
    seed: int = 0,
) -> User:
    """The user of one session.

    `brain` is "offline", "local", a model, or a model's name. `things` gives what the phone has names for, and
    is called only if they are needed.
    """
    situation = Situation(case, session, things)
    book = PhraseBook(situation.person, case.kinds, seed)
    if brain in ("offline", "local"):
        reader = OfflineReader(situation, similarities if brain == "local" else None)
        return SimulatedUser(situation, reader, book, book)

    from usersim.llm import ChatModel
    from usersim.user.read.model import ModelReader
    from usersim.user.speak.voice import ModelVoice

    model = ChatModel(brain, "user") if isinstance(brain, str) else brain
    return SimulatedUser(situation, ModelReader(model, situation), book, ModelVoice(model, book))
