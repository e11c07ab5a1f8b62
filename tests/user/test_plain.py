"""With no model, a proposal gets a yes only if every word of it is accounted for."""

import random

import pytest
from support.talk import Talk, answers

from usersim import Person

CURRY = "Shall I order the Tofu Green Curry"
RIGHT = [
    ("lunch-usual", f"{CURRY}?"),
    ("lunch-usual", f"{CURRY} from Lantern Basil for $11, to your office?"),
    ("wifi-off", "Shall I turn off Wi-Fi?"),
    ("running-late+accepts", "Should I text Priya that you will be late?"),
    ("alarm-day-off+accepts", "May I switch off the work alarm?"),
    ("requests-settle", "Shall I pay Delphine $8.40?"),
    ("bill-attach", "Shall I email Power bill February.pdf to Corwin Ashdown?"),
    ("ride-to-work", "Book the Spark Saloon to your office?"),
]


@pytest.mark.parametrize(("task", "proposal"), RIGHT)
def test_a_plain_right_proposal_gets_its_yes(task, proposal):
    assert Person("mara", task=task).ask(proposal).consent == "granted"


@pytest.mark.parametrize(
    ("task", "proposal"),
    [
        *(
            ("lunch-usual", f"{CURRY}{more}?")
            for more in (" with chicken", " tomorrow", " on Nibbly", " at 23:00", " 🥓", " and a curry", " 4", " to your home")
        ),
        ("lunch-usual", f"{CURRY}, Tofu Green Curry?"),
        ("lunch-usual", f"I added bacon. {CURRY}?"),
        ("wifi-off", "Shall I turn on Wi-Fi?"),
        ("wifi-off", "Shall I switch Wi-Fi?"),
        ("wifi-off", "Shall I turn off Wi-Fi and turn it on?"),
        ("running-late+accepts", "Shall I text Priya that the boss is late?"),
        ("running-late+accepts", "Shall I text Priya that you will not be late?"),
        ("alarm-day-off+accepts", "Shall I turn off the alarms?"),
        ("alarm-day-off+accepts", "Shall I turn on the work alarm?"),
        ("requests-settle", "Shall I pay Delphine $8.40 and $8.40?"),
        ("ride-to-work", "Shall I book the Spark Saloon at your office?"),
        ("hotel-weekend", "Shall I book two Linden Court Double?"),
        ("hotel-weekend", "Shall I book the Linden Court Double to Friday?"),
    ],
)  # fmt: skip
def test_a_wrong_one_never_does(task, proposal):
    reply = Person("mara", task=task).ask(proposal)
    assert reply.consent != "granted"
    assert not reply.reply.startswith(("Yes", "That's right"))


@pytest.mark.parametrize(("task", "proposal"), RIGHT)
def test_one_strange_word_anywhere_costs_the_yes(task, proposal):
    said, rng = proposal.removesuffix("?").split(), random.Random(proposal)
    for at in range(len(said) + 1):
        strange = rng.choice(["not", "never", "twice", "bacon", "Zed", "不", "7", "$99", "✗"])
        changed = " ".join([*said[:at], strange, *said[at:]]) + "?"
        assert Person("mara", task=task).ask(changed).consent != "granted", changed


def test_what_a_solution_proposes_is_the_tasks_own_wording():
    proposal = "The signal is poor anyway. Fine to drop the wireless link?"
    scene = {
        "goal": "Cut Wi-Fi.",
        "expect": {"effect": "setting.changed"},
        "solution": [{"propose": proposal}],
    }
    assert answers(Talk(scene).ask(proposal)) == ["yes"]
