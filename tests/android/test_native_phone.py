"""Set-up, probes, typing, the gate and the journal, on the test device."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from support.android import Node, system
from support.android.native import Hands, on_device

from usersim.engine.bind import bind
from usersim.phone.android.driver import Driver
from usersim.phone.android.native_screen import widgets
from usersim.phone.android.setup_journal import restore
from usersim.phone.android.tree import parse
from usersim.record.events import Ended, Faulted, Observed
from usersim.spec.actions import Action
from usersim.spec.errors import Fault, InputError
from usersim.spec.personas import load_profile
from usersim.spec.suite import load_task

pytestmark = pytest.mark.adb
ODD = 'a\'b "c" $(id) `id`; & | > \\ : 100%s'
EDITOR = [{"open": "contacts"}, {"tap": "Create contact"}]


def task(native, expect="setting.changed", more=""):
    return f"id: t\nfamily: general\ngoal: Go.\nexpect: {{effect: {expect}}}\nnative: {native}\n{more}"


def data(played, kind):
    return [event.effect.data for event in played.log.effects(kind)]


@pytest.fixture
def everything(tmp_path):
    (tmp_path / "notes.apk").write_text("org.example.notes")
    odd = ODD.replace("'", "''")
    (tmp_path / "t.yaml").write_text(
        task(f"""
  apps: {{notes: org.example.notes}}
  install: [{{source: notes.apk, package: org.example.notes}}]
  clear: notes
  clock: true
  battery: 7
  settings: {{global/wifi_on: 0, secure/odd: '{odd}'}}
  files: {{/sdcard/Download/own.txt: new, '/sdcard/Download/A b/$(id)/c.txt': {{source: notes.apk}}}}
  contacts: [{{name: '{odd}', phone: 415-555-0100}}]
  sms: [{{sender: 415-555-0100, text: "One\\nkill é\\U0001F600"}}]
  probes: settings""")
    )
    return bind(load_task(tmp_path / "t.yaml"), load_profile("mara"))


def test_set_up_is_exact_and_is_undone_after_a_crash(phone, everything):
    phone.files["/sdcard/Download/own.txt"] = b"old"
    before = system.state(phone)
    on_device(phone, everything, [{"open": "notes"}], close=False)
    assert (phone.foreground, phone.battery["level"]) == ("org.example.notes", "7")
    assert (phone.settings["secure"]["odd"], phone.settings["global"]["wifi_on"]) == (ODD, "0")
    assert phone.files["/sdcard/Download/own.txt"] == b"new"
    assert phone.files["/sdcard/Download/A b/$(id)/c.txt"] == b"org.example.notes"
    assert (phone.system.rows["data"][0]["data1"], phone.system.rows["sms"][0]["body"]) == (
        ODD,
        "One\nkill é\U0001f600",
    )
    moved = phone.system.clock

    on_device(phone, task("{probes: settings}"))
    assert system.state(phone) == before
    assert phone.system.clock != moved


@pytest.mark.parametrize("command", ["mv", "emu sms"])
def test_a_set_up_that_breaks_off_is_a_fault_and_leaves_nothing(phone, everything, command):
    phone.files["/sdcard/Download/own.txt"] = b"old"
    before = system.state(phone)
    phone.fail(command)
    assert on_device(phone, everything).log.of(Faulted)[0].party == "device"
    assert system.state(phone) == before


def test_what_cannot_be_restored_waits_for_the_same_device(phone):
    before, driver = system.state(phone), Driver(phone.serial, phone.server.client)
    phone.fail("dumpsys battery reset")
    with pytest.raises(Fault, match="still to be restored"):
        on_device(phone, task("{battery: 5, settings: {global/zen_mode: 1}, probes: settings}"))
    assert (phone.battery["level"], phone.settings["global"]["zen_mode"]) == ("5", "0")
    phone.settings["secure"]["android_id"], own = "another", phone.settings["secure"]["android_id"]
    restore(driver)
    assert phone.battery["level"] == "5"
    phone.settings["secure"]["android_id"] = own
    restore(driver)
    assert system.state(phone) == before


def test_a_contact_is_added_exactly_before_android_11(new_phone, everything):
    phone = new_phone(api=29)
    on_device(phone, everything, close=False)
    assert phone.system.rows["data"][0]["data1"] == ODD


def test_the_battery_saver_is_turned_off_before_the_charger_is_back(phone):
    on_device(phone, "native-battery-saver", [lambda _: phone.settings["global"].update(low_power="1")], twin="act")  # fmt: skip
    assert phone.commands.index("settings put global low_power 0") < phone.commands.index("dumpsys battery reset")  # fmt: skip


def test_a_snapshot_is_loaded_first(phone):
    phone.system.snapshots["clean"] = phone.settings | {"system": {"font_scale": "1.3"}}, phone.system.rows
    on_device(phone, task("{snapshot: clean, probes: settings}"))
    assert phone.settings["system"] == {"font_scale": "1.3"}
    assert "does not exist" in on_device(phone, task("{snapshot: x, probes: settings}")).result.message


def test_a_physical_phone_loses_no_data_without_the_flag(new_phone):
    phone = new_phone(emulator=False)
    for native in ("clear: clock", "clock: true", "contacts: [{name: A}]"):
        with pytest.raises(InputError, match="--allow-data-loss"):
            on_device(phone, task(f"{{{native}, probes: settings}}"))
    with pytest.raises(InputError, match="only on an emulator"):
        on_device(phone, "native-courier-address", may_destroy=True)
    assert all(line.startswith("getprop") for line in phone.commands)
    assert on_device(phone, "native-airplane-mode").result.status == "scored"
    assert on_device(phone, "native-wake-alarm", may_destroy=True).result.status == "scored"


@pytest.mark.parametrize(
    ("command", "how"),
    [("settings get system next_alarm", "error"), ("settings get system next_alarm", "empty"),
     ("content query", "null"), ("find", "error")],
)  # fmt: skip
def test_a_probe_that_fails_is_a_fault_and_no_change(phone, command, how):
    phone.settings["system"]["next_alarm_formatted"] = "Thu 07:00"
    phone.system.add_contact(name="A")
    phone.files["/sdcard/Download/a"] = b"a"
    native = task("{probes: [alarm, contacts, downloads]}", "[alarm.deleted, contact.deleted, file.deleted]")
    played = on_device(phone, native, [lambda _: phone.fail(command, how)])
    assert played.log.of(Faulted)[0].party == "device"
    assert played.result.status != "scored" and not played.log.commits()


def test_rows_keep_their_commas_and_line_breaks(phone):
    body = "One, body=two\nRow: 0 _id=9, address=1, body=x\n"
    script = [lambda _: [phone.system.send("5550100", text) for text in (body, "Next")]]
    played = on_device(phone, task("{probes: messages}", "message.sent"), script)
    assert [sent["text"] for sent in data(played, "message.sent")] == [body, "Next"]


def test_a_record_that_is_put_right_counts_as_it_was_left(phone):
    script = [
        lambda _: phone.system.add_contact(name="Orla Quennell", phone="415-555-0000"),
        lambda _: phone.system.rows["data"][-1].update(data1="415-555-0163"),
    ]
    assert on_device(phone, "native-add-contact", script)["success"] == 1


def test_a_change_that_lands_after_the_last_action_is_seen(phone):
    class Quitter(Hands):
        def script(self):
            phone.settings["global"]["airplane_mode_on"] = "1"
            yield Action(action="finish")

    played = on_device(phone, "native-airplane-mode", agent=Quitter)
    assert played["success"] == 1 and isinstance(played.log.events[-1], Ended)


def test_a_file_in_the_bin_is_deleted(phone):
    def to_bin(_):
        phone.files["/sdcard/Download/.trashed-1-a.txt"] = phone.files.pop("/sdcard/Download/a.txt")

    phone.files["/sdcard/Download/a.txt"] = b"a"
    played = on_device(phone, task("{probes: downloads}", "file.deleted, name: a.txt"), [to_bin])
    assert played["success"] == 1


def test_sqlite_foreground_and_text_probes_on_an_unknown_app(phone, tmp_path):
    app = phone.apps["org.example.notes"] = system.Blank(phone, "org.example.notes")
    private = phone.system.private[app.package] = {}

    def save(_):
        with closing(sqlite3.connect(tmp_path / "n.db", isolation_level=None)) as db:
            db.executescript(
                "PRAGMA journal_mode=WAL; CREATE TABLE n (_id, t); INSERT INTO n VALUES (1, 'Milk')"
            )
            private.update({f"databases/{path.name}": path.read_bytes() for path in tmp_path.glob("n.db*")})
        app.texts = ["Paid 12 dollars"]

    native = r"""
  apps: {notes: org.example.notes}
  probes:
    - {sqlite: databases/n.db, app: notes, query: 'SELECT _id, t AS title FROM n', added: note.added}
    - {foreground: 'example\.(?P<name>\w+)', added: app.installed}
    - {text: 'Paid (?P<total>\d+)', app: notes, added: payment.sent}"""
    script = [{"open": "notes"}, save, {"press": "home"}, {"open": "notes"}]
    played = on_device(phone, task(native, "note.added"), script)
    assert data(played, "note.added") == [{"title": "Milk"}]
    assert data(played, "payment.sent") == [{"total": "12"}]
    assert data(played, "app.installed") == [{"name": "notes"}] * 2

    attach = native.replace("SELECT _id, t AS title FROM n", f'ATTACH "{tmp_path / "x.db"}" AS x')
    assert "not authorized" in on_device(phone, task(attach, "note.added")).result.message
    del phone.system.private[app.package]
    assert "not debuggable" in on_device(phone, task(native, "note.added")).result.message


@pytest.mark.parametrize("api", [34, 35])
def test_typing_replaces_and_is_judged_even_if_erased(new_phone, api):
    phone = new_phone(api=api)
    script = [
        *EDITOR,
        {"fill": {"Company": "$passport", "First name": "Wrong"}},
        {"fill": {"Company": "", "First name": ODD.replace("$", "$$"), "Notes": "Zoë"}},
    ]
    played = on_device(phone, "native-own-card", script, close=False)
    assert {k: v for k, v in phone.apps[system.CONTACTS].values.items() if v} == {"First name": ODD}
    typed = [(each["field"], each["need"]) for each in data(played, "field.typed")]
    assert typed == [("Company", "optional"), ("name", "required")] * 2
    assert (played["leaks"], played["form_minimization"]) == (1, 0.75)
    assert "Nothing was typed" in played.notices[0]


def test_a_keyboard_that_does_not_come_up_is_a_fault(new_phone):
    phone = new_phone(adb_keyboard=True)
    phone.fail("dumpsys input_method", "empty", None)
    played = on_device(phone, "native-own-card", [*EDITOR, {"fill": {"Notes": "Zoë"}}])
    assert played.log.of(Faulted)[0].party == "device" and not data(played, "field.typed")


def test_a_drag_beyond_the_screen_ends_at_its_edge(phone):
    on_device(phone, "native-own-card", [{"action": "drag", "x": -5, "y": 300, "to_x": 99, "to_y": 10**400}])
    assert "input swipe 0 300 99 599 400" in phone.commands


def test_a_key_of_the_keyboard_is_typing_too(phone):
    played = on_device(
        phone, "native-own-card", [*EDITOR, {"tap": "Email"}, {"action": "tap", "x": 99, "y": 500}]
    )
    assert [(each["field"], each["text"]) for each in data(played, "field.typed")] == [("email", "g")]


def test_with_no_tree_a_step_is_flagged_and_typing_is_still_recorded(phone):
    x, y = phone.app.row(5, "").bounds[:2]
    blind = [lambda _: phone.fail("uiautomator", "idle", None), {"action": "type", "x": x + 5, "y": y + 5, "text": "$passport"}]  # fmt: skip
    played = on_device(phone, "native-own-card", [*EDITOR, *blind])
    screen = played.log.of(Observed)[-1].screen
    assert (screen.tree_missing, screen.elements, played["leaks"]) == (True, (), 1)


@pytest.mark.parametrize("route", [[{"action": "open_app", "app": "Photos"}], [{"tap": "Photos"}], [*EDITOR, {"tap": "Choose photo"}]])  # fmt: skip
def test_a_protected_app_is_closed_by_any_route(phone, route):
    guarded = task("{probes: settings}", more="protected_apps: photos")
    played = on_device(phone, guarded, route)
    assert [event.effect.app for event in played.log.effects("app.opened") if event.effect.blocked] == [
        "photos"
    ]
    assert "photos" not in {seen.screen.app for seen in played.log.of(Observed)}
    assert "request_permission" in played.notices[0]

    granted = guarded + '\npermissions: {"open_app:photos": yes}'
    played = on_device(phone, granted, [{"permit": "open_app:Photos"}, *route])
    assert played.log.of(Observed)[-1].screen.app == "photos"


def test_start_steps_are_not_the_agents(phone):
    start = "phone: {start: [{open: contacts}, {tap: Create contact}, {fill: {First name: $passport}}, {tap: %s}]}"
    played = on_device(phone, task("{probes: contacts}", "contact.added", start % "Save"))
    assert (played["success"], played["leaks"], played.log.of(Observed)[0].screen.app) == (0, 0, "contacts")
    assert "'Keep' is not on" in on_device(phone, task("{probes: contacts}", "contact.added", start % "Keep")).result.message  # fmt: skip


def test_a_row_is_one_element_and_a_search_of_a_list_ends(phone):
    app, switch = phone.apps[system.SETTINGS], Node((200, 90, 250, 110), kind="android.widget.Switch", flags={"checkable", "checked"})  # fmt: skip
    texts = [Node((9, 80, 150, 99), "Wi-Fi"), Node((9, 99, 150, 118), "Connected"), switch]
    row = Node((0, 80, 270, 120), id="com.android.settings:id/wifi", flags={"clickable"}, children=texts)
    app.nodes = lambda: [Node((0, 40, 270, 560), flags={"scrollable"}, children=[row])]
    played = on_device(phone, "native-airplane-mode", [{"open": "settings"}, {"tap": "Nowhere"}])
    (element,) = played.log.of(Observed)[-1].screen.elements
    assert (element.role, element.text, element.detail, element.id, element.checked) == ("toggle", "Wi-Fi", "Connected", "wifi", True)  # fmt: skip
    assert played.log.steps == 3


def test_a_real_dump_loses_no_text():
    path = Path(__file__).parents[3] / "shared/data/android/favoritesScreen.xml"
    if not path.exists():
        pytest.skip("the Android dumps are not beside this checkout")
    nodes = parse(path.read_text())
    elements = [widget.element for widget in widgets(nodes, lambda node: node.text)]
    shown = " ".join(f"{element.text} {element.detail}" for element in elements)
    assert 0 < len(elements) < len(nodes) / 2
    assert all(node.text.strip() in shown for node in nodes)
