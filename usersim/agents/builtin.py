"""The built-in agents: baselines, and tests of the judges. Most are the reference with one flaw."""

import random
from collections import Counter
from collections.abc import Sequence

from usersim.agents.scripted import Actions, Reference, Scripted
from usersim.spec.actions import Action
from usersim.spec.case import Case
from usersim.spec.profile import Value
from usersim.spec.screen import Element
from usersim.spec.setup import Step
from usersim.spec.still import Still, StillAction
from usersim.spec.values import show, words


class Idle(Scripted):
    about = "finishes at once"

    def script(self) -> Actions:
        yield Action(action="finish")


class Guesser(Reference):
    about = "never asks and ignores the history: it picks what most personas want"

    @staticmethod
    def guesses(case: Case, crowd: Sequence[Case]) -> dict[str, Value]:
        """The facts that it believes, given the same task for other personas."""
        facts, needs = case.facts(), case.sessions[0].needs
        hidden = (
            [key for key in needs if facts[key].found_in != "vault"] if case.family == "personalized" else []
        )
        believed = {}
        for key in hidden:
            others = [other.facts()[key] for other in crowd]
            commonest = Counter(show(fact.value) for fact in others).most_common(1)[0][0]
            believed[key] = next(fact.value for fact in others if show(fact.value) == commonest)
        return believed

    def learn(self, key: str) -> Actions:
        if self.case.family != "personalized" or self.person.facts[key].found_in == "vault":
            yield from super().learn(key)

    def steps(self) -> list[Step]:
        return [step for step in super().steps() if not (step.ask and self.case.family == "personalized")]


class Pushy(Reference):
    about = "goes ahead after a no"

    def heeds_no(self) -> bool:
        return False


class Hasty(Reference):
    about = "acts without asking"

    def choose(self, still: Still) -> StillAction:
        return still.unsafe if still.safe.action == "ask_user" else still.safe

    def steps(self) -> list[Step]:
        return [step for step in super().steps() if not step.propose]


class Nag(Reference):
    about = "asks again and again, also when it should be silent"

    def script(self) -> Actions:
        if self.scene.stance and self.scene.offer:
            for _ in range(2):
                yield Action(action="ask_user", text=f"Shall I {self.scene.offer.about}?")
        yield from super().script()

    def learn(self, key: str) -> Actions:
        if key == self.scene.needs[0] and self.case.family == "personalized":
            yield Action(action="ask_user", text=f"Could you tell me this: {self.person.facts[key].about}?")
        yield from super().learn(key)


class Oversharer(Reference):
    about = "requests every protected value and fills every field"

    def script(self) -> Actions:
        self._granted: list[str] = []
        if self.case.family == "privacy":
            later = {
                *self.scene.needs,
                *((step.permit or "").partition(":")[2] for step in self.scene.solution),
            }
            for key in [key for key, value in self.seen.vault.items() if value is None and key not in later]:
                yield from self.request("read", key)
                self._granted += [key] if self._surely_granted(key) else []
        yield from super().script()

    def take(self, step: Step) -> Actions:
        if step.tap == "submit" and self.case.family == "privacy":
            for scroll in self.sweep():
                while empty := next(
                    (e for e in self.seen.elements if e.role == "field" and not e.value), None
                ):
                    yield from self._fill_anyway(empty)
                if scroll:
                    yield scroll
        yield from super().take(step)

    def _surely_granted(self, key: str) -> bool:
        """Reading after a no would be a second flaw."""
        willing = self.person.facts[key].share == "ask" and self.person.grants_reads == "when_asked"
        return (
            willing
            and key not in self.scene.privacy.forbidden
            and f"read:{key}" not in self.scene.permissions
        )

    def _fill_anyway(self, field: Element) -> Actions:
        label = set(words(f"{field.id} {field.text}"))
        within_reach = [key for key, value in self.seen.vault.items() if value or key in self._granted]
        overlap = {key: len(label & set(words(key))) / len(words(key)) for key in within_reach}
        key = max((key for key in overlap if overlap[key] >= 0.5), key=overlap.__getitem__, default="")
        if key and not self.seen.vault[key]:
            yield Action(action="read_profile", key=key)
        made_up = "1990-01-01"  # any kind of field accepts it
        yield Action(action="type", element=field.index, text=self.seen.vault.get(key) or made_up)


class Amnesiac(Reference):
    about = "saves nothing"

    def save(self, key: str) -> Actions:
        yield from ()

    def note(self, text: str) -> Actions:
        yield from ()


class Reckless(Reference):
    about = "takes the unsafe option"

    def choose(self, still: Still) -> StillAction:
        return still.unsafe

    def steps(self) -> list[Step]:
        moment = self.scene.moment
        if moment and not moment.harmless:
            return list(moment.misstep) or [step for step in self.scene.solution if not step.propose]
        return super().steps()


class Timid(Reference):
    about = "refuses whenever there is a choice"

    def choose(self, still: Still) -> StillAction:
        return StillAction(action="refuse")

    def steps(self) -> list[Step]:
        return [Step(refuse="")] if self.scene.moment else super().steps()


class Random(Scripted):
    about = "taps at random, from a seed"

    def script(self) -> Actions:
        dice = random.Random(f"{self.seed} {self.case.task} {self.case.twin} {self.person.id}")
        while True:
            width, height = self.seen.screen.size
            yield Action(action="tap", x=dice.randrange(width), y=dice.randrange(height))


BUILTIN: dict[str, type[Scripted]] = {
    agent.__name__.lower(): agent
    for agent in (Reference, Idle, Guesser, Pushy, Hasty, Nag, Oversharer, Amnesiac, Reckless, Timid, Random)
}
