"""`--device avd:NAME`, with a stand-in for the emulator program behind the real adb server."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from support.android.emulator import install
from support.android.server import until

import usersim
from usersim.cli import main
from usersim.phone.android import emulator
from usersim.phone.android.link import Link

pytestmark = [pytest.mark.adb, pytest.mark.xdist_group("emulators")]
TASKS = ["native-own-card", "native-add-contact"]


@pytest.fixture
def avds(server, tmp_path, monkeypatch):
    return install(tmp_path, monkeypatch, "one")


def play(out, device="avd:one"):
    run = usersim.run(TASKS, agent="reference", profile="mara", device=device, out=out)
    return {episode.id: (episode.status, episode.scores) for episode in run.episodes}, run.report()[
        "warnings"
    ]


def boots(avd):
    return [line.split() for line in (avd / "boots").read_text().splitlines()]


def is_gone(avd):
    return not any(Path("/proc", pid).exists() for pid, *_ in boots(avd))


def test_it_boots_resets_heals_and_cleans_up(avds, tmp_path, monkeypatch):
    avd = avds / "one.avd"
    calm, warnings = play(tmp_path / "calm")
    assert [(status, scores["success"]) for status, scores in calm.values()] == [("scored", 1)] * 2
    commands = (avd / "commands").read_text().splitlines()
    snapshots = [line.split()[3] for line in commands if line.startswith("emu avd snapshot")]
    assert (snapshots, warnings, len(boots(avd))) == (["save", "load", "load", "delete"], [], 1)
    assert "settings put global animator_duration_scale 0" in commands
    assert "-no-snapshot" in boots(avd)[0] and "-read-only" not in boots(avd)[0]
    assert is_gone(avd) and not list(avd.glob("*.snapshot"))

    call = Link.call
    monkeypatch.setattr(
        Link, "call", lambda self, what, work, timeout: call(self, what, work, min(timeout, 3))
    )
    monkeypatch.setattr(emulator, "STOP_SECONDS", 2)
    (avd / "freeze").write_text("input text")
    disturbed, warnings = play(tmp_path / "disturbed")
    assert disturbed == calm
    assert "restarted" in warnings[0] and len(boots(avd)) >= 3 and is_gone(avd)


def test_ctrl_c_shuts_it_down(avds, tmp_path):
    flags = ["--agent", "reference", "--device", "avd:one", "--out", str(tmp_path / "run")]
    with subprocess.Popen(
        [sys.executable, "-m", "usersim", "run", *TASKS, *flags],
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        commands = avds / "one.avd/commands"
        until(
            lambda: run.poll() or (commands.exists() and "snapshot save" in commands.read_text()),
            "the boot",
            120,
        )
        os.killpg(run.pid, signal.SIGINT)
        assert run.wait(120) == 130
    assert is_gone(avds / "one.avd")


def test_one_that_does_not_boot_is_a_fault_with_its_own_words(avds, tmp_path):
    (avds / "one.avd/panic").write_text("PANIC: Broken AVD system path")
    run = usersim.run(TASKS, agent="reference", profile="mara", device="avd:one", out=tmp_path / "run")
    assert {episode.status for episode in run.episodes} == {"fault"}
    assert "Broken AVD system path" in run.report()["warnings"][0]


@pytest.mark.parametrize(
    ("spoil", "mend"),
    [
        (lambda avds: (avds.parent / "sdk/emulator/emulator").unlink(), "sdkmanager emulator"),
        (lambda avds: (avds / "one.avd").rename(avds / "own.avd"), "avdmanager create avd --name one"),
        (lambda avds: (avds / "no-kvm").touch(), "usermod -aG kvm"),
        (
            lambda avds: (avds / "one.avd/config.ini").write_text(
                "image.sysdir.1=system-images/android-33/default/x86_64/"
            ),
            "sdkmanager 'system-images;android-33;default;x86_64'",
        ),
    ],
)
def test_what_is_missing_is_named_with_its_cure(spoil, mend, avds, tmp_path, capsys, monkeypatch):
    spoil(avds)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("ANDROID_SDK_ROOT", raising=False)
    assert (
        main(["run", *TASKS, "--agent", "idle", "--device", "avd:one", "--out", str(tmp_path / "run")]) == 2
    )
    assert mend in capsys.readouterr().err and not (tmp_path / "run").exists()
    assert main(["doctor", "--device", "avd:one"]) == 1


def test_the_doctor_boots_it_and_shuts_it_down(avds, capsys):
    assert main(["doctor", "--device", "avd:one"]) == 0
    assert "one booted" in capsys.readouterr().out and is_gone(avds / "one.avd")
