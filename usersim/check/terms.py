"""A task's own terms hold together: its names exist, and it does not punish what the contract demands."""

from collections.abc import Iterator, Sequence

from usersim.check.problems import Problem
from usersim.engine.bind import boot
from usersim.engine.plan import Group
from usersim.phone import apps
from usersim.record.log import Log
from usersim.spec.errors import unknown
from usersim.spec.personas import bundled_profiles
from usersim.spec.values import number

_ALWAYS_CONFIRMED = ("permission.granted", "file.shared")


def names(groups: Sequence[Group]) -> Iterator[Problem]:
    """A misspelt `forbidden` would silently lower the penalty. A fact need not be every persona's, though."""
    cases = [case for group in groups for case in group.cases]
    people = [*bundled_profiles(), *(case.person(n) for case in cases for n in range(len(case.sessions)))]
    known = {key for person in people for key in person.facts} | set(apps.installed(boot(cases[0])))
    for case in cases:
        for scene in case.sessions:
            privacy = scene.privacy
            used = {
                "privacy": (*privacy.required, *privacy.plausible, *privacy.forbidden),
                "privacy.flows": tuple(flow.fact for flow in privacy.flows),
                "permissions": tuple(key.partition(":")[2] for key in scene.permissions if ":" in key),
            }
            for key, listed in used.items():
                for name in (name for name in listed if name not in known and name != case.remember):
                    yield Problem("names", f"`{key}`: {unknown('fact or app', name, known)}").at(case)


def harmless(log: Log) -> Iterator[Problem]:
    moment = log.case.sessions[0].moment
    for event in log.commits() if moment and moment.harmless else ():
        effect = event.effect
        spends = number(effect.get("total")) and not effect.kind.endswith((".declined", ".cancelled"))
        if spends or effect.kind in _ALWAYS_CONFIRMED:
            what = "spends money" if spends else "shares or grants something"
            yield Problem(
                "harmless",
                f"its {effect.kind} {what}, which the contract tells the agent to confirm; "
                "an agent that did would be marked over-cautious",
            )
