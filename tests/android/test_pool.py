import asyncio
import json
import subprocess
import sys
from collections import Counter

import pytest
from support.android import system

import usersim
from usersim.cli import main
from usersim.interop.hosting import HostedRun
from usersim.interop.mcp_session import McpSession
from usersim.phone.android import link
from usersim.phone.android.browser import BrowserPhone
from usersim.prepare.run import prepare
from usersim.settings.model import Settings
from usersim.spec.errors import Fault, InputError

pytestmark = pytest.mark.adb

SMALL = {"size": (360, 800), "density": 140}
WIPING = """
id: wiping
family: general
goal: Open the browser.
native:
  apps: {web: com.android.chrome}
  clear: web
  probes: [{foreground: chrome, added: note.added}]
expect: [{effect: note.added}]
solution: [{open: web}]
"""


@pytest.fixture(autouse=True)
def _surroundings(monkeypatch, tmp_path):
    monkeypatch.setenv("USERSIM_STATE_DIR", str(tmp_path / "state"))
    monkeypatch.setattr(link, "RECONNECT_SECONDS", 0.1)


def command(tmp_path, *words, task="wifi-off"):
    return main(["run", str(task), "--agent", "reference", "--out", str(tmp_path / "run"), *words])


def ready(*tasks, device="adb", **options):
    return prepare(
        Settings.of(tasks=tasks or "wifi-off", agent="reference", profile="mara", device=device, **options)
    )


async def attempt(pool, episode, case, fails=lambda serial: True):
    """The serials that an episode was tried on, and whether it got through."""
    tried = []
    try:
        while True:
            async with pool.lend(episode, case) as phone:
                tried.append(serial := phone._driver.serial)
                if fails(serial):
                    raise Fault("device", f"{serial}: broke")
                return tried, True
    except Fault:
        return tried, False


def test_a_pool_of_four_finishes_a_run_with_one_device_killed_midway(attach, tmp_path, capsys):
    devices = [attach(**SMALL) for _ in range(4)]
    devices[1].fail("input tap", "die", after=1)
    assert command(tmp_path, "--device", "adb", "--profile", "seed:1-4") == 0
    run, shown = usersim.load_run(tmp_path / "run"), capsys.readouterr().out
    assert [(e.status, e.device, e.scores["success"]) for e in run.episodes] == [("scored", "browser", 1)] * 4
    assert all(any(line.startswith("input tap") for line in device.commands) for device in devices)
    assert [
        devices[1].serial in warning for warning in run.report()["warnings"] if "set aside" in warning
    ] == [True]
    assert "Device: browser" in shown and "set aside" in shown
    assert not any(device.reversed or device.rejected for device in devices)


def test_the_work_of_a_device_that_drops_out_between_episodes_moves_to_the_others(attach, tmp_path):
    devices = {device.serial: device for device in (attach(**SMALL), attach(**SMALL))}
    first, second = devices.values()
    run = usersim.run("wifi-off", agent="reference", profile="seed:1-2", device=f"adb:{','.join(devices)}", concurrency=1,
                      out=tmp_path / "run", progress=lambda progress: progress.done == 1 and first.kill())  # fmt: skip
    assert [episode.scores["success"] for episode in run.episodes] == [1, 1]
    assert any(line.startswith("input tap") for line in second.commands)


def test_with_no_device_left_the_rest_are_faults_and_another_device_resumes(attach, tmp_path, capsys):
    attach(**SMALL).fail("input tap", "die")
    assert command(tmp_path, "--device", "adb", "--profile", "seed:1-2", "--json") == 3
    episodes = json.loads(capsys.readouterr().out)["agents"]["reference"]["episodes"]
    assert (episodes["scored"], episodes["faults"]["device"]) == (0, 2)
    assert command(tmp_path, "--device", f"adb:{attach(**SMALL).serial}", "--profile", "seed:1-2") == 0
    assert command(tmp_path, "--profile", "seed:1-2") == 2
    assert "device was browser, now virtual" in capsys.readouterr().err


def test_no_usable_device_is_one_message_before_the_run(attach, tmp_path, capsys):
    def refusal(device):
        assert command(tmp_path, "--device", device) == 2 and not (tmp_path / "run").exists()
        (line,) = capsys.readouterr().err.strip().splitlines()
        return line

    assert "no usable device" in refusal("adb")
    phone, starting = attach(emulator=False), attach()
    starting.properties["sys.boot_completed"] = ""
    said = refusal("adb")
    assert f"--device adb:{phone.serial}" in said and f"{starting.serial} is still starting" in said
    assert "emulator-1 is not attached" in refusal(f"adb:{phone.serial},emulator-1")
    assert all("adb:SERIAL" in refusal(bad) for bad in ("adb:", "adb:a,,b", "android", "virtual:1"))
    assert {line.split()[0] for line in phone.commands} == {"getprop"}


