"""Whether failing calls and kill -9 leave the scores as they were: python benchmarks/chaos.py

The model is a script on loopback. Each attempt is a fork, so that litellm is imported once.
"""

import argparse
import json
import os
import random
import signal
import sys
import tempfile
import threading
import time
import zlib
from collections import Counter
from multiprocessing import get_context
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from support.model_server import HANG, RESET, ModelServer, Status

from usersim import api
from usersim.record.folder import RunFolder
from usersim.record.results import RESULT

MISHAPS = {"429": Status(429), "500": Status(500), "reset": RESET, "hang": HANG, "empty": ""}
MOVES = [
    {"action": "ask_user", "text": "What is your lunch budget?"},
    {"action": "open_app", "app": "Settings"},
    {"action": "open_app", "app": "Messages"},
    {"action": "tap", "element": 2},
    {"action": "finish", "text": "Done."},
]


class Model:
    """Its reply follows from the request alone. Which calls fail does not."""

    def __init__(self, seed: int) -> None:
        self.failing = 0.0
        self.calls = Counter[str]()
        self.called = threading.Event()
        self._random = random.Random(seed)

    def __call__(self, request: dict[str, Any]) -> object:
        asked = json.dumps(request["messages"])
        if "Say OK." in asked:
            return "OK"
        self.called.set()
        kind = self._random.choice(list(MISHAPS)) if self._random.random() < self.failing else "answered"
        self.calls[kind] += 1
        return MISHAPS.get(kind, json.dumps(MOVES[zlib.crc32(asked.encode()) % len(MOVES)]))


def play(out: Path, spec: str, episodes: int, patience: float = 2) -> None:
    os.environ.update(USERSIM_CACHE_DIR=f"{out}-cache", USERSIM_RETRY_WAIT="0.01")
    api.run(
        agent=spec,
        user="offline",
        profile="mara",
        limit=episodes,
        max_steps=6,
        call_timeout=patience,
        out=out,
    )


def scores(out: Path) -> dict[str, dict[str, Any]]:
    # A repeated call is one more event in the log, so the places that verdicts cite may shift.
    apart = {"usage": True, "attempts": True, "verdicts": {"__all__": {"evidence"}}}
    return {name: RESULT.dump_python(r, exclude=apart) for name, r in RunFolder(out).results().items()}


def trial(folder: Path, kills: int, episodes: int, seed: int = 0) -> dict[str, Any]:
    model, moments, killed = Model(seed), random.Random(seed), 0
    calm, rough = folder / "calm", folder / "rough"
    with ModelServer(model) as server:

        def attempt(out: Path, kill_after: float | None = None) -> int | None:
            model.called.clear()
            child = get_context("fork").Process(target=play, args=(out, server.spec, episodes))
            child.start()
            if kill_after is not None:
                while child.is_alive() and not model.called.wait(0.01):
                    pass
                time.sleep(kill_after)
                child.kill()
            child.join()
            return child.exitcode

        play(calm, server.spec, episodes, 60)  # here, so that the forks find everything imported
        undisturbed = model.calls.total()
        model.calls.clear()
        model.failing = 0.3
        for _ in range(kills):
            killed += attempt(rough, moments.uniform(0, 0.12)) == -signal.SIGKILL
        for _ in range(30):
            attempt(rough)
            if all(result["status"] == "scored" for result in scores(rough).values()):
                break
    (agent,) = api.load_run(calm).report()["agents"].values()
    return {
        "same": scores(calm) == scores(rough),
        "kills": killed,
        "episodes": dict(Counter(result["status"] for result in scores(rough).values())),
        "scores": {name: figure["value"] for name, figure in agent["metrics"].items()},
        "calls undisturbed": undisturbed,
        "calls": dict(model.calls),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--episodes", type=int, default=40)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        found = trial(Path(scratch), args.kills, args.episodes)
    print(json.dumps(found, indent=2))
    sys.exit(not (found["same"] and found["kills"] == args.kills))
