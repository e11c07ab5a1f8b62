"""What real Android does that a simple device would not. The test device is made to do the same."""

import threading

import pytest
from support.android import Node, system
from support.android.native import case_of, on_device

from usersim.cli import main
from usersim.phone.android.driver import Driver
from usersim.record.events import Observed
from usersim.spec.errors import Fault

pytestmark = pytest.mark.adb


def driver_of(phone):
    return Driver(phone.serial, phone.server.client)


def texts(episode):
    return {element.text for seen in episode.log.of(Observed) for element in seen.screen.elements}


@pytest.mark.parametrize("is_emulator", [True, False])
def test_first_run_screens_are_passed_on_an_emulator_alone(new_phone, is_emulator):
    phone = new_phone(emulator=is_emulator)
    phone.apps[system.CONTACTS] = system.WithFirstRun(phone.apps[system.CONTACTS], "Skip", "Don’t allow")
    seen = texts(on_device(phone, "native-add-contact", [{"open": "contacts"}], may_destroy=True))
    assert ("Create contact" in seen, "Skip" in seen) == (is_emulator, not is_emulator)


def test_a_compose_field_is_labelled_by_its_child(phone):
    app = phone.apps[system.SETTINGS]
    field = app.row(0, "", kind="android.widget.EditText")
    field.children = [Node(field.bounds, "Network name")]
    app.nodes = lambda: [field]
    episode = on_device(phone, "native-airplane-mode", [{"open": "settings"}])
    assert [(e.role, e.text) for e in episode.log.of(Observed)[-1].screen.elements] == [
        ("field", "Network name")
    ]


def test_the_picture_is_no_older_than_the_tree(phone):
    driver, settled = driver_of(phone), threading.Event()
    settle, tree = driver.settle, driver.tree

    def late_tree():
        settled.wait()
        phone.show(system.SETTINGS)
        return tree()

    driver.settle, driver.tree = lambda: (settle(), settled.set())[0], late_tree
    picture, nodes = driver.look()
    assert (picture, nodes[0].package) == (driver.screenshot(), system.SETTINGS)


def test_an_emulator_with_no_console_refuses_tasks_that_need_one(phone, tmp_path, capsys):
    phone.fail("emu", times=None)
    flags = ["--agent", "idle", "--device", f"adb:{phone.serial}", "--out", str(tmp_path / "run")]
    assert main(["run", "native-pass-on-locker", *flags]) == 2
    assert "`sms` would need its console" in capsys.readouterr().err


def test_an_emulator_on_another_host_is_connected_to(new_phone, tmp_path):
    phone = new_phone(emulator=False)
    phone.properties["ro.boot.qemu"] = "1"
    phone.server.ask(f"host:disconnect:{phone.serial}")
    flags = [
        "--agent",
        "reference",
        "--profile",
        "mara",
        "--device",
        f"adb:{phone.serial}",
        "--require",
        "success>=1",
    ]
    assert main(["run", "native-own-card", *flags, "--out", str(tmp_path / "run")]) == 0


@pytest.mark.parametrize(("due", "success"), [("Thu 6:40\u202fAM", 1), ("Thu 06:40", 1), ("Sat 06:40", 0)])
def test_an_alarm_has_to_be_due_on_the_right_day(phone, due, success):
    def deed(agent):
        phone.settings["system"]["next_alarm_formatted"] = due

    assert on_device(phone, case_of("native-wake-alarm"), deed=deed)["success"] == success


@pytest.mark.parametrize("comes_back", [False, True])
def test_a_not_responding_dialog_is_waited_out_once(phone, comes_back):
    app, nodes = phone.app, phone.app.nodes
    wait = app.row(
        0, "Wait", id="android:id/aerr_wait", on_tap=lambda: comes_back or setattr(app, "nodes", nodes)
    )
    app.nodes = lambda: [wait]
    if comes_back:
        with pytest.raises(Fault, match="not responding"):
            driver_of(phone).look()
    else:
        assert "Wait" not in [node.text for node in driver_of(phone).look()[1]]


def test_animations_are_off_during_a_task_and_put_back(phone):
    phone.settings["global"]["window_animation_scale"], seen = "1.0", []
    on_device(phone, "native-airplane-mode", [lambda _: seen.append(dict(phone.settings["global"]))])
    assert (seen[0]["window_animation_scale"], phone.settings["global"]["window_animation_scale"]) == (
        "0",
        "1.0",
    )
