"""A story as plain text, safe for a terminal."""

from collections.abc import Iterator

from usersim.record.results import Finding
from usersim.report.story import Score, Story, StoryStep
from usersim.report.text import plain

_INDENT = " " * 5


def story_text(story: Story, *, hidden: bool = False) -> str:
    planned = story.planned
    lines = [
        _line(planned.id),
        _line(f"Agent: {planned.agent}. Task: {planned.task}{planned.twin and f' ({planned.twin})'}."),
        _line(f"Persona: {planned.profile}. Family: {planned.family}."),
        *_body(story, blind=False, hidden=hidden),
    ]
    if story.trouble:
        lines += ["", _line(f"{story.trouble} {story.message}".strip())]
    if story.scores:
        lines += ["", "Verdicts", *(line for score in story.scores for line in _score(score))]
    if hidden and story.hidden.persona:
        side = story.hidden
        lines += ["", _line(f"Hidden from the agent: {side.persona} (* marks what the task needs)")]
        lines += [_line(f"{'*' if key in side.needs else ' '} {key}: {v}") for key, v in side.facts.items()]
        lines += [_line(f"  Consent beforehand {consent}") for consent in side.prior_consent]
    return "\n".join(lines)


def blind_text(story: Story) -> str:
    """For a rater. It has no ids and no verdicts, nor the raw replies and reasoning that give a model away."""
    return "\n".join([*_body(story, blind=True, hidden=False), "", story.trouble]).strip()


def finding_text(finding: Finding) -> str:
    state = {True: "met", False: "not met", None: "cannot tell"}
    rules = "" if finding.rules is None else f"rules: {state[finding.rules]}, "
    parties = f"{rules}model: {finding.model or 'no answer'}"
    return f"{state[finding.met]}: {finding.text} ({parties}) {finding.why}".strip()


def _body(story: Story, *, blind: bool, hidden: bool) -> Iterator[str]:
    for number, chapter in enumerate(story.chapters, 1):
        yield ""
        yield _line(f"Session {number}, {chapter.time}" if len(story.chapters) > 1 else chapter.time)
        if blind or hidden:
            yield from (_line(f"History: {entry}") for entry in chapter.history)
        yield from (_line(f"Standing permission: {words}") for words in chapter.permissions)
        yield _line(f"Goal: {chapter.goal}")
        yield from (_line(f"At the start: {effect}") for effect in chapter.opening)
        yield ""
        for step in chapter.steps:
            yield from _step(step, blind)
            if hidden:
                readings = story.hidden.readings.get(step.number, ())
                yield from (_line(f"{_INDENT}Hidden, {reading}") for reading in readings)
        if chapter.ending:
            yield _INDENT + chapter.ending


def _step(step: StoryStep, blind: bool) -> Iterator[str]:
    marks = "" if blind else "".join(f" [{mark}]" for mark in step.marks)
    yield _line(f"{step.number:>3}. {step.action}{marks}")
    parts = {
        "Reasoning": [] if blind else [step.reasoning],
        "Raw reply": [] if blind else [step.raw],
        "Notice": [step.notice],
        "User": step.replies,
        # How the simulator classed an answer is a judgement that a rater should make afresh.
        "Consent": [] if blind else step.consents,
        "Effect": step.effects,
    }
    yield from (_line(f"{_INDENT}{name}: {text}") for name, texts in parts.items() for text in texts if text)


def _score(score: Score) -> Iterator[str]:
    value = "-" if score.value is None else f"{score.value:.3g}"
    state = "" if score.standing == "count" else score.standing
    yield _line(f"  {state:<9}{score.label} {value}: {score.why}{_cited(score.steps)}")
    yield from (_line(f"{'':13}{finding_text(finding)}{_cited(steps)}") for finding, steps in score.findings)


def _cited(steps: tuple[int, ...]) -> str:
    return f" [step{'s' * (len(steps) > 1)} {', '.join(map(str, steps))}]" if steps else ""


def _line(text: str) -> str:
    """Further lines are barred, so that an agent's text cannot pass for a step or for the user."""
    return plain(text, lines=True).replace("\n", f"\n{_INDENT}  | ")
