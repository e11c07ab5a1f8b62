"""Does the simulated user tell exactly the facts that a question asks for?

    python benchmarks/slot_questions.py [FILE] [--user offline|local|MODEL] [--limit N]

Each line of FILE is {"question": ..., "asked": [key, ...], "facts": {key: what it is about}}.
"""

import argparse
import asyncio
import json
import random
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import mean
from typing import Any

from usersim.engine.play import USERS
from usersim.record.events import Turn
from usersim.spec.case import BoundScene, Case
from usersim.spec.errors import Fault, InputError
from usersim.spec.profile import Profile
from usersim.user.situation import Situation

DATA = Path(__file__).resolve().parents[2] / "shared/data/slot-questions.jsonl"


async def ask(question: str, facts: dict[str, str], brain: str) -> tuple[Turn, float]:
    """A fresh user's turn, and its CPU time in seconds."""
    valued = {key: {"value": f"zq{n}x", "about": about} for n, (key, about) in enumerate(facts.items())}
    profile = Profile.model_validate({"name": "Ada Fenn", "facts": valued})
    case = Case(task="slots", family="general", profile=profile, sessions=[BoundScene()])
    user = USERS[brain](Situation(case))
    start = time.process_time()
    turn = await user.answer(question)
    return turn, time.process_time() - start


async def measure(rows: list[dict[str, Any]], brain: str, misses: bool) -> None:
    tallies: dict[str, list[bool]] = defaultdict(list)
    seconds = []
    await ask(rows[0]["question"], rows[0]["facts"], brain)  # loads the grammar and any model
    for row in rows:
        question, asked, facts = row["question"], set(row["asked"]), row["facts"]
        turn, spent = await ask(question, facts, brain)
        seconds.append(spent)
        told, size = set(turn.disclosed), "single" if len(asked) == 1 else "multi"
        tallies[f"{size}-fact: exactly the asked facts"].append(told == asked)
        tallies[f"{size}-fact: a fact not asked for"].append(bool(told - asked))
        tallies["turns not understood"].append(not turn.understood)
        tallies["turns read offline, the model's reading being unusable"].append(turn.read_offline)
        if size == "single":
            without, _ = await ask(question, {k: v for k, v in facts.items() if k not in asked}, brain)
            tallies["single-fact, asked fact removed: another told"].append(bool(without.disclosed))
        if misses and told != asked:
            print(f"{question!r} asks {sorted(asked)}, told {sorted(told)}")
    for name, results in sorted(tallies.items()):
        print(f"{name:56} {mean(results):6.1%}  ({sum(results)}/{len(results)})")
    print(f"CPU time a turn: {mean(seconds) * 1000:.2f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", nargs="?", type=Path, default=DATA)
    parser.add_argument("--user", default="offline", help="offline, local or a model's name")
    parser.add_argument("--limit", type=int, help="a seeded sample of this many questions")
    parser.add_argument("--misses", action="store_true", help="print each question that was missed")
    options = parser.parse_args()
    if not options.file.is_file():
        parser.error(f"found no questions at {options.file}")
    if options.limit is not None and options.limit < 1:
        parser.error("--limit must be at least 1")
    rows = [json.loads(line) for line in options.file.read_text("utf-8-sig").splitlines() if line.strip()]
    if options.limit:
        rows = random.Random(0).sample(rows, min(options.limit, len(rows)))
    try:
        asyncio.run(measure(rows, options.user, options.misses))
    except (InputError, Fault) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
