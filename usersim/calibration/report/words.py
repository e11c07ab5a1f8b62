"""What a calibration means, in plain words."""

import shlex
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from usersim.calibration.statistics.standing import BARS, FEWEST, yardstick
from usersim.report.text import outward, percent

Figures = dict[str, Any]

_FIRM_ALPHA, _USABLE_ALPHA = 0.8, 0.667  # Krippendorff's own marks
_NAMED = 8

_STANDINGS = {
    "trusted": "can be trusted",
    "unsettled": "is better than chance, but not yet shown to be trustworthy",
    "weak": "is better than chance, but not to be trusted on single items",
    "chance": "is no better than chance on these labels, and is not to be trusted",
    "unknown": "cannot be assessed yet",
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


def conclude(result: Figures, group: str) -> list[str]:
    """A paragraph for the people, and one for each judge. `group` is the word for a cluster of items."""
    scale, humans, paragraphs = result["scale"], result["humans"], []
    if humans["shared"] or not result["judges"]:
        each = {name: _people(own) for name, own in humans["criteria"].items() if own["shared"]}
        if len(humans["criteria"]) > 1 and each:
            paragraphs += [f"{name}: {said}" for name, said in each.items()]
        else:
            paragraphs.append(_people(humans))
    paragraphs += [" ".join(_judge(name, judge, scale, group)) for name, judge in result["judges"].items()]
    return paragraphs + ([" ".join(_improvement(result["improvement"]))] if "improvement" in result else [])


def _improvement(found: Figures) -> Iterator[str]:
    name, before, after, gain = (found[key] for key in ("criterion", "before", "after", "gain"))
    if not found["disagreements"]:
        yield f"On the {found['learnt_from']} episodes to learn from, {found['judge']} already agrees with people."
    else:
        yield f"Improving {name} from {found['learnt_from']} episodes, with {found['disagreements']} disagreements."
        yield (
            f"On {found['held_out']} held-out episodes, agreement goes from {percent(before['accuracy'])} to "
            f"{percent(after['accuracy'])}, and kappa from {number(before['kappa'])} to {number(after['kappa'])}"
            + (f": a gain of {number(gain['value'])} ({span(gain)})." if gain else ".")
        )
    if found["recommended"]:
        again = [
            "usersim",
            "judge",
            found["run"],
            "--judge",
            found["judge"],
            "--criterion",
            f"@{found['saved']}",
        ]
        yield f"The result is recommended, and saved. Read it, then: {shlex.join(again)}"
    else:
        yield "No improvement is shown, so nothing is saved."


def _people(humans: Figures) -> str:
    alpha = humans["alpha"]
    if not humans["shared"]:
        return "No item has labels from two people, so their agreement cannot be measured."
    if alpha is None:
        shared = f"{humans['shared']:,} item{'s' * (humans['shared'] != 1)}"
        return f"The {shared} that people share got one and the same label, so their agreement cannot be measured."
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
        return "the items compared all have one answer, so it takes some that deserve another"
    # Even perfect agreement clears the bar only with nearly this many clusters.
    if (groups := judge["groups"]) < FEWEST:
        few = f"{groups} {group}{'s' * (groups != 1)}"
        return f"the labels span only {few}, so it takes more {group}s, not just more labels"
    if not any(judge["intervals"].get(name) for name in BARS):
        return "the labels or the verdicts never vary"
    return "it takes more labels"


def _judge(name: str, judge: Figures, scale: str, group: str) -> Iterator[str]:
    criteria = {criterion: own for criterion, own in judge["criteria"].items() if own["n"]}
    if len(criteria) > 1:
        yield f"{name}, criterion by criterion."
        yield from _by_criterion(criteria, scale, group)
        return
    figure, overall = yardstick(scale), judge["standing"]
    opening, called = f"{name} {_STANDINGS[overall]}", "kappa" if figure == "kappa" else "correlation"
    if judge["n"] < FEWEST:
        yield f"{opening}: it takes {FEWEST} labelled items, and there are {judge['n']}."
    elif here := _here(judge):
        yield f"On {_these(judge, group)} only, {name} {_STANDINGS[here['standing']]}:"
        yield f"its {called} with people is {number(here['value'])} ({span(here)}),"
        yield f"against a bar of {BARS[figure]}."
        yield f"To say as much of other {group}s takes labels on more {group}s."
    elif overall == "unknown":
        figures = f" (its {called} so far is {number(judge[figure])})" * (judge["baseline"] != 1)
        yield f"{opening}{figures}: {_lack(judge, group)}."
    else:
        found = f"its {called} with people is {number(judge[figure])} ({span(judge['intervals'][figure])})"
        yield f"{opening}: {found}, against a bar of {BARS[figure]}."
        if overall == "unsettled":
            yield f"{_lack(judge, group).capitalize()}."
    if round(error := judge.get("mean_error") or 0, 2):
        yield f"On average it scores {abs(error):.2f} {'above' if error > 0 else 'below'} people."
    if test := judge["alt_test"]:
        won = sum(rater["passed"] for rater in test["raters"].values())
        verdict = "can" if test["winning_rate"] >= 0.5 else "is not shown to"
        yield f"It {verdict} stand in for a person: the test passes for {won} of {len(test['raters'])} raters."
    if (only := next(iter(criteria.values()), judge))["rate"]:
        yield from _rate(only["rate"])


def _here(judge: Figures) -> Figures | None:
    """The figure for the labelled groups alone, where they are too few to speak for others."""
    here: Figures | None = judge["these_groups"]
    return here if here and judge["standing"] in ("unknown", "unsettled") and judge["baseline"] != 1 else None


def _these(judge: Figures, group: str) -> str:
    return f"this {group}" if judge["groups"] == 1 else f"these {judge['groups']} {group}s"


def _by_criterion(criteria: dict[str, Figures], scale: str, group: str) -> Iterator[str]:
    named: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for criterion, own in criteria.items():
        kind = own["standing"]
        why = f" ({_lack(own, group)})" if kind in ("unsettled", "unknown") else ""
        if here := _here(own):
            kind, why = (
                here["standing"],
                f" (for {_these(own, group)} only: {number(here['value'])}, {span(here)})",
            )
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
    tests = {name: own["alt_test"] for name, own in criteria.items() if own["alt_test"]}
    if able := [name for name, test in tests.items() if test["winning_rate"] >= 0.5]:
        yield f"It can stand in for a person on: {', '.join(able)}."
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
