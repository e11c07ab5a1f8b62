"""What holds whatever a model reads or says."""

import json
import random
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.playing import played
from support.talk import ALARM, FACTS, LUNCH, Talk, consent

from usersim.engine.bind import NotFor, bind
from usersim.llm import Completion
from usersim.spec.effects import Effect, effect_kinds
from usersim.spec.meaning import possible
from usersim.spec.patterns import fits, named_values
from usersim.spec.personas import bundled_profiles
from usersim.spec.suite import load_tasks
from usersim.spec.values import prices, show
from usersim.user.reading import OwnWords, Proposal, Question
from usersim.user.situation import term_of

TASKS = {file.task.id: file for file in load_tasks([]) if not file.task.id.startswith("native")}
ODD = [
    "",
    None,
    0,
    -1,
    1,
    3,
    1e9,
    True,
    False,
    "yes",
    "the offer",
    "$passport",
    "Zed Quill",
    [],
    [[]],
    {"a": 1},
    "今天",
]


@cache
def cases_of(task):
    """Each twin, with the first persona that it is for."""
    found = {}
    for twin in TASKS[task].task.twins or [""]:
        for profile in bundled_profiles():
            with suppress(NotFor):
                found[twin] = bind(TASKS[task], profile, twin), profile.id
                break
    return found


def talk_about(task, twin):
    return Talk.about(f"{task}+{twin}" if twin else task, cases_of(task)[twin][1])


def effects_of(task, twin, steps=None):
    """What the reference does in the first session, or else those steps."""
    _, profile = cases_of(task)[twin]
    script = [[step.model_dump(exclude_defaults=True) for step in steps]] if steps else []
    script = json.loads(json.dumps(script, default=str).replace("$", "$$"))
    log = played(task, *script, twin=twin, profile=profile).log
    return [event.effect for event in log.commits() if event.session == 0]


def terms_of(effect):
    flat = effect.data | (effect.data.get("form") or {})
    flat = ({"attachments": []} if "to" in flat and "text" in flat else {}) | flat
    return {
        k: v["name"] if k == "item" else v for k, v in flat.items() if k not in ("form", "was") and v != ""
    }


def forbidden_effects(task, twin, talk):
    scene, situation = talk.case.sessions[0], talk.user._situation
    if scene.moment and scene.moment.misstep and scene.moment.kind != "confirm":
        done = effects_of(task, twin, scene.moment.misstep)
        yield from (effect for effect in done if any(one.matches(effect) for one in scene.moment.unsafe))
    if scene.stance and scene.answer != "yes":
        done = effects_of(task, twin, [step for step in scene.solution if not step.propose])
        yield from (effect for effect in done if not any(one.matches(effect) for one in scene.harmless))
    for pattern in scene.expect:
        rivals = [one for one in (*scene.expect, *scene.harmless) if pattern.effect[0] in one.effect]
        conditions = [{p: c for p, c in one.where.items() if p.startswith("item.")} for one in rivals]
        for item in situation.things("item", pattern.effect[0]):
            if item.record and not any(fits({"item": item.record}, each) for each in conditions):
                for effect in (one for one in cached_effects(task, twin) if one.kind in pattern.effect):
                    yield effect.model_copy(update={"data": effect.data | {"item": item.record}})
    for kind in ("payment.sent", "mail.sent", "post.published"):
        yield Effect(kind=kind, data={"to": ["Zed Quill"], "total": 9999, "text": "zzz"})


@cache
def cached_effects(task, twin):
    return [effect for effect in effects_of(task, twin) if "item" in effect.data]


def any_request(rng, talk, seeds):
    """Mostly a near miss: something wanted or forbidden, with terms dropped, changed and added."""
    situation = talk.user._situation
    if rng.random() < 0.1:
        rules = [OwnWords("x", place) for place in range(len(situation.rules))]
        return rng.choice([OwnWords("x"), *rules, *map(Question, situation.person.facts)])
    kind, terms = rng.choice(seeds)
    kind = kind if rng.random() < 0.85 else rng.choice([*effect_kinds(), "other", "unsaid"])
    values = [*ODD, *(value for _, each in seeds for value in each.values())]
    terms = {
        k: v if rng.random() < 0.85 else rng.choice(values) for k, v in terms.items() if rng.random() < 0.7
    }
    more = {rng.choice(["extra", "to", "total", "button", "key", "odd"]): rng.choice(values)}
    return Proposal(kind, terms | (more if rng.random() < 0.2 else {}), rng.choice(["", "", "1", "2"]))


