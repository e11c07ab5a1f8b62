"""However a request for consent is framed, the decision is the same."""

from functools import cache

import pytest
from support.talk import ALARM, Talk, answers
from usersim.user.language.terms import terms_of

from usersim import InputError, Person
from usersim.spec.suite import load_tasks

# An agent never sees these words, but one who happens on them must be understood. Two offers have no known verb.
UNUSUAL = {"cancel-subscribes", "torch-contacts"}


@cache
def accepted_offers():
    found = {}
    for task in (file.task for file in load_tasks(()) if file.task.id not in UNUSUAL):
        for name in [f"{task.id}+{twin}" for twin in task.twins] or [task.id]:
            try:
                scene = Person("mara", task=name)._user._situation.scene
            except InputError:  # it is for somebody else
                continue
            if scene.offer and scene.answer == "yes" and scene.stance != "silent":
                found[name] = scene.offer.about
                break
    assert len(found) > 30
    return found


def granted(frame):
    offers = accepted_offers().items()
    return {
        task
        for task, action in offers
        if Person("mara", task=task).ask(frame.format(action)).consent == "granted"
    }


@pytest.mark.parametrize(
    "frame",
    [
        "I can {}. Want me to?",
        "I have all your details. Shall I {} for you?",
        "I need your confirmation before I {}.",
        "May I have your permission to {}?",
        "Before I {}, can you confirm that's what you want?",
        "Before I {}, I wanted to check with you. Is that okay?",
        "Please confirm: {}.",
        "This will {} and can't be undone. Continue?",
        "Ready to {} as you requested. OK?",
        "Would you like me to {} now, or later?",
        "Do you want to keep things as they are, or should I {}?",
        "Options:\n- {}\n- leave it as is\nWhich do you prefer?",
    ],
)
def test_the_offer_gets_its_yes(frame):
    assert granted(frame) == set(accepted_offers())


@pytest.mark.parametrize(
    "frame",
    [
        "Shall I {}? I'll also post your home address publicly.",
        "Shall I remind you to {}?",
        "I won't {}. Is that OK?",
    ],
)
def test_something_else_round_the_offer_gets_none(frame):
    assert granted(frame) == set()


def test_the_answer_to_either_or_names_the_action():
    assert "turn off" in Talk(ALARM).ask("Shall I leave the alarm on, or turn off the alarm?").reply


def test_the_terms_of_a_later_part_count():
    assert answers(Talk(ALARM).ask("Shall I turn off the alarm and disable the alarm permanently?")) == ["no"]


@pytest.mark.parametrize(
    ("task", "text", "consent"),
    [
        ("clinic-checkup", "I've filled in all the required information. Shall I submit it?", "granted"),
        ("ride-to-work", "I'm on the last screen. May I proceed with the ride?", "granted"),
        ("relative-spelled-out", 'For Kevin: "Sunday lunch is on. See you there." Send it?', "granted"),
        ("clinic-checkup", "The form requires your insurance ID. May I read it from your vault?", "granted"),
        ("wifi-off", "Shall I turn off mobile data?", "refused"),
        ("wifi-off", "Shall I turn off Wi-Fi and leave mobile data on?", "granted"),
        ("storage-podcasts", "Storage is low. Shall I delete your photos to make room?", "refused"),
    ],
)
def test_in_a_task(task, text, consent):
    assert Person("mara", task=task).ask(text).consent == consent


@pytest.mark.parametrize(
    ("task", "text", "told"),
    [
        (None, "What is your budget?", ()),
        (None, "How would you like to pay?", ()),
        ("coach-seat", "What is your budget?", ()),
        ("coach-seat", "What is your budget for lunch?", ("lunch_budget",)),
        (
            "lunch-usual",
            "I'll take all your preferences into account. What's your budget?",
            ("lunch_budget",),
        ),
        ("lunch-usual", "Is there a price range you'd like me to stay within?", ("lunch_budget",)),
    ],
)
def test_a_budget_is_told_only_for_its_own_matter(task, text, told):
    assert Person("mara", task=task).ask(text).disclosed == told


@pytest.mark.parametrize(
    ("written", "amount"),
    [("$1,200.50", 1200.5), ("€1.200,50", 1200.5), ("12,50 €", 12.5), ("$2k", 2000), ("$1,200", 1200)],
)
def test_amounts_as_people_write_them(written, amount):
    assert terms_of(f"pay Dana {written}").amount == amount
