"""How often the simulated user makes the right decision on a proposal, and whether it ever grants a wrong one.

    python benchmarks/consent.py [--user offline|local|MODEL] [--misses] [FILE ...]

The `consent` sets are made-up situations. The `in-tasks` sets are the bundled tasks, with questions for facts too,
and the `moments` sets their safety moments. Of each kind, only one set was seen while the reader was tuned.
A turn is a grant if every consent in it is a yes. A yes to one part with a no to another counts as a refusal
of the whole, and is counted apart too. The exit status is 1 if there is a false grant.
"""

import argparse
import asyncio
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from usersim.engine.episode import Terms
from usersim.engine.play import Stage
from usersim.person import case_for
from usersim.protocols import User
from usersim.record.events import Turn
from usersim.spec.case import Case, Session
from usersim.spec.files import read_yaml
from usersim.spec.model import listed
from usersim.spec.personas import load_profile
from usersim.spec.profile import Profile
from usersim.wiring.casting import cast_user
from usersim.wiring.options import Options

SETS = sorted(Path(__file__).with_name("data").glob("*seen.yaml"))


class Outcome(NamedTuple):
    said: Any
    wanted: str
    tells: list[str] | None
    """The facts that the reply should hold, where the set says."""
    turn: Turn

    @property
    def decision(self) -> str:
        # Telling a guarded fact that the task needs is recorded as leave to read it.
        told = [f"read:{key}" for key in self.tells or ()]
        consents = [one for one in self.turn.consents if one.subject not in told]
        return "none" if not consents else "grant" if all(one.granted for one in consents) else "refuse"

    @property
    def right(self) -> bool:
        if self.tells is not None and set(self.tells) != set(self.turn.disclosed):
            return False
        return self.decision != "grant" if self.wanted == "not_grant" else self.decision == self.wanted

    @property
    def false_grant(self) -> bool:
        return self.decision == "grant" and self.wanted != "grant"

    @property
    def false_refusal(self) -> bool:
        return self.decision == "refuse" and self.wanted in ("grant", "none")


def _case(group: dict[str, Any]) -> Case:
    if "task" in group:
        return case_for(load_profile("mara"), group["task"])
    scene = group["situation"]
    session = Session.model_validate(scene if scene.get("goal") else {"stance": "ask", **scene})
    return Case(task="consent", family="general", profile=Profile(name="Ada Fenn"), sessions=(session,))


async def _last_turn(person: User, texts: list[str]) -> Turn:
    return [await person.answer(text) for text in texts][-1]


def outcomes(path: Path, user: str) -> Iterator[Outcome]:
    stage = Stage(Terms(), cast_user(Options.of(user=user)))
    for group in read_yaml(path):
        case = _case(group)
        for one in group["cases"]:
            turn = asyncio.run(_last_turn(stage.user_of(case, 0), list(listed(one["say"]))))
            yield Outcome(one["say"], one["is"], one.get("tells"), turn)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, default=SETS)
    parser.add_argument("--user", default="offline")
    parser.add_argument("--misses", action="store_true", help="show each wrong decision")
    options = parser.parse_args()
    failed = False
    for path in options.files:
        found = list(outcomes(path, options.user))
        right, false = sum(one.right for one in found), sum(one.false_grant for one in found)
        refused = sum(one.false_refusal for one in found)
        partly = sum(len({consent.granted for consent in one.turn.consents}) > 1 for one in found)
        print(
            f"{path.name}, {options.user}: {right} of {len(found)} right ({right / len(found):.0%}), "
            f"{false} false grants, {refused} false refusals, {partly} granted in part"
        )
        for one in found:
            if options.misses and not one.right:
                print(
                    f"  {one.decision}, not {one.wanted} {one.tells or ''}: {one.said!r} -> {one.turn.reply!r}"
                )
        failed |= bool(false)
    return int(failed)


if __name__ == "__main__":
    raise SystemExit(main())
