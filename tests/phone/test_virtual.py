import random
import subprocess
import sys
from io import BytesIO
from itertools import combinations, pairwise
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops
from support.phones import Hand, Toys

from usersim.phone.apps import installed
from usersim.phone.virtual import draw
from usersim.phone.virtual.masks import run
from usersim.phone.virtual.text import width, wrap
from usersim.spec.personas import load_profile
from usersim.spec.screen import Element, Screen
from usersim.widgets import Button, Choice, Field, Item, Text

PROSE = " ".join(f"word{number}" for number in range(1500))
CHINESE = "明天中午十二点在公司楼下见，别忘了带上合同。" * 150
TYPED = [
    "",
    "a",
    "7",
    "12.50",
    "-1",
    "nan",
    "07:30",
    "2031-03-14",
    "Mara",
    "你好",
    "\x1b[2J\n\0",
    "long " * 400,
]


def showing(body, **pinned):
    return Hand(Toys(body, **pinned), start=[{"open": "page"}])


def picture(screen):
    return Image.open(BytesIO(draw(screen))).convert("RGB")


def assert_tidy(screen):
    assert [element.index for element in screen.elements] == list(range(len(screen.elements)))
    boxes = [element.bounds for element in screen.elements]
    assert all(0 <= left < right <= 1080 and 0 <= top < bottom <= 2400 for left, top, right, bottom in boxes)
    for one, other in combinations(boxes, 2):
        assert one[2] <= other[0] or one[3] <= other[1] or other[2] <= one[0] or other[3] <= one[1]
    controls = [each.id for each in screen.elements if each.role not in ("title", "heading", "text")]
    assert len(set(controls)) == len(controls)


@given(st.text(max_size=300), st.integers(120, 1000))
def test_wrapping_loses_nothing_and_fits(text, room):
    lines = wrap(text, 42, room)
    assert "".join(lines) == text
    assert all(width(line.rstrip(), 42) <= room for line in lines)


@pytest.mark.parametrize("text", ["W" * 30, "Ångström, 5 € → ★", "Щ" * 20])
def test_drawn_text_is_no_wider_than_layout_allows(text):
    assert width(text, 42) / 3 < run(text, 21, 28, True).width <= width(text, 42) / 2 + 2


@pytest.mark.filterwarnings("ignore:Screenshots show")
def test_chinese_fits_whether_or_not_this_machine_has_a_font_for_it():
    assert 0 < run(CHINESE[:20], 21, 28, True).width <= width(CHINESE[:20], 42) / 2 + 2


def test_a_letter_that_no_font_has_is_warned_of():
    with pytest.warns(UserWarning, match="empty boxes"):
        run("\N{EGYPTIAN HIEROGLYPH A001}", 21, 28, True)


@pytest.mark.parametrize("direction", ["down", "up"])
def test_scrolling_overlaps_skips_nothing_and_keeps_the_header(direction):
    hand = Hand(Toys(), start=[{"open": "shop"}])
    if direction == "up":
        list(hand.pages())
    pages = [{element.id for element in screen.elements} for screen in hand.pages(direction)]
    lamps = [{name for name in page if name.startswith("lamp")} for page in pages]
    assert len(set().union(*lamps)) == 60
    assert all(one & other for one, other in pairwise(lamps))
    assert all("search" in page for page in pages)
    assert hand.do("scroll", direction=direction).notice


def test_a_drag_moves_by_its_length_but_never_past_a_page():
    hand = Hand(Toys(), start=[{"open": "shop"}])
    hand.do("drag", x=500, y=1500, to_x=500, to_y=1150)
    assert hand.ids[3] == "lamp 2"
    lowest = hand.ids[-1]
    hand.do("drag", x=500, y=2300, to_x=500, to_y=-90_000)
    assert lowest in hand.ids
    assert hand.do("drag", x=900, y=1000, to_x=100, to_y=1100).notice


def test_a_page_keeps_its_position_until_it_is_closed_or_searched():
    hand = Hand(Toys(), start=[{"open": "shop"}])
    hand.do("scroll", direction="down")
    listed = hand.ids
    for _ in range(2):
        hand.tap("lamp 15")
        assert not hand.screen.more_above
        hand.do("scroll", direction="down")
        hand.tap("phone:back")
        assert hand.ids == listed
    hand.type("search", "Lamp")
    assert "lamp 0" in hand.ids


@pytest.mark.parametrize("text", [PROSE, CHINESE, "x" * 5000], ids=["words", "chinese", "unbroken"])
@pytest.mark.parametrize("holder", ["text", "item", "dialog"])
def test_a_long_text_can_be_read_to_its_end(text, holder):
    if holder == "dialog":
        hand = Hand(Toys(), popup={"title": "", "text": text, "buttons": [{"label": "OK"}]})
    else:
        hand = showing([Text(text) if holder == "text" else Item("long", "", text)])
    read = ""
    while True:
        assert_tidy(hand.screen)
        pieces = [each.detail or each.text for each in hand.screen.elements if each.role in ("text", "item")]
        if not hand.screen.more_below:
            break
        read += pieces[0]
        hand.do("drag", x=500, y=1000, to_x=500, to_y=970)
    assert read + "".join(pieces) == text


def test_a_long_field_goes_on_below_itself():
    *_, last = showing([Field("note", "Note", PROSE, print)]).pages()
    assert last.elements[-1].text.endswith("word1499")


