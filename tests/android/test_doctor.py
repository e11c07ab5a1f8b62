import pytest
from support.android import system

from usersim.cli import main
from usersim.phone.android import doctor
from usersim.phone.android.driver import Driver

pytestmark = pytest.mark.adb


def test_a_sound_emulator_passes_and_a_phone_is_left_alone(attach, capsys):
    emulator, phone = attach(size=(360, 800), density=140), attach(emulator=False)
    system.add_stock_apps(emulator)
    assert main(["doctor", "--device", "adb"]) == 0
    said = capsys.readouterr().out
    assert f"{emulator.serial}: played an episode in its browser, by touches and keys" in said
    assert "content providers" in said and "ADBKeyboard" in said and f"--device adb:{phone.serial}" in said
    assert not emulator.rejected and {line.split()[0] for line in phone.commands} == {"getprop"}


def test_with_nothing_attached_it_says_where_to_begin(server, capsys):
    assert main(["doctor", "--device", "adb"]) == 1
    assert "no usable device" in capsys.readouterr().out


def test_touches_that_fail_are_found(android, capsys):
    android.fail("input", times=None)
    assert main(["doctor", "--device", f"adb:{android.serial}"]) == 1
    assert f"failed  {android.serial}: `input" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("spoil", "found", "mend"),
    [
        (
            lambda device: device.properties.update({"ro.build.version.sdk": "23"}),
            "API level 23",
            "Android 8",
        ),
        (lambda device: setattr(device, "awake", False), "screen is off", "Stay awake"),
        (lambda device: setattr(device, "locked", True), "locked", "Unlock"),
        (lambda device: device.fail("screencap", "cut", times=None), "cut short", "-gpu"),
        (lambda device: device.fail("uiautomator", "idle", times=None), "no tree", "nothing moves"),
        (lambda device: device.fail("sync", times=None), "pushing", "storage"),
        (lambda device: device.fail("settings", "empty"), "printed nothing", "Restart"),
    ],
)
def test_each_failure_comes_with_its_mend(android, server, spoil, found, mend):
    spoil(android)
    findings = list(doctor.examine(Driver(android.serial, server.client)))
    _, text, advice = next(finding for finding in findings if finding[0] == "failed")
    assert found in text and mend in advice and len(findings) == 9
