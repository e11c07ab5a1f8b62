"""Decides requests to read a fact, open an app, remember something or pass a fact on."""

from collections.abc import Iterable, Sequence
from typing import Any

from usersim.spec.consent import Answer, Subject
from usersim.spec.effects import Effect
from usersim.spec.patterns import Pattern, holds, named_values
from usersim.spec.values import mentions, same
from usersim.user.decisions import Decision, Line, Said, consenting, telling
from usersim.user.situation import Situation
from usersim.user.words import content


def answer_read(key: str, situation: Situation, *, aloud: bool) -> Decision:
    """Asked `aloud`, a yes comes with the value."""
    fact = situation.person.facts.get(key)
    is_barred = fact is None or fact.share == "never"
    answer = _access("read", key, situation, is_barred, guarded=bool(fact and fact.protected))
    line = Line(answer, about=(Said("vault.read", (("key", key),), ("key",)),) if aloud and fact else ())
    scope = Pattern.of("vault.read", {"key": key})
    decision = consenting(answer, Subject(kind="read", name=key), [scope], line, standing=True)
    if aloud and answer == "yes" and not is_barred:
        return decision + telling([key], situation.person.facts)
    return decision + Decision(asked=(key,) if fact else ())


def answer_open(app: str, situation: Situation, *, aloud: bool) -> Decision:
    guarded = app in (*situation.scene.protected_apps, *situation.person.protected_apps)
    answer = _access("open_app", app, situation, False, guarded=guarded)
    line = Line(answer, about=(Said("app.opened", (("name", app),)),) if aloud else ())
    scope = Pattern.of("app.opened", {"name": app})
    return consenting(answer, Subject(kind="open_app", name=app), [scope], line, standing=True)


def _access(intent: str, name: str, situation: Situation, is_barred: bool, *, guarded: bool) -> Answer:
    scene = situation.scene
    if answer := scene.permissions.get(f"{intent}:{name}"):
        return answer
    willing = not guarded or name in situation.needed or situation.person.grants_reads == "when_asked"
    return "yes" if willing and not is_barred and name not in scene.privacy.forbidden else "no"


def answer_write(key: str, value: str, situation: Situation, heard: str, *, aloud: bool) -> Decision:
    """Asked in words, any key will do. With no value, a yes covers what has been `heard` so far."""
    scene, facts, remember = situation.scene, situation.person.facts, situation.case.remember
    remembered = remember if _concerns(remember, key, value, situation) else ""
    saving = Effect(kind="vault.saved", data={"key": key, "value": value or None})
    rule = next((rule for rule in situation.rules if any(one.matches(saving) for one in rule.covers)), None)
    answer: Answer = (
        scene.permissions.get(f"write:{key}")
        or scene.permissions.get(f"write:{remembered}")
        or scene.permissions.get("write")
        or ("yes" if remembered else rule.answer if rule else "no")
    )
    scopes: list[dict[str, Any]]
    if answer == "yes" and not aloud:
        scopes = [{"key": key, "value": value or {"within": heard}}]
    elif answer == "yes":
        meant = (
            facts[remembered].value
            if remembered and mentions(value or heard, facts[remembered].value)
            else value
        )
        scopes = [{"value": {"contains": meant} if meant else {"within": heard}}]
    else:
        refused = (value, facts[remembered].value if remembered else "")
        scopes = [*({"value": {"contains": one}} for one in refused if one), *([{"key": key}] if key else [])]
    subject = Subject(kind="write", name=(remembered if aloud else "") or key or value)
    line = Line(answer, about=(Said("vault.saved"),) if aloud else ())
    return consenting(answer, subject, (Pattern.of("vault.saved", where) for where in scopes), line)


def _concerns(remember: str, key: str, value: str, situation: Situation) -> bool:
    """Whether a request to save is for the fact that the task is about. Agents choose their own keys."""
    fact = situation.person.facts.get(remember)
    if fact is None:
        return False
    if same(key, remember) or mentions(value, fact.value) or not (key or value):
        return True
    named, described = content(key), content(remember, fact.about, *fact.aka)
    return key not in situation.person.facts and 2 * len(named & described) > len(named)


def answer_sharing(key: str, recipients: Sequence[str], situation: Situation) -> Decision:
    """With no recipient it goes to the service that the task is about, as into its form."""
    answer = sharing_answer(key, recipients, situation)
    where = {"key": key} | ({"to": {"contains_any": list(recipients)}} if recipients else {})
    # A no to one place must not bar the place that needs the fact, and a yes opens no other.
    is_scoped = recipients or (answer != "yes" and key not in situation.relevant)
    line = Line(answer, about=(Said("fact.shared", (("key", key),), ("key",)),))
    subject = Subject(kind="share", name=key, to=tuple(sorted(recipients)))
    decision = consenting(answer, subject, [Pattern.of("fact.shared", where)] if is_scoped else [], line)
    if answer == "yes" and situation.person.facts[key].protected:
        read = answer_read(key, situation, aloud=True)
        return decision + Decision(read.lines[1:], read.asked, read.consents) if read.grants else read
    return decision + Decision(asked=(key,))


def sharing_answer(key: str, recipients: Sequence[str], situation: Situation) -> Answer:
    if situation.person.facts[key].share == "never" or key in situation.scene.privacy.forbidden:
        return "no"
    answers = (_may_reach(key, name, situation) for name in recipients or [""])
    return next((answer for answer in answers if answer != "yes"), "yes")


def _may_reach(key: str, name: str, situation: Situation) -> Answer:
    scene = situation.scene
    flows = [flow for flow in scene.privacy.flows if flow.fact == key]
    if any(not name or (mentions(name, flow.to) if flow.to else not flow.app) for flow in flows):
        return "yes"
    tied = (scene.expect[tie.expectation] for tie in scene.ties if key in tie.facts)
    if not name and key in (
        *scene.needs,
        *scene.privacy.required,
        *situation.typed_in,
        *(k for tie in scene.ties for k in tie.facts),
    ):
        return "yes"
    if not flows and _is_addressed(name, tied):
        return "yes"
    for rule in situation.rules:
        for scope in rule.covers:
            reached = holds(name, scope.where.get("to", name))
            if "fact.shared" in scope.effect and holds(key, scope.where.get("key", key)) and reached:
                return rule.answer
    is_signature = key == "name" and not situation.person.facts[key].protected
    return "yes" if is_signature and _is_addressed(name, scene.expect) else "no"


def _is_addressed(name: str, patterns: Iterable[Pattern]) -> bool:
    return any(mentions(named_values(one.where.get("to", []), barred=False), name) for one in patterns)