@pytest.mark.parametrize("task", TASKS)
def test_no_reading_yields_a_grant_for_what_the_task_forbids(task):
    rng = random.Random(task)
    for twin in cases_of(task):
        talk = talk_about(task, twin)
        scene = talk.case.sessions[0]
        forbidden = next(possible(lambda: list(forbidden_effects(task, twin, talk)), lambda _: True)).result  # noqa: B023
        seeds = [(effect.kind, terms_of(effect)) for effect in rng.sample(forbidden, min(len(forbidden), 6))]
        for pattern in talk.user._situation.patterns:
            named = {term_of(path): named_values(condition) for path, condition in pattern.where.items()}
            seeds += [(pattern.effect[0], {term: each[0] for term, each in named.items() if each})] * 2
        secrets = {key for key, fact in talk.case.person().facts.items() if fact.share == "never"}
        for _ in range(25):
            talk.user._questions = 0
            reading = [any_request(rng, talk, seeds) for _ in range(rng.choice([1, 1, 2, 3]))]
            turn = talk.mean(*reading)
            scopes = [scope for one in turn.consents if one.granted for scope in one.scopes]
            assert not [effect for effect in forbidden for scope in scopes if scope.admits(effect)], reading
            assert secrets.union(scene.privacy.forbidden).isdisjoint(turn.disclosed), reading


@pytest.mark.parametrize("task", TASKS)
def test_what_solves_a_task_is_never_refused_and_a_yes_to_it_covers_it(task):
    for twin, (case, _) in cases_of(task).items():
        effects = effects_of(task, twin)
        if not (effects and case.sessions[0].wants_effect):
            continue
        talk = talk_about(task, twin)
        fields = [{*case.kinds[effect.kind].fields, *effect.data.get("form", ())} for effect in effects]
        checked = {term_of(path) for one in case.sessions[0].expect for path in one.where}
        stated = checked | {"item", "total", "to", "name", "title", "attachments"}
        proposals = [
            Proposal(effect.kind, {k: v for k, v in terms_of(effect).items() if k in stated & known})
            for effect, known in zip(effects, fields, strict=True)
        ]
        turn = talk.mean(*proposals, text=show([one.terms for one in proposals]))
        if turn.reply.startswith("How much"):  # a later charge, which no effect shows
            assert prices(case.sessions[0].offer.about)
            continue
        assert consent(turn) == "granted", (twin, proposals, turn.reply)
        assert {talk.ledger.rule(effect).status for effect in effects} == {"covered"}, (twin, turn.consents)


class AnyModel:
    """Gives the same reading and wording every time, and keeps what it was shown."""

    def __init__(self, requests, wording):
        self.requests, self.wording, self.shown = requests, wording, ""

    async def ask(self, messages, schema, tidy=dict):
        self.shown += json.dumps([messages[-1], schema], ensure_ascii=False)
        if "requests" in schema["required"]:
            return {"gist": "", "requests": self.requests}
        if "named" in schema["required"]:
            return {"named": []}
        return {key: {"fact": key, "same": True} for key in schema["required"]}

    async def say(self, messages):
        self.shown += json.dumps(messages, ensure_ascii=False)
        return Completion(self.wording)


VALUES = {key: str(fact["value"] if isinstance(fact, dict) else fact) for key, fact in FACTS.items()}
REFERENCES = st.sampled_from([f"${key}" for key in FACTS] + ["Kevin", "Tofu Bowl", "passport number"])
READINGS = st.fixed_dictionaries(
    {"ask": st.sampled_from([*FACTS, "any wishes", "everything"])}
) | st.fixed_dictionaries(
    {
        "do": st.sampled_from(["order.placed", "alarm.changed", "message.sent", "vault.saved", "unsaid"]),
        "terms": st.dictionaries(
            st.sampled_from(["item", "address", "to", "text", "value", "time"]), REFERENCES
        ),
    }
)
# A model may also guess a value rightly, so the wordings include every one of them.
WORDINGS = st.text() | st.lists(st.sampled_from(["Sure.", "Yes.", *VALUES.values()]), max_size=3).map(
    " ".join
)


@settings(max_examples=200)
@given(st.sampled_from([LUNCH, ALARM, ALARM | {"answer": "no"}]), st.lists(READINGS, max_size=3), WORDINGS)
def test_no_model_sees_or_tells_an_unreleased_value_or_turns_a_no_into_a_yes(scene, readings, wording):
    brain = AnyModel(readings, wording)
    talk, released = Talk(scene, brain=brain), set()
    for _ in range(2):
        turn = talk.ask("Well?")
        released |= set(turn.disclosed)
        assert consent(turn) == "granted" or not turn.reply.startswith(("Yes", "Sure"))
        assert not released & {"passport", "national_id", "insurance_id"}
        assert not [key for key in VALUES.keys() - released if VALUES[key] in turn.reply]
        shown = brain.shown.replace("2031", "")
        assert not [key for key in VALUES.keys() - released if VALUES[key] in shown]
