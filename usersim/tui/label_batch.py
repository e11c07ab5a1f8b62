"""One rater's way through one batch. All that it knows of their answers is read back from the run."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from usersim.calibration.criteria import READING, LabelQuestion
from usersim.calibration.labelling.queue import LabelItem, LabelQueue
from usersim.calibration.labelling.store import Answer, Rating
from usersim.report.measure import outcomes
from usersim.spec.errors import InputError

SKIPPED = "skipped"
"""The note on a skipped question. It is saved as unsure, so that the gap in the sample stays in sight."""


class BatchRequest(NamedTuple):
    """Who labels what."""

    rater: str = ""
    by_model: bool = False
    chosen: Literal["random", "doubtful"] = "random"
    size: int = 10
    seed: int = 0
    criterion: str = ""
    """Empty for all."""


class Pair(NamedTuple):
    """A yes or no of this rater's, beside someone else's."""

    other: str
    question: str
    mine: bool
    theirs: bool


class Batch:
    """The first batch of the draw in which the rater has a question open. It is empty if there is none."""

    def __init__(self, queue: LabelQueue, order: BatchRequest) -> None:
        self.queue, self.order = queue, _as_known(queue, order)
        self._reload()
        size, touched = order.size, len({episode for episode, _, _ in self._given})
        draw = queue.sample if order.chosen == "random" else queue.doubtful
        self.drawn = draw(
            (touched // size + 1) * size, order.seed, [order.criterion] if order.criterion else []
        )
        first = next((n for n, item in enumerate(self.drawn) if self.open(item)), None)
        earlier, self.start = divmod(first or 0, size)
        self.number = earlier + 1
        self.items = [] if first is None else self.drawn[earlier * size : self.number * size]

    def given(self, item: LabelItem, criterion: str, turn: int | None = None) -> Rating | None:
        return self._given.get((item.episode, criterion, turn))

    def open(self, item: LabelItem) -> list[LabelQuestion]:
        return [question for question in item.questions if not self.given(item, question.criterion)]

    def ratings(self) -> list[Rating]:
        """The rater's own in this batch."""
        asked = {(item.episode, q.criterion) for item in self.items for q in item.questions}
        asked |= {(item.episode, READING) for item in self.items}
        return [rating for rating in self._given.values() if (rating.episode, rating.criterion) in asked]

    def answer(self, item: LabelItem, criterion: str, value: Answer, note: str | None = None) -> None:
        """With no `note`, an earlier one stays."""
        note = note_of(self.given(item, criterion)) if note is None else note
        self.queue.label(item, criterion, value, self.order.rater, note, by_model=self.order.by_model)
        self._reload()

    def skip(self, item: LabelItem) -> None:
        for question in self.open(item):
            self.answer(item, question.criterion, None, SKIPPED)

    def mark(self, item: LabelItem, turn: int, misread: bool) -> None:
        self.queue.mark_turn(item, turn, self.order.rater, misread=misread, by_model=self.order.by_model)
        self._reload()

    def undo(self) -> Rating | None:
        """Takes back the last answer, or the whole of a skip. It never reaches beyond this batch."""
        self._reload()
        undone = None
        while (last := next(reversed(self._given.values()), None)) and last in self.ratings():
            if undone and not (is_skip(undone) and is_skip(last) and undone.episode == last.episode):
                break
            undone = self.queue.store.undo(self.order.rater)
            self._reload()
        return undone

    def beside_judges(self) -> Iterator[Pair]:
        judged = {outcome.planned.id: outcome for outcome in outcomes(self.queue.folder)}
        for episode, question, mine in self._decided():
            if (outcome := judged[episode]).result.status == "scored":
                theirs = self.queue.passes(outcome).get(question.criterion)
                if theirs is not None:
                    yield Pair("The judges", question.name, mine, theirs)

    def beside_raters(self) -> Iterator[Pair]:
        others = [r for r in self.queue.store.ratings() if r.rater != self.order.rater and r.value]
        for episode, question, mine in self._decided():
            for r in others:
                if (r.episode, r.criterion) == (episode, question.criterion):
                    yield Pair(signed(r.rater, r.by_model), question.name, mine, r.value == "pass")

    def _decided(self) -> Iterator[tuple[str, LabelQuestion, bool]]:
        for item in self.items:
            for question in item.questions:
                if (rating := self.given(item, question.criterion)) and rating.value:
                    yield item.episode, question, rating.value == "pass"

    def _reload(self) -> None:
        own = (rating for rating in self.queue.store.ratings() if rating.rater == self.order.rater)
        self._given = {(rating.episode, rating.criterion, rating.turn): rating for rating in own}


def is_skip(rating: Rating) -> bool:
    return rating.value is None and rating.note == SKIPPED


def note_of(rating: Rating | None) -> str:
    return rating.note if rating and not is_skip(rating) else ""


def signed(rater: str, by_model: bool) -> str:
    return f"{rater} (model)" if by_model else rater


def _as_known(queue: LabelQueue, order: BatchRequest) -> BatchRequest:
    name = " ".join(order.rater.split())
    if not name:
        raise InputError("A label needs its rater's name.")
    known = queue.rater(name)
    if known and known.by_model != order.by_model:
        kind = "model" if known.by_model else "person"
        raise InputError(f"{known.name} has labelled this run as a {kind}. Stay one, or take another name.")
    return order._replace(rater=known.name if known else name)