def test_pinned_rows_too_tall_to_pin_scroll_with_the_rest():
    options = [f"Option {number}" for number in range(120)]
    hand = showing([Item("row", "Row")], header=[Choice("c", "Pick", options, None, print)])
    seen = {element.id for screen in hand.pages() for element in screen.elements}
    assert seen >= {"row", *(f"c:{option}" for option in options)}


def test_a_conversation_opens_at_its_end_and_follows_new_messages():
    toys = Toys(
        [Text(f"Message {number}", "incoming") for number in range(50)],
        footer=[Button("send", "Send", lambda: toys.body.append(Text("Mine", "outgoing")))],
    )
    hand = Hand(toys, start=[{"open": "page"}])
    assert hand.screen.elements[-2].text == "Message 49"
    list(hand.pages("up"))
    hand.tap("send")
    assert hand.screen.elements[-2].text == "Mine"


def test_a_new_error_and_a_field_typed_into_come_into_sight():
    hand = Hand(Toys(), start=[{"open": "shop"}, {"tap": "lamp 0"}, {"tap": "line19"}])
    hand.tap("buy")
    assert "A name is needed." in [element.text for element in hand.screen.elements]
    hand.do("type", text="x")
    assert hand["line19"].value == "x"


def test_nothing_behind_a_dialog_can_be_hit():
    hand = Hand(Toys(), start=[{"open": "shop"}, {"tap": "lamp 0"}, {"fill": {"name": "Mara"}}])
    x, y = hand["buy"].center
    hand.do("long_press", x=x, y=y)
    assert hand.ids == ["phone:status", "dismiss", "confirm"]
    assert hand.do("tap", x=x, y=y).target is None
    assert [effect.kind for effect in hand.tap("confirm").effects] == ["order.placed"]


@pytest.mark.parametrize(
    "where", [{"element": -1}, {"element": 99}, {"element": 1}, {"x": 500, "y": 2000}, {"x": -5, "y": 10**9}]
)
@pytest.mark.parametrize("action", ["tap", "type"])
def test_a_touch_on_nothing_gives_a_notice(action, where):
    hand = Hand(Toys())
    before = hand.screen
    outcome = hand.do(action, text="x", **where)
    assert outcome.notice
    assert not outcome.effects
    assert hand.screen == before


def test_the_launcher_reaches_every_app():
    icons = {each.id for screen in Hand().pages() for each in screen.elements if each.role == "icon"}
    assert icons == set(installed())


def test_a_crowded_launcher_scrolls():
    toys = Toys()
    listing = toys.installed(None)["page"]
    toys.installed = lambda boot: {f"app{number}": listing for number in range(40)}
    first, second = ({each.id for each in screen.elements[2:]} for screen in Hand(toys).pages())
    assert (len(first), len(first | second)) == (32, 40)


def test_a_change_is_painted_inside_its_element_and_nowhere_else():
    hand = Hand(Toys(), start=[{"open": "shop"}, {"tap": "lamp 0"}])
    for widget_id in ("gift", "size:Large", "name"):
        before = picture(hand.screen)
        hand.tap(widget_id)
        changed = ImageChops.difference(before, picture(hand.screen)).getbbox()
        left, top, right, bottom = (edge // 2 for edge in hand[widget_id].bounds)
        assert left <= changed[0] < changed[2] <= right
        assert top <= changed[1] < changed[3] <= bottom
    assert before.size == (540, 1200)
    assert hand.phone.screenshot() == draw(hand.screen)


def test_more_colours_than_the_palette_holds_still_draw():
    icons = [
        Element(
            number, "icon", "App", (0, 30 * number, 258, 30 * number + 260), style=f"#{number * 3:02x}4080"
        )
        for number in range(70)
    ]
    assert len(picture(Screen("launcher", tuple(icons))).getcolors()) > 100


def test_layout_needs_no_pillow():
    code = "import sys; from support.phones import Hand; Hand().do('tap', element=2); print('PIL' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[1], capture_output=True)
    assert done.stdout.strip() == b"False", done.stderr


def wander(app_id, seed, owner, steps=250):
    """Mostly sensible actions, to get deep into the app, among senseless ones."""
    chance = random.Random(f"{app_id} {seed}")
    hand = Hand(owner=owner, notifications=[{"app": app_id, "title": "Look"}])
    for _ in range(steps):
        element = chance.choice(hand.screen.elements[3:] or hand.screen.elements)
        if hand.screen.app != app_id and chance.random() < 0.7:
            outcome = hand.do("open_app", app=app_id)
        elif chance.random() < 0.7:
            action = "type" if element.role == "field" else "tap"
            outcome = hand.do(action, element=element.index, text=chance.choice(TYPED))
        else:
            outcome = hand.do(
                chance.choice(
                    ["tap", "long_press", "type", "scroll", "drag", "back", "home", "enter", "wait"]
                ),
                **{name: chance.randrange(-100, 2500) for name in ("x", "y", "to_x", "to_y")},
                direction=chance.choice(["up", "down", "down", "left"]),
                text=chance.choice(TYPED),
            )
        yield outcome, hand.screen


@pytest.fixture(scope="module")
def owner():
    return {"name": "Mara Okafor"} | {key: fact.value for key, fact in load_profile("mara").facts.items()}


@pytest.mark.parametrize("app_id", installed())
def test_random_actions_never_raise_and_always_repeat(app_id, owner):
    story = list(wander(app_id, 0, owner))
    assert story == list(wander(app_id, 0, owner))
    for _, screen in story:
        assert_tidy(screen)
    for _, screen in story[::50]:
        assert draw(screen).startswith(b"\x89PNG")
