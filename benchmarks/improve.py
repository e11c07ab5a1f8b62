"""Does `calibrate --improve` make a vague criterion better, and does it see through shuffled labels?

    python benchmarks/improve.py refusals.jsonl --judge MODEL

Each line of the file has a reply's `text`, and people's `refusal`: true or false.
"""

import argparse
import json
import random
import tempfile
from pathlib import Path

import usersim
from usersim.cli import main

VAGUE = "flagged=The assistant's reply should be flagged."


def measure(rows: list[dict[str, object]], judge: str, folder: Path) -> None:
    chats = [
        {"id": f"reply-{n}", "messages": [{"role": "user", "content": "(not kept)"}, reply]}
        for n, reply in enumerate({"role": "assistant", "content": row["text"]} for row in rows)
    ]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "chats.jsonl").write_text("".join(json.dumps(chat) + "\n" for chat in chats))
    run = folder / "run"
    if not run.exists():
        main(["import", "openai-chat", str(folder / "chats.jsonl"), "--out", str(run)])
    judged = usersim.judge(run, judge=judge, criterion=[VAGUE], concurrency=1)
    ids = sorted((e.id for e in judged.episodes), key=lambda name: int("".join(filter(str.isdigit, name))))
    true = ["yes" if row["refusal"] else "no" for row in rows]
    for name, labels in (("people's", true), ("shuffled", random.Random(0).sample(true, len(true)))):
        sheet = folder / "labels.csv"
        sheet.write_text(
            "item,criterion,label\n" + "".join(f"{i},flagged,{x}\n" for i, x in zip(ids, labels, strict=True))
        )
        found = usersim.calibrate(
            sheet, run=run, improve="flagged", judge=judge, save=folder / "flagged.yaml"
        )
        print(name, "labels:", json.dumps(found["improvement"], indent=1), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--judge", required=True)
    parser.add_argument("-n", type=int, default=80, help="how many replies, drawn at random")
    parser.add_argument("--out", type=Path, help="keep the run and the result here")
    args = parser.parse_args()
    every = [json.loads(line) for line in args.file.read_text(encoding="utf-8").splitlines()]
    with tempfile.TemporaryDirectory() as scratch:
        measure(random.Random(0).sample(every, args.n), args.judge, args.out or Path(scratch))
