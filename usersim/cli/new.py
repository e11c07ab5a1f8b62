"""usersim new."""

import argparse
import json
import re
import shlex
import shutil
from pathlib import Path

from usersim.cli.output import Status, tell
from usersim.report.text import plain
from usersim.spec.errors import InputError
from usersim.spec.task import ID

_STARTERS = Path(__file__).with_name("starters")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", choices=("task", "profile", "assistant"), help="what to start")
    parser.add_argument(
        "name",
        nargs="?",
        metavar="NAME",
        help="an id, or a path that ends in one; for an assistant, a folder",
    )


def execute(args: argparse.Namespace) -> Status:
    path = Path(args.name or f"my-{args.kind}").expanduser()
    if args.kind == "assistant":
        return _start_project(path)
    if path.is_dir():
        path /= f"my-{args.kind}"
    if path.suffix.lower() not in (".yaml", ".yml"):
        path = path.with_name(f"{path.name}.yaml")
    if not re.fullmatch(ID, path.stem):
        raise InputError(f"{path.stem!r} cannot be an id: use up to 100 letters, digits, hyphens and dots")
    starter = (_STARTERS / f"{args.kind}.yaml").read_text(encoding="utf-8")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(starter.replace("{{id}}", json.dumps(path.stem, ensure_ascii=False)))
    except FileExistsError:
        raise InputError(f"{path} already exists; choose another name") from None
    print(plain(str(path)))
    tell(f"Edit it, and then: usersim check {shlex.quote(str(path))}")
    return Status.COMPLETE


def _start_project(folder: Path) -> Status:
    starter = _STARTERS / "assistant"
    names = [
        path.relative_to(starter) for path in sorted(starter.rglob("*")) if path.suffix in (".py", ".yaml")
    ]
    if taken := next((folder / name for name in names if (folder / name).exists()), None):
        raise InputError(f"{taken} already exists; choose another folder")
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(starter / name, folder / name)
        print(plain(str(folder / name)))
    tell(
        f"Try it: cd {shlex.quote(str(folder))} && usersim check tasks && "
        "usersim run tasks --assistant assistant.py:reply --user offline"
    )
    return Status.COMPLETE
