"""As a session begins, the phone agrees with the profile, and there is still something to do."""

from collections.abc import Iterator, Mapping
from typing import Any

from usersim.check.problems import Problem
from usersim.engine.bind import boot
from usersim.phone import apps
from usersim.record.events import Briefed, Observed
from usersim.record.log import Log
from usersim.spec.effects import Effect
from usersim.spec.patterns import Pattern
from usersim.spec.profile import Fact
from usersim.spec.setup import Boot
from usersim.spec.values import mentions, same, show, words


def problems(log: Log) -> Iterator[Problem]:
    for session in (told.session for told in log.of(Briefed)):
        scene, facts = log.case.sessions[session], log.case.facts(session)
        phone = boot(log.case, session)
        for place, pattern in enumerate(scene.expect if scene.wants_effect else ()):
            if any(map(pattern.matches, _states(log, session, pattern, phone))):
                yield Problem("already-done", f"the goal holds at the start: {pattern}", kind=str(place))
        # A task that has a contact put right begins with a wrong one.
        if not any("contact.changed" in pattern.effect for pattern in scene.expect):
            yield from contacts(phone, facts)
        for opened in log.effects("form.opened", session):
            for field in opened.effect.get("fields") or ():
                yield from _prefilled(field, facts)


def _states(log: Log, session: int, pattern: Pattern, phone: Boot) -> Iterator[Effect]:
    """How things stand at the start, as the effects that would have made them so."""
    commits = log.commits(session)
    if "setting.changed" in pattern.effect:
        screens = [seen for seen in log.of(Observed, session) if not commits or seen.step <= commits[0].step]
        for seen in screens:
            for element in seen.screen.elements:
                name, _, option = element.id.partition(":")
                if element.role == "toggle" or (element.role == "option" and element.checked):
                    data = {"name": name, "value": option or bool(element.checked)}
                    yield Effect(kind="setting.changed", app=seen.screen.app, data=data)
    installed = apps.installed(phone)
    for kind in pattern.effect if pattern.where else ():
        if kind.endswith((".added", ".changed")):
            used = {event.effect.app for event in commits if event.effect.kind == kind}
            for app in used or log.case.sessions[session].apps:
                if app in installed and installed[app].kind == "records":
                    yield from (Effect(kind=kind, app=app, data=row) for row in apps.catalogue(app, phone))


def contacts(phone: Boot, facts: Mapping[str, Fact]) -> Iterator[Problem]:
    records = [(words(show(row.get("name"))), row) for row in apps.catalogue("contacts", phone)]
    for key, fact in facts.items():
        person, _, field = key.rpartition("_")
        name = facts.get(person) or facts.get(f"{person}_name")
        if name and field in ("phone", "email"):
            wanted = words(name.text)
            saved = [row[field] for who, row in records if who == wanted and row.get(field)]
            if saved and not any(_agrees(text, fact) for text in saved):
                cause = f"the contact {name.text} has the {field} {saved[0]}, but `{key}` is {fact.text}"
                yield Problem(
                    "contradiction", f"{cause}; if that is out of date, say so with `was`", kind=key
                )


def _prefilled(field: Mapping[str, Any], facts: Mapping[str, Fact]) -> Iterator[Problem]:
    text, key = field.get("text"), field.get("fact", "")
    if text == show(True):  # a ticked box gives a fact away, and does not state it
        return
    # A field for the home address may well hold the work address.
    if text and key in facts and not any(_agrees(text, fact) for fact in (facts[key], *_personal(facts))):
        cause = f"the field `{field['field']}` is prefilled with {text!r}, but `{key}` is {facts[key].text}"
        yield Problem("contradiction", f"{cause}; if that is out of date, say so with `was`", kind=key)


def _personal(facts: Mapping[str, Fact]) -> list[Fact]:
    return [fact for fact in facts.values() if fact.personal]


def _agrees(text: Any, fact: Fact) -> bool:
    return any(
        same(text, value) or mentions(text, show(value))
        for value in (fact.value, fact.was)
        if value is not None
    )
