"""Loads profiles as people write them: bundled or their own, alone or on top of a fact book."""

import re
from difflib import get_close_matches
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, field_validator

from usersim.spec.behaviour import read_log, tidy_entry
from usersim.spec.book import Book, Entry
from usersim.spec.errors import InputError, unknown
from usersim.spec.files import bundled, load, mistake
from usersim.spec.generator import generate
from usersim.spec.model import lowered
from usersim.spec.profile import Fact, Profile
from usersim.spec.soundness import rule_problems
from usersim.spec.values import number

_MAX_SEEDS = 1000
_ID = re.compile(r"\w[\w .-]{0,59}")
_SEED_BOOK = "everyday"
_NAME: dict[str, Any] = {"about": "full name", "personal": True, "found_in": "vault"}


class ProfileFile(Profile):
    """A simulated user."""

    extends: Annotated[str, BeforeValidator(lowered)] = ""
    """A fact book that describes the facts, so that this file need only give their values. A person's name
    and relation become the `of` of their phone and email, unless the name is protected.
    """
    history: str | tuple[str | dict[str, Any], ...] = ()  # type: ignore[assignment]
    """The user's own log, in place of a generated one: its entries, or a file of up to 4 MB relative to this
    one. A `.csv`, `.tsv`, `.json` or `.jsonl` file has the fields `time` (or `timestamp`) and `action` (or
    `activity`, `event`, `text`, `description`), and may have `date` and `place` (or `location`). Other fields
    are dropped, since labels would give answers away. Any other file has an entry a line. A date has the year
    first or the month in letters, and a time zone is ignored.
    """

    @field_validator("facts")
    @classmethod
    def _described(cls, facts: dict[str, Fact]) -> dict[str, Fact]:
        return facts  # left as written, since the book has the first say on what is missing


def load_profile(name_or_path: str | Path) -> Profile:
    """A bundled persona by its id, a generated one as `seed:17`, or the profile in a file."""
    if seeds := _seeds(name_or_path):
        if len(seeds) > 1:
            raise InputError(f"{name_or_path} is {len(seeds)} personas; name one, such as seed:{seeds[0]}")
        return _generated(seeds[0])
    path = Path(name_or_path)
    if isinstance(name_or_path, str):
        if name_or_path.lower() in _files():
            return _bundled_profile(name_or_path.lower())
        if path.stem == name_or_path and not path.is_file():
            raise InputError(unknown("profile", name_or_path, _files()))
    return _read(path.expanduser())


def load_profiles(name_or_path: str | Path) -> list[Profile]:
    """As `load_profile`, and also a range such as `seed:1-50`."""
    return [_generated(seed) for seed in _seeds(name_or_path)] or [load_profile(name_or_path)]


def bundled_profiles() -> list[Profile]:
    return [_bundled_profile(name) for name in _files()]


@cache
def fact_book(name: str) -> Book:
    return load(Book, _files("books")[name])


def profile_schema() -> dict[str, Any]:
    """The JSON Schema of a profile's file, for editors."""
    schema = ProfileFile.model_json_schema()
    fields, parts = schema["properties"], schema["$defs"]
    fields["extends"] = {"enum": list(_files("books")), "description": fields["extends"]["description"]}
    fact = {"anyOf": [{"$ref": "#/$defs/Fact"}, *parts["Fact"]["properties"]["value"]["anyOf"]]}
    fields["facts"]["additionalProperties"] = fact
    fields["facts"]["properties"] = {
        key: fact | {"description": entry.about}
        for book in _files("books")
        for key, entry in fact_book(book).facts.items()
    }
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema, "title": "Profile"}


@cache
def _files(folder: str = "") -> dict[str, Path]:
    return {path.stem: path for path in sorted((bundled("profiles") / folder).glob("*.yaml"))}


@cache
def _bundled_profile(name: str) -> Profile:
    return _read(_files()[name])


