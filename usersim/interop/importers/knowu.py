"""Personas of KnowU-Bench (Chen et al.), with their behaviour logs, as profiles."""

import re
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import yaml

from usersim.interop.importers import Imported, LeftOut
from usersim.interop.importers.knowu_facts import facts_of
from usersim.interop.importers.reading import or_left_out
from usersim.interop.importers.writing import on_trial
from usersim.spec.behaviour import read_log
from usersim.spec.errors import InputError
from usersim.spec.files import read_text, read_yaml
from usersim.spec.personas import load_profile
from usersim.spec.values import show

_ORIGIN = "KnowU-Bench (Chen et al., Apache-2.0)"
_WITHHELD = "[withheld]"
_PASSWORD = re.compile(r"(?:password|passcode|passphrase|secret|token|key|code|密码)s?(?:_\d+)?$")


def convert(source: Path, out: Path) -> Imported:
    left_out: LeftOut = []
    folder = source / "user_profile" if (source / "user_profile").is_dir() else source
    files = [source] if source.is_file() else sorted([*folder.glob("*.yaml"), *folder.glob("*.yml")])
    written: list[str] = []
    for file in files:
        target = out / (re.sub(r"[^\w.-]+", "_", file.stem) + ".yaml")
        with nullcontext() if source.is_file() else or_left_out(file.name, left_out):
            if target.exists():
                raise InputError(f"another persona is already {target.name}")
            with on_trial(target, _profile(file, left_out), _ORIGIN):
                load_profile(target)
            written.append(target.name)
    if not files:
        left_out.append((str(folder), "it holds no persona's .yaml file"))
    return Imported(len(written), "persona", left_out, "usersim ask {out}/" + "".join(written[:1]))


def _profile(file: Path, left_out: LeftOut) -> dict[str, Any]:
    data = _read(file, left_out)
    persona = _mapping(data.get("user_profile", data if "identity" in data else None))
    identity = _mapping(persona.get("identity"))
    if not (name := identity.get("full_name") or identity.get("name")):
        raise InputError(f"{file}: not a KnowU-Bench persona: it has no user_profile.identity.full_name")
    apps = _mapping(data.get("environment_init_state"))
    facts, machinery = facts_of(
        {key: value for key, value in persona.items() if key != "environment_init_state"},
        apps.get("app_contacts"),
    )
    if machinery:
        left_out.append((f"{file.name}: {', '.join(machinery)}", "they steer KnowU-Bench's simulator"))
    left_out += [
        (f"{file.name}: environment_init_state.{app}", "a phone's contents belong to a task")
        for app in apps
        if app != "app_contacts"
    ]
    if "user_profile" in data:
        carried = ("user_profile", "environment_init_state", "description")
        left_out += [(f"{file.name}: {key}", "no part of the persona") for key in data if key not in carried]
    secret = _secrets(facts)
    left_out += [(f"{file.name}: part of {key}", "it is never shared") for key in _withhold(facts, secret)]
    profile = {"name": str(name), "about": f"From KnowU-Bench. {data.get('description') or ''}".strip()}
    history = _history(file, secret, left_out)
    return profile | {"facts": facts} | ({"history": history} if history else {})


def _secrets(facts: dict[str, dict[str, Any]]) -> re.Pattern[str]:
    """Finds the passwords and numbers in the facts that are never shared. A number may be spaced in any way."""
    never = {key: show(fact["value"]) for key, fact in facts.items() if fact.get("share") == "never"}
    secrets = " | ".join(never.values())
    codes = re.findall(r"[A-Za-z0-9-]*\d{3}(?: ?\d)*[A-Za-z0-9-]*", secrets) + re.findall(r"\d{6,}", secrets)
    spellings = [
        "[ -]?".join(re.sub("[ -]", "", code))
        for code in sorted(codes, key=len, reverse=True)
        if len(code) > 3
    ]
    spellings += [
        rf"(?<![a-z]){re.escape(value)}(?![a-z])"
        for key, value in never.items()
        if _PASSWORD.search(key) and len(value) > 3
    ]
    # A part of a date or of a phone number is another number.
    return re.compile(rf"(?<!\d)(?<!\d[-:])(?:{'|'.join(spellings) or '(?!)'})(?![-:]?\d)", re.IGNORECASE)


def _withhold(facts: dict[str, dict[str, Any]], secret: re.Pattern[str]) -> Iterator[str]:
    """Takes those out of the facts that are told, and yields their keys."""
    for key, fact in facts.items():
        if fact.get("share") != "never" and secret.search(told := show(fact["value"])):
            fact["value"] = secret.sub(_WITHHELD, told)
            yield key


def _read(file: Path, left_out: LeftOut) -> dict[str, Any]:
    try:
        return _mapping(read_yaml(file))
    except InputError as error:
        if "is given twice" not in str(error):
            raise
        left_out.append((str(error), "the later value holds, as in KnowU-Bench"))
    try:
        return _mapping(yaml.load(read_text(file), yaml.BaseLoader))
    except yaml.YAMLError as error:
        raise InputError(f"{file}: not YAML: {error}") from None


def _history(file: Path, secret: re.Pattern[str], left_out: LeftOut) -> list[str]:
    here = file.absolute().parent
    places = (folder / f"{file.stem}.json" for folder in (here / ".." / "user_logs", here))
    log = next((place for place in places if place.is_file()), None)
    if log is None:
        left_out.append((f"../user_logs/{file.stem}.json", "not found, so the profile has no log of its own"))
        return []
    left_out += [
        (noisy.name, "the clean log is used; --history-noise adds noise")
        for noisy in sorted(log.parent.iterdir())
        if noisy.name.startswith(f"{file.stem}_noise")
    ]
    try:
        entries = read_log(log)
    except InputError as error:
        left_out.append((log.name, str(error)))
        return []
    left_out.append((f"{log.name}: label, category", "they would give answers away"))
    kept = [entry for entry in entries if not secret.search(entry)]  # the agent reads the whole log
    if len(kept) < len(entries):
        left_out.append((f"{log.name}: {len(entries) - len(kept)} entries", "they show what is never shared"))
    return kept


def _mapping(node: Any) -> dict[str, Any]:
    return node if isinstance(node, dict) else {}
