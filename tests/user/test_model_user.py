import asyncio
import json

import pytest
from support.talk import Talk
from usersim.user.decide.situation import Situation

from usersim.llm import Completion, Unusable
from usersim.person import case_for
from usersim.spec.errors import Fault
from usersim.spec.personas import load_profile
from usersim.user.read.model import ModelReader


class Scripted:
    """Stands in for a model, and keeps what it was shown."""

    def __init__(self, wording="", *requests, failure=None):
        self.wording, self.requests, self.failure, self.shown = wording, list(requests), failure, ""

    async def ask(self, messages, schema):
        self.shown += json.dumps([messages, schema])
        if self.failure:
            raise self.failure
        return {"requests": self.requests}

    async def say(self, messages, **params):
        self.shown += json.dumps(messages)
        return Completion(self.wording)


@pytest.mark.parametrize(
    "wording",
    ["<think>hide it</think>vegan", "hide it</think>vegan", "Not vegan.", "Vegan, like Dana.", "Yes, vegan."],
)
def test_bad_wording_is_replaced(wording):
    turn = Talk(brain=Scripted(wording, {"type": "question", "fact": "diet"}), manner="terse").ask(
        "Any diet?"
    )
    assert (turn.reply, bool(turn.replaced)) == ("vegan.", True)


def test_good_wording_is_kept():
    turn = Talk(brain=Scripted("Oh, I'm vegan.", {"type": "question", "fact": "diet"})).ask("Any diet?")
    assert (turn.reply, turn.replaced) == ("Oh, I'm vegan.", "")


def test_an_unusable_reading_is_made_offline_and_an_outage_is_a_fault():
    turn = Talk(brain=Scripted(failure=Unusable("no JSON"))).ask("Which day?")
    assert (turn.read_offline, turn.disclosed) == (True, ("visit_day",))
    with pytest.raises(Fault):
        Talk(brain=Scripted(failure=Fault("user", "down"))).ask("Which day?")


def test_the_reader_is_not_shown_a_first_name_that_nobody_has_said():
    brain = Scripted()
    case = case_for(load_profile("mara"), "wifi-off")
    situation = Situation(case, 0, list)
    asyncio.run(ModelReader(brain, situation.agenda, situation.values).read("Is Dana coming?", ()))
    assert "Dana" in brain.shown and "Kevin" not in brain.shown
