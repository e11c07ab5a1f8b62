"""Plays and judges one episode with a built-in agent, in memory."""

from dataclasses import dataclass
from functools import partial

from judges.panel import Panel
from usersim.check.phoneless import Reporter, has_no_phone, with_deeds
from usersim.engine.baselines import scripted
from usersim.engine.play import Job, RunContext, play
from usersim.phone.virtual import VirtualPhone
from usersim.protocols import Device
from usersim.record.log import Log
from usersim.record.results import Planned, Result
from usersim.spec.case import Case
from usersim.spec.suite import TaskFile


@dataclass(frozen=True)
class Trial:
    log: Log
    result: Result

    @property
    def case(self) -> Case:
        return self.log.case


async def trial(agent: str, file: TaskFile, case: Case) -> Trial:
    planned = Planned(id=agent, agent=agent, task=case.task, profile=case.profile.id, family=case.family)
    device: Device = VirtualPhone()
    if has_no_phone(file):
        case = with_deeds(case)
        device = Reporter(case)
    job = Job(planned, case, partial(scripted, agent, 0, file, case))
    log = await play(job, RunContext(), device)
    return Trial(log, await Panel().score(agent, log))
