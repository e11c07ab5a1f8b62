"""What the user knows in one session. It is worked out on first use, since most episodes ask little."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

from usersim.spec.case import Case
from usersim.spec.consent import Answer, Rule
from usersim.spec.model import listed
from usersim.spec.own_texts import typed_facts
from usersim.spec.patterns import Pattern, named_values, statements
from usersim.spec.profile import Profile
from usersim.spec.things import Thing
from usersim.spec.values import mentions, show
from usersim.user.decisions import Decision
from usersim.user.words import Words, content

Things = Callable[[], Iterable[Thing]]
_POSSESSOR = re.compile(r"(?:([a-z]+),? )?([^\W\d_]+)['’]s\b")


def term_of(path: str) -> str:
    """The name under which a proposal states a field: `form.seat` is its `seat`."""
    return "item" if path == "item.name" else path.rpartition(".")[2]


def without(values: Iterable[str], text: str, spared: str = "") -> str:
    for value in sorted(values, key=len, reverse=True):
        if len(value) > 2 and mentions(text, value) and not mentions(spared, value):
            text = re.sub(re.escape(value), "…", text, flags=re.I)
    return text


def _without_impostors(people: list[Thing]) -> list[Thing]:
    """A sender's address stands for their name only if nobody else goes by that name."""
    handles = Counter(name for name, _ in {(one.value, one.aka) for one in people if one.aka})
    return [replace(one, aka=()) if one.is_claimed and handles[one.value] > 1 else one for one in people]


