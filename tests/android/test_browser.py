import asyncio
from io import BytesIO

import pytest
from PIL import Image
from support.android import FakeAndroid
from support.parity import placeless
from support.phones import NOON, Hand, Toys

from usersim.phone.android import browser_tab
from usersim.phone.android.browser import BROUGHT_BACK, BrowserPhone
from usersim.phone.android.driver import Driver
from usersim.spec.actions import Action
from usersim.spec.errors import Fault
from usersim.spec.setup import Boot
from usersim.widgets import Button, Field, Item, Text

pytestmark = [pytest.mark.adb, pytest.mark.xdist_group("browser")]

SMALL = {"size": (360, 800), "density": 140}
TEAL = (11, 122, 107)
FORM = [{"open": "shop"}, {"tap": "lamp 0"}]


class Finger(Hand):
    """A hand on the phone in a device's browser."""

    def __init__(self, device, toys, start):
        self.phone = BrowserPhone(Driver(device.serial, device.server.client), toys)
        self.boot = Boot(time=NOON, owner={}, setup={"start": start})

    def __enter__(self):
        try:
            asyncio.run(self.phone.reset(self.boot, lambda _: True))
        except Fault:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        asyncio.run(self.phone.close())

    def do(self, action, **fields):
        return asyncio.run(self.phone.perform(Action(action=action, **fields)))

    def colour_at(self, x, y):
        return Image.open(BytesIO(self.phone.screenshot())).convert("RGB").getpixel((x, y))


@pytest.fixture(scope="module")
def _device(_adb_server):
    with FakeAndroid(_adb_server, **SMALL) as device:
        yield device


@pytest.fixture
def device(_device):
    yield _device
    _device.mend()
    _device.toolbar_dp = 56
    _device.rotate(0)
    assert not _device.rejected
    assert not _device.expanded


@pytest.fixture
def form(device):
    with Finger(device, Toys(), FORM) as finger:
        device.commands.clear()
        yield finger


def inputs(device):
    return [line.split()[1:] for line in device.commands if line.startswith("input ")]


def test_bounds_are_where_things_are_in_the_picture_also_after_the_page_has_moved(device, form):
    for number, (toolbar, rotation) in enumerate([(56, 0), (140, 0), (0, 1)]):
        x, y = form["gift"].center
        device.toolbar_dp = toolbar
        device.rotate(rotation)
        assert form.do("tap", x=x, y=y).target.id == "gift"
        assert form["gift"].checked is (number % 2 == 0)
        assert form.screen.size == device.size
        left, top, right, bottom = form["buy"].bounds
        middle = left + (right - left) // 5
        assert [form.colour_at(middle, y) == TEAL for y in (top - 2, top + 2, bottom - 2, bottom + 2)] == [False, True, True, False]  # fmt: skip


def test_typing_is_logged_as_on_the_virtual_phone_and_says_which_way_it_went(device, form):
    virtual = Hand(Toys(), start=FORM)
    for text, via in [("Ann", "device"), ("100%s & more; $(id) 'x'", "device"), ("", "device"), ("Zoë's 你好", "host"), ("a\nb", "host")]:  # fmt: skip
        outcome = form.type("name", text)
        assert (outcome.effects, outcome.notice, outcome.via) == (virtual.type("name", text).effects, "", via)
        assert placeless(form.screen) == placeless(virtual.screen)
    assert ["text", "Ann"] in inputs(device)
    assert not device.keyboard


def test_keys_that_get_lost_do_not_count_against_the_agent(device, form, monkeypatch):
    monkeypatch.setattr("usersim.phone.android.browser.PATIENCE", 1)
    device.fail("input text", "empty")
    assert form.type("name", "Ann").via == "host"
    assert form["name"].value == "Ann"


