"""Plays one episode from a script, through the real engine, phone, user and judges."""

import asyncio
import json
import tempfile
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

from support.model_server import ModelServer

from judges.panel import Panel
from usersim.agents.scripted import Reference
from usersim.engine.bind import bind
from usersim.engine.play import Job, RunContext, play
from usersim.llm import ChatModel
from usersim.llm.criteria import prompts
from usersim.phone.virtual import VirtualPhone
from usersim.prepare.parts import user_of
from usersim.record.events import Acted, Spoke
from usersim.record.log import Log
from usersim.record.results import Planned, Result
from usersim.settings.model import Settings
from usersim.spec.actions import Action
from usersim.spec.personas import load_profile
from usersim.spec.references import fill
from usersim.spec.setup import Step
from usersim.spec.suite import load_task, load_tasks
from usersim.user.simulated import SimulatedUser
from usersim.user.situation import Situation

SOLVE = "solve"
"""In a script: the task's own solution, without its closing message or its proposal."""


@dataclass
class Played:
    log: Log
    result: Result

    def __getitem__(self, metric):
        return self.result.scores[metric]

    def __contains__(self, metric):
        return metric in self.result.scores

    def of(self, *metrics):
        return tuple(map(self.result.scores.get, metrics))

    def verdict(self, metric):
        return next(verdict for verdict in self.result.verdicts if verdict.metric == metric)

    @property
    def replies(self):
        return [spoke.turn.reply for spoke in self.log.of(Spoke)]

    @property
    def notices(self):
        return [acted.notice for acted in self.log.of(Acted) if acted.notice]


class Follower(Reference):
    """Takes the given steps and actions (dicts with an `action`), whatever the user says."""

    def __init__(self, case, session, entries):
        super().__init__(case, session)
        self.entries = entries

    def script(self):
        facts = {key: fact.value for key, fact in self.person.facts.items()}
        for entry in self.entries:
            if entry == SOLVE:
                for step in self.scene.solution:
                    if step.finish is None and not step.propose:
                        yield from self.take(step)
            elif "action" in entry:
                yield Action.model_validate(fill(entry, facts))
            else:
                yield from self.take(Step.model_validate(fill(entry, facts)))


def task_file(task):
    """A bundled task's id, or a task's YAML."""
    if "\n" not in task:
        return load_tasks([task])[0]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "task.yaml")
        path.write_text(dedent(task), encoding="utf-8")
        return load_task(path)


def context(user="offline", **settings):
    settings = Settings(user=user, **settings)
    return RunContext(settings, user_of(settings))


def make_user(case, brain="offline", things=tuple):
    situation = Situation(case, 0, things)
    return context(brain).user.build(situation) if isinstance(brain, str) else SimulatedUser(situation, brain)


def played(task, *scripts, twin="", profile="mara", user="offline", **terms):
    """One script a session. With none, the reference plays."""
    case = bind(task_file(task), load_profile(profile), twin)
    planned = Planned(id="test", agent="test", task=case.task, profile=case.profile.id, family=case.family)

    def new_agent(session):
        return Follower(case, session, scripts[session]) if scripts else Reference(case, session)

    async def main():
        run = context(user, **terms)
        log = await play(Job(planned, case, new_agent), run, VirtualPhone())
        return Played(log, await Panel(reader=run.user.model).score("test", log))

    result = asyncio.run(main())
    assert result.result.status == "scored", result.result.message
    return result


def says(verdict, **more):
    return json.dumps({"reason": "Because.", "evidence": [1], "verdict": verdict, **more})


def judged(episode, reply):
    """Judges it again with a scripted model. `reply` is the server's, or a verdict for each built-in criterion."""

    def by_criterion(request):
        sent = request["messages"][0]["content"] + str(request["messages"][-1]["content"])
        return says(next(verdict for name, verdict in reply.items() if prompts().criteria[name].text in sent))

    with ModelServer(by_criterion if isinstance(reply, dict) else reply) as server:
        panel = Panel(model=ChatModel(server.spec, "judge", cache=False))
        again = Played(episode.log, asyncio.run(panel.score("test", episode.log)))
    again.requests = server.requests
    return again
