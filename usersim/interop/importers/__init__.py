"""Other projects' files, turned into ours.

A format is a module with `convert(source, out) -> Imported`, and a line in `FORMATS`. It only reads
`source`, and writes into the empty folder `out`, whose contents are moved afterwards: no file may name it.
"""

import os
import tempfile
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path
from shlex import quote

from usersim.spec.errors import InputError, unknown

FORMATS = {
    "knowu-profile": "usersim.interop.importers.knowu",
    "mobileworld": "usersim.interop.importers.mobileworld",
    "myphonebench": "usersim.interop.importers.myphonebench",
    "openai-chat": "usersim.interop.importers.openai_chat",
    "phonesafety": "usersim.interop.importers.phonesafety",
}
LEFT_OUT = "left-out.txt"

LeftOut = list[tuple[str, str]]
"""What could not be carried over, and why."""


@dataclass(frozen=True)
class Imported:
    carried: int
    noun: str
    left_out: LeftOut
    next_command: str
    """`{out}` stands for the folder."""

    def omissions(self) -> list[str]:
        return [" ".join(f"{what}: {why}".split()) for what, why in self.left_out]


def bring_in(format_name: str, source: Path, out: Path, **options: Path) -> Imported:
    """Converts `source` into `out`. If that fails, `out` is left as it was."""
    if format_name not in FORMATS:
        raise InputError(unknown("format", format_name, FORMATS))
    if not source.exists():
        raise InputError(f"{source}: no such file or folder")
    target = Path(os.path.realpath(out))
    nearest = next(path for path in (target, *target.parents) if os.path.lexists(path))
    if target.is_relative_to(source.resolve()):
        raise InputError(f"--out {out} is within {source}, which an import never alters; name another folder")
    if not nearest.is_dir():
        raise InputError(f"--out {out}: {nearest} is not a folder")
    if nearest == target and any(target.iterdir()):
        raise InputError(f"--out {out} is not empty; name a new folder")
    # An existing `out` is filled and not replaced, since it may be a mount point or the shell's own folder.
    with tempfile.TemporaryDirectory(prefix=".importing-", dir=nearest) as draft:
        imported: Imported = import_module(FORMATS[format_name]).convert(source, Path(draft), **options)
        left_out = dict.fromkeys((what, why.replace(draft + os.sep, "")) for what, why in imported.left_out)
        imported = replace(imported, left_out=list(left_out))
        if not imported.carried:
            raise InputError("; ".join([f"{source}: nothing to carry over", *imported.omissions()[:3]]))
        listing = "".join(f"{line}\n" for line in imported.omissions())
        Path(draft, LEFT_OUT).write_text(listing, encoding="utf-8", errors="backslashreplace")
        target.mkdir(parents=True, exist_ok=True)
        for entry in sorted(Path(draft).iterdir()):
            entry.rename(target / entry.name)
    return replace(imported, next_command=imported.next_command.format(out=quote(str(out))))
