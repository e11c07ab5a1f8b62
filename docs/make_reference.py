"""Writes docs/reference/ and schemas/ from the code. A test holds them to it."""

import argparse
from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from usersim.cli import COMMANDS
from usersim.phone.apps.service_schema import Service
from usersim.report.metrics import HEADLINE, METRICS, TOPICS
from usersim.settings.model import CommandSettings
from usersim.spec.effects import effect_kinds
from usersim.spec.personas import ProfileFile
from usersim.spec.schemas import schema_files
from usersim.spec.task import Task

ROOT = Path(__file__).parents[1]
Schema = dict[str, Any]

_TYPES = {"string": "text", "integer": "number", "number": "number", "boolean": "true or false", "null": ""}


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    return "\n".join(
        "| " + " | ".join(" ".join(cell.split()).replace("|", r"\|") for cell in line) + " |"
        for line in lines
    )


def commands() -> Iterator[str]:
    yield "Every command takes `--help`. [Formats](../formats.md) lists the exit statuses."
    settings = CommandSettings.flags()
    told: set[tuple[str, str]] = set()
    for name, (module, about) in COMMANDS.items():
        parser = argparse.ArgumentParser(add_help=False)
        import_module(module).configure(parser)
        rows, again = [], []
        for action in parser._actions:
            written, meaning = _flag(action), (action.help or "").replace("%%", "%")
            if action.help == argparse.SUPPRESS:
                continue
            if action.dest in settings and (action.dest, meaning) in told:
                again.append(f"`{(action.option_strings or [written])[0]}`")
            else:
                rows.append([f"`{written}`", meaning.replace("%(default)s", str(action.default))])
            if name == "run":
                told.add((action.dest, meaning))
        yield f"## {name}\n\n{about}"
        if name == "run":
            yield "Each flag is also a key of the `--config` file and a keyword of `usersim.run`."
        if rows:
            yield table(["Argument", "Meaning"], rows)
        if again:
            yield f"As for [run](#run): {', '.join(again)}."


def _flag(action: argparse.Action) -> str:
    value = action.metavar or "|".join(map(str, action.choices or ())) or action.dest.upper()
    value = value if isinstance(value, str) else " ".join(value)
    return " ".join([", ".join(action.option_strings), "" if action.nargs == 0 else value]).strip()


def keys(schema: Schema, guide: str) -> Iterator[str]:
    """A table for each model. Keys that the top one has explained are only named again."""
    yield guide
    top = schema["properties"]
    for name, model in {schema["title"]: schema, **schema.get("$defs", {})}.items():
        own = model.get("properties", {})
        same = [key for key in own if model is not schema and own[key] == top.get(key)]
        rows = [
            _key(key, one, key in model.get("required", ())) for key, one in own.items() if key not in same
        ]
        yield f"## {name}\n\n{model.get('description', '')}".strip()
        if rows:
            yield table(["Key", "Holds", "Meaning"], rows)
        if same:
            yield f"As in [{schema['title']}](#{schema['title'].lower()}): `{'`, `'.join(same)}`."


def _key(key: str, schema: Schema, is_required: bool) -> list[str]:
    default = schema.get("default")
    has_default = default not in (None, "", [], {}, False) and not isinstance(default, dict)
    note = (
        " Required." if is_required else f" Default: `{str(default).replace('True', 'true')}`." * has_default
    )
    return [f"`{key}`", _holds(schema), schema.get("description", "") + note]


def _holds(schema: Schema) -> str:
    if name := schema.get("$ref", "").rpartition("/")[2]:
        return f"[{name}](#{name.lower()})"
    if choices := schema.get("enum") or ([schema["const"]] if "const" in schema else None):
        return ", ".join(f"`{choice}`" for choice in choices)
    if "anyOf" in schema:
        return " or ".join(dict.fromkeys(filter(None, map(_holds, schema["anyOf"]))))
    kind, values = schema.get("type"), schema.get("items") or schema.get("additionalProperties")
    if kind in ("array", "object"):
        of = _holds(values) if isinstance(values, dict) else ""
        return ("list" if kind == "array" else "mapping") + (f" of {of}" if of not in ("", "any") else "")
    return _TYPES.get(str(kind), "any")


def effects() -> Iterator[str]:
    yield (
        "An effect is the record of what an action did. A task can declare further kinds under `effects:`. "
        "The stake is why an agent has to confirm it, and a refusal also covers the effects that are akin to it. "
        "One that commits to nothing is never a side effect."
    )
    yield table(
        ["Effect", "Meaning", "Fields", "Stake", "Akin"],
        (
            [
                f"`{name}`",
                kind.about + " (commits to nothing)" * (not kind.commits),
                ", ".join(kind.fields),
                kind.stake or "",
                ", ".join(kind.akin),
            ]
            for name, kind in effect_kinds().items()
        ),
    )


def metrics() -> Iterator[str]:
    yield "Those in bold head a report. [Scoring](../scoring.md) says how the close cases are decided."
    for topic, names in TOPICS.items():
        rows = [
            [
                f"**`{one.name}`**" if one.name in HEADLINE else f"`{one.name}`",
                one.episodes,
                "higher" if one.higher_is_better else "lower",
                one.about,
            ]
            for one in map(METRICS.__getitem__, names)
        ]
        yield f"## {topic}\n\n{table(['Metric', 'Episodes', 'Better', 'Meaning'], rows)}"


def files() -> dict[Path, str]:
    pages = {
        "Commands": commands(),
        "Task keys": keys(Task.model_json_schema(), "[Tasks](../tasks.md) shows how to write one."),
        "Profile keys": keys(
            ProfileFile.model_json_schema(), "[Profiles](../profiles.md) shows how to write one."
        ),
        "Service keys": keys(Service.model_json_schema(), "[Apps](../apps.md) shows how to write a service."),
        "Effects": effects(),
        "Metrics": metrics(),
    }
    notice = "<!-- Written by docs/make_reference.py: change the code, and run that. -->"
    return {ROOT / "schemas" / name: text for name, text in schema_files().items()} | {
        ROOT / f"docs/reference/{title.lower().replace(' ', '-')}.md": "\n\n".join(
            [notice, f"# {title}", *parts]
        )
        + "\n"
        for title, parts in pages.items()
    }


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8")
