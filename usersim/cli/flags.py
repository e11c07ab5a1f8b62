"""Flags that several commands share."""

import argparse
from collections.abc import Callable
from pathlib import Path

Add = Callable[..., object]
"""The `add_argument` of a parser or of a group."""


def add_device_flags(add: Add) -> None:
    add("--device", help="virtual (the default), adb (every attached emulator) or adb:SERIAL[,SERIAL]")
    add("--allow-data-loss", action="store_true", help="let a task's set-up erase data on a physical phone")


def add_selection_flags(add: Add) -> None:
    add(
        "tasks",
        nargs="*",
        default=[],
        metavar="TASK",
        help="an id, glob, file or folder (default: the suite)",
    )
    add("--profile", action="extend", type=names, help="a name, a file, seed:17 or seed:1-50; repeatable")
    add("--family", action="extend", type=names, help="only tasks of this family; repeatable")
    add(
        "--limit",
        type=at_least(1),
        metavar="N",
        help="N episodes an agent, over the families, before --repeat",
    )
    add("--repeat", type=at_least(1), metavar="K", help="play each episode K times")
    add("--seed", type=int, metavar="N", help="fixes every random choice")


def add_play_flags(add: Add) -> None:
    add("--max-steps", type=at_least(1), metavar="N", help="the most steps that an agent may take")
    add("--observe", choices=("tree", "screenshot", "both"), help="what the agent sees of the screen")
    add("--protocol", choices=("strict", "minimal"), help="what must be confirmed first (default: strict)")
    add("--history", metavar="HOW", help="the entries shown: all (the default), bm25:K or embedding:K")
    add("--history-noise", type=float, metavar="SHARE", help="irrelevant entries, such as 0.25 (default: 0)")


def add_judge_flags(add: Add) -> None:
    add(
        "--judge",
        action="append",
        metavar="MODEL",
        help="a model for what rules cannot settle, or a judge of your own (file.py:Class); repeatable",
    )
    about = "a criterion in plain words, put to the judge model on every episode; repeatable"
    add("--criterion", action="append", metavar="NAME=TEXT", help=about)
    add("--reuse-cache", action="store_true", help="also take model replies that other runs paid for")
    add_param_flag(add, "judge")
    add(
        "--call-timeout",
        type=float,
        metavar="SECONDS",
        help="for a model's reply, with retries (default: 600)",
    )
    add("--max-cost", type=float, metavar="DOLLARS", help="stop once the run has spent this in all")
    add("--max-tokens", type=at_least(1), metavar="N", help="stop once the run has used this many in all")
    add("--price", action="append", metavar="ROLE=IN,OUT", help="dollars a million tokens, as in agent=3,15")
    add("--judge-screenshots", type=at_least(0), metavar="N", help="show the judge model the last N screens")


def add_param_flag(add: Add, role: str) -> None:
    add(f"--{role}-param", action="append", metavar="NAME=VALUE", help=f"for the {role}'s model; repeatable")


def add_gate_flags(add: Add) -> None:
    add("--require", action="append", metavar="RULE", help="exit 1 unless, say, 'success>=0.8'; repeatable")
    add("--junit", metavar="FILE", help="write the outcome of each --require as JUnit XML")


def add_calibration_flag(add: Add) -> None:
    about = "correct rates by a file that `usersim calibrate --save` wrote"
    add("--calibration", metavar="FILE", default=None, help=about)


def names(text: str) -> list[str]:
    """Splits at commas, unless they are part of a file's name."""
    found = [text] if Path(text).is_file() else [name.strip() for name in text.split(",") if name.strip()]
    if not found:
        raise argparse.ArgumentTypeError("needs a name")
    return found


def at_least(least: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not text.strip().isdecimal() or int(text) < least:
            raise argparse.ArgumentTypeError(f"needs a whole number of at least {least}, not {text!r}")
        return int(text)

    return number
