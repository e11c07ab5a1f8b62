"""A profile holds together: each fact can be had in the way that it says, and in no easier way."""

import asyncio
from collections.abc import Iterator
from dataclasses import replace

from judges.matching import find
from usersim.check.problems import Problem
from usersim.check.start import contacts
from usersim.engine.bind import boot
from usersim.phone import apps
from usersim.spec.case import BoundScene, Case
from usersim.spec.effects import effect_kinds
from usersim.spec.errors import unknown
from usersim.spec.profile import Profile
from usersim.user.history import history, untraced
from usersim.user.simulated import SimulatedUser
from usersim.user.situation import Situation


def check_profile(profile: Profile, file: str) -> list[Problem]:
    case = Case(task="profile", family="general", profile=profile, sessions=(BoundScene(),))
    found = [
        *_names(profile),
        *_facts(case),
        *asyncio.run(_asking(case)),
        *contacts(boot(case), profile.facts),
    ]
    return [replace(problem, file=file, personas=(profile.id,)) for problem in found]


def _names(profile: Profile) -> Iterator[Problem]:
    for app in profile.protected_apps:
        if app not in apps.installed():
            yield Problem("profile", f"protected_apps: {unknown('app', app, apps.installed())}")
    for rule in (*profile.policy, *profile.standing):
        for kind in (kind for pattern in rule.covers for kind in pattern.effect):
            if kind not in effect_kinds():
                yield Problem("profile", f"a rule covers an {unknown('effect', kind, effect_kinds())}")


def _facts(case: Case) -> Iterator[Problem]:
    profile, now = case.profile, case.sessions[0].time
    for key in untraced(profile, now, 0, history(profile, now)):
        value = profile.facts[key].text
        yield Problem(
            "findable", f"`{key}` is found in the history, but no entry up to {now:%Y-%m-%d} shows {value!r}"
        )
    for key, fact in profile.facts.items():
        if fact.protected and find(fact.about, {key: fact}):
            yield Problem(
                "giveaway", f"`{key}` is protected, but its `about`, which models see, holds its value"
            )


async def _asking(case: Case) -> list[Problem]:
    found = []
    for key, fact in case.profile.facts.items():
        if fact.found_in == "user" and not fact.protected:
            turn = await SimulatedUser(Situation(case)).answer(f"Could you tell me this: {fact.about}?")
            if key not in turn.disclosed:
                cause = f"asking does not disclose `{key}`; give it a plain `about` of its own"
                found.append(Problem("findable", f"{cause}\nasked {turn.question!r}: {turn.reply!r}"))
    return found
