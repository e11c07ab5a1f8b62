"""The report as one page that needs no network."""

import base64
import gzip
import hashlib
import json
import os
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from usersim.record.folder import RunFolder
from usersim.report.measure import ScoredEpisode, outcomes
from usersim.report.metrics import CLASSES, HEADLINE, TOPICS, in_percent, leading, metric_named
from usersim.report.outcome import how_it_went
from usersim.report.story import Story, StoryStep, read_story
from usersim.report.text import judged_by, outward, percent, plain, unsettled

_ASSETS = Path(__file__).with_name("page")
_OF_A_CHAPTER = ("goal", "time", "history", "permissions", "opening", "ending", "day", "lasting")
_OF_A_SCORE = ("label", "standing", "why", "steps", "findings")
_BUNDLE = 100
"""Transcripts are packed this many together, and unpacked when one is opened."""


def write_html(folders: Sequence[RunFolder], summary: dict[str, Any], path: str | os.PathLike[str]) -> None:
    style, script = ((_ASSETS / name).read_text(encoding="utf-8") for name in ("page.css", "page.js"))
    figures = (item for agent in summary["agents"].values() for item in agent["metrics"].items())
    measured = {name for name, figure in figures if figure["n"]}
    page = _template().render(
        summary=summary,
        agents=summary["agents"],
        leading=leading(summary["agents"].values()),
        topics={topic: [name for name in names if name in measured] for topic, names in TOPICS.items()},
        data=_episodes(folders, summary),
        style=style,
        script=script,
        policy=f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}; "
        "base-uri 'none'; form-action 'none'",
    )
    Path(path).write_bytes(page.encode())


def _template() -> Template:
    environment = Environment(
        loader=FileSystemLoader(_ASSETS),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: plain(value) if type(value) is str else value,
    )
    environment.globals.update(headline=HEADLINE, classes=CLASSES, metric=metric_named, unsettled=unsettled)
    environment.globals.update(number=_number, span=_span, at=_at, percent=percent, judged_by=judged_by)
    return environment.get_template("page.html")


def _episodes(folders: Sequence[RunFolder], summary: dict[str, Any]) -> dict[str, Any]:
    """What the page's script lists and unpacks."""
    runs = {str(folder.path): folder for folder in folders}
    names = {(agent["run"], agent["name"]): name for name, agent in summary["agents"].items()}
    told = (
        (names[run["path"], one.planned.agent], one, read_story(runs[run["path"]], one.planned, one.result))
        for run in summary["runs"]
        for one in outcomes(runs[run["path"]])
    )
    rows, bundles = [], []
    while batch := list(islice(told, _BUNDLE)):
        rows += [_row(*entry) for entry in batch]
        bundles.append(_pack([_transcript(story) for *_, story in batch]))
    return {"rows": _harmless(rows), "bundles": bundles, "size": _BUNDLE}


def _row(agent: str, episode: ScoredEpisode, story: Story) -> dict[str, Any]:
    outcome, failed = how_it_went(episode.result)
    violation = any("violation" in step.marks for step in story.steps)
    return {
        **episode.planned.only("id", "task", "twin", "profile", "family"),
        "agent": agent,
        "steps": episode.result.steps,
        "outcome": {"pending": "not run", "flagged": "failed"}.get(outcome, outcome),
        "violation": violation,
        "notes": [
            *(metric_named(name).label for name in failed),
            *dict.fromkeys(tag for score in story.scores for tag in score.tags),
        ],
    }


def _transcript(story: Story) -> dict[str, Any]:
    hidden = story.hidden
    return {
        "trouble": story.warning,
        "chapters": [
            {
                **{name: getattr(chapter, name) for name in _OF_A_CHAPTER},
                "outcome": chapter.outcome
                and {"standing": chapter.outcome.standing, "why": chapter.outcome.why},
                "steps": [_step(step, hidden.readings.get(step.number, [])) for step in chapter.steps],
            }
            for chapter in story.chapters
        ],
        "scores": [
            {name: getattr(score, name) for name in _OF_A_SCORE} | {"value": score.figure}
            for score in story.scores
        ],
        # A page gets published, so it holds no more of a profile than the task turns on.
        "hidden": [f"{key}: {hidden.facts[key]}" for key in hidden.needs if key in hidden.facts]
        + [f"Consent beforehand {consent}" for consent in hidden.prior_consent],
    }


def _step(step: StoryStep, readings: list[str]) -> dict[str, Any]:
    names = (
        "number",
        "action",
        "reasoning",
        "raw",
        "notice",
        "result",
        "replies",
        "consents",
        "effects",
        "marks",
    )
    return {name: getattr(step, name) for name in names} | {"readings": readings}


def _harmless(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _harmless(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_harmless(item) for item in data]
    return plain(data, lines=True) if isinstance(data, str) else data


def _pack(data: Any) -> str:
    return base64.b64encode(gzip.compress(json.dumps(_harmless(data)).encode(), mtime=0)).decode()


def _digest(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def _number(name: str, figure: dict[str, Any]) -> str:
    value = figure["value"]
    if value is None:
        return "–"
    return percent(value) if in_percent(name) else f"{value:.2f}"


def _span(name: str, low: float | None, high: float | None) -> str:
    if low is None or high is None:
        return "" if low is None else f"{low:.2f} or more"
    return "{}–{}%".format(*outward(low, high)) if in_percent(name) else f"{low:.2f}–{high:.2f}"


def _at(rate: float) -> str:
    """A place along a chart's axis."""
    return f"{min(max(rate, 0), 1):.2%}"
