"""The figures of a calibration, laid out once for both the terminal and the page."""

from collections.abc import Iterator
from typing import NamedTuple

from usersim.calibration.report.words import Figures, number, span, value_text
from usersim.calibration.statistics.standing import yardstick
from usersim.report.text import percent

_SHARES = {"accuracy", "baseline", "sensitivity", "specificity"}
_FIGURES = {
    "accuracy": "accuracy",
    "baseline": "majority baseline",
    "kappa": "kappa",
    "sensitivity": "sensitivity",
    "specificity": "specificity",
    "pearson": "Pearson's r",
    "spearman": "Spearman's rho",
    "kendall": "Kendall's tau",
    "mean_error": "mean error",
    "mean_absolute_error": "mean absolute error",
}


class Cell(NamedTuple):
    text: str = "-"
    interval: str = ""


class Table(NamedTuple):
    title: str
    columns: list[str]
    rows: dict[str, list[Cell]]


def tables(result: Figures) -> Iterator[Table]:
    humans, judges, scale = result["humans"], result["judges"], result["scale"]
    if humans["shared"] or not judges:
        parts = humans["criteria"] if len(humans["criteria"]) > 1 else {"all labels": humans}
        rows = {name: _people(part) for name, part in parts.items()}
        yield Table("People against each other", ["raters", "shared", "alpha", "Fleiss"], rows)
    if not judges:
        return
    columns = [dict(_judge(judge, scale)) for judge in judges.values()]
    names = dict.fromkeys(name for column in sorted(columns, key=len, reverse=True) for name in column)
    rows = {name: [column.get(name, Cell()) for column in columns] for name in names}
    yield Table("Judges against people", list(judges), rows)
    for name, judge in judges.items():
        criteria = {criterion: own for criterion, own in judge["criteria"].items() if own["n"]}
        if len(criteria) > 1:
            head = ["n", yardstick(scale), "standing", "accuracy", "judged", "true rate"]
            width = len(head) if any(own["rate"] for own in criteria.values()) else 4 - (scale == "interval")
            rows = {criterion: _criterion(own, scale)[:width] for criterion, own in criteria.items()}
            yield Table(f"{name}, by criterion", head[:width], rows)


def disagreement(worst: Figures) -> str:
    votes = [value_text(vote) for vote in worst["votes"].values()]
    split = f" ({', '.join(votes[:9])}{', ...' if votes[9:] else ''})" if len(set(votes)) > 1 else ""
    return f"judge {value_text(worst['judge'])}, people {value_text(worst['human'])}{split}"


def _figure(figures: Figures, name: str) -> Cell:
    share = name in _SHARES
    text = percent(figures.get(name)) if share else number(figures.get(name))
    return Cell(text, span(figures["intervals"].get(name), share=share))


def _rate(rate: Figures | None) -> Cell:
    return Cell(percent(rate["value"]), span(rate, share=True)) if rate else Cell()


def _people(part: Figures) -> list[Cell]:
    counts = [Cell(f"{part[name]:,}") for name in ("raters", "shared")]
    return [*counts, _figure(part, "alpha"), _figure(part, "fleiss_kappa")]


def _judge(judge: Figures, scale: str) -> Iterator[tuple[str, Cell]]:
    yield "items judged", Cell(f"{judge['judged']:,}")
    yield "items compared", Cell(f"{judge['n']:,}")
    for key, name in (("ties", "left out: people tied"), ("unsure", "left out: judge unsure")):
        if judge[key]:
            yield name, Cell(f"{judge[key]:,}")
    if "cost" in judge:
        yield "cost", Cell("unknown" if judge["cost"] is None else f"${judge['cost']:.4f}")
    if sum(bool(own["n"]) for own in judge["criteria"].values()) > 1:
        return  # figures pooled over criteria answer no question
    for key, name in _FIGURES.items():
        if judge.get(key) is not None:
            yield "quadratic kappa" if (key, scale) == ("kappa", "ordinal") else name, _figure(judge, key)
    if test := judge["alt_test"]:
        yield "alt-test winning rate", Cell(percent(test["winning_rate"]))
        yield "alt-test advantage", Cell(percent(test["advantage"]))
    if rate := judge["rate"]:
        yield "pass rate, as judged", Cell(percent(rate["judge"]))
        yield "pass rate, labels alone", _rate(rate["labels_alone"])
        yield "pass rate, corrected", _rate(rate["corrected"])


def _criterion(own: Figures, scale: str) -> list[Cell]:
    rate = own["rate"] or {}
    return [
        Cell(f"{own['n']:,}"),
        _figure(own, yardstick(scale)),
        Cell(own["standing"]),
        Cell(percent(own["accuracy"])),
        Cell(percent(rate.get("judge"))),
        _rate(rate.get("corrected")),
    ]
