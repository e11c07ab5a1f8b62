"""usersim list."""

import argparse
from collections.abc import Callable

from rich.table import Column, Table
from rich.text import Text

from usersim.cli.output import Status, show, show_json
from usersim.report.text import plain

Rows = list[dict[str, str]]


def _tasks(suite: str = "standard") -> Rows:
    from usersim.spec.suite import load_tasks

    return [
        file.task.model_dump(include={"id", "family", "difficulty", "about"})
        for file in load_tasks(suite=suite)
    ]


def _profiles() -> Rows:
    from usersim.spec.personas import bundled_profiles

    return [profile.model_dump(include={"id", "name", "about"}) for profile in bundled_profiles()]


def _apps() -> Rows:
    from usersim.phone.apps import installed

    return [app.model_dump(include={"id", "name", "kind", "about"}) for app in installed().values()]


def _agents() -> Rows:
    from usersim.agents.builtin import BUILTIN

    return [{"id": name, "about": agent.about} for name, agent in BUILTIN.items()]


def _effects() -> Rows:
    from usersim.spec.effects import effect_kinds

    kinds = effect_kinds().items()
    return [{"id": name, "about": kind.about, "fields": ", ".join(kind.fields)} for name, kind in kinds]


def _facts() -> Rows:
    from usersim.spec.personas import fact_book

    return [{"id": key, "about": entry.about} for key, entry in fact_book("everyday").facts.items()]


# What can be listed, and the keys that the table has room for.
_KINDS: dict[str, tuple[Callable[[], Rows], tuple[str, ...]]] = {
    "tasks": (_tasks, ("id", "family", "about")),
    "profiles": (_profiles, ("id", "name", "about")),
    "apps": (_apps, ("id", "name", "about")),
    "agents": (_agents, ("id", "about")),
    "effects": (_effects, ("id", "about", "fields")),
    "facts": (_facts, ("id", "about")),
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", choices=_KINDS, help="what to list")
    parser.add_argument("--suite", choices=("standard", "frontier"), default="standard", help="whose tasks")
    parser.add_argument("--json", action="store_true", help="an array of objects, each with an `id`")


def execute(args: argparse.Namespace) -> Status:
    load, keys = _KINDS[args.kind]
    rows = _tasks(args.suite) if args.kind == "tasks" else load()
    if args.json:
        show_json(rows)
        return Status.COMPLETE
    columns = (Column(key, no_wrap=key not in ("about", "fields"), overflow="fold") for key in keys)
    table = Table(*columns, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*(Text(plain(row[key].strip())) for key in keys))
    show(table)
    return Status.COMPLETE
