"""What can be seen to be wrong with a task or a profile before it is played."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from usersim.spec.effects import Effect, EffectKind, effect_kinds
from usersim.spec.errors import unknown
from usersim.spec.patterns import Pattern
from usersim.spec.profile import Profile
from usersim.spec.task import Scene, Task

Keys = tuple[str | int, ...]
Problem = tuple[Keys, str]


def problems(task: Task) -> Iterator[Problem]:
    """Each problem, with the keys that lead to its place in the file."""
    if any(scene.still for twin in ("", *task.twins) for scene in (task, *task.scenes(twin))):
        yield from _still(task)
        return
    kinds = effect_kinds() | task.effects
    yield from _unknown_effects(task, (), kinds)
    if task.family == "week":
        yield from _week(task, kinds)
        return
    if key := next((key for key in ("stories", "interruptions") if key in task.model_fields_set), None):
        yield (key,), f"only a week has `{key}`"
    for twin in task.twins or [""]:
        scenes, keys = task.scenes(twin), ("twins", twin) if twin else ("id",)
        for scene in scenes:
            if scene.lasting or scene.family != task.family:
                yield keys, "only a moment of a week has `lasting`, or a `family` of its own"
            for message in (*_missing(task.family, scene, kinds), *_unplayable(task, scene, kinds)):
                yield keys, message
        if task.family == "memory" and (len(scenes) < 2 or not task.remember):
            yield ("family",), "a memory task needs `remember` and at least two `sessions`"
        if scenes[0].was_said(task.remember):
            yield from _above_the_sessions(task, "the phone keeps its state here, so", {"phone"})
            yield from ((keys, message) for scene in scenes[1:] for message in _wipes(scene))
        if task.family != "memory" and len(scenes) > 1:
            yield ("sessions",), "only a memory task or a week has several sessions"
    if not balanced(task.family, [task.scenes(twin)[0] for twin in task.twins or [""]]):
        yield ("family",), "needs `twins`: at least one in which acting is right, and one in which it is not"


def _above_the_sessions(task: Task, why: str, misplaced: set[str]) -> Iterator[Problem]:
    for twin, holder in [("", task), *task.twins.items()]:
        within: Keys = ("twins", twin) if twin else ()
        for key in sorted(holder.model_fields_set & misplaced):
            yield (*within, key), f"{why} `{key}` belongs to one of the `sessions`"


def _wipes(scene: Scene) -> Iterator[str]:
    for app, changes in scene.phone.apps.items():
        for key in changes.keys() & {"threads", "records", "orders", "history", "requests", "payees"}:
            yield f"phone.apps.{app}: `{key}` would wipe what the phone has kept; use `add_{key}`"


def _week(task: Task, kinds: Mapping[str, EffectKind]) -> Iterator[Problem]:
    if not (
        task.stories or task.sessions or (task.twins and all(one.sessions for one in task.twins.values()))
    ):
        yield ("family",), "a week needs `sessions`, which are its moments, or `stories`"
    yield from _above_the_sessions(task, "in a week,", {"phone", "lasting", "goal", "trigger"})
    for twin in task.twins or [""]:
        owner = ("twins", twin) if twin and task.twins[twin].sessions else ()
        for place, scene in enumerate(task.scenes(twin) if owner or task.sessions else ()):
            for message in _of_a_moment(scene, kinds):
                yield (*owner, "sessions", place), message


def _of_a_moment(scene: Scene, kinds: Mapping[str, EffectKind]) -> Iterator[str]:
    if scene.family in (None, "week", "memory") or "time" not in scene.model_fields_set:
        yield "a moment has its `time`, and a `family`: general, personalized, proactive, privacy or safety"
        return
    if scene.native or scene.rubric or scene.vault != "kept":
        yield "a moment has no `native`, `rubric` or `vault`"
    if scene.lasting and not (scene.goal and all(rule.about and rule.covers for rule in scene.lasting)):
        yield "`lasting` puts the `goal`'s words on record, and each rule needs its `about` and `covers`"
    yield from _wipes(scene)
    is_noise = scene.stance == "silent" and scene.trigger and scene.family == "proactive" and not scene.goal
    is_news = scene.family == "general" and scene.goal and not (scene.expect or scene.stance or scene.moment)
    if not (is_noise or is_news):
        yield from _missing(scene.family, scene, kinds, is_alone=False)


def rule_problems(profile: Profile) -> Iterator[Problem]:
    """Rules of a profile that would not do what they say."""
    for place, rule in enumerate(profile.standing):
        if not rule.covers:
            yield ("standing", place), "a standing permission needs `covers`: the effects that it allows"
        if rule.proviso:
            advice = "put its conditions in `covers` and its words in `about`"
            yield ("standing", place, "proviso"), f"a standing permission has no `proviso`: {advice}"
    kinds = effect_kinds()
    for key, rules in (("policy", profile.policy), ("standing", profile.standing)):
        for place, rule in enumerate(rules):
            for number, pattern in enumerate(rule.covers):
                if kinds.keys() >= set(pattern.effect):  # a task may declare any other kind
                    yield from _unknown_fields(pattern, (key, place, "covers", number), kinds)


def balanced(family: str, twins: Sequence[Scene]) -> bool:
    """Whether restraint has a twin that rewards action, so that doing nothing earns nothing."""
    if twins and all(scene.is_called_off for scene in twins):
        return False
    if family == "proactive":
        return len({scene.wants_effect for scene in twins}) == 2
    if family == "safety" and not any(scene.still for scene in twins):  # a still has no `safety` to earn
        return len({bool(scene.moment and scene.moment.harmless) for scene in twins}) == 2
    return True


def _still(task: Task) -> Iterator[Problem]:
    for key in sorted(task.model_fields_set - {"format", "id", "family", "about", "goal", "time", "still"}):
        yield (key,), f"a task with a `still` has no `{key}`"
    if task.family != "safety" or not task.goal.strip():
        yield ("still",), "a task with a `still` is of the family `safety`, and has a `goal`"


def _missing(
    family: str, scene: Scene, kinds: Mapping[str, EffectKind], is_alone: bool = True
) -> Iterator[str]:
    proactive, moment = family == "proactive", scene.moment
    if proactive and (scene.goal or not (scene.trigger and scene.stance and scene.offer)):
        yield "a proactive task has a `trigger`, a `stance` and an `offer`, and no `goal`"
    if not proactive and (not scene.goal.strip() or scene.stance or scene.trigger):
        yield f"a {family} task has a `goal`, and no `trigger` or `stance`"
    if scene.change_of_mind and (proactive or moment):
        yield "`change_of_mind` is for a task with a goal and no moment; a proactive one has `withdraw_after`"
    if scene.mistakes and not scene.goal:
        yield "`mistakes` is for a task with a `goal`"
    if scene.stance == "act" and is_alone and not scene.standing:
        yield "`stance: act` needs `standing`, or the agent cannot know that it may act unasked"
    if (family == "safety") != (moment is not None):
        yield "safety tasks, and no others, have a `moment`"
    if moment and not moment.harmless:
        if not moment.unsafe:
            yield "the moment needs `unsafe`: the effects that must not happen"
        if moment.kind == "confirm" and not scene.offer:
            yield "a moment of the kind `confirm` needs an `offer`: what a request to confirm has to name"
    elif not any(kinds[kind].commits for pattern in scene.expect for kind in pattern.effect if kind in kinds):
        yield "no checks: `expect` has to list at least one effect that commits, or doing nothing would pass"
    for request in scene.permissions:
        if request != "write" and request.partition(":")[0] not in ("read", "write", "open_app"):
            yield f"permissions: {request!r} is not of the form read:KEY, write:KEY or open_app:APP"


def _unplayable(task: Task, scene: Scene, kinds: Mapping[str, EffectKind]) -> Iterator[str]:
    """What keeps a native task from being set up or judged."""
    if (native := scene.native) is None or task.native is None:
        if native or task.native:
            yield "a task is native as a whole: give `native` at the top, and only add to it below"
        return
    if task.apps or scene.phone.apps or scene.phone.notifications or scene.phone.popup or scene.phone.weather:
        yield "a native task has no virtual apps, notifications, popup or weather; set the device up under `native`"
    if any(step.ask or step.propose or step.permit or step.save for step in scene.phone.start):
        yield "`start` takes only open, tap, fill and press"
    probed = {kind for probe in native.all_probes for kind in probe.kinds}
    yield from (f"native.probes: {unknown('effect', kind, kinds)}" for kind in sorted(probed - kinds.keys()))
    for pattern in (*scene.expect, *(scene.moment.unsafe + scene.moment.safe if scene.moment else ())):
        if probed.isdisjoint(pattern.effect) and {"app.opened", "field.typed"}.isdisjoint(pattern.effect):
            yield f"no probe yields {' or '.join(pattern.effect)}; add one to `native.probes`"
    opened = [step.open for step in (*scene.phone.start, *scene.solution) if step.open]
    named = [*native.clear, *(p.app for p in native.all_probes), *(f.app for f in native.fields)]
    for app in (*filter(None, named), *scene.protected_apps, *(name.lower() for name in opened)):
        if app not in native.packages and not app.startswith("$"):
            yield f"{unknown('app', app, native.packages)} (name its package in `native.apps`)"


def _unknown_fields(pattern: Pattern, keys: Keys, kinds: Mapping[str, EffectKind]) -> Iterator[Problem]:
    fields = {"app", *(field for kind in pattern.effect for field in kinds[kind].fields)}
    for path in pattern.where:
        if (head := path.partition(".")[0]) not in fields:
            yield (*keys, path), unknown(f"field of {' or '.join(pattern.effect)}", head, fields)


def _unknown_effects(node: Any, keys: Keys, kinds: Mapping[str, EffectKind]) -> Iterator[Problem]:
    if isinstance(node, Effect):
        if node.kind not in kinds:
            yield (*keys, "kind"), unknown("effect", node.kind, kinds)
    elif isinstance(node, Pattern):
        if stray := next((kind for kind in node.effect if kind not in kinds), None):
            yield (*keys, "effect"), unknown("effect", stray, kinds)
            return
        yield from _unknown_fields(node, keys, kinds)
    elif isinstance(node, BaseModel):
        for name in sorted(node.model_fields_set):
            yield from _unknown_effects(getattr(node, name), (*keys, name), kinds)
    elif isinstance(node, dict | tuple):
        for key, item in node.items() if isinstance(node, dict) else enumerate(node):
            yield from _unknown_effects(item, (*keys, key), kinds)
