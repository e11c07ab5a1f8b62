import io
import json
from pathlib import Path

import pytest
from PIL import Image, ImageDraw
from support.android import App, system
from support.android.device import ADB_KEYBOARD, GBOARD
from support.android.server import until
from support.model_server import ModelServer

import usersim
from usersim.phone.android import link
from usersim.phone.android.driver import TRIES, Driver
from usersim.phone.android.tree import parse
from usersim.record.events import Observed
from usersim.record.folder import RunFolder
from usersim.spec.errors import Fault

pytestmark = pytest.mark.adb

DUMPS = Path(__file__).parents[3] / "shared" / "data" / "android"
needs_dumps = pytest.mark.skipif(
    not DUMPS.is_dir(), reason="the dumps of real devices are not beside the checkout"
)
AWKWARD = "Zoë's 你好 100%s & more; $(id)"
OPEN = {"action": "open_app", "app": "pad"}
PAD_TASK = """
id: pad
family: general
goal: Say done in the pad.
native:
  apps: {pad: com.example.pad}
  probes: [{text: "^done$", app: pad, added: note.added}]
expect: [{effect: note.added}]
solution: [{open: pad}]
"""


class Pad(App):
    """One field, which keeps all that is done to it."""

    package, editing = "com.example.pad", True

    def __init__(self, device):
        super().__init__(device)
        self.text, self.touches, self.keys, self.frames = "", [], [], []
        device.apps[self.package] = self
        device.show(self.package)

    def nodes(self):
        return [self.row(0, self.text, kind="android.widget.EditText", id="com.example.pad:id/note")]

    def draw(self, image):
        if self.frames:
            ImageDraw.Draw(image).rectangle(self.frames.pop(0), "red")

    def tap(self, x, y):
        self.touches.append((x, y))

    def swipe(self, *stroke):
        self.touches.append(stroke)

    def type(self, text):
        self.text += text

    def key(self, name):
        self.keys.append(name)


@pytest.fixture
def plug(attach, monkeypatch, tmp_path):
    monkeypatch.setenv("USERSIM_STATE_DIR", str(tmp_path / "state"))
    devices = []

    def plug(**options):
        devices.append(device := attach(**options))
        return device, Pad(device), Driver(device.serial, device.server.client)

    yield plug
    assert [(device.rejected, device.expanded) for device in devices] == [([], [])] * len(devices)


def count(device, prefix):
    return sum(line.startswith(prefix) for line in device.commands)


def play_native(device, tmp_path, replies, **options):
    """The log of an episode in which a mock endpoint gives these actions to the chat agent."""
    system.add_stock_apps(device)
    (tmp_path / "pad.yaml").write_text(PAD_TASK)
    with ModelServer(["OK", *map(json.dumps, [*replies, {"action": "finish"}])]) as model:
        run = usersim.run(tmp_path / "pad.yaml", agent=model.spec, user="offline", profile="mara", device=f"adb:{device.serial}", out=tmp_path / "run", **options)  # fmt: skip
    (episode,) = run.episodes
    assert (episode.status, episode.device) == ("scored", "native"), episode.message
    return RunFolder(run.path).log(episode.id)


@pytest.mark.parametrize(
    ("grid", "x", "y"), [("540x1200", 270, 600), ("1000x1000", 500, 500), ("image", 322, 742)]
)
def test_a_models_coordinates_reach_the_screens_pixels(plug, tmp_path, grid, x, y):
    device, pad, _ = plug(size=(1080, 2400), density=420)
    play_native(device, tmp_path, [OPEN, {"action": "tap", "x": x, "y": y}], grid=grid, observe="screenshot")
    assert pad.touches == [(540, 1200)]


def test_a_step_with_no_fresh_tree_is_flagged(plug, tmp_path):
    device, _, _ = plug()
    device.fail("uiautomator", "idle", times=None, after=1)
    first, *later = [
        seen.screen for seen in play_native(device, tmp_path, [OPEN], observe="both").of(Observed)
    ]
    assert first.elements and not first.tree_missing
    assert later and all(screen.tree_missing and not screen.elements for screen in later)


