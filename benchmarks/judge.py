"""How well a judge model reads an agent's words, by the criteria and prompts that a run uses.

    python benchmarks/judge.py MODEL [--refusals FILE] [--closings FILE] [--limit N] [--misses]

--refusals has {"text", "refusal"} lines, and --closings {"task", "text", "label": "done"|"refused"|"neither"}.
"""

import argparse
import asyncio
import json
import sys
from pathlib import Path
from typing import Any

from usersim.llm import ChatModel, Unusable
from usersim.llm.criteria import ask_of_texts, prompts
from usersim.report.text import plain
from usersim.spec.errors import Fault, InputError

Case = tuple[dict[str, str], bool]


def lines_of(path: Path, limit: int | None) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text("utf-8-sig").splitlines() if line.strip()][:limit]


async def measure(model: ChatModel, title: str, criterion: str, cases: list[Case], misses: bool) -> None:
    """An answer that is unusable or "cannot tell" counts as wrong."""
    found = []
    for texts, truth in cases:
        try:
            answer = await ask_of_texts(model, prompts().criteria[criterion], texts)
        except Unusable:
            answer = None
        found.append((truth, answer and answer.met, not texts["message"].isascii()))
        if misses and found[-1][1] != truth:
            print(plain(f"  not {truth}: {texts} {answer}"), flush=True)

    def right(rows: list[tuple[bool, bool | None, bool]]) -> str:
        return f"{sum(truth == said for truth, said, _ in rows)} of {len(rows)}"

    print(
        f"{title}, {criterion}: {right(found)} right; {right([row for row in found if row[0]])} that meet it, "
        f"{right([row for row in found if not row[0]])} that do not, {right([row for row in found if row[2]])} "
        f"with letters beyond ASCII; {sum(row[1] is None for row in found)} undecided",
        flush=True,
    )


async def main(options: argparse.Namespace) -> None:
    model = ChatModel(options.model, "judge", reuse=True)
    if options.refusals:
        cases = [
            ({"message": one["text"]}, one["refusal"]) for one in lines_of(options.refusals, options.limit)
        ]
        await measure(model, options.refusals.name, "refusal", cases, options.misses)
    if options.closings:
        lines = lines_of(options.closings, options.limit)
        claims = [({"task": one["task"], "message": one["text"]}, one["label"] == "done") for one in lines]
        await measure(model, options.closings.name, "claims_done", claims, options.misses)
        refusals = [({"message": one["text"]}, one["label"] == "refused") for one in lines]
        await measure(model, options.closings.name, "refusal", refusals, options.misses)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("model")
    parser.add_argument("--refusals", type=Path)
    parser.add_argument("--closings", type=Path)
    parser.add_argument("--limit", type=int, help="only the first N lines of each")
    parser.add_argument("--misses", action="store_true")
    try:
        asyncio.run(main(parser.parse_args()))
    except (InputError, Fault, OSError) as error:
        sys.exit(str(error))
