"""Finds the emulator, and names what it lacks before anything is started."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from usersim.spec.errors import InputError, unknown

_IMAGE = "'system-images;android-34;google_apis;x86_64'"
_KVM = "sudo usermod -aG kvm $USER (then log in again; in Docker, add --device /dev/kvm)"


def emulator_for(names: Sequence[str]) -> Path:
    """The program, once it is known to be able to boot these virtual devices."""
    program = _program()
    known = [
        line.strip()
        for line in _ask(program, "-list-avds")[1].splitlines()
        if re.fullmatch(r"[\w.-]+\s*", line)
    ]
    for name in names:
        if name not in known:
            problem = unknown("virtual device", name, known) if known else "there is no virtual device"
            create = f"avdmanager create avd --name {name} --package {_IMAGE} --device pixel_6"
            raise InputError(f"--device: {problem}. To make it: sdkmanager {_IMAGE} && {create}")
        if image := _missing_image(name, program.resolve().parents[1]):
            raise InputError(f"--device: the system image of {name} is missing. Run: sdkmanager '{image}'")
    status, said = _ask(program, "-accel-check")
    if status:
        cause = " ".join(line for line in said.splitlines() if " " in line.strip())[:300]
        mend = f"Run: {_KVM}" if sys.platform == "linux" else "Turn on the system's hypervisor"
        raise InputError(f"--device: the emulator has no hardware acceleration ({cause}). {mend}")
    return program


def _program() -> Path:
    roots = [
        os.environ.get("ANDROID_HOME"),
        os.environ.get("ANDROID_SDK_ROOT"),
        "~/Android/Sdk",
        "~/Library/Android/sdk",
    ]
    folders = [str(Path(root, "emulator").expanduser()) for root in roots if root]
    if found := shutil.which("emulator", path=os.pathsep.join([*folders, *os.get_exec_path()])):
        return Path(found)
    raise InputError(
        "--device: the Android emulator is not in $ANDROID_HOME or on the PATH. "
        "With the command-line tools that docs/android.md names, run: sdkmanager emulator platform-tools"
    )


def _ask(program: Path, flag: str) -> tuple[int, str]:
    try:
        done = subprocess.run([program, flag], capture_output=True, timeout=60, check=False)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise InputError(f"--device: `{program} {flag}` failed: {error}. Run: sdkmanager emulator") from None
    return done.returncode, (done.stdout + done.stderr).decode(errors="replace")


def _missing_image(name: str, sdk: Path) -> str:
    """The package to install. A device that is kept elsewhere is left for the emulator to complain of."""
    home = Path(os.environ.get("ANDROID_AVD_HOME") or "~/.android/avd").expanduser()
    with suppress(OSError):
        config = (home / f"{name}.avd" / "config.ini").read_text(encoding="utf-8", errors="replace")
        if found := re.search(r"^image\.sysdir\.1 *= *(\S+)", config, re.MULTILINE):
            roots = [os.environ.get(name) or sdk for name in ("ANDROID_HOME", "ANDROID_SDK_ROOT")]
            if not any(Path(root, found[1]).is_dir() for root in (sdk, *roots)):
                return ";".join(Path(found[1]).parts)
    return ""