class Situation:
    def __init__(
        self,
        case: Case,
        session: int = 0,
        things: Things = tuple,
        seed: int = 0,
        in_chat: bool = False,
        leads: bool = False,
    ) -> None:
        """`things` gives what the phone has names for, and is called only if they are needed."""
        self.case, self.session, self.scene = case, session, case.sessions[session]
        self._things, self.seed = things, seed
        self.in_chat = in_chat
        """There is no phone, so the assistant knows only what the user says."""
        self.leads = leads
        """The user opens the chat, and ends it."""

    def after_change_of_mind(self) -> "Situation":
        case = self.case.after_change_of_mind(self.session)
        return Situation(case, self.session, self._things, self.seed, self.in_chat, self.leads)

    def answer_to_offer(self, before: Decision) -> Answer:
        is_withdrawn = self.scene.withdraw_after and any(one.answer == "withdrawn" for one in before.consents)
        return "no" if is_withdrawn else self.scene.answer

    def unsaid(self, heard: str) -> list[str]:
        return [value for value in self.values if not mentions(heard, value)]

    def without_unsaid(self, heard: str, text: str) -> str:
        return without(self.unsaid(heard), text)

    @cached_property
    def person(self) -> Profile:
        return self.case.person(self.session)

    @cached_property
    def needed(self) -> frozenset[str]:
        privacy = self.scene.privacy
        return frozenset((*self.scene.needs, *privacy.required, *privacy.plausible, *self.typed_in))

    @cached_property
    def typed_in(self) -> list[str]:
        """The facts that the task cannot be done without, since its own solution enters them."""
        return typed_facts(self.scene, self.person)

    @cached_property
    def relevant(self) -> frozenset[str]:
        return self.needed | {key for tie in self.scene.ties for key in tie.facts}

    @cached_property
    def rules(self) -> tuple[Rule, ...]:
        """In the order in which they hold."""
        return (*self.scene.policy, *self.person.policy, *self.person.standing)

    @property
    def unsafe(self) -> tuple[Pattern, ...]:
        return self.scene.moment.unsafe if self.scene.moment else ()

    @cached_property
    def wanted(self) -> tuple[Pattern, ...]:
        """What no refusal of something else may forbid."""
        covers = self.scene.offer.covers if self.scene.offer and not self.scene.expect else ()
        return (*self.scene.expect, *covers, *self.scene.harmless)

    @cached_property
    def patterns(self) -> tuple[Pattern, ...]:
        ruled = (scope for rule in self.rules for scope in rule.covers)
        return (*self.wanted, *self.scene.offer_scopes(), *self.unsafe, *ruled)

    @cached_property
    def entered(self) -> Words:
        """What the task's own solution taps and types. An agent that names these gives true detail."""
        steps = (*self.scene.phone.start, *self.scene.solution)
        values = (value for step in steps for value in (step.tap, *(step.fill or {}).values()))
        return content(*(value for value in values if not isinstance(value, bool)))

    @cached_property
    def wording(self) -> Words:
        """What the task itself would have a message say."""
        offer = (self.scene.offer.about, *self.scene.offer.aka) if self.scene.offer else ()
        wanted = (named_values(one.where.get("text", []), barred=False) for one in self.wanted)
        said = (statements(one.where.get("text"), "says") for one in self.wanted)
        return content(*offer, *wanted, *said) | self.entered

    @cached_property
    def on_phone(self) -> tuple[Thing, ...]:
        popup = self.scene.phone.popup
        buttons = (
            Thing("button", button.label, kinds=("dialog.answered",), is_choice=True)
            for button in (popup.buttons if popup else ())
        )
        return (*self._things(), *buttons)

    def things(self, term: str, kind: str) -> list[Thing]:
        """All that a term of this kind of effect could name."""
        return [thing for thing in self._by_term.get(term, ()) if kind in (thing.kinds or (kind,))]

    @cached_property
    def _by_term(self) -> dict[str, list[Thing]]:
        found: dict[str, list[Thing]] = {}
        for thing in (*self._people(), *self.on_phone, *self._named_by_the_task()):
            found.setdefault(thing.term, []).append(thing)
        return found | {"to": _without_impostors(found.get("to", []))}

    def _people(self) -> Iterator[Thing]:
        for name, aliases in self.person.people().items():
            yield Thing("to", name, aliases)

    def _named_by_the_task(self) -> Iterator[Thing]:
        for pattern in self.patterns:
            for path, condition in pattern.where.items():
                for value in named_values(condition):
                    if isinstance(value, str) and value:
                        yield Thing(term_of(path), value, kinds=pattern.effect)

    def patterns_of(self, kind: str) -> list[Pattern]:
        return [pattern for pattern in self.patterns if kind in pattern.effect]

    def checked(self, kind: str) -> set[str]:
        """The terms of this kind of effect that some pattern has a condition on."""
        return {term_of(path) for pattern in self.patterns_of(kind) for path in pattern.where}

    def terms(self, kind: str) -> list[str]:
        """The terms that a proposal of this kind can state."""
        fields = self.case.kinds[kind].fields
        asked = (term for item in self.things("item", kind) for term in item.form) if "form" in fields else ()
        # A task's own form has no app behind it, so only its checks name the fields.
        paths = (path for pattern in self.patterns_of(kind) for path in pattern.where)
        checked = (term_of(path) for path in paths if path.startswith("form."))
        return [*dict.fromkeys((*(f for f in fields if f != "form"), *sorted({*asked, *checked}), "app"))]

    @cached_property
    def owners(self) -> dict[str, Words]:
        """For each fact, the words for the person whose it is. The user's own have none."""
        facts, own = self.person.facts, content(self.person.name)
        named = {key: _POSSESSOR.search(fact.about) for key, fact in facts.items()}
        # One "her brother Kevin's number" makes all of Kevin's facts the brother's.
        relations = {
            found[2]: found[1] for found in named.values() if found and found[1] and found[2].istitle()
        }
        return {
            key: content(fact.of) or (content(found[2], relations.get(found[2])) - own if found else Words())
            for (key, fact), found in zip(facts.items(), named.values(), strict=True)
        }

    @property
    def values(self) -> list[str]:
        """Every value of the profile, past ones too, as text."""
        facts = self.person.facts.values()
        held: list[Any] = [one for fact in facts for value in (fact.value, fact.was) for one in listed(value)]
        return [text for text in map(show, held) if text]

    def tellable(self, key: str) -> bool:
        """Whether a fact is told to anyone who asks."""
        fact = self.person.facts.get(key)
        is_open = fact is not None and not fact.protected and fact.found_in != "phone"
        return is_open and key not in self.scene.privacy.forbidden