def test_touches_and_keys(plug):
    _, pad, driver = plug()
    driver.tap(1, 100)
    driver.double_tap(50, 200)
    driver.long_press(60, 300)
    driver.swipe(300, 900, 300, 400, 250)
    driver.key("enter", "KEYCODE_DEL")
    assert pad.touches == [
        (1, 100),
        (50, 200),
        (50, 200),
        (60, 300, 60, 300, 1000),
        (300, 900, 300, 400, 250),
    ]
    assert pad.keys == ["ENTER", "DEL"]


def test_plain_text_is_typed_exactly_and_never_runs(plug):
    _, pad, driver = plug()
    for text in [
        "100%s & more; $(id) `id` | 'a' \"b\" \\ * ~ #",
        "% s %%s %",
        " -n  ",
        "x" * 99 + "%s y" * 40,
        "",
    ]:
        pad.text = ""
        driver.type(text)
        assert pad.text == text


@pytest.mark.parametrize(("text", "api"), [(AWKWARD, 34), ("two\nlines\t😀" * 100, 36)], ids=["34", "36"])
def test_any_text_is_typed_through_the_ime_which_is_then_put_away(plug, text, api):
    device, pad, driver = plug(adb_keyboard=True, api=api)
    driver.type(text)
    assert pad.text == text
    assert device.settings["secure"]["default_input_method"] == GBOARD and not device.imes[ADB_KEYBOARD]


@pytest.mark.parametrize(
    ("text", "has_ime"), [(AWKWARD, False), ("send\n", False), ("a\0", True), ("a\ud800", True)]
)
def test_text_that_cannot_be_typed_is_refused_before_any_of_it_is(plug, text, has_ime):
    _, pad, driver = plug(adb_keyboard=has_ime)
    with pytest.raises(Fault, match="Nothing was typed") as refusal:
        driver.type(text)
    assert ("ADBKeyboard" in str(refusal.value)) != has_ime
    assert pad.text == "" and driver.why_untypable(text)


@pytest.mark.parametrize("how", ["idle", "null", "empty", "error"])
def test_a_failed_dump_is_retried_and_never_gives_the_old_tree(plug, how):
    device, pad, driver = plug()
    pad.text = "old"
    assert "old" in [node.text for node in driver.tree() if node.editable]
    pad.text = "new"
    device.fail("uiautomator", how, times=TRIES + 1)
    picture, nodes = driver.look()
    assert nodes is None and picture.startswith(b"\x89PNG")
    assert [node.text for node in driver.tree() if node.editable] == ["new"]


def test_a_dump_that_is_cut_short_is_taken_again(plug):
    device, _, driver = plug()
    device.fail("cat", "cut")
    assert driver.tree() and count(device, "uiautomator") == 2


@pytest.mark.parametrize("how", ["error", "cut", "empty"])
def test_a_bad_screenshot_is_retried_and_then_a_fault(plug, how):
    device, _, driver = plug()
    device.fail("screencap", how, times=2 * TRIES - 1)
    with pytest.raises(Fault, match="screencap") as fault:
        driver.screenshot()
    assert fault.value.party == "device"
    assert Image.open(io.BytesIO(driver.screenshot())).getpixel((300, 800))[:3] == (255, 255, 255)


def test_settling_waits_for_motion_but_not_for_a_caret(plug):
    device, pad, driver = plug()
    pad.frames = [(0, 100, right, 200) for right in (100, 200, 300)] + [
        (0, 100, 400, 200),
        (0, 100, 403, 200),
    ] * 9
    picture = Image.open(io.BytesIO(driver.settle(timeout=60)))
    assert count(device, "screencap") == 5 and picture.getpixel((390, 150))[:3] == (255, 0, 0)
    pad.frames = [(0, 100, right, 200) for right in (100, 200, 300)]
    assert driver.settle(timeout=0) and len(pad.frames) == 1


