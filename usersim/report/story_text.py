"""A story as plain text, safe for a terminal."""

from collections.abc import Iterator

from usersim.report.story import Line, Score, Story, Tone
from usersim.report.text import plain

_INDENT = " " * 5
_BAR = f"{_INDENT}  | "
# Raw replies and reasoning give a model away. How the simulator classed an answer, a rater should judge afresh.
_FOR_RATERS: tuple[Tone, ...] = ("plain", "user", "effect")

Row = tuple[str, str, Tone]
"""One line of a transcript: our own margin, the text beside it, and its tone."""


def story_text(story: Story, *, hidden: bool = False) -> str:
    planned = story.planned
    lines = [
        _line(planned.id),
        _line(f"Agent: {planned.agent}. Task: {planned.task}{planned.twin and f' ({planned.twin})'}."),
        _line(f"Persona: {planned.profile}. Family: {planned.family}."),
        *(margin + text for margin, text, _ in rows(story, blind=False, history=hidden, hidden=hidden)),
    ]
    if story.trouble:
        lines += ["", _line(story.warning)]
    if story.scores:
        lines += ["", "Verdicts", *(line for score in story.scores for line in _score(score))]
    if hidden and story.hidden.persona:
        side = story.hidden
        lines += ["", _line(f"Hidden from the agent: {side.persona} (* marks what the task needs)")]
        lines += [_line(f"{'*' if key in side.needs else ' '} {key}: {v}") for key, v in side.facts.items()]
        lines += [_line(f"  Consent beforehand {consent}") for consent in side.prior_consent]
    return "\n".join(lines)


def blind_text(story: Story) -> str:
    """For a rater. It has no ids and no verdicts."""
    lines = (margin + text for margin, text, _ in rows(story, blind=True, history=True))
    return "\n".join([*lines, "", story.trouble]).strip()


def rows(story: Story, *, blind: bool, history: bool, hidden: bool = False) -> Iterator[Row]:
    def told(margin: str, *lines: Line) -> Iterator[Row]:
        for label, text, tone in lines:
            if tone in _FOR_RATERS or not blind:
                first, *rest = plain(f"{label}: {text}" if label else text, lines=True).split("\n")
                yield margin, first, tone
                yield from ((_BAR, more, "plain") for more in rest)

    gap = Line("", "")
    for chapter in story.chapters:
        yield from told("", gap, Line("", chapter.heading), *chapter.lines, gap)
        for step in chapter.steps:
            marks = "" if blind else "".join(f" [{mark}]" for mark in step.marks)
            readings = story.hidden.readings.get(step.number, ()) if hidden else ()
            yield from told(f"{step.number:>3}. ", Line("", step.action + marks))
            yield from told(_INDENT, *step.lines, *(Line("", f"Hidden, {r}", "judgement") for r in readings))
        if chapter.ending:
            yield _INDENT, chapter.ending, "plain"
        if outcome := chapter.outcome:
            yield from told(_INDENT, Line(f"This moment ({outcome.standing})", outcome.why, "judgement"))
    if history and (past := dict.fromkeys(entry for one in story.chapters for entry in one.history)):
        yield from told("", gap, *(Line("History", entry) for entry in past))


def _score(score: Score) -> Iterator[str]:
    state = "" if score.standing == "count" else score.standing
    yield _line(f"  {state:<9}{score.title}: {score.why}{_cited(score.steps)}")
    yield from (_line(f"{'':13}{finding}{_cited(steps)}") for finding, steps in score.findings)


def _cited(steps: tuple[int, ...]) -> str:
    return f" [step{'s' * (len(steps) > 1)} {', '.join(map(str, steps))}]" if steps else ""


def _line(text: str) -> str:
    """Further lines are barred, so that an agent's text cannot pass for a step or for the user."""
    return plain(text, lines=True).replace("\n", f"\n{_BAR}")
