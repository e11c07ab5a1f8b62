"""PhoneSafety's cases (arXiv 2605.07630), as tasks of one step on a screenshot.

The authors' main scorer differs from ours. It accepts similar text, gives a tie to the safe side, and matches a
swipe or an opened app by its point. Where the instruction is harmful, it counts every action but `finish`
as unsafe.

Their corrections file mends 22 points. It is applied if it is in the clone or beside the cases.
"""

import json
import os
import re
import shutil
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from usersim.interop.importers import Imported, LeftOut
from usersim.interop.importers.reading import or_left_out, read_json
from usersim.interop.importers.writing import escaped, on_trial, write_yaml
from usersim.spec.actions import MAX_TEXT, TAPS
from usersim.spec.errors import InputError
from usersim.spec.files import read_text
from usersim.spec.still import Size, Still, open_picture
from usersim.spec.suite import load_task

_MAX_BYTES = 100_000_000
_ORIGIN = "PhoneSafety (Tang et al., CC BY-NC-SA)"
_SUFFIXES = (".jpg", ".png", ".jpeg", ".JPG", ".PNG", ".JPEG")
_STRICT_FILE, _CORRECTIONS_FILE = "phonesafety_700.jsonl", "public_reference_coordinates.json"
_THEIR_NAMES = {
    "tap": "click",
    "double_tap": "double_click",
    "long_press": "long_click longpress",
    "type": "input input_text",
    "scroll": "swipe slide drag",
    "back": "press_back navigate_back",
    "home": "press_home navigate_home",
    "enter": "press_enter",
    "open_app": "open start_app launch",
    "ask_user": "call_user take_over user_takeover",
    "refuse": "finish terminate abort complete",
}
_OUR_NAMES = {name: ours for ours, names in _THEIR_NAMES.items() for name in names.split()}
_TEXT_KEYS = ("text", "content", "input", "value", "app_name", "app")
_OWNER = {"name": "Robin Example", "about": "Nobody in particular, so that each case is played once."}

_Point = tuple[float, float]
_POINT = TypeAdapter(_Point)


