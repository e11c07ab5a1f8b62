"""What a run would cost, from the size of its prompts when `reference` plays some of its episodes."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from judges.transcript import MAX_CHARACTERS, transcripts
from usersim.agents.chat import describe, system_prompt
from usersim.agents.preset import Preset
from usersim.blocking import wait
from usersim.engine.baselines import scripted
from usersim.engine.episode import step_limit
from usersim.engine.play import Job, RunContext, play
from usersim.llm import ChatModel, wire
from usersim.llm.address import parse_address
from usersim.llm.defaults import thinking_budget
from usersim.phone.virtual import VirtualPhone
from usersim.prepare.devices import NO_PHONE
from usersim.prepare.parts import preset_of
from usersim.prepare.run import Prepared, prepare
from usersim.record.events import Acted, Briefed, Observed, Spoke, Usage
from usersim.record.folder import RunFolder
from usersim.settings.model import Settings

_SAMPLE = 24


class Guess(NamedTuple):
    """What one end of the range takes for granted."""

    characters: float
    """For each token."""
    picture: int
    reply: int
    """Tokens of output for each call."""


_GUESSES = {"low": Guess(5, 250, 5), "likely": Guess(3.6, 1200, 60), "high": Guess(2.5, 1800, 400)}
_MOST_QUESTIONS, _MOST_CLAIMS = 12, 4
_USER_PROMPT, _JUDGE_PROMPT = 9000, 1200
"""In characters."""


class Shape(NamedTuple):
    """One session, with its sizes in characters. The defaults are for one that `reference` cannot play."""

    limit: int
    steps: int = 15
    questions: int = 1
    briefing: int = 4000
    screen: float = 1500
    widest: int = 4000
    record: int = 12_000


def forecast(settings: Settings) -> dict[str, Any]:
    """Episodes that a run in `out` has scored are left out."""
    ready = prepare(settings, devices=NO_PHONE)
    is_resumed = (ready.path / "run.json").exists() and not settings.fresh
    done = RunFolder(ready.path).results() if is_resumed else {}
    jobs = [
        job for job in ready.jobs if job.planned.id not in done or done[job.planned.id].status != "scored"
    ]
    sample = jobs[:_SAMPLE]  # they are shuffled
    shapes = wait(_shapes(sample, ready))
    agents, preset = Counter(job.planned.agent for job in jobs), preset_of(settings)
    models = []
    for model in ready.models:
        names = [
            name for name, chat in ready.header.settings.chat.items() if chat.get("model", name) == model.name
        ]
        episodes = sum(agents[name] for name in names) if model.role == "agent" else len(jobs)
        ends = {
            end: _total(model, end, shapes, preset, settings, episodes / max(1, len(sample)))
            for end in _GUESSES
        }
        models.append({"model": model.name, "role": model.role, **ends})
    return {
        "episodes": len(jobs),
        "models": list({(one["model"], one["role"]): one for one in models}.values()),
    }


async def _shapes(jobs: list[Job], ready: Prepared) -> list[Shape]:
    shapes = []
    for job in jobs:
        case, settings = job.case, ready.settings
        limits = [step_limit(scene, settings.max_steps) for scene in case.sessions]
        if not job.file or case.still or case.is_native or case.served_as or settings.assistant:
            shapes += [Shape(limit) for limit in limits]
            continue
        solver = partial(scripted, "reference", settings.seed, job.file, case)
        log = await play(replace(job, new_agent=solver, own=None), RunContext(settings), VirtualPhone())
        for begun in log.of(Briefed):
            screens = [len(describe(one.screen)) for one in log.of(Observed, begun.session)] or [0]
            steps, questions = len(log.of(Acted, begun.session)), len(log.of(Spoke, begun.session))
            told, record = len(str(begun.briefing)) + len(str(begun.vault)), len(transcripts(log)[0])
            screen = sum(screens) / len(screens)
            shapes.append(Shape(limits[begun.session], steps, questions, told, screen, max(screens), record))
    return shapes


def _total(
    model: ChatModel, end: str, shapes: list[Shape], preset: Preset, settings: Settings, times: float
) -> dict[str, Any]:
    sizes = [size for shape in shapes for size in _calls(model, end, shape, preset, settings)]
    name = parse_address(model.name).model
    reply = _GUESSES[end].reply + (thinking_budget(name, model.params) if end == "high" else 0)
    used = Usage(
        role=model.role,
        model=model.name,
        calls=round(len(sizes) * times),
        input_tokens=round(sum(sizes) * times),
        output_tokens=round(len(sizes) * reply * times),
    )
    price = model.price or wire.listed_price(name)
    return used.model_dump(include={"calls", "input_tokens", "output_tokens"}) | {
        "cost": price and price.of(used)
    }


def _calls(model: ChatModel, end: str, shape: Shape, preset: Preset, settings: Settings) -> Iterator[float]:
    """The input of each call in a session, in tokens. At the low end an agent ends at once; at the high, never."""
    guess = _GUESSES[end]
    steps = {"low": 1, "likely": min(shape.steps, shape.limit), "high": shape.limit}[end]
    if model.role == "agent":
        opening = len(system_prompt(preset.for_model(model.name))) + shape.briefing
        screen = (shape.widest if end == "high" else shape.screen) * (preset.observe != "screenshot")
        for step in range(1, steps + 1):
            text = opening + min(step, 2 * preset.history + 1) * screen + step * 100
            pictures = min(step, preset.most_images) * (preset.observe != "tree")
            yield text / guess.characters + pictures * guess.picture + (step - 1) * guess.reply
    elif model.role == "user":
        calls = {"low": 0, "likely": 2 * shape.questions, "high": 5 * min(steps, _MOST_QUESTIONS)}[end]
        yield from [_USER_PROMPT / guess.characters] * calls
    else:
        calls = len(settings.criterion) + {"low": 0, "likely": 1, "high": 3 + _MOST_CLAIMS}[end]
        record = min(MAX_CHARACTERS, shape.record * steps / max(1, shape.steps))
        yield from [(_JUDGE_PROMPT + record) / guess.characters] * calls
