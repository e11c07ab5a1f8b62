"""Set judges' verdicts beside people's labels."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy import special

from usersim.calibration.labels import FAIL, PASS, Label, Scale
from usersim.calibration.statistics import agreement, people, rates
from usersim.calibration.statistics.intervals import Array, codes, coefficient
from usersim.calibration.statistics.people import Votes
from usersim.calibration.statistics.standing import FEWEST, lowest, standing, yardstick
from usersim.spec.errors import InputError

_PASSING = {FAIL: 0.0, PASS: 1.0}
_WORST = 10
_UNEVEN = "the criteria were not labelled evenly, so only each one's own rate can be corrected"


class _Options(NamedTuple):
    scale: Scale
    epsilon: float
    seed: int
    width: float


def analyse(
    humans: Sequence[Label],
    verdicts: Sequence[Label] = (),
    scale: Scale = "nominal",
    epsilon: float = 0.2,
    seed: int = 0,
    width: float = 0.1,
) -> dict[str, Any]:
    """Agreement and corrected rates, as plain data. Every key is public, and docs/calibration.md lists it.

    An item is an (item, criterion) pair, and a rater's last label on it counts. Labels `by_model` are left out,
    and so are verdicts on a criterion that nobody labelled.
    """
    options, names = _Options(scale, epsilon, seed, width), dict.fromkeys(x.rater for x in verdicts)
    persons = [label for label in humans if not label.by_model]
    if labelled := {label.criterion for label in persons if label.value is not None}:
        verdicts = [label for label in verdicts if label.criterion in labelled]
    whole = _Study(persons, verdicts, options)
    split: dict[str, tuple[list[Label], list[Label]]] = {}
    for side, labels in enumerate((persons, verdicts)):
        for label in labels:
            if label.criterion:
                split.setdefault(label.criterion, ([], []))[side].append(label)
    parts = {name: _Study(*split[name], options) for name in sorted(split)}
    judges = {
        judge: whole.judge(judge)
        | {"criteria": {name: part.judge(judge) for name, part in parts.items() if judge in part.verdicts}}
        for judge in names
    }
    for judge in judges.values():
        if len(own := [one["standing"] for one in judge["criteria"].values() if one["n"]]) > 1:
            judge |= {"standing": lowest(own), "these_groups": None}
    among = whole.humans() | {
        "criteria": {name: part.humans() for name, part in parts.items() if part.labels}
    }
    by_model = len(humans) - len(persons)
    notes = [f"Labels made by a model are not human labels: {by_model} left out."] if by_model else []
    if any(judge["not_random"] for judge in judges.values()):
        notes.append(
            "Items not chosen at random count towards agreement; towards a rate, only if all are labelled."
        )
    if scale == "nominal" and len({x.value for x in persons if str(x.value).isdecimal()}) > 2:
        notes.append(
            "These numbers were taken for unordered classes, so a near miss counts as a full one. "
            "If they are scores, add --scale ordinal."
        )
    return {"scale": scale, "humans": among, "judges": judges, "model_labels": by_model, "notes": notes}


class _Study:
    """Labels and verdicts as arrays over the same items."""

    def __init__(self, humans: Sequence[Label], verdicts: Sequence[Label], options: _Options) -> None:
        self.scale, self.epsilon, self.seed, self.width = options
        both = [*humans, *verdicts]
        self.keys = sorted({(label.item, label.criterion) for label in both})
        place = {key: number for number, key in enumerate(self.keys)}
        named = {label.item: label.group for label in both if label.group}
        self.groups = codes(
            [f"group {named[item]}" if item in named else f"item {item}" for item, _ in self.keys]
        )
        self.classes = sorted({str(label.value) for label in both if label.value is not None} | set(_PASSING))
        self.numbers = {name: float(number) for number, name in enumerate(self.classes)}
        self.labels: dict[int, dict[str, Label]] = {}
        for label in humans:
            self.labels.setdefault(place[label.item, label.criterion], {})[label.rater] = label
        self.verdicts: dict[str, dict[int, Label]] = {}
        for label in verdicts:
            self.verdicts.setdefault(label.rater, {})[place[label.item, label.criterion]] = label
        given = [(item, x) for item, own in self.labels.items() for x in own.values() if x.value is not None]
        self.raters = sorted({label.rater for _, label in given})
        self.votes = Votes(
            np.array([item for item, _ in given], int),
            codes([label.rater for _, label in given]),
            np.array([self._number(label) for _, label in given]),
        )
        self.agreed = people.consensus(self.votes, len(self.keys), self.scale)
        self.voted = self._marked(self.votes.item)
        self.drawn = self.votes.only(np.array([label.chosen == "random" for _, label in given], bool))

    def humans(self) -> dict[str, Any]:
        shared = self.votes.only(self.votes.company() > 1)
        alpha = coefficient(
            lambda keep: people.alpha(shared.only(keep), self.scale), self.groups[shared.item], self.seed
        )
        return {
            "raters": len(self.raters),
            "items": len(np.unique(self.votes.item)),
            "labels": len(self.votes.item),
            "unsure": sum(map(len, self.labels.values())) - len(self.votes.item),
            "ties": int((self.voted & np.isnan(self.agreed)).sum()),
            "shared": len(np.unique(shared.item)),
            "fleiss_kappa": people.fleiss(self.votes) if self.scale == "nominal" else None,
            **agreement.laid_out({"alpha": alpha}),
        }

    def judge(self, name: str) -> dict[str, Any]:
        verdicts = self.verdicts.get(name, {})
        said = np.full(len(self.keys), np.nan)
        said[list(verdicts)] = [self._number(label) for label in verdicts.values()]
        judged = ~np.isnan(said)
        compared = judged & ~np.isnan(self.agreed)
        values = {self._name(value) for value in np.unique(np.append(said[judged], self.agreed[compared]))}
        binary = bool(values) and values <= set(_PASSING)
        human, count, groups = (
            self.agreed[compared],
            int(compared.sum()),
            len(np.unique(self.groups[compared])),
        )
        figures = self._agreement(human, said[compared], self.groups[compared], binary)
        is_few = groups < FEWEST <= count
        return {
            "standing": standing(figures, count, self.scale),
            "these_groups": self._these_groups(human, said[compared]) if is_few else None,
            "n": count,
            "groups": groups,
            "judged": int(judged.sum()),
            "unsure": len(verdicts) - int(judged.sum()),
            "ties": int((judged & self.voted & ~compared).sum()),
            "not_random": int((compared & ~self._marked(self.drawn.item)).sum()),
            **figures,
            "rate": self._rate(said, judged) if binary else None,
            "alt_test": people.alt_test(self.votes, said, self.raters, self.scale, self.epsilon),
            "worst": self._worst(said, compared),
        }

    def _these_groups(self, human: Array, judge: Array) -> dict[str, Any] | None:
        """For more items of the same groups. Only new groups bring the uncertainty that clustering adds."""
        figures, name = self._agreement(human, judge, np.arange(len(human)), False), yardstick(self.scale)
        if not (interval := figures["intervals"].get(name)):
            return None
        return {"value": figures[name], **interval, "standing": standing(figures, len(human), self.scale)}

    def _agreement(self, human: Array, judge: Array, groups: Array, binary: bool) -> dict[str, Any]:
        figures: agreement.Figures = dict.fromkeys(
            ("accuracy", "baseline", "kappa", "sensitivity", "specificity"), (None, None)
        )
        more: dict[str, Any] = {"confusion": None, "reliability": []}
        if self.scale != "interval":
            figures |= agreement.class_figures(human, judge, groups, self.scale == "ordinal", self.seed)
            more["confusion"] = agreement.confusion(human, judge, self._name)
        if binary:
            human, judge = human == self.numbers[PASS], judge == self.numbers[PASS]
            figures |= agreement.binary_figures(human, judge, groups)
            more["reliability"] = agreement.reliability(human, judge, groups, binary=True)
        elif self.scale != "nominal":
            figures |= agreement.score_figures(human, judge, groups, self.seed)
            more["reliability"] = agreement.reliability(human, judge, groups, set(human) <= {0, 1})
            more["mean_error"] = _mean(judge - human)
            more["mean_absolute_error"] = _mean(np.abs(judge - human))
        return agreement.laid_out(figures) | more

    def _rate(self, said: Array, judged: Array) -> dict[str, Any]:
        passing = self.numbers[PASS]
        raw = _mean(said[judged] == passing)
        if self.voted[judged].all():
            # Once people have answered on every item, it does not matter how each was chosen.
            agreed, judged = self.agreed, judged & ~np.isnan(self.agreed)
        else:
            agreed = people.consensus(self.drawn, len(self.keys), self.scale)
        judge, groups = said[judged] == passing, self.groups[judged]
        known, passed = ~np.isnan(agreed[judged]), agreed[judged] == passing
        human = np.where(known, passed, np.nan)
        even = _evenly(known, codes([criterion for _, criterion in self.keys])[judged])
        corrected, refusal = rates.corrected_rate(judge, human, groups) if even else (None, _UNEVEN)
        needed = rates.labels_needed(self.width, judge, human, groups) if corrected else None
        return {
            "judge": raw,
            "human": _mean(passed[known]),
            "labels": int(known.sum()),
            "corrected": corrected,
            "refusal": refusal,
            "labels_alone": rates.plain_rate(passed[known], groups[known]) if even and known.any() else None,
            "needed": {"width": self.width, "labels": needed},
        }

    def _worst(self, said: Array, compared: Array) -> list[dict[str, Any]]:
        """The widest gaps first, then those where most people stand against the judge."""
        items = np.flatnonzero(compared & (said != self.agreed))
        against = np.where(self.votes.value == said[self.votes.item], -1, 1)
        margin = np.bincount(self.votes.item, against, len(said))[items]
        gap = np.abs(said - self.agreed)[items] * (self.scale != "nominal")
        return [
            {
                "item": self.keys[item][0],
                "criterion": self.keys[item][1],
                "judge": self._name(said[item]),
                "human": self._name(self.agreed[item]),
                "votes": {rater: label.value for rater, label in self.labels[item].items()},
                "where": next(iter(self.labels[item].values())).where,
            }
            for item in items[np.lexsort((-margin, -gap))[:_WORST]].tolist()
        ]

    def _marked(self, items: Array) -> Array:
        return np.bincount(items, minlength=len(self.keys)) > 0

    def _number(self, label: Label) -> float:
        if label.value is None:
            return np.nan
        if self.scale == "nominal":
            return self.numbers[str(label.value)]
        number = _PASSING.get(label.value, np.nan) if isinstance(label.value, str) else float(label.value)
        if not abs(number) < 1e50:
            raise InputError(
                f"{label.where or label.item}: {label.value!r} is no number for the {self.scale} scale"
            )
        return number

    def _name(self, value: float) -> str | float:
        return self.classes[int(value)] if self.scale == "nominal" else float(value)


def _evenly(known: Array, criteria: Array) -> bool:
    """Whether a random sample could well have fallen on the criteria like this, by a chi-squared test at 1%."""
    criteria = codes(criteria)
    if not (known.any() and criteria.any()):
        return True
    expected = np.bincount(criteria) * known.mean()
    misfit = np.sum((np.bincount(criteria, known) - expected) ** 2 / expected)
    return bool(special.chdtrc(criteria.max(), misfit) > 0.01)


def _mean(values: Array) -> float | None:
    return float(values.mean()) if len(values) else None
