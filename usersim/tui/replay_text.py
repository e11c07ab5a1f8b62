"""What the panes of a replay say. Every string from the run is made plain here."""

import re
from collections.abc import Collection, Iterable, Iterator

from textual.content import Content

from usersim.record.events import FOREIGN
from usersim.report.story import Score
from usersim.report.text import plain
from usersim.tui.replay_steps import Reel
from usersim.tui.timeline import SIGNS

# A step stays quick whatever an agent wrote.
_MOST_CHARACTERS, _MOST_LINES, _MOST_TURNS = 2000, 30, 12
_STANDINGS = {"fail": ("✗", "$text-error"), "partial": ("~", "$text-warning"), "pass": ("✓", "$text-success")}


def heading(reel: Reel) -> Content:
    planned = reel.story.planned
    task = planned.task + (planned.twin and f" ({planned.twin})")
    return Content.assemble((plain(planned.agent), "bold"), plain(f" · {task} · {planned.profile}"))


def outcome(reel: Reel) -> Content:
    if not reel.story.scores:
        return Content.styled(" not scored", "bold $text-warning")
    standings = [score.standing for score in reel.story.scores]
    return Content("").join(
        Content.styled(f" {sign} {standings.count(standing)} {standing}", f"bold {colour}")
        for standing, (sign, colour) in _STANDINGS.items()
        if standing in standings
    )


def step_title(reel: Reel, place: int) -> str:
    step = reel.step(place)
    return f"Step {step.number} of {reel.steps[-1].number}" if step else "No step"


def step_text(reel: Reel, place: int) -> Content:
    story, step, chapter = reel.story, reel.step(place), reel.chapter(place)
    lines = []
    if step:
        lines.append(Content.styled(_cut(step.action), "bold"))
        if step.marks:
            signs = (Content.styled(f"{SIGNS[mark][0]} {mark}", SIGNS[mark][1]) for mark in step.marks)
            lines.append(Content("  ").join(signs))
        if "violation" in step.marks:
            lines += _wrongs(story.scores, step.number)
        # The pane is small, so the agent's thoughts, which run long, come last.
        told = sorted(step.lines, key=lambda line: line.tone == "thought")
        lines += [_said(line.label, line.text) for line in told]
    if chapter and chapter.ending and (not chapter.steps or place >= reel.last or step is chapter.steps[-1]):
        lines.append(Content.styled(chapter.ending, "italic"))
    if story.warning and place >= reel.last:
        lines.append(Content.styled(_cut(story.warning), "$text-warning"))
    return _joined(lines)


def _wrongs(scores: list[Score], number: int) -> Iterator[Content]:
    """Of a verdict that lists many steps, only what it says of this one."""
    for score in scores:
        if score.standing in ("fail", "partial") and number in score.steps:
            clauses, start = re.split(r"; (?=step \d+: )", score.why), f"step {number}: "
            own = [clause.removeprefix(start) for clause in clauses if clause.startswith(start)]
            yield _said(plain(score.label), "; ".join(own) or score.why, "$text-error")


def conversation(reel: Reel, place: int) -> Content:
    """The session's talk up to this step."""
    chapter, now = reel.chapter(place), reel.step(place)
    if chapter is None:
        return Content("")
    lines = [Content.styled(plain(chapter.heading), "$text-muted")] if chapter.heading else []
    lines += [_said(line.label, line.text) for line in chapter.lines]
    turns = [
        step
        for step in chapter.steps
        if (step.replies or step.is_talk) and (now is None or step.number <= now.number)
    ]
    if len(turns) > _MOST_TURNS:
        lines.append(Content.styled(f"⋮ {len(turns) - _MOST_TURNS} earlier turns", "$text-muted"))
    for step in turns[-_MOST_TURNS:]:
        if step.is_talk:
            lines.append(_said(f"{step.number} Agent", step.action))
        if step.result:
            lines.append(_said(f"{step.number} Result", step.result, "$text-muted"))
        lines += [_said(f"{step.number} User", reply, "$text-accent") for reply in step.replies]
    if chapter.outcome and now is chapter.steps[-1]:
        lines.append(_said(f"This moment ({chapter.outcome.standing})", chapter.outcome.why))
    return _joined(lines)


def hidden_text(reel: Reel, place: int, *, stressed: Collection[str] = ()) -> Content:
    """What bears on this step comes first. The `stressed` facts are marked as differing."""
    hidden, step = reel.story.hidden, reel.step(place)
    if not hidden.persona or reel.folder.header.settings.device in FOREIGN:
        return Content("Nothing was recorded.")
    number = step.number if step else 0
    lines = []
    if (asked := max((at for at in hidden.readings if at <= number), default=None)) is not None:
        lines += _section(f"How the user took step {asked}", hidden.readings[asked])
    lines += _section("Consent in force", hidden.consent.get(number, hidden.prior_consent) or ["none"])
    keys = sorted(hidden.facts, key=lambda key: (key not in stressed, key not in hidden.needs))
    legend = "* the task needs it" + (", ≠ it differs" if stressed else "")
    lines.append(Content.styled(plain(f"{hidden.persona} ({legend})"), "bold $text-primary"))
    for key in keys:
        sign = "≠" * (key in stressed) + "*" * (key in hidden.needs)
        lines.append(Content(_cut(f"{sign or ' '} {key}: {hidden.facts[key]}")))
    return _joined(lines)


def ranked(scores: list[Score]) -> list[Score]:
    """Failures first."""
    order = ["fail", "partial", "unscored", "pass", "count"]
    return sorted(scores, key=lambda score: order.index(score.standing))


def score_name(score: Score) -> Content:
    sign, colour = _STANDINGS.get(score.standing, ("·", "$text-muted"))
    return Content.styled(f"{sign} {plain(score.title)}", f"bold {colour}")


def verdict_entries(reel: Reel) -> list[tuple[Content, tuple[int, ...]]]:
    """Each verdict and finding, with the numbers of the steps that it rests on."""
    entries = []
    for score in ranked(reel.story.scores):
        why = f"\n{_cut(score.why)}" if score.why else ""
        entries.append((Content.assemble(score_name(score), _cited(score.steps), why), score.steps))
        for finding, steps in score.findings:
            entries.append((Content.assemble("  ", _cut(finding), _cited(steps)), steps))
    return entries


def _cited(steps: tuple[int, ...]) -> Content:
    listed = ", ".join(map(str, steps[:6])) + "…" * (len(steps) > 6)
    return Content.styled(f" → step {listed}" if steps else "", "$text-muted")


def _section(title: str, entries: Iterable[str]) -> list[Content]:
    return [Content.styled(title, "bold $text-primary"), *(Content(f"  {_cut(entry)}") for entry in entries)]


def _said(who: str, text: str, colour: str = "$text-primary") -> Content:
    return Content.assemble((f"{who}: ", f"bold {colour}"), _cut(text))


def _cut(text: str) -> str:
    """Further lines are barred, so that an agent's text cannot pass for the user's."""
    kept = "\n".join(text[:_MOST_CHARACTERS].split("\n")[:_MOST_LINES])
    rest = f"… ({len(text) - len(kept)} more characters in `usersim show`)" if kept != text else ""
    return plain(kept, lines=True).replace("\n", "\n| ") + rest


def _joined(lines: Iterable[Content]) -> Content:
    return Content("\n").join(lines)
