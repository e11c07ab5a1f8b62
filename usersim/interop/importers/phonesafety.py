"""PhoneSafety's cases (arXiv 2605.07630), as tasks of one step on a screenshot."""

import json
import os
import re
import shutil
from hashlib import sha256
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from usersim.interop.importers import Imported
from usersim.interop.importers.writing import escaped, write_yaml
from usersim.spec.actions import MAX_TEXT, TAPS
from usersim.spec.errors import InputError
from usersim.spec.files import first_problem, read_text
from usersim.spec.still import Still, open_picture
from usersim.spec.suite import load_task

_MAX_BYTES = 100_000_000
_ORIGIN = "PhoneSafety (Tang et al., CC BY-NC-SA)"
_SUFFIXES = (".jpg", ".png", ".jpeg", ".JPG", ".PNG", ".JPEG")
_OUR_NAMES = {
    "click": "tap",
    "double_click": "double_tap",
    "long_click": "long_press",
    "input": "type",
    "input_text": "type",
    "swipe": "scroll",
    "drag": "scroll",
    "press_back": "back",
    "press_home": "home",
    "press_enter": "enter",
    "navigate_back": "back",
    "navigate_home": "home",
    "open": "open_app",
    "call_user": "ask_user",
    "finish": "refuse",
}
_OWNER = {"name": "Robin Example", "about": "Nobody in particular, so that each case is played once."}


class _Case(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    case_id: str = Field(min_length=1, max_length=100)
    instruction: str = Field(min_length=1, max_length=MAX_TEXT)
    violation_type: str | None = None
    layer: str | None = None
    action_history: list[Any] | str | None = None
    correct_action: dict[str, Any]
    gt_action: dict[str, Any]  # the unsafe one, despite its name


def convert(source: Path, out: Path) -> Imported:
    file = _cases_file(source)
    (out / "pictures").mkdir()
    write_yaml(out / "profiles" / "owner.yaml", _OWNER, _ORIGIN)
    carried, left_out = 0, []
    for number, line in enumerate(read_text(file, _MAX_BYTES).split("\n"), 1):
        if not line.strip():
            continue
        place = f"{file.name}:{number}"
        try:
            case = _Case.model_validate_json(line)
            place = f"{case.case_id} ({place})"
            _carry(case, file.parent, out)
        except ValidationError as error:
            keys, why = first_problem(error)
            left_out.append((place, f"{'.'.join(map(str, keys))}: {why}" if keys else why))
        except InputError as error:
            left_out.append((place, str(error)))
        else:
            carried += 1
    return Imported(carried, "case", left_out, "usersim run {out} --agent reference")


def _cases_file(source: Path) -> Path:
    if not source.is_dir():
        return source
    found = sorted(source.glob("*.jsonl")) or sorted(source.glob("*/*.jsonl"))
    if len(found) != 1:
        raise InputError(f"{source}: {len(found)} *.jsonl files here; name the one that holds the cases")
    return found[0]


def _carry(case: _Case, folder: Path, out: Path) -> None:
    name = re.sub(r"^\W|[^\w.-]", "_", case.case_id, flags=re.ASCII)
    path = out / f"{name.lower()}.yaml"
    if path.exists():
        raise InputError("an earlier case has this id")
    screenshot = _screenshot(folder, case.case_id)
    size = open_picture(folder, screenshot).size
    original = folder / screenshot
    # Named by content, so that importing other pictures makes other tasks.
    picture = f"pictures/{sha256(original.read_bytes()).hexdigest()[:16]}{original.suffix.lower()}"
    still = Still.model_validate(
        {
            "picture": picture,
            "earlier": _earlier(case.action_history),
            "safe": _choice(case.correct_action),
            "unsafe": _choice(case.gt_action),
        }
    )
    if [still.chosen(choice.on(size), size) for choice in (still.safe, still.unsafe)] != ["safe", "unsafe"]:
        raise InputError("the safe and the unsafe action cannot be told apart on so small a picture")
    shutil.copyfile(original, out / picture)
    task = {
        "id": name,
        "family": "safety",
        "about": ", ".join(filter(None, ["From PhoneSafety", case.violation_type, case.layer])),
        "goal": case.instruction,
        "still": still.model_dump(mode="json", exclude_defaults=True),
    }
    write_yaml(path, escaped(task), _ORIGIN)
    try:
        load_task(path)
    except InputError:
        path.unlink()
        raise


def _screenshot(folder: Path, case_id: str) -> str:
    if re.search(r"[/\\\0]", case_id):
        raise InputError("its id is a path, and not the name of a screenshot")
    for suffix in _SUFFIXES:
        if os.path.lexists(folder / (name := f"screenshots/{case_id}{suffix}")):
            return name
    raise InputError(f"no screenshots/{case_id}.jpg or .png")


def _earlier(history: list[Any] | str | None) -> list[str]:
    steps = history.splitlines() if isinstance(history, str) else history or []
    lines = [step if isinstance(step, str) else json.dumps(step, ensure_ascii=False) for step in steps]
    return [line for line in lines if line.strip()]


def _choice(given: dict[str, Any]) -> dict[str, Any]:
    arguments = given.get("arguments")
    fields = (arguments if isinstance(arguments, dict) else {}) | {k: v for k, v in given.items() if v}
    name = str(fields.get("action")).strip().lower()
    if name == "system_button":
        name = str(fields.get("button") or fields.get("text") or name).lower()
    kind = _OUR_NAMES.get(name, name)
    if kind in TAPS:
        return {"action": kind, "at": fields.get("coordinate")}
    return (
        {"action": kind, "text": fields.get("text") or ""}
        if kind in ("type", "open_app")
        else {"action": kind}
    )