def test_each_gesture_and_key_does_what_it_does_on_the_virtual_phone(device):
    start = [{"open": "shop"}]
    virtual = Hand(Toys(), start=start)
    with Finger(device, Toys(), start) as finger:
        for action, fields, via in [
            ("scroll", {"direction": "up"}, "device"),
            ("scroll", {"direction": "down"}, "device"),
            ("scroll", {"direction": "left"}, "host"),
            ("long_press", {"element": 3}, "device"),
            ("type", {"text": "Lamp 1"}, "device"),
            ("enter", {}, "device"),
            ("double_tap", {"element": 4}, "device"),
            ("tap", {"element": 99}, "host"),
            ("back", {}, "host"),
            ("home", {}, "host"),
            ("open_app", {"app": "settings"}, "host"),
        ]:
            outcome, expected = finger.do(action, **fields), virtual.do(action, **fields)
            assert (outcome.effects, outcome.notice, outcome.via) == (expected.effects, expected.notice, via)
            assert placeless(finger.screen) == placeless(virtual.screen)


def test_nothing_is_touched_outside_the_page(device, form):
    for x, y in [(180, 5), (180, 45), (2, 400), (180, 795), (-1, 10**400)]:
        assert form.do("tap", x=x, y=y).notice.endswith("The screen is 360 by 800.")
    assert not form.do("type", x=180, y=45, text="example.com").effects
    assert form.do("drag", x=0, y=400, to_x=300, to_y=400).notice.startswith("Nothing moved")
    assert not inputs(device)
    form.do("drag", x=180, y=799, to_x=180, to_y=300)
    assert form.screen.more_above
    form.do("drag", x=180, y=0, to_x=180, to_y=500)
    assert form.screen.app == "notifications"
    assert [device.browser.top < int(swipe[2]) < device.bottom - 8 for swipe in inputs(device)] == [
        True,
        True,
    ]


def test_a_phone_that_left_the_browser_is_brought_back_before_it_is_touched(device, form):
    form.type("name", "Ann")
    device.show()
    device.commands.clear()
    assert form.tap("gift").notice == BROUGHT_BACK
    verbs = [" ".join(line.split()[:2]) for line in device.commands]
    assert verbs.index("am start") < verbs.index("input tap")
    assert (form["gift"].checked, form["name"].value, form.do("wait").notice) == (True, "Ann", "")


def test_a_keyboard_over_the_page_is_put_away(device, form, monkeypatch):
    monkeypatch.setattr(device, "notice_blur", lambda: None)
    device.set_keyboard(True)
    assert not form.do("wait").notice
    assert not device.keyboard


def test_a_tap_counts_once_though_the_connection_dropped(device, form):
    device.kill()
    device.revive()
    form.tap("gift")
    assert form["gift"].checked


def test_touches_that_never_arrive_are_a_fault(device, form, monkeypatch):
    monkeypatch.setattr("usersim.phone.android.browser.PATIENCE", 0.1)
    device.fail("input tap", "empty", None)
    with pytest.raises(Fault, match="touches do not reach the page"):
        form.tap("gift")


def test_first_run_screens_are_declined(attach):
    device = attach(first_run=True, **SMALL)
    with Finger(device, Toys(), []) as finger:
        assert finger.screen.app == "launcher"
    assert not device.reversed


def test_a_locked_phone_is_a_fault_that_says_what_to_do(device, monkeypatch):
    monkeypatch.setattr(browser_tab, "ROUNDS", 2)
    monkeypatch.setattr(device, "locked", True)
    with pytest.raises(Fault, match="Unlock the phone"), Finger(device, Toys(), []):
        pass


def test_text_stays_text(device):
    markup = "</textarea><b>bold</b> &amp; <img src=x>"
    body = [Text(markup), Item("i", markup, markup, markup), Field("f", markup, markup, print), Button("b", markup, print)]  # fmt: skip
    with Finger(device, Toys(body), [{"open": "page"}]):
        assert device.browser.evaluate("document.querySelectorAll('b, img').length") == 0
        assert device.browser.evaluate("document.body.textContent").count(markup) == 6
        assert device.browser.evaluate("document.querySelector('textarea').value") == markup
