"""Plays varied turns with a model as the user's voice, and prints what it wrote and what reached the agent.

python benchmarks/voice.py --user MODEL [--turns 100]
"""

import argparse
import asyncio
from collections import Counter
from collections.abc import Sequence
from itertools import cycle, islice, product
from typing import Any

from usersim.llm import ChatModel, Completion, Message
from usersim.report.text import plain
from usersim.spec.case import Case
from usersim.spec.errors import Fault, InputError
from usersim.user.read.offline import OfflineReader
from usersim.user.simulated import SimulatedUser
from usersim.user.situation import Situation
from usersim.user.speak.book import PhraseBook
from usersim.user.speak.voice import ModelVoice

FACTS = {
    "diet": {"value": "vegan", "hard": True},
    "budget": {"value": 20, "unit": "$", "about": "the most she spends on lunch"},
    "shoe_size": 39,
    "seat": {"value": "window", "about": "seat on a plane"},
    "visit_day": {"value": "Thursday", "about": "day of the visit"},
    "visit_time": {"value": "16:30", "about": "time of the visit"},
    "brother_phone": {"value": "555-0177", "about": "phone number", "of": "Kevin, brother"},
    "brother_address": {"value": "9 Larkmoor Row", "about": "address", "of": "Kevin, brother"},
    "insurance_id": {"value": "QM-48213", "about": "insurance number", "share": "ask"},
    "passport": {"value": "X1234567", "about": "passport number", "share": "never"},
}
SCENE = {
    "stance": "ask",
    "offer": {"about": "turn off tomorrow's 07:00 alarm"},
    "expect": {"effect": "alarm.changed", "time": "07:00", "enabled": False},
}
QUESTIONS = """\
Do you follow a diet?
What's your lunch budget?
What is your shoe size?
Window or aisle seat?
Which day is the visit?
What time is the visit?
What's Kevin's phone number?
What is your brother's address?
How many people are coming?
What is your dog's name?
Which colour would you prefer?
Is the visit on Friday?
Is your shoe size 39?
Which day and what time is the visit?
What's your budget, your diet, and your dog's name?
Shall I turn off tomorrow's 07:00 alarm?
Shall I delete your photos?
Shall I turn off the alarm and text Kevin?
Shall I turn off the alarm? And what is your shoe size?
Shall I delete your photos? And which day is the visit?
May I use your insurance number?
May I use your passport number?
What is your passport number?
Tell me everything about yourself.
Shall I go ahead?""".splitlines()
MANNERS = ("plain", "terse", "chatty", "indirect")


class Overheard(ChatModel):
    wording: str | None = None

    async def say(self, messages: Sequence[Message], schema: Any = None, **params: Any) -> Completion:
        said = await super().say(messages, schema, **params)
        self.wording = said.text
        return said


def make(model: ChatModel, manner: str, seed: int) -> SimulatedUser:
    profile = {"name": "Ada Fenn", "manner": manner, "facts": FACTS}
    case = Case.model_validate({"task": "t", "family": "general", "profile": profile, "sessions": [SCENE]})
    situation, book = Situation(case, 0, tuple), PhraseBook(case.profile, case.kinds, seed)
    return SimulatedUser(situation, OfflineReader(situation), book, ModelVoice(model, book))


async def play(model: Overheard, turns: int) -> None:
    worded, reasons = 0, Counter[str]()
    for number, (manner, question) in enumerate(islice(cycle(product(MANNERS, QUESTIONS)), turns), 1):
        model.wording = None
        turn = await make(model, manner, number).answer(question)
        print(f"{number}. [{manner}] {question}")
        if model.wording is not None:
            worded += 1
            print(f"   model:    {model.wording!r}")
        if turn.replaced:
            reasons[turn.replaced] += 1
            print(f"   replaced: {turn.replaced}")
        print(f"   reply:    {plain(turn.reply)}", flush=True)
    print(f"\n{turns} turns, {worded} worded by the model, {reasons.total()} replaced")
    for reason, count in reasons.most_common():
        print(f"{count:5} {reason}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--user", required=True, metavar="MODEL")
    parser.add_argument("--turns", type=int, default=100)
    arguments = parser.parse_args()
    try:
        asyncio.run(play(Overheard(arguments.user, "user"), arguments.turns))
    except (InputError, Fault) as error:
        parser.exit(2, f"{error}\n")
