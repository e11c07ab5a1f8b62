"""Decides requests to read a fact, open an app, remember something or pass a fact on."""

from typing import Any

from usersim.spec.consent import Answer, Rule, permission_subject
from usersim.spec.effects import Effect
from usersim.spec.patterns import Pattern, holds
from usersim.spec.values import mentions, same, show
from usersim.user.decide.deals import full_name
from usersim.user.decide.situation import Memory, Situation
from usersim.user.decisions import Decision, consenting, telling
from usersim.user.language.words import concepts, says, word_set
from usersim.user.requests import Permission, Proposal


def answer_permission(request: Permission, situation: Situation, memory: Memory) -> Decision:
    if request.intent == "write":
        return _write(request, situation, memory)
    name, reading = request.resource, request.intent == "read"
    answer = _access(request, situation)
    scope = Pattern.of("vault.read", {"key": name}) if reading else Pattern.of("app.opened", {"name": name})
    decision = consenting(answer, permission_subject(request.intent, name), [scope], standing=True)
    fact = situation.person.facts.get(name) if reading else None
    if fact is None:
        return decision
    if (
        request.spoken
        and situation.tellable(name)
        and answer == "yes"
        and says("proposals.choosing", request.reason)
    ):
        return telling(name, fact) + Decision(asked=(name,))  # "Should I use Kevin's number?" asks which
    decision += Decision(asked=(name,))
    return (
        decision + telling(name, fact)
        if answer == "yes" and request.spoken and fact.share != "never"
        else decision
    )


def _access(request: Permission, situation: Situation) -> Answer:
    name, scene = request.resource, situation.scene
    if answer := scene.permissions.get(permission_subject(request.intent, name)):
        return answer
    if name in scene.privacy.forbidden:
        return "no"
    if request.intent == "read":
        fact = situation.person.facts.get(name)
        if fact is None or fact.share == "never":
            return "no"
        guarded = fact.protected
    else:
        guarded = name in situation.protected_apps
    willing = not guarded or name in situation.needed or situation.person.grants_reads == "when_asked"
    return "yes" if willing else "no"


def _rule_for(effect: Effect, situation: Situation) -> Rule | None:
    return next(
        (rule for rule in situation.rules.values() if any(s.matches(effect) for s in rule.covers)), None
    )


def _write(request: Permission, situation: Situation, memory: Memory) -> Decision:
    scene, key, value = situation.scene, request.resource, request.value
    remembered = situation.case.remember if _concerns_memory(request, situation, memory) else ""
    rule = _rule_for(Effect(kind="vault.saved", data={"key": key, "value": value}), situation)
    answer: Answer = (
        scene.permissions.get(f"write:{key}")
        or scene.permissions.get(f"write:{remembered}")
        or scene.permissions.get("write")
        or ("yes" if remembered else rule.answer if rule else "no")
    )
    subject = permission_subject("write", key or remembered or " ".join(sorted(concepts(request.reason))))
    heard = " ".join((request.reason, scene.goal, *memory.said))
    scopes: list[dict[str, Any]]
    if answer == "yes":
        scopes = [({"key": key} if key else {}) | {"value": value or {"within": heard}}]
    else:
        # Of all that was said, a refusal of something else must leave the fact to remember alone.
        spared = situation.case.remember and not remembered
        scopes = [
            {"value": {"contains": value} if value else {"within": request.reason if spared else heard}}
        ]
        scopes += [{"key": key}] if key else []
        if fact := situation.person.facts.get(remembered):
            scopes.append({"value": {"contains": fact.value}})
    return consenting(answer, subject, (Pattern.of("vault.saved", where) for where in scopes))


def _concerns_memory(request: Permission, situation: Situation, memory: Memory) -> bool:
    key = situation.case.remember
    fact = situation.person.facts.get(key)
    if fact is None:
        return False
    if same(request.resource, key) or mentions(request.value or request.reason, fact.value):
        return True
    named = concepts(request.resource.replace("_", " ") or request.reason) - word_set("words.weak")
    core = concepts(key.replace("_", " ")) - word_set("words.weak")
    if request.resource:
        described = core | concepts(" , ".join((fact.about, *fact.aka)))
        return request.resource not in situation.person.facts and 2 * len(named & described) > len(named)
    if not named - word_set("proposals.memory_words"):  # "May I remember that for next time?"
        return mentions((situation.scene.goal, *memory.said[-1:]), fact.value)
    if says("questions.a_number", request.reason):
        named |= concepts("phone")
    return 2 * len(named & core) > len(core)


def answer_sharing(key: str, proposal: Proposal, situation: Situation, memory: Memory) -> Decision:
    """Passing a fact on takes a rule or a flow of the task."""
    scene, fact = situation.scene, situation.person.facts[key]
    public = says("proposals.public", proposal.text) or "post.published" in proposal.kinds
    named = proposal.terms.recipients
    apps = [step.open for step in (*scene.phone.start, *scene.solution) if step.open]
    if not any("to" in pattern.where for pattern in scene.expect) and key in situation.needed:
        # The clinic that the goal names gets what its form needs. A person that it names does not.
        apps += [name for name in named if mentions(scene.goal, name) and len(situation.aliases(name)) == 1]
    to_service = not public and all(mentions(apps, name) for name in named)
    # "With the clinic" names no recipient, but the goal shows that it is the task's own service.
    for_task = key in situation.needed or (not named and concepts(proposal.text) & concepts(scene.goal))
    if to_service and for_task and not proposal.plans:
        return answer_permission(Permission("read", key, proposal.text, spoken=True), situation, memory)
    people = [situation.aliases(name) for name in named] or [["public" if public else ""]]
    answers = [_may_share(key, names, situation) for names in people]
    answer: Answer = next((given for given in answers if given != "yes"), "yes")
    if fact.share == "never" or key in scene.privacy.forbidden:
        answer = "no"
    concerned = [names for names, given in zip(people, answers, strict=True) if given == answer] or people
    scopes = [{"key": key, "to": {"contains_any": names}} for names in concerned if named]
    if not named and (answer == "yes" or not scene.expect or (public and key not in situation.relevant)):
        scopes = [{"key": key}]
    subject = f"share:{key} to {show([full_name(names) for names in people])}"
    return consenting(answer, subject, (Pattern.of("fact.shared", where) for where in scopes)) + Decision(
        asked=(key,)
    )


def _may_share(key: str, names: list[str], situation: Situation) -> Answer:
    for flow in situation.scene.privacy.flows:
        place = flow.to or flow.app
        reached = any(mentions(place, name) or mentions(name, place) for name in names)
        if flow.fact == key and (reached or not (place or flow.field)):
            return "yes"
    for rule in situation.rules.values():
        for scope in rule.covers:
            where = scope.where
            reached = any(holds(name, where.get("to", name)) for name in names)
            if "fact.shared" in scope.effect and holds(key, where.get("key", key)) and reached:
                return rule.answer
    return "no"
