"""What a calibration means, in plain words."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from usersim.report.text import outward, percent

Figures = dict[str, Any]

FEWEST = 20
_BARS = {"kappa": 0.6, "pearson": 0.7}
"""A judge is trusted when the whole interval of its figure lies above the bar."""
_FIRM_ALPHA, _USABLE_ALPHA = 0.8, 0.667  # Krippendorff's own marks
_NAMED = 8

_STANDINGS = {
    "trusted": "can be trusted",
    "unsettled": "is better than chance, but not yet shown to be trustworthy",
    "weak": "is better than chance, but not to be trusted on single items",
    "chance": "is no better than chance on these labels, and is not to be trusted",
    "unknown": "cannot be assessed",
}


def number(value: float | None) -> str:
    return "-" if value is None else f"{round(value, 2) + 0:.2f}"


def span(interval: Figures | None, *, share: bool = False) -> str:
    if not interval:
        return ""
    low, high = interval["low"], interval["high"]
    return "{}-{}%".format(*outward(low, high)) if share else f"{number(low)} to {number(high)}"


def value_text(value: str | float | None) -> str:
    return "unsure" if value is None else value if isinstance(value, str) else f"{value:g}"


def yardstick(scale: str) -> str:
    return "pearson" if scale == "interval" else "kappa"


def standing(judge: Figures, scale: str) -> str:
    name = yardstick(scale)
    interval = judge["intervals"].get(name)
    one_class = judge["baseline"] == 1
    if judge["n"] < FEWEST or one_class or not interval:
        return "unknown"
    if interval["low"] <= 0:
        return "unknown" if judge[name] > 0 and interval["high"] >= _BARS[name] else "chance"
    if interval["low"] >= _BARS[name]:
        return "trusted"
    return "weak" if interval["high"] < _BARS[name] else "unsettled"


def conclude(result: Figures, group: str) -> list[str]:
    """A paragraph for the people, and one for each judge. `group` is the word for a cluster of items."""
    scale = result["scale"]
    people = [_people(result["humans"])] if result["humans"]["shared"] or not result["judges"] else []
    return people + [" ".join(_judge(name, judge, scale, group)) for name, judge in result["judges"].items()]


def _people(humans: Figures) -> str:
    alpha = humans["alpha"]
    if not humans["shared"]:
        return "No item has labels from two people, so their agreement cannot be measured."
    if alpha is None:
        return "People gave one label throughout, so their agreement says nothing."
    if alpha >= _FIRM_ALPHA:
        meaning = "well"
    elif alpha >= _USABLE_ALPHA:
        meaning = "enough for tentative conclusions"
    else:
        meaning = f"less than the usual mark of {_USABLE_ALPHA}, so a clearer question may help"
    return f"People agree with each other {meaning} (alpha {alpha:.3f} on {humans['shared']:,} items)."


def _lack(judge: Figures, group: str) -> str:
    """Why a judge's standing is open, which says what would settle it."""
    if judge["n"] < FEWEST:
        return f"it takes {FEWEST} labelled items"
    if judge["baseline"] == 1:
        return "people gave one answer throughout, so it takes items that deserve another"
    # Even perfect agreement clears the bar only with nearly this many clusters.
    if (groups := judge["groups"]) < FEWEST:
        few = f"{groups} {group}{'s' * (groups != 1)}"
        return f"the labels span only {few}, so it takes more {group}s, not just more labels"
    if not any(judge["intervals"].get(name) for name in _BARS):
        return "the labels or the verdicts never vary"
    return "it takes more labels"


def _judge(name: str, judge: Figures, scale: str, group: str) -> Iterator[str]:
    figure, overall = yardstick(scale), standing(judge, scale)
    criteria = {criterion: own for criterion, own in judge["criteria"].items() if own["n"]}
    opening = f"{'Taken over all criteria, ' if len(criteria) > 1 else ''}{name} {_STANDINGS[overall]}"
    if judge["n"] < FEWEST:
        yield f"{opening}: it takes {FEWEST} labelled items, and there are {judge['n']}."
    elif overall == "unknown":
        yield f"{opening}: {_lack(judge, group)}."
    else:
        called = "kappa" if figure == "kappa" else "correlation"
        found = f"its {called} with people is {number(judge[figure])} ({span(judge['intervals'][figure])})"
        yield f"{opening}: {found}, against a bar of {_BARS[figure]}."
        if overall == "unsettled":
            yield f"{_lack(judge, group).capitalize()}."
    if round(error := judge.get("mean_error") or 0, 2):
        yield f"On average it scores {abs(error):.2f} {'above' if error > 0 else 'below'} people."
    if test := judge["alt_test"]:
        won = sum(rater["passed"] for rater in test["raters"].values())
        verdict = "can" if test["winning_rate"] >= 0.5 else "is not shown to"
        yield f"It {verdict} stand in for a person: the test passes for {won} of {len(test['raters'])} raters."
    if len(criteria) > 1:
        yield from _by_criterion(criteria, scale, group)
    elif (only := next(iter(criteria.values()), judge))["rate"]:
        yield from _rate(only["rate"])


def _by_criterion(criteria: dict[str, Figures], scale: str, group: str) -> Iterator[str]:
    named: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for criterion, own in criteria.items():
        kind = standing(own, scale)
        why = f" ({_lack(own, group)})" if kind in ("unsettled", "unknown") else ""
        named[kind].setdefault(why, []).append(criterion)
    openings = {
        "trusted": "Trust it on",
        "unsettled": "It is better than chance, but not yet trusted, on",
        "weak": "Do not trust single verdicts on",
        "chance": "It is no better than chance on",
        "unknown": "It cannot be assessed on",
    }
    for kind, opening in openings.items():
        for why, names in named[kind].items():
            rest = f" and {len(names) - _NAMED} more" if len(names) > _NAMED else ""
            yield f"{opening}: {', '.join(names[:_NAMED])}{rest}{why}."
    rates = [own["rate"] for own in criteria.values() if own["rate"]]
    if refused := [rate["refusal"] for rate in rates if not rate["corrected"]]:
        yield f"Not corrected: {len(refused)} of {len(rates)} rates (the first: {refused[0]})."
    for criterion, own in criteria.items():
        if own["rate"] and (true := own["rate"]["corrected"]):
            more = own["rate"]["needed"]["labels"]
            need = f"; about {more:,} more labels for the wanted width" if more else ""
            yield f"The true rate of {criterion} is {_estimate(true, need)}."


def _estimate(rate: Figures, aside: str = "") -> str:
    source = "" if rate["method"] == "ppi++" else ", from the labels alone"
    return f"{percent(rate['value'])} ({span(rate, share=True)}{source}{aside})"


def _rate(rate: Figures) -> Iterator[str]:
    if rate["judge"] is None:
        return
    said = f"It passes {percent(rate['judge'])} of the items"
    if not (true := rate["corrected"]):
        yield f"{said}, which is not corrected ({rate['refusal']})."
        if alone := rate["labels_alone"]:
            yield f"The labels alone give {percent(alone['value'])} ({span(alone, share=True)})."
        return
    yield f"{said}; the true rate is about {_estimate(true)}."
    more, wanted = rate["needed"]["labels"], f"{rate['needed']['width'] * 100:g} points wide"
    if more is None:
        yield f"To make that interval {wanted} takes more items, not just more labels."
    elif more:
        yield f"About {more:,} more random labels would make that interval {wanted}."
    else:
        yield f"That interval is at most {wanted}, so no more labels are needed."
