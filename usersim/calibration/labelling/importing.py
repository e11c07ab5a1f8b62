"""Stores a filled sheet in its run. Of the sheet, only the item, criterion, label, rater and note are believed."""

import os
import re
from typing import cast

from usersim.calibration.criteria import scored_criteria
from usersim.calibration.files.columns import UNNAMED, Named
from usersim.calibration.files.reading import Sheet, read_labels
from usersim.calibration.labelling.queue import LabelQueue
from usersim.calibration.labelling.store import Answer, Rating
from usersim.calibration.labels import FAIL, PASS, Label, counted, some
from usersim.spec.errors import InputError, unknown

_TO_READ = re.compile(r"not read as labels: ('(facts|history|transcript)( \d+)?'(, )?)+$")
_MAIN = ("success", "proactive", "memory", "safety", "mobileworld_score", "benchmark_score")
"""An episode has one of these, which a label with no criterion is taken to be about."""


def import_sheet(
    queue: LabelQueue, path: str | os.PathLike[str], *, model_rater: bool = False, named: Named = UNNAMED
) -> Sheet:
    """Adds what is new or changed, and gives what a reader should know. A sheet with an error adds nothing."""
    sheet = read_labels(
        path,
        criteria=[
            *scored_criteria(),
            *_by_metric(),
            *queue.own.criteria,
            *queue.folder.header.settings.criteria,
        ],
        named=named,
    )
    # The columns that a sheet has for the rater to read are no cause for remark.
    problems = [problem for problem in sheet.problems if not _TO_READ.search(problem)]
    given, strays = _ratings(queue, sheet, model_rater)
    if strays:
        message = (
            f"{counted(len(strays), 'label')} on no present episode of {queue.folder.path}: {some(strays)}"
        )
        if not given:
            raise InputError(message)
        problems.append(message)
    held = {rating.key: rating for rating in queue.store.ratings()}
    if replaced := [
        where for where, r in given if r.key in held and held[r.key].value not in (None, r.value)
    ]:
        problems.append(
            f"{counted(len(replaced), 'label')} replacing an earlier answer under the same name: "
            f"{some(replaced)}. Another rater needs another name, in the column `rater`"
        )
    models = {rating.rater for rating in held.values() if rating.by_model}
    if not model_rater and (known := sorted(models & {rating.rater for _, rating in given})):
        problems.append(f"Stored earlier as a model, and still counted as one: {some(known)}")
    if not all(label.criterion for label in sheet.labels):
        mains = [name for name in _MAIN if any(rating.criterion == name for _, rating in given)]
        problems.append(f"A label with no criterion is about the episode's main one: {', '.join(mains)}")
    queue.store.add(r for _, r in given if r.key not in held or _said(held[r.key]) != _said(r))
    return sheet._replace(problems=problems)


def _ratings(
    queue: LabelQueue, sheet: Sheet, model_rater: bool
) -> tuple[list[tuple[str, Rating]], list[str]]:
    """The sheet's labels as ratings, each with its place; and those that are about no episode."""
    episodes = {
        name: episode for episode in queue.plan for name in (episode.casefold(), queue.item_id(episode))
    }
    raters = {name: queue.rater(name) for name in {label.rater for label in sheet.labels}}
    chosen, given, strays = queue.chosen(), [], []
    for label in sheet.labels:
        if label.value not in (PASS, FAIL, None):
            raise InputError(f"{label.where}: {label.value!r} is not yes, no or unsure")
        episode = episodes.get(label.item.casefold())
        if not episode or not (digest := queue.store.digest(episode)):
            strays.append(f"{label.item!r} ({label.where})")
            continue
        criterion, known = _criterion(queue, episode, label), raters[label.rater]
        rating = Rating(
            episode=episode,
            digest=digest,
            criterion=criterion,
            value=cast(Answer, label.value),
            rater=known.name if known else label.rater,
            by_model=model_rater or label.by_model or bool(known and known.by_model),
            chosen=chosen.get((episode, criterion), "picked"),
            note=label.note,
        )
        given.append((label.where, rating))
    return given, strays


def _by_metric() -> dict[str, str]:
    """The criteria that a metric's name may stand for. Not so `leaks`, where a "yes" may mean either."""
    return {scored.metric: name for name, scored in scored_criteria().items() if not scored.absent}


def _said(rating: Rating) -> tuple[Answer, str, bool]:
    return rating.value, rating.note, rating.by_model


def _criterion(queue: LabelQueue, episode: str, label: Label) -> str:
    asked = queue.questions(episode)
    names = {name.casefold(): q.criterion for q in asked for name in (q.name, q.criterion)}
    names |= {metric: name for metric, name in _by_metric().items() if name in names}
    wanted = label.criterion.casefold() or next((name for name in _MAIN if name in names), "")
    if wanted not in names:
        cause = f"for this item, {unknown('criterion', wanted, [q.name for q in asked])}"
        raise InputError(f"{label.where}: {queue.own.others.get(label.criterion, cause)}")
    return names[wanted]
