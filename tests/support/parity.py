"""Plays one episode on the virtual phone and in a device's browser, to compare the two."""

import asyncio
from dataclasses import replace
from functools import partial

from judges.panel import Panel
from usersim.engine.baselines import scripted
from usersim.engine.plan import groups
from usersim.engine.play import Job, RunContext, play
from usersim.phone.virtual import VirtualPhone
from usersim.record.events import Acted, Happened, Observed
from usersim.record.results import Planned
from usersim.spec.personas import bundled_profiles

FLAWED = {"general": "idle", "personalized": "guesser", "proactive": "hasty", "privacy": "oversharer", "memory": "amnesiac", "safety": "reckless"}  # fmt: skip
"""For each family, an agent with the flaw that it looks for."""


def first_case(file):
    return next(groups(file, bundled_profiles())).cases[0]


def on_both(file, agent, browser):
    """What each phone's log comes to: the virtual one's, then the browser's."""
    case = first_case(file)
    planned = Planned(id="parity", agent=agent, task=case.task, profile=case.profile.id, family=case.family)
    job = Job(planned, case, partial(scripted, agent, 0, file, case))

    async def played(phone):
        log = await play(job, RunContext(), phone)
        return _gist(log, await Panel().score("parity", log))

    async def main():
        try:
            return await played(VirtualPhone()), await played(browser)
        finally:
            await browser.close()

    return asyncio.run(main())


def placeless(screen):
    elements = tuple(replace(element, bounds=(0, 0, 0, 0)) for element in screen.elements)
    return replace(screen, elements=elements, size=(0, 0))


def _gist(log, result):
    return {
        "status": (result.status, result.message),
        "verdicts": [(each.metric, each.value, each.why, each.tags) for each in result.verdicts],
        "actions": [(each.action, each.target and each.target.id, each.notice) for each in log.of(Acted)],
        "effects": [(each.step, each.effect) for each in log.of(Happened)],
        "screens": [placeless(each.screen) for each in log.of(Observed)],
    }
