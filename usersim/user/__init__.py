"""The simulated user. The profile decides; a model, if there is one, only reads and speaks."""

from typing import TYPE_CHECKING

from usersim.protocols import User
from usersim.spec.case import Case
from usersim.user.decide.situation import Catalogue, Situation
from usersim.user.read.local import similarity
from usersim.user.read.offline import OfflineReader
from usersim.user.simulated import SimulatedUser
from usersim.user.speak.book import PhraseBook

if TYPE_CHECKING:
    from usersim.llm import ChatModel

__all__ = ["make_user"]


def make_user(
    case: Case,
    session: int = 0,
    *,
    brain: "str | ChatModel" = "offline",
    catalogue: Catalogue = tuple,
    seed: int = 0,
) -> User:
    """The user of one session.

    `brain` is "offline", "local", a model, or a model's name. `catalogue` gives the items of the task's apps,
    and is called only if they are needed.
    """
    situation = Situation(case, session, catalogue)
    book = PhraseBook(case.profile.language, case.profile.manner, seed, situation.person.facts)
    if brain in ("offline", "local"):
        alike = similarity if brain == "local" else None
        return SimulatedUser(situation, lambda: OfflineReader(situation.agenda, alike), book, book)

    from usersim.llm import ChatModel
    from usersim.user.read.model import ModelReader
    from usersim.user.speak.model import ModelVoice

    model = ChatModel(brain, "user") if isinstance(brain, str) else brain
    voice = ModelVoice(model, book)
    return SimulatedUser(
        situation, lambda: ModelReader(model, situation.agenda, situation.values), book, voice
    )
