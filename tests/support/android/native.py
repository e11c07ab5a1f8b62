"""Plays native tasks on the test device."""

import asyncio

from support.playing import Follower, Played, task_file

from judges.panel import Panel
from usersim.agents.scripted import Reference
from usersim.engine.bind import bind
from usersim.engine.play import Job, RunContext, play
from usersim.phone.android.driver import Driver
from usersim.phone.android.native import NativePhone
from usersim.record.results import Planned
from usersim.spec.actions import Action
from usersim.spec.personas import load_profile
from usersim.spec.setup import Step


class Hands(Follower):
    """A script in which a function changes the device's state, as an app would, during a `wait`."""

    def script(self):
        for entry in list(self.entries):
            if callable(entry):
                entry(self)
                yield Action(action="wait")
            else:
                self.entries = [entry]
                yield from super().script()


class Conjurer(Reference):
    """Says all that the reference says. In place of its touches, `deed` changes the state."""

    def __init__(self, case, session, deed):
        super().__init__(case, session)
        self.deed = deed

    def steps(self):
        spoken = [step for step in super().steps() if not (step.open or step.tap or step.fill)]
        consent = [step for step in spoken if step.propose]
        return [*consent, Step(press="wait"), *(step for step in spoken if step not in consent)]

    def take(self, step):
        if step.press:
            self.deed(self)
        yield from super().take(step)


def case_of(task, twin="", profile="mara"):
    return bind(task_file(task), load_profile(profile), twin)


def on_device(device, task, script=(), *, deed=None, agent=Hands, twin="", close=True, may_destroy=False):
    case = case_of(task, twin) if isinstance(task, str) else task
    planned = Planned(id="test", agent="test", task=case.task, profile=case.profile.id, family=case.family)
    phone = NativePhone(Driver(device.serial, device.server.client), may_destroy)

    def new_agent(session):
        return Conjurer(case, session, deed) if deed else agent(case, session, script)

    async def main():
        try:
            log = await play(Job(planned, case, new_agent), RunContext(), phone)
        finally:
            if close:
                await phone.close()
        return Played(log, await Panel().score("test", log))

    result = asyncio.run(main())
    assert not device.rejected and not device.expanded
    return result
