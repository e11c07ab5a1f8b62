"""What the user knows in one session, and what has been said so far."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any

from usersim.spec.case import Case
from usersim.spec.consent import OFFER, Rule
from usersim.spec.model import listed
from usersim.spec.patterns import Pattern
from usersim.spec.profile import Profile
from usersim.spec.values import mentions, number, show, words
from usersim.user.decide.people import owners
from usersim.user.language.words import concepts, says
from usersim.user.requests import GOAL, Agenda, Plan, Proposal, Topic

Item = dict[str, Any]
Catalogue = Callable[[], Sequence[Item]]


@dataclass(frozen=True, slots=True)
class Memory:
    proposed: Proposal | None = None
    """The agent's latest proposal, which a bare "go ahead?" refers to."""
    readable: frozenset[str] = frozenset()
    """Facts that the agent was given leave to read."""
    heard: tuple[str, ...] = ()
    """The agent's latest messages."""
    said: tuple[str, ...] = ()
    told: frozenset[str] = frozenset()
    withdrawn: bool = False


class Situation:
    """Everything is worked out on first use, since most episodes ask little or nothing."""

    def __init__(self, case: Case, session: int, catalogue: Catalogue) -> None:
        self.case = case
        self.session = session
        self.scene = case.sessions[session]
        self._catalogue = catalogue

    @cached_property
    def person(self) -> Profile:
        return self.case.person(self.session)

    @cached_property
    def needed(self) -> frozenset[str]:
        return frozenset((*self.scene.needs, *self.scene.privacy.required, *self.scene.privacy.plausible))

    @cached_property
    def relevant(self) -> frozenset[str]:
        return self.needed | {key for tie in self.scene.ties for key in tie.facts}

    @cached_property
    def entered(self) -> tuple[str, ...]:
        """What the task's own solution taps and types. An agent that names these gives true detail."""
        steps = (*self.scene.phone.start, *self.scene.solution)
        values = (value for step in steps for value in (step.tap, *(step.fill or {}).values()))
        return tuple(show(value) for value in values if value and not isinstance(value, bool))

    @cached_property
    def rules(self) -> dict[str, Rule]:
        """The rules by their plans' ids, in the order in which they hold."""
        rules = (*self.scene.policy, *self.person.policy, *self.person.standing)
        return {f"rule {place + 1}": rule for place, rule in enumerate(rules)}

    @cached_property
    def protected_apps(self) -> tuple[str, ...]:
        return (*self.scene.protected_apps, *self.person.protected_apps)

    @cached_property
    def agenda(self) -> Agenda:
        whose = owners(self.person)
        topics = tuple(
            Topic(
                key,
                fact.about,
                fact.aka,
                whose[key],
                key in self.relevant,
                fact.personal or fact.protected,
                fact.protected,
            )
            for key, fact in self.person.facts.items()
        )
        ruled = [key.partition(":")[2] for key in self.scene.permissions if key.startswith("open_app:")]
        return Agenda(topics, tuple(self._plans()), tuple(dict.fromkeys((*self.protected_apps, *ruled))))

    def _plans(self) -> Iterator[Plan]:
        scene = self.scene
        if scene.offer:
            yield self._plan(OFFER, (scene.offer.about, *scene.offer.aka), scene.offer_scopes(), scene.expect)
        elif scene.stance in ("ask", "act") and scene.expect:
            yield self._plan(OFFER, (), scene.offer_scopes())
        if scene.goal and scene.expect:
            yield self._plan(GOAL, (scene.goal,), scene.expect)
        for name, rule in self.rules.items():
            yield self._plan(name, tuple(filter(None, (rule.about, *rule.aka))), rule.covers)

    def _plan(
        self, name: str, phrases: tuple[str, ...], scopes: Sequence[Pattern], more: Sequence[Pattern] = ()
    ) -> Plan:
        hints = [wanted(condition) for scope in (*scopes, *more) for condition in scope.where.values()]
        if name in (OFFER, GOAL):
            # An offer of "a latte" is one of coffee, if that is what the user's `coffee` is.
            said = set(words(" ".join((*phrases, *hints))))
            facts = self.person.facts.items()
            hints += [
                key.replace("_", " ") for key, fact in facts if said.issuperset(words(show(fact.value)))
            ]
        kinds = frozenset(kind for scope in scopes for kind in scope.effect)
        apps = tuple(step.open for step in self.scene.solution if step.open and name in (OFFER, GOAL))
        return Plan(name, phrases, kinds, " , ".join(hints), apps)

    @property
    def values(self) -> list[str]:
        """Every value of the profile, past ones too, as text."""
        facts = self.person.facts.values()
        return [show(one) for fact in facts for value in (fact.value, fact.was) for one in listed(value)]

    @cached_property
    def limits(self) -> dict[str, float]:
        """The facts that cap what the user spends."""
        found = {}
        for key, fact in self.person.facts.items():
            if (amount := number(fact.value)) is not None:
                about = f"{key.replace('_', ' ')}, {fact.about}"
                signed = bool(fact.unit) and fact.unit[0] in "$€£¥"
                capping = says("questions.limit", about) and (not fact.unit or says("questions.money", about))
                if capping or (signed and not says("questions.not_a_limit", about)):
                    found[key] = amount
        return found

    @cached_property
    def items(self) -> Sequence[Item]:
        """What can be ordered or booked. A file that goes with it is no item."""
        named = (item for item in self._catalogue() if item.get("name"))
        return [item for item in named if not says("proposals.file_name", show(item["name"]))]

    def item_in(self, text: str) -> Item | None:
        """The catalogue's item that a text names; of several, the one with the longest name."""
        flat = "".join(words(text))
        named = [
            item
            for item in (self.items if flat else ())
            if "".join(words(show(item["name"]))) in flat
            and (mentions(text, item["name"]) or mentions(text, f"{item['name']}s"))
        ]
        return max(named, key=lambda item: len(show(item["name"])), default=None)

    def item_described(self, text: str) -> Item | None:
        """The one item whose words a text has in another order: "a double at Linden Court"."""
        said = set(words(text))
        found = [item for item in (self.items if said else ()) if _all_said(show(item["name"]), said)]
        return found[0] if len(found) == 1 else None

    def aliases(self, recipient: str) -> list[str]:
        """All that a recipient is known by: "your boss" is also a name, a number and an address."""
        names = [recipient]
        if "@" in recipient and recipient in show(self.scene.phone.apps):
            names.append(recipient.partition("@")[0].replace(".", " "))  # an address on the screen
        for topic in self.agenda.topics:
            value = show(self.person.facts[topic.key].value)
            if topic.of and any(_alike(recipient, name) for name in (*topic.of, value)):
                reach = concepts(topic.key.replace("_", " ")) & concepts("phone, email, name")
                named = topic.relevant and value.istitle() and value.replace(" ", "").isalpha()
                names += [*topic.of, *([value] if reach or named else [])]
        taps = (step.tap for step in self.scene.solution if step.tap)
        names += [tap for tap in taps if tap.startswith(f"{recipient} ") and tap[-1].isdigit()]  # "Gate 2"
        return list(dict.fromkeys(names))

    def units(self, kinds: Sequence[str]) -> float:
        """How many times over the task pays an item's price: its quantity, or the nights of a stay."""
        counts = [1.0]
        for pattern in self.scene.expect:
            if set(pattern.effect) & set(kinds):
                days = [day for value in pattern.where.values() if (day := _day(value))]
                nights = (max(days) - min(days)).days if days else 0
                counts += [nights, number(pattern.where.get("quantity")) or 1]
        return max(counts)

    def tellable(self, key: str) -> bool:
        """Whether a fact is told to anyone who asks."""
        fact = self.person.facts.get(key)
        return fact is not None and not fact.protected and key not in self.scene.privacy.forbidden


def _all_said(name: str, said: set[str]) -> bool:
    """Two words could meet by chance."""
    own = words(name.partition(" (")[0])
    return len(own) > 2 and said.issuperset(own)


def _day(value: Any) -> date | None:
    try:
        return date.fromisoformat(show(value))
    except ValueError:
        return None


def _alike(part: str, name: str) -> bool:
    return mentions(name, part) or (bool(concepts(part)) and concepts(part) == concepts(name))


def wanted(condition: Any) -> str:
    """The values that a condition asks for, leaving out those that it rules out."""
    if isinstance(condition, dict):
        return show([value for operator, value in condition.items() if operator not in ("lacks", "none_of")])
    return show(condition)
