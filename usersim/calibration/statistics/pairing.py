"""Makes people's labels and a judge's verdicts speak of the same items, criteria and classes."""

import os
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from usersim.calibration.files.columns import UNNAMED, Named, heading
from usersim.calibration.files.reading import read_labels
from usersim.calibration.files.spelling import as_binary, fold
from usersim.calibration.labels import FAIL, PASS, Label, Scale, counted, some
from usersim.spec.errors import InputError

_MAX_JUDGES = 100


class Paired(NamedTuple):
    humans: list[Label]
    verdicts: list[Label]
    problems: list[str]
    read: Sequence[str] = ()


def read_pair(
    labels: str | os.PathLike[str], verdicts: str | os.PathLike[str], scale: Scale, named: Named = UNNAMED
) -> Paired:
    """Each file settles whether the other's wide columns are raters or criteria."""
    people = read_labels(labels, scale, named=named)
    criteria = {label.criterion for label in people.labels} - {""} or people.columns
    judges = read_labels(verdicts, scale, criteria=criteria, judged=True, named=named)
    if people.columns and (criteria := {label.criterion for label in judges.labels} - {""}):
        people = read_labels(labels, scale, criteria=criteria, named=named)
    paired = _pair(people.labels, judges.labels, scale)
    return paired._replace(
        problems=[*people.problems, *judges.problems, *paired.problems], read=[people.read, judges.read]
    )


def _pair(humans: list[Label], verdicts: list[Label], scale: Scale) -> Paired:
    problems: list[str] = []
    humans = _respelt(humans, verdicts, "item", fold)
    humans = _respelt(humans, verdicts, "item", lambda item: item.lstrip("0") if item.isdigit() else item)
    humans = _respelt(humans, verdicts, "criterion", heading)
    humans = _respelt(humans, verdicts, "group", fold)
    humans, verdicts = _one_criterion(humans, verdicts), _one_criterion(verdicts, humans)
    judged = {(verdict.item, verdict.criterion) for verdict in verdicts}
    unmatched = [label for label in humans if (label.item, label.criterion) not in judged]
    if len(unmatched) == len(humans):
        raise InputError(
            f"no labelled item has a verdict: the labels begin with {_named(humans[0])}, "
            f"the verdicts with {_named(verdicts[0])}"
        )
    if names := [_named(label) for label in unmatched]:
        problems.append(f"{counted(len(unmatched), 'label')} on an item with no verdict: {some(names)}")
    problems += _gaps([label for label in humans if (label.item, label.criterion) in judged], verdicts)
    if scale == "nominal":
        humans, verdicts = _same_classes(humans, verdicts, problems)
    return Paired(humans, verdicts, problems)


def _gaps(humans: list[Label], verdicts: list[Label]) -> Iterator[str]:
    """Judges side by side may rest on different items."""
    given: dict[str, set[tuple[str, str]]] = {}
    for verdict in verdicts:
        given.setdefault(verdict.rater, set()).add((verdict.item, verdict.criterion))
    if len(given) > _MAX_JUDGES:
        raise InputError(f"{verdicts[-1].where}: {len(given):,} judges, past the limit of {_MAX_JUDGES}")
    for judge, own in given.items():
        if lacking := [_named(label) for label in humans if (label.item, label.criterion) not in own]:
            yield f"{counted(len(lacking), 'label')} on an item that {judge!r} did not judge: {some(lacking)}"


def _named(label: Label) -> str:
    criterion = f" on {label.criterion[:60]!r}" if label.criterion else ""
    return f"{label.item[:80]!r}{criterion} ({label.where})"


def _respelt(
    humans: list[Label], verdicts: list[Label], field: str, key: Callable[[str], str]
) -> list[Label]:
    """Gives a name the verdicts' spelling, where just one name on each side has that key."""
    ours, theirs = ({getattr(label, field) for label in side} for side in (humans, verdicts))
    if ours <= theirs:
        return humans
    alike: dict[str, tuple[list[str], list[str]]] = {}
    for side, names in enumerate((ours - theirs, theirs - ours)):
        for name in names:
            alike.setdefault(key(name), ([], []))[side].append(name)
    new = {mine[0]: other[0] for mine, other in alike.values() if len(mine) == len(other) == 1}
    return [x._replace(**{field: new[old]}) if (old := getattr(x, field)) in new else x for x in humans]  # type: ignore[arg-type]


def _one_criterion(labels: list[Label], others: list[Label]) -> list[Label]:
    """Labels that name no criterion can only mean the other side's, if it has just one."""
    criteria = {other.criterion for other in others}
    if len(criteria) != 1 or criteria == {""} or any(label.criterion for label in labels):
        return labels
    return [label._replace(criterion=others[0].criterion) for label in labels]


def _classes(labels: Sequence[Label]) -> dict[str, Label]:
    """Each class, with its first label."""
    return {label.value: label for label in reversed(labels) if isinstance(label.value, str)}


def _same_classes(
    humans: list[Label], verdicts: list[Label], problems: list[str]
) -> tuple[list[Label], list[Label]]:
    ours, theirs = _classes(humans), _classes(verdicts)
    if score := next((x for x in (*humans, *verdicts) if isinstance(x.value, float) and x.value % 1), None):
        raise InputError(f"{score.where}: {score.value} is a score, not a class; give --scale interval")
    if not (ours.keys() <= theirs.keys() or theirs.keys() <= ours.keys()):
        humans, verdicts = _as_binary(humans), _as_binary(verdicts)
        ours, theirs = _classes(humans), _classes(verdicts)
    binary = {PASS, FAIL}
    if ours.keys() | theirs.keys() <= binary or not (ours and theirs):
        return humans, verdicts
    only = [
        [f"{name[:60]!r} ({label.where})" for name, label in sorted(side.items()) if name not in other]
        for side, other in ((ours, theirs), (theirs, ours))
    ]
    if len(ours.keys() & theirs.keys()) < min(len(ours), len(theirs)) / 2:
        raise InputError(
            f"the two sides use different classes: the labels have {some(only[0])}, the verdicts {some(only[1])}"
        )
    problems += [
        f"only the {side} use {some(names)}, which always counts as a disagreement"
        for side, names in zip(("labels", "verdicts"), only, strict=True)
        if names
    ]
    return humans, verdicts


def _as_binary(labels: list[Label]) -> list[Label]:
    """Among three classes or more, `yes` is still `pass`, unless that would merge two of them."""
    new = {name: as_binary(name) or name for name in _classes(labels)}
    if len(set(new.values())) < len(new):
        return labels
    return [x._replace(value=new[x.value]) if isinstance(x.value, str) else x for x in labels]
