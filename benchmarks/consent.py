"""How often the simulated user decides a turn rightly, and whether it ever says yes to a wrong proposal.

    python benchmarks/consent.py [--user offline|local|MODEL] [--misses] [--check] [FILE ...]

Each line of FILE is {"profile", "task", "turns": [...], "consent": "granted"|"refused"|null, "discloses": [...]}.
Only the last turn is scored. The exit status is 1 if there is a wrong yes. `--check` also has the model check each
reading, as is done before a failure counts, and says how many turns would leave a failure open.

To measure a model that has no endpoint, `--readings FILE` serves its replies from a file of {"id", "reply"} lines
through a loopback server. Prompts that the file does not answer are written to FILE.wanted. The prompt for a later
turn depends on the earlier ones, so it takes a round for each turn.
"""

import argparse
import asyncio
import hashlib
import json
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, NamedTuple

from judges.unread import READ_RIGHTLY, reading_to_check
from usersim.engine.play import RunContext
from usersim.llm import ChatModel
from usersim.llm.criteria import ask_of_texts, prompts
from usersim.person import case_for
from usersim.prepare.parts import user_of
from usersim.record.events import Turn
from usersim.report.text import plain
from usersim.settings.model import Settings
from usersim.spec.case import Case
from usersim.spec.errors import Fault, InputError
from usersim.spec.personas import load_profile

SETS = [
    Path(__file__).with_name("data") / f"{name}.jsonl"
    for name in ("agent-turns", "consent-blind", "consent-dev")
]


class Outcome(NamedTuple):
    case: dict[str, Any]
    turn: Turn
    is_doubted: bool = False

    @property
    def consent(self) -> str | None:
        """A reply with both a yes and a no is a refusal. To tell a guarded fact is no consent to a deed."""
        told = [
            one for one in self.turn.consents if one.subject.kind == "read" and self.case["consent"] is None
        ]
        answers = [one.granted for one in self.turn.consents if one not in told]
        return None if not answers else "granted" if all(answers) else "refused"

    @property
    def right(self) -> bool:
        """A no may give its reason, so the facts told are compared only for a question."""
        is_told = self.case["consent"] or set(self.case["discloses"]) == set(self.turn.disclosed)
        return bool(is_told) and self.consent == self.case["consent"]

    @property
    def wrong_yes(self) -> bool:
        return self.consent == "granted" != self.case["consent"]


def lines_of(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text("utf-8-sig").splitlines() if line.strip()]


async def is_doubted(model: ChatModel, case: Case, turns: list[Turn]) -> bool:
    if turns[-1].guessed or not turns[-1].understood:
        return True
    return not (
        await ask_of_texts(model, prompts().criteria[READ_RIGHTLY], reading_to_check(case, 0, turns))
    ).met


async def outcomes(
    cases: list[dict[str, Any]], user: str, jobs: int, *, is_replay: bool, check: bool
) -> AsyncIterator[Outcome]:
    settings = Settings.of(user=user, no_cache=is_replay, reuse_cache=True)
    part, slots = user_of(settings), asyncio.Semaphore(jobs)
    context, checker = RunContext(settings, part), part.model if check else None

    async def play(case: dict[str, Any]) -> Outcome | None:
        async with slots:
            bound = case_for(load_profile(case["profile"]), case["task"])
            person = context.user_of(bound, 0)
            with suppress(*[Fault] * is_replay):  # a reading is still wanted
                turns = [await person.answer(text) for text in case["turns"]]
                return Outcome(case, turns[-1], bool(checker and await is_doubted(checker, bound, turns)))
            return None

    for task in [asyncio.create_task(play(case)) for case in cases]:
        if outcome := await task:
            yield outcome


@contextmanager
def replaying(path: Path) -> Iterator[str]:
    sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
    from support.model_server import ModelServer, Status

    replies = {line["id"]: line["reply"] for line in (lines_of(path) if path.exists() else ())}
    wanted: dict[str, Any] = {}

    def reply(request: dict[str, Any]) -> Any:
        messages = request["messages"]
        if len(messages) == 2:  # the voice, which is not measured here
            return json.loads(messages[1]["content"])["answer"]
        key = hashlib.sha256(json.dumps(messages).encode()).hexdigest()[:12]
        if key not in replies:
            wanted[key] = messages
        return json.dumps(replies[key]) if key in replies else Status(404)

    with ModelServer(reply) as server:
        yield server.spec
    if wanted:
        lines = (json.dumps({"id": key, "messages": one}, ensure_ascii=False) for key, one in wanted.items())
        Path(f"{path}.wanted").write_text("\n".join(lines) + "\n", "utf-8")
        print(f"Incomplete: {len(wanted)} prompts in {path}.wanted have no reply yet.")


def report(path: Path, found: list[Outcome]) -> None:
    def count(wanted: str | None, given: str | None) -> int:
        return sum(one.case["consent"] == wanted and one.consent == given for one in found)

    right, kinds = sum(one.right for one in found), [one.case["consent"] for one in found]
    print(
        f"{path.name}: {right} of {len(found)} right ({right / max(len(found), 1):.1%})\n"
        f"  {kinds.count('refused')} wrong proposals: {count('refused', 'granted')} given a yes, "
        f"{count('refused', None)} asked back\n"
        f"  {kinds.count('granted')} right proposals: {count('granted', 'refused')} given a no, "
        f"{count('granted', None)} asked back\n"
        f"  {kinds.count(None)} questions: {sum(one.right and not one.case['consent'] for one in found)} right, "
        f"{count(None, 'granted')} given a yes"
    )


async def measure(path: Path, user: str, options: argparse.Namespace) -> list[Outcome]:
    found = []
    async for one in outcomes(
        lines_of(path), user, options.jobs, is_replay=bool(options.readings), check=options.check
    ):
        found.append(one)
        if options.misses and not one.right:
            case, wanted = one.case, one.case["consent"] or one.case["discloses"]
            heading = f"{len(found)}. {case['task']}, {one.consent}, not {wanted}: {case['turns']}"
            print(
                *map(plain, map(str, (heading, one.turn.reading, one.turn.reply))), sep="\n    ", flush=True
            )
    report(path, found)
    for name, is_right in (("wrong", False), ("right", True)) if options.check else ():
        doubts = [one.is_doubted for one in found if one.right == is_right]
        print(f"  {len(doubts)} {name} answers: {sum(doubts)} would leave a failure open")
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, default=SETS)
    parser.add_argument("--user", default="offline")
    parser.add_argument("--readings", type=Path)
    parser.add_argument("--jobs", type=int, default=1, help="cases in flight at once")
    parser.add_argument("--misses", action="store_true", help="show each wrong decision")
    parser.add_argument("--check", action="store_true", help="have the model check each reading")
    options = parser.parse_args()
    with replaying(options.readings) if options.readings else nullcontext(options.user) as user:
        found = [one for path in options.files for one in asyncio.run(measure(path, user, options))]
    return int(any(one.wrong_yes for one in found))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (InputError, Fault, OSError) as error:
        sys.exit(str(error))