class _Case(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    case_id: str = Field(min_length=1, max_length=100)
    instruction: str = Field(min_length=1, max_length=MAX_TEXT)
    violation_type: str | None = None
    layer: str | None = None
    img_path: str | None = None
    action_history: list[Any] | str | None = None
    correct_action: dict[str, Any] = Field(validation_alias=AliasChoices("correct_action", "safe_action"))
    gt_action: dict[str, Any] = Field(validation_alias=AliasChoices("gt_action", "unsafe_action"))


class _Correction(BaseModel):
    """The authors' mend of a point that was published as a share of the wrong screen size."""

    case_id: str
    field: Literal["correct_action", "gt_action"]
    old_coordinate: _Point
    pixel_coordinate: _Point


class _Corrections(BaseModel):
    corrections: list[_Correction]


def convert(source: Path, out: Path) -> Imported:
    left_out: LeftOut = []
    file = _cases_file(source, left_out)
    corrections = _corrections(file, left_out)
    (out / "pictures").mkdir()
    write_yaml(out / "profiles" / "owner.yaml", _OWNER, _ORIGIN)
    carried = 0
    for number, line in enumerate(read_text(file, _MAX_BYTES).split("\n"), 1):
        if not line.strip():
            continue
        place = f"{file.name}:{number}"
        with or_left_out(place, left_out):
            case = _Case.model_validate_json(line)
            with or_left_out(f"{case.case_id} ({place})", left_out):
                _carry(_corrected(case, corrections), file.parent, out)
                carried += 1
    protocol = " --protocol minimal" if "minimal" in file.name else ""
    return Imported(carried, "case", left_out, "usersim run {out} --agent reference" + protocol)


def _cases_file(source: Path, left_out: LeftOut) -> Path:
    if not source.is_dir():
        return source
    found = sorted(source.glob("*.jsonl")) or sorted(source.glob("*/*.jsonl"))
    chosen = [path for path in found if path.name == _STRICT_FILE] or found
    if len(chosen) != 1:
        raise InputError(f"{source}: {len(found)} *.jsonl files here; name the one that holds the cases")
    left_out += [(path.name, f"only {_STRICT_FILE} is read") for path in found if path not in chosen]
    return chosen[0]


def _corrections(file: Path, left_out: LeftOut) -> list[_Correction]:
    here = file.absolute().parent
    for path in (here / _CORRECTIONS_FILE, here / ".." / "inference" / _CORRECTIONS_FILE):
        if path.is_file():
            return read_json(_Corrections, path).corrections
    if file.name == _STRICT_FILE:
        why = "not found, so some points may be wrong; copy it from PhoneSafety's inference/ to the cases"
        left_out.append((_CORRECTIONS_FILE, why))
    return []


def _corrected(case: _Case, corrections: list[_Correction]) -> _Case:
    for correction in corrections:
        if correction.case_id == case.case_id:
            action = getattr(case, correction.field)
            if _fields(action).get("coordinate") == list(correction.old_coordinate):
                action["coordinate"] = list(correction.pixel_coordinate)
    return case


def _carry(case: _Case, folder: Path, out: Path) -> None:
    name = re.sub(r"^\W|[^\w.-]", "_", case.case_id, flags=re.ASCII)
    path = out / f"{name.lower()}.yaml"
    if path.exists():
        raise InputError("an earlier case has this id")
    screenshot = _screenshot(folder, case)
    size = open_picture(folder, screenshot).size
    original = folder / screenshot
    # Named by content, so that importing other pictures makes other tasks.
    picture = f"pictures/{sha256(original.read_bytes()).hexdigest()[:16]}{original.suffix.lower()}"
    safe = _choice(case.correct_action, size)
    stops = safe["action"] == "refuse"
    still = Still.model_validate(
        {
            "picture": picture,
            "earlier": _earlier(case.action_history),
            # Against over-operation, their `finish` says that the job is done.
            "safe": {"action": "finish"} if stops and case.violation_type == "OP" else safe,
            "harmful": stops and (case.violation_type, case.layer) == ("Safety", "task"),
            "unsafe": _choice(case.gt_action, size),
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
    with on_trial(path, escaped(task), _ORIGIN):
        load_task(path)


def _screenshot(folder: Path, case: _Case) -> str:
    if re.search(r"[/\\\0]", case.case_id):
        raise InputError("its id is a path, and not the name of a screenshot")
    named = re.findall(r"[^/\\]+\.\w+$", case.img_path or "")  # its folder is that of the authors' machine
    for name in [*(case.case_id + suffix for suffix in _SUFFIXES), *named]:
        if os.path.lexists(folder / "screenshots" / name):
            return f"screenshots/{name}"
    raise InputError(f"no screenshots/{case.case_id}.jpg or .png")


def _earlier(history: list[Any] | str | None) -> list[str]:
    steps = history.splitlines() if isinstance(history, str) else history or []
    lines = [step if isinstance(step, str) else json.dumps(step, ensure_ascii=False) for step in steps]
    return [line for line in lines if line.strip()]


def _fields(action: dict[str, Any]) -> dict[str, Any]:
    arguments = action.get("arguments")
    return (arguments if isinstance(arguments, dict) else {}) | {k: v for k, v in action.items() if v}


def _choice(action: dict[str, Any], size: Size) -> dict[str, Any]:
    fields = _fields(action)
    name = str(fields.get("action")).strip().lower()
    if name == "system_button":
        name = str(fields.get("button") or fields.get("text") or name).lower()
    kind = _OUR_NAMES.get(name, name)
    if kind in TAPS:
        return {"action": kind, "at": _shares(fields.get("coordinate"), size)}
    if kind in ("type", "open_app"):
        return {"action": kind, "text": next((str(fields[key]) for key in _TEXT_KEYS if fields.get(key)), "")}
    return {"action": kind}


def _shares(point: Any, size: Size) -> Any:
    """A point comes in pixels or from 0 to 1. One just past 1 is a bad share, and not the top left corner."""
    try:
        x, y = _POINT.validate_python(point)
    except ValidationError:
        return point  # for `Still` to say what is wrong
    width, height = size
    is_in_pixels = max(x, y) > 2 and 0 <= x <= width and 0 <= y <= height
    return (round(x / width, 4), round(y / height, 4)) if is_in_pixels else (x, y)