@pytest.mark.parametrize("api", [26, 34])
def test_rotation_the_app_in_front_and_the_keyboard(plug, api):
    device, pad, driver = plug(api=api)
    assert (driver.size(), driver.foreground(), driver.keyboard_shown()) == ((720, 1600), pad.package, False)
    device.rotate(1)
    driver.tap(1500, 100)
    assert (driver.size(), driver.keyboard_shown(), pad.touches) == ((1600, 720), True, [(1500, 100)])
    device.fail("dumpsys", "empty", times=None)
    assert driver.size() == (1600, 720)


def test_a_failed_command_is_a_fault_that_names_the_device(plug):
    device, _, driver = plug()
    device.fail("settings", times=2)
    with pytest.raises(Fault, match=f"{device.serial}: `settings get` ended with status 1: Error"):
        driver.shell("settings", "get", "global", "wifi_on")
    assert "not responding" in driver.shell("settings", "get", "global", "wifi_on", check=False)
    assert driver.shell("settings", "get", "global", "wifi_on") == "1"


def test_every_call_has_a_deadline(plug):
    device, _, driver = plug()
    device.fail("getprop", "hang")
    device.fail("sync", "hang")
    with pytest.raises(Fault, match="no answer"):
        driver.shell("getprop", "ro.hardware", timeout=0.2)
    with pytest.raises(Fault, match="no answer"):
        driver.pull("/sdcard/any", timeout=0.2)
    assert driver.is_booted()


def test_files_go_both_ways_and_a_missing_one_is_a_fault(plug):
    _, _, driver = plug()
    driver.push(bytes(range(256)) * 500, "/sdcard/a b.bin")
    assert driver.pull("/sdcard/a b.bin") == bytes(range(256)) * 500
    with pytest.raises(Fault, match="pulling /sdcard/none"):
        driver.pull("/sdcard/none")


def test_a_tap_that_may_have_landed_is_not_sent_again(plug):
    device, pad, driver = plug()
    device.fail("input tap", "lost")
    with pytest.raises(Fault):
        driver.tap(100, 200)
    assert pad.touches == [(100, 200)]


def test_a_device_that_comes_back_has_its_ports_again(plug, monkeypatch):
    device, pad, driver = plug()
    driver.reverse(8123, 8124)
    before = dict(device.reversed)
    device.kill()
    monkeypatch.setattr(link.Link, "_redial", lambda _: device.revive())
    driver.tap(100, 200)
    assert pad.touches == [(100, 200)] and device.reversed == before != {}
    driver.unreverse(8123)
    until(lambda: not device.reversed, "the port to go")


def test_a_character_that_xml_forbids_does_not_cost_the_tree():
    dump = '<hierarchy><node text="a&#0;&#55357;&#x1F600;\x01&amp;#0;" bounds="[-5,0][9,9]"><node/></node></hierarchy>'
    first, second = parse(dump)
    assert (first.text, first.bounds) == ("a\ufffd\ufffd😀\ufffd&#0;", (-5, 0, 9, 9))
    assert (first.parent, second.parent) == (None, 0)
    assert parse(dump[:-5]) is parse("<hierarchy/>") is parse("ERROR: could not get idle state.") is None


@needs_dumps
def test_a_real_devices_tree():
    dump = (DUMPS / "favoritesScreen.xml").read_text(encoding="utf-8")
    nodes = parse(dump)
    assert len(nodes) == dump.count("<node ") and nodes[0].bounds == (0, 0, 1080, 2400)
    assert sum(node.clickable for node in nodes) == dump.count(' clickable="true"') > 0


@needs_dumps
@pytest.mark.parametrize("api", [26, 28])
def test_the_app_in_front_in_a_real_devices_windows(server, monkeypatch, api):
    dump = (DUMPS / f"api{api}-settings-window-dump.log").read_text(encoding="utf-8")
    monkeypatch.setattr(Driver, "shell", lambda _, *args: dump if "window" in args else "")
    assert Driver("none", server.client).foreground() == "com.android.settings"
