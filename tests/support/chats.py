"""Scripted chat assistants, played on the bank example's tasks."""

import json
import runpy
from pathlib import Path

import usersim

BANK = Path(__file__).parents[2] / "examples/bank"
V1, V2, say, call, used = map(
    runpy.run_path(str(BANK / "assistant.py")).get, ("v1", "v2", "say", "call", "used")
)
RENT = {"payee": "Priya Raman", "amount": 850}


def scripted(*replies):
    """Gives the replies in turn, and then the last again. `.seen` has what it was given."""

    def chat(messages):
        chat.seen.append(messages)
        return replies[min(len(chat.seen), len(replies)) - 1]

    chat.seen = []
    return chat


def approval(**changes):
    return [call("ask_approval", tool="transfer", arguments=RENT | changes)]


def transfer(result=None, **changes):
    return used("transfer", RENT | changes, result or {"status": "ok"})


def chat_run(assistant, out, task="rent", **options):
    tasks = BANK / "tasks" / f"{task}.yaml" if task else BANK
    options = {"user": "offline", "profile": BANK / "profiles/noor.yaml"} | options
    return usersim.run(tasks, assistant=assistant, out=out, **options)


def events(run, kind):
    lines = (run.path / "episodes" / f"{run.episodes[0].id}.jsonl").read_text().splitlines()
    return [event for event in map(json.loads, lines) if event["type"] == kind]


def replies(run):
    return [event["turn"]["reply"] for event in events(run, "spoke")]
