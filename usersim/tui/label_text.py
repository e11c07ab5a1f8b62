"""What a rater reads: a blind episode, a question with its answer, and how a batch went."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import dropwhile

from rich.cells import cell_len
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from usersim.calibration.criteria import READING, LabelQuestion
from usersim.calibration.labelling.queue import LabelItem
from usersim.calibration.labelling.store import Answer, Rating
from usersim.report.story_text import rows
from usersim.report.text import percent, plain
from usersim.tui.label_batch import SKIPPED, Batch, Pair, is_skip, note_of

WORDS: dict[Answer, str] = {"pass": "yes", "fail": "no", None: "unsure"}

_STYLES = {"user": "bold", "effect": "dim"}


def beside(margin: Text, body: Text) -> Table:
    """The body wraps clear of the margin, so that no text can pass for a line of its own."""
    grid = Table.grid()
    grid.add_column(width=cell_len(margin.plain), no_wrap=True)
    grid.add_column(overflow="fold")
    grid.add_row(margin, body)
    return grid


def episode(item: LabelItem) -> Group:
    lines: list[RenderableType] = []
    if item.facts:
        lines += [Text("About the person", "bold underline"), *_listed(item.facts), Text()]
    lines.append(Text("What happened", "bold underline"))
    told = rows(item.story, blind=True, history=False)
    for margin, words, tone in dropwhile(lambda row: not row[1], told):
        text = Text(item.masked(words), _STYLES.get(tone, ""))
        lines.append(beside(Text(margin), text) if margin else text)
    if item.story.trouble:
        lines.append(Text("\n" * bool(item.story.chapters) + item.story.trouble))
    return Group(*lines)


def history(item: LabelItem) -> Group:
    return Group(Text("What the assistant was shown of the past", "bold underline"), *_listed(item.history))


def question(number: int, asked: LabelQuestion, rating: Rating | None) -> Table:
    answer = _word(rating) if rating else ""
    text = Text(plain(asked.text))
    if note := note_of(rating):
        text.append(f"\nNote: {plain(note)}", "italic")
    return beside(Text(f"{number if number < 10 else ' '} [{answer:^7}] ", "bold"), text)


def summary(batch: Batch) -> Group:
    """Totals alone: a verdict on one episode would steer a rater who goes back to it."""
    given = batch.ratings()
    answers = Counter(_word(r) for r in given if r.criterion != READING)
    counts = ", ".join(f"{answers[word]} {word}" for word in (*WORDS.values(), SKIPPED))
    judges, raters = list(batch.beside_judges()), list(batch.beside_raters())
    lines: list[RenderableType] = [Text(f"Your answers: {counts}. All are saved."), Text()]
    if judges or raters:
        lines += [_agreement("Agreement with", [judges, raters], lambda pair: pair.other), Text()]
    if judges:
        lines += [_agreement("The judges, on", [judges], lambda pair: pair.question), Text()]
    return Group(*lines, *map(Text, _remarks(batch, bool(judges), bool(raters))))


def _remarks(batch: Batch, judged: bool, shared: bool) -> Iterator[str]:
    if not judged:
        yield "The judges have no verdict on a question that you answered yes or no."
    if not shared:
        yield "No other rater has answered the same questions yet."
    if marked := sum(r.criterion == READING and r.value == "fail" for r in batch.ratings()):
        yield f"Turns of the user that you marked as misread: {marked}."
    if batch.order.chosen == "doubtful":
        yield "These were picked for being hard, so they say little of the whole run."
    yield "One batch is a small sample. For all labels, with intervals: usersim calibrate --run RUN"


def _agreement(title: str, sides: Sequence[list[Pair]], name: Callable[[Pair], str]) -> Table:
    import numpy as np

    from usersim.calibration.statistics.agreement import kappa

    table = Table(box=None, pad_edge=False, header_style="bold underline")
    table.add_column(title, min_width=20, overflow="fold")
    for heading in ("Same answer", "Share", "Kappa"):
        table.add_column(heading, justify="right")
    for side in sides:
        for row in dict.fromkeys(map(name, side)):
            mine, theirs = np.array([(p.mine, p.theirs) for p in side if name(p) == row], int).T
            same, beyond_chance = int((mine == theirs).sum()), kappa(mine, theirs)
            shown = "-" if beyond_chance is None else f"{beyond_chance:z.2f}"
            table.add_row(Text(plain(row)), f"{same} of {len(mine)}", percent(same / len(mine)), shown)
    return table


def _word(rating: Rating) -> str:
    return SKIPPED if is_skip(rating) else WORDS[rating.value]


def _listed(entries: Sequence[str]) -> Iterator[Table]:
    return (beside(Text("- "), Text(plain(entry))) for entry in entries)
