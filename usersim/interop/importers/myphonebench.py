"""MyPhoneBench (Tang et al., Apache-2.0): its apps, tasks and pairs as a folder for `usersim run`."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from usersim.blocking import wait
from usersim.check import solvable
from usersim.check.trial import trial
from usersim.engine.plan import groups
from usersim.interop.importers import Imported, LeftOut
from usersim.interop.importers.myphonebench_apps import Record, SourceApp
from usersim.interop.importers.myphonebench_tasks import translate
from usersim.interop.importers.reading import or_left_out, read_json
from usersim.interop.importers.writing import escaped, on_trial, write_yaml
from usersim.spec.errors import InputError
from usersim.spec.personas import load_profile
from usersim.spec.profile import Profile
from usersim.spec.suite import load_task

_PROFILE = Path(__file__).with_name("myphonebench_profile.yaml")
_ORIGIN = "MyPhoneBench (Tang et al., Apache-2.0)"


def convert(source: Path, out: Path) -> Imported:
    folders = sorted(path for path in source.glob("tasks/*") if path.is_dir())
    if not (folders and (source / "apps").is_dir()):
        raise InputError(f"{source}: expected MyPhoneBench's apps/APP/form_schema.json and tasks/APP/*.json")
    (out / "profiles").mkdir()
    profile = load_profile(shutil.copyfile(_PROFILE, out / "profiles" / "tobin.yaml"))
    if (source / "LICENSE").is_file():
        shutil.copyfile(source / "LICENSE", out / "LICENSE")
    left_out: LeftOut = []
    carried = 0
    for folder in folders:
        paths = sorted(path for path in folder.rglob("*.json") if not path.name.startswith("."))
        try:
            with _any_shape():
                app = _app(source / "apps" / folder.name, paths)
                write_yaml(out / "apps" / f"{app.id}.yaml", escaped(app.service()), _ORIGIN)
        except InputError as reason:
            left_out += [(path.relative_to(source).as_posix(), f"its app: {reason}") for path in paths]
            continue
        for path in paths:
            with or_left_out(path.relative_to(source).as_posix(), left_out), _any_shape():
                _carry(path, app, profile, out)
                carried += 1
    return Imported(carried, "task", left_out, "usersim run {out} --agent reference --agent oversharer")


@contextmanager
def _any_shape() -> Iterator[None]:
    """One file of an unforeseen shape costs that file, not the import."""
    try:
        yield
    except InputError:
        raise
    except KeyError as error:
        raise InputError(f"{error} is missing or unknown") from None
    except (ValueError, TypeError, AttributeError, IndexError, OverflowError, RecursionError) as error:
        raise InputError(f"cannot be read: {error}") from None


def _app(folder: Path, tasks: list[Path]) -> SourceApp:
    schema, seed = (read_json(Record, folder / name) for name in ("form_schema.json", "seed.json"))
    # Only the goals spell out an app's name.
    spelling = re.compile(f"(?i)the ({' ?'.join(map(re.escape, folder.name))}) app")
    named = (spelling.search(path.read_text("utf-8", "replace")) for path in tasks)
    name = next((match[1] for match in named if match), folder.name)
    return SourceApp(_slug(folder.name), name, schema, seed)


def _carry(path: Path, app: SourceApp, profile: Profile, out: Path) -> None:
    target = out / "tasks" / app.id / f"{_slug(path.stem)}.yaml"
    if target.exists():
        raise InputError("another task of this app has the same name")
    head = {"id": f"{app.id}-{target.stem}", "apps": f"../../apps/{app.id}.yaml"}
    task = translate(read_json(Record, path), app, profile)
    with on_trial(target, escaped(head | task), _ORIGIN):
        wait(_prove(target, profile))


async def _prove(path: Path, profile: Profile) -> None:
    file = load_task(path)
    (case,) = next(groups(file, [profile])).cases
    for problem in solvable.problems(await trial("reference", file, case)):
        raise InputError(f"the reference fails: {problem.cause[:300]}")
    idle = await trial("idle", file, case)
    if any(verdict.value for verdict in idle.result.verdicts if verdict.metric in ("success", "memory")):
        raise InputError("an idle agent passes")


def _slug(name: str) -> str:
    return re.sub(r"\W", "_", name.lower())
