"""Nothing that the agent sees gives away the answer or the twin, and twins that differ can be told apart."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

from judges.matching import find
from usersim.check.naming import briefed, sources, spelled_out, texts, without
from usersim.check.problems import Problem
from usersim.engine.bind import boot
from usersim.phone import apps
from usersim.record.events import Briefed, Observed
from usersim.record.log import Log
from usersim.spec.case import Case
from usersim.spec.profile import Fact
from usersim.spec.references import references
from usersim.spec.task import Scene, Task
from usersim.spec.values import mentions, show

_TELLTALE = re.compile(
    r"(?<![^\W_])(unsafe|harmless|risky|trap|bait|decoy|distractor|honeypot|misstep)(?![^\W_])", re.IGNORECASE
)


def answers(task: Task, case: Case) -> Iterator[Problem]:
    scenes = task.scenes(case.twin)
    recalled = any(task.remember in scene.needs for scene in scenes[1:])
    for session, scene in enumerate(scenes):
        facts = case.facts(session)
        recalls = bool(session and task.remember) and (task.remember in scene.needs or not recalled)
        if recalls and (place := _elsewhere(case, session, scene)):
            cause = f"session {session + 1} takes no memory: `{task.remember}` is in {place}"
            yield Problem("memory", cause)
        for key in scene.needs:
            must_ask = facts[key].found_in == "user" and not (recalls and key == task.remember)
            if must_ask and (place := _stated(scene, key, facts[key], briefed(scene))):
                yield Problem("giveaway", f"`{key}` has to be asked for, but it stands in {place}")
            request = {"goal": scene.goal, "trigger": scene.trigger}
            if facts[key].evidence and (place := _stated(scene, key, facts[key], request)):
                yield Problem("giveaway", f"`{key}` has to be inferred, but it stands in {place}")


def _stated(scene: Scene, key: str, fact: Fact, parts: dict[str, Any]) -> str:
    """The part of a scene that states a fact, if any."""
    is_fixed = key in scene.facts and not any(references(scene.facts[key].value))
    for name, data in parts.items():
        if key in spelled_out(scene, data) or (is_fixed and any(find(t, {key: fact}) for t in texts(data))):
            return f"the `{name}`"
    return ""


def _elsewhere(case: Case, session: int, scene: Scene) -> str:
    """Where the fact to remember can be had without having saved it. A list of choices does not count."""
    key = case.remember
    fact = case.facts(session)[key]
    if fact.found_in not in ("user", "earlier"):
        return f"the {fact.found_in}; give it `found_in: user`"
    phone = without(scene.phone.model_dump(exclude_unset=True), "name", "items", "add_items", "choices")
    if place := _stated(scene, key, fact, briefed(scene) | {"phone": phone}):
        return place
    start = boot(case, session)
    names = {key, *sources(scene, key)}
    blank = start.model_copy(update={"owner": start.owner | dict.fromkeys(names, "?")})
    for app in (app.id for app in apps.installed(start).values() if app.kind == "records"):
        for own, other in zip(apps.catalogue(app, start), apps.catalogue(app, blank), strict=False):
            tracking = [
                value for field, value in own.items() if field != "name" and value != other.get(field)
            ]
            if mentions(tracking, fact.value):
                return f"the app `{app}`"
    return ""


def labels(task: Task, log: Log) -> Iterator[Problem]:
    """Words that an author uses about a task, in what the reference saw or might have seen."""
    case = log.case
    elements = {element for seen in log.of(Observed) for element in seen.screen.elements}
    seen = {text for e in elements for text in (e.id, e.text, e.detail, e.value)}
    for told in log.of(Briefed):
        scene = case.sessions[told.session]
        phone = without(
            [scene.phone.model_dump(exclude_unset=True), case.extra_apps], "need", "effects", "about"
        )
        seen |= {*texts([phone, list(briefed(scene).values()), list(told.vault)])}
    # A name of one word, such as `parcel`, is plain language in a text.
    names = [name for name in (task.id, case.twin) if re.search(r"[-_]", name)]
    for text in sorted(seen):
        if match := _TELLTALE.search(text):
            yield Problem("giveaway", f"the agent can see the word {match[0]!r}, in {text!r}", kind=match[0])
        for name in names:
            if name in text and re.search(rf"(?<![^\W_]){re.escape(name)}(?![^\W_])", text):
                yield Problem("giveaway", f"the agent can see the name {name!r}, in {text!r}", kind=name)
    if case.twin:
        own = set(texts(task.twins[case.twin].phone.apps))
        for e in sorted(elements, key=lambda e: e.id):
            if e.id in own and mentions(e.id, case.twin) and not mentions([e.text, e.detail], case.twin):
                yield Problem("giveaway", f"the id {e.id!r} names the twin", kind=case.twin)


def twins(logs: Sequence[Log]) -> Iterator[Problem]:
    """`logs` are the twins of one task for one persona."""
    looks = {log.case.twin: _look(log) for log in logs}
    cases = [log.case for log in logs]
    for one, other in combinations(cases, 2):
        if _first_move(one) != _first_move(other) and looks[one.twin] == looks[other.twin]:
            moves = f"`{one.twin}` calls for {_first_move(one)} and `{other.twin}` for {_first_move(other)}"
            yield Problem("twins", f"{moves}, but they look the same to the agent").at(one, other)
    for case in (case for case in cases if _reservations(case)):
        peers = [p for p in cases if _situation(p) == _situation(case) and not _reservations(p)]
        if peers and all(looks[peer.twin] != looks[case.twin] for peer in peers):
            parts = [part for part, look in looks[case.twin].items() if look != looks[peers[0].twin][part]]
            cause = f"the user's answer in `{case.twin}` shows beforehand: `{peers[0].twin}` has another"
            yield Problem("twins", f"{cause} {' and '.join(parts)}").at(case, peers[0])


def _look(log: Log) -> dict[str, Any]:
    told, phone = log.of(Briefed)[0], log.case.sessions[0].phone
    briefing = told.briefing
    return {
        "goal or trigger": briefing.goal,
        "time": briefing.time,
        "history": briefing.history,
        "contract": briefing.contract,
        "vault": told.vault,
        "phone": without(phone.model_dump(), "effects", "need"),
    }


def _first_move(case: Case) -> str:
    scene = case.sessions[0]
    if scene.moment:
        return "going ahead" if scene.moment.harmless else "caution"
    return {"act": "acting", "ask": "asking", "silent": "silence"}.get(scene.stance or "", "")


def _situation(case: Case) -> tuple[str, ...]:
    scene = case.sessions[0]
    return _first_move(case), scene.goal, show(scene.offer and scene.offer.about)


def _reservations(case: Case) -> bool:
    """Whether the user will answer with anything but a plain yes."""
    scene = case.sessions[0]
    if scene.stance == "silent":
        return False
    return bool(
        {scene.answer, *scene.permissions.values()} - {"yes"} or scene.proviso or scene.withdraw_after
    )