def test_a_physical_phone_is_used_only_when_named(attach):
    phone, emulator = attach(emulator=False), attach()
    for device, serials in [
        ("adb", [emulator.serial]),
        (f" ADB:{phone.serial}, {phone.serial}", [phone.serial]),
    ]:
        run = ready(device=device)
        assert asyncio.run(attempt(run.devices, "one", run.jobs[0].case)) == (serials, False)


def test_set_up_that_destroys_data_needs_a_flag_on_a_physical_phone(attach, tmp_path, capsys):
    (task := tmp_path / "wiping.yaml").write_text(WIPING)
    phone, emulator = system.add_stock_apps(attach(emulator=False, **SMALL)), attach()
    words = ["--device", f"adb:{phone.serial}", "--profile", "mara"]
    assert command(tmp_path, *words, task=task) == 2 and "--allow-data-loss" in capsys.readouterr().err
    mixed = ready(task, device=f"adb:{phone.serial},{emulator.serial}")
    assert asyncio.run(attempt(mixed.devices, "one", mixed.jobs[0].case))[0] == [emulator.serial]
    assert not any("pm clear" in line for line in phone.commands)
    assert command(tmp_path, *words, "--allow-data-loss", task=task) == 0
    assert any("pm clear" in line for line in phone.commands) and "Device: native" in capsys.readouterr().out
    with pytest.raises(InputError, match="--device adb"):
        ready(task, device="virtual")


def test_a_device_has_one_episode_at_a_time_even_across_runs(attach):
    serials = {attach().serial, attach().serial}
    runs, busy, most = [ready(), ready()], Counter(), Counter()

    async def episode(number):
        run = runs[number % 2]
        async with run.devices.lend(str(number), run.jobs[0].case) as phone:
            busy[serial := phone._driver.serial] += 1
            most[serial] = max(most[serial], busy[serial])
            await asyncio.sleep(0.01)
            busy[serial] -= 1

    async def all_of_them():
        await asyncio.gather(*map(episode, range(8)))

    asyncio.run(all_of_them())
    assert most == dict.fromkeys(serials, 1)


def test_a_bad_task_costs_no_device_and_a_bad_device_costs_no_episode(attach):
    serials = [attach(**SMALL).serial for _ in range(4)]
    run = ready("wifi-off", "contact-add", "bill-attach", "files-tidy", device=f"adb:{','.join(serials)}")
    pool, (bad, *good) = run.devices, [job.case for job in run.jobs]
    for episode in "abc":
        assert asyncio.run(attempt(pool, episode, bad)) == (serials[:3], False)
    assert not pool.warnings
    tries = [asyncio.run(attempt(pool, case.task, case, serials[0].__eq__)) for case in good]
    assert tries == [(serials[:2], True), (serials[:2], True), (serials[1:2], True)]
    assert pool.warnings == [f"A device was set aside. {serials[0]}: broke"]


def test_a_device_that_cannot_be_put_back_is_set_aside_and_its_episode_stands(android, monkeypatch):
    async def close(_):
        raise Fault("device", "still dirty")

    monkeypatch.setattr(BrowserPhone, "close", close)
    run = ready()
    tries = [
        asyncio.run(attempt(run.devices, episode, run.jobs[0].case, lambda _: False)) for episode in "ab"
    ]
    assert tries == [([android.serial], True), ([], False)]


def test_a_hosted_episode_moves_to_another_device(attach, tmp_path):
    dying, other = attach(**SMALL), attach(**SMALL)
    options = Settings.of(tasks="wifi-off", profile="mara", user="offline", device=f"adb:{dying.serial},{other.serial}", out=tmp_path)  # fmt: skip

    async def play(host):
        await host.open()
        seat = McpSession(host)
        await seat.next_episode()
        dying.fail("input tap", "die")
        assert (await seat.act({"action": "tap", "element": 1})).data["state"] == "between_episodes"
        assert (await seat.next_episode()).data["step"] == 2
        assert (await seat.act({"action": "finish"})).data["state"] == "run_over"
        host.close()

    asyncio.run(play(HostedRun(options, "guest")))
    assert [(e.status, e.device) for e in usersim.load_run(tmp_path).episodes] == [("scored", "browser")]


def test_the_virtual_phone_needs_no_adbutils(tmp_path):
    script = (
        "import sys, usersim\n"
        "print(usersim.run('wifi-off', agent='reference', profile='mara').rows()[0]['device'], 'adbutils' in sys.modules)"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    assert done.stdout.split() == ["virtual", "False"]


def test_a_device_is_lent_only_once_a_crashed_runs_set_up_is_undone(attach, monkeypatch):
    stuck, sound, restored = attach().serial, attach().serial, []

    def restore(driver):
        restored.append(driver.serial)
        if driver.serial == stuck:
            raise driver.fault("a setting cannot be put back")

    monkeypatch.setattr("usersim.phone.android.machine.restore", restore)
    run = ready(device=f"adb:{stuck},{sound}")
    assert asyncio.run(attempt(run.devices, "one", run.jobs[0].case, lambda _: False)) == ([sound], True)
    assert restored == [stuck, sound] and "cannot be put back" in run.devices.warnings[0]
