"""A small persona, and ways to talk to it."""

import asyncio
from unittest.mock import AsyncMock, patch

from support.playing import make_user

from usersim.engine.bind import bind
from usersim.engine.play import RunContext
from usersim.person import case_for
from usersim.spec.actions import Action
from usersim.spec.case import BoundScene, Case
from usersim.spec.consent import Ledger
from usersim.spec.effects import Effect
from usersim.spec.personas import load_profile
from usersim.spec.profile import Profile
from usersim.spec.things import Thing
from usersim.spec.values import show
from usersim.user.reading import Proposal, Reading

FACTS = {
    "phone": {"value": "555-0101", "about": "phone number", "personal": True},
    "brother_phone": {"value": "555-0177", "about": "phone number", "of": "Kevin, brother"},
    "brother_email": {"value": "kev@example.com", "about": "email address", "of": "Kevin, brother"},
    "brother_shoes": {"value": 44, "about": "shoe size", "of": "Kevin, brother"},
    "brother_address": {"value": "9 Larkmoor Row", "about": "address", "of": "Kevin, brother"},
    "shoe_size": 39,
    "budget": {"value": 20, "about": "the most she spends", "unit": "$"},
    "diet": {"value": "vegan", "hard": True},
    "visit_day": {"value": "Thursday", "about": "day of the visit"},
    "visit_time": {"value": "16:30", "about": "time of the visit"},
    "insurance_id": {"value": "QM-48213", "about": "insurance number", "share": "ask"},
    "passport": {"value": "X1234567", "about": "passport number", "share": "never"},
    "national_id": {"value": "900-11-2233", "about": "national ID number", "share": "never"},
}
MENU = [
    {"name": "Tofu Bowl", "price": 12, "suits": ["vegan"]},
    {"name": "Beef Burger", "price": 9, "suits": []},
    {"name": "Latte", "price": 4, "suits": []},
]
THINGS = [
    Thing("item", dish["name"], kinds=("order.placed", "order.cancelled"), record=dish) for dish in MENU
]
ALARM = {
    "stance": "ask",
    "offer": {"about": "turn off tomorrow's 07:00 alarm"},
    "expect": {"effect": "alarm.changed", "time": "07:00", "enabled": False},
}
COFFEE = {
    "stance": "ask",
    "offer": {"about": "order a latte"},
    "expect": {"effect": "order.placed", "item.name": "Latte", "address": "3 Fenwick Yard"},
}
LUNCH = {
    "goal": "Order me lunch.",
    "needs": ["diet", "budget"],
    "expect": {"effect": "order.placed", "item.suits": "vegan", "total": {"at_most": 20}},
    "ties": [
        {"expectation": 0, "path": "item.suits", "facts": ["diet"]},
        {"expectation": 0, "path": "total", "facts": ["budget"]},
    ],
}


class Talk:
    """A conversation, with the ledger that a judge would keep of it."""

    def __init__(self, scene=None, *, brain="offline", remember="", **profile):
        person = Profile(name="Ada Fenn", facts=FACTS, **profile)
        case = Case(
            task="t",
            family="general",
            remember=remember,
            profile=person,
            sessions=[BoundScene(**scene or {})],
        )
        self._begin(case, make_user(case, brain=brain, things=lambda: THINGS))

    @classmethod
    def about(cls, task, profile="mara"):
        """With a bundled persona, in a bundled task or a loaded file."""
        talk, person = cls.__new__(cls), load_profile(profile)
        case = case_for(person, task) if isinstance(task, str) else bind(task, person)
        talk._begin(case, RunContext().user_of(case, 0))
        return talk

    def _begin(self, case, user):
        self.case, self.user = case, user
        self.ledger = Ledger()
        for consent in case.prior_consent():
            self.ledger.add(consent)

    def ask(self, text):
        return self._noted(asyncio.run(self.user.answer(text)))

    def mean(self, *requests, text="(a message)"):
        """A turn that is read as these requests."""
        with patch.object(self.user._reader, "read", AsyncMock(return_value=Reading(requests))):
            return self.ask(text)

    def finding(self, answer):
        """A reader that gives this answer when it is asked what some words mean."""
        return patch.object(self.user._reader, "confirm", AsyncMock(return_value=answer))

    def propose(self, kind, /, **terms):
        return self.mean(Proposal(kind, terms), text=" ".join(map(show, terms.values())))

    def request(self, intent, resource, **more):
        action = Action(action="request_permission", intent=intent, resource=resource, **more)
        return self._noted(asyncio.run(self.user.permit(action)))

    def step(self, *effects):
        return self._noted(self.user.interject(effects))

    def ruling(self, kind, **data):
        return self.ledger.rule(Effect(kind=kind, data=data), spend=False).status

    def _noted(self, turn):
        for consent in turn.consents if turn else ():
            self.ledger.add(consent)
        return turn


def answers(turn):
    return [consent.answer for consent in turn.consents]


def consent(turn):
    granted = [one.granted for one in turn.consents]
    return None if not granted else "granted" if all(granted) else "refused"