def _seeds(name: str | Path) -> range:
    """The seeds that a name stands for, if any. The id in a report, `seed-17`, works as a name too."""
    text = name.strip().lower() if isinstance(name, str) else ""
    if not re.match(r"seed:|seed-[0-9]+$", text) or Path(name).is_file():
        return range(0)
    found = re.fullmatch(r" ?([0-9]{1,18})(?:-([0-9]{1,18}))?", text[len("seed:") :])
    seeds = range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)
    if not seeds:
        raise InputError(f"the profile {name!r} needs a whole number or a rising range: seed:17, seed:1-50")
    if len(seeds) > _MAX_SEEDS:
        raise InputError(f"{name} is {len(seeds)} personas, and a range holds at most {_MAX_SEEDS}")
    return seeds


@lru_cache(maxsize=_MAX_SEEDS)
def _generated(seed: int) -> Profile:
    file = ProfileFile.model_validate(generate(fact_book(_SEED_BOOK), seed) | {"extends": _SEED_BOOK})
    return _profile(file, _files("books")[_SEED_BOOK])


def _read(path: Path) -> Profile:
    return _profile(load(ProfileFile, path), path)


def _profile(file: ProfileFile, path: Path) -> Profile:
    if not file.name.strip():
        raise mistake(path, ["name"], "the name is empty")
    if file.id and not _ID.fullmatch(file.id):  # it names files
        raise mistake(
            path,
            ["id"],
            "an id is up to 60 letters, digits, spaces, dots and dashes, a letter or digit first",
        )
    for keys, message in rule_problems(file):
        raise mistake(path, keys, message)
    facts = _extended(file, path) if file.extends else {"name": Fact(value=file.name, **_NAME)} | file.facts
    fields = {name: getattr(file, name) for name in Profile.model_fields}
    return Profile(**fields | {"id": file.id or path.stem, "facts": facts, "history": _log(file, path)})


def _extended(file: ProfileFile, path: Path) -> dict[str, Fact]:
    if file.extends not in _files("books"):
        raise mistake(path, ["extends"], unknown("fact book", file.extends, _files("books")))
    book = fact_book(file.extends).facts
    own: dict[str, Fact] = {}
    for key, fact in file.facts.items():
        tidy = "_".join(key.lower().replace("-", " ").split())
        if tidy in book and tidy in own:
            raise mistake(path, ["facts", key], f"the fact {tidy!r} is given twice")
        # A misspelt `pasport` would lose the book's protection and be told to whoever asks.
        if tidy not in book and not fact.about and (near := get_close_matches(tidy, book, 1, 0.85)):
            advice = "If it is a fact of your own, give it an `about`"
            raise mistake(path, ["facts", key], f"{unknown('fact', key, near)} {advice}")
        own[tidy if tidy in book else key] = fact
    own = {"name": Fact(value=file.name)} | own
    return {key: _filled(fact, book[key], own) if key in book else fact for key, fact in own.items()}


def _filled(fact: Fact, entry: Entry, facts: dict[str, Fact]) -> Fact:
    fields = entry.model_dump(exclude={"values", "person"}) | fact.model_dump(exclude_unset=True)
    if "traces" in fact.model_fields_set:
        fields["traces_by_value"] = fact.traces_by_value
    for key in ("value", "was") if entry.unit else ():
        if isinstance(text := fields[key], str) and (amount := number(text)) is not None:  # "$15", "62,900"
            fields[key] = int(amount) if amount == int(amount) else amount
            fields["unit"] = text[0] if text[0] in "$€£¥" else fields["unit"]
    if person := facts.get(entry.person):
        # Readers see `of`, so a name that the profile protects stays out of it.
        names = ["" if person.protected else person.text, person.of, fact.of, entry.of]
        fields["of"] = ", ".join(dict.fromkeys(filter(None, names)))
    return Fact.model_validate(fields)


def _log(file: ProfileFile, path: Path) -> tuple[str, ...]:
    records = file.history
    if isinstance(records, str):
        if "\n" not in records:
            try:
                return read_log(path.parent / records)
            except InputError as error:
                raise mistake(path, ["history"], str(error)) from None
        records = tuple(line for line in records.split("\n") if line.strip())  # a `|` block
    entries = []
    for index, record in enumerate(records):
        try:
            entries.append(tidy_entry(record))
        except InputError as error:
            raise mistake(path, ["history", index], str(error)) from None
    return tuple(entries)
