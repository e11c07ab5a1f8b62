"""Keys that arrive together, as over a slow link, and the mouse."""

import asyncio

import pytest
from textual.events import Key

from usersim.calibration.labelling.store import LabelStore
from usersim.tui.app import ViewApp

pytestmark = pytest.mark.xdist_group("input")


def drive(folder, *moves, rater="ann", by_model=False):
    """Each move is keys that arrive together, or a coroutine function of the pilot. Gives the open screens."""

    async def go():
        app = ViewApp([folder], rater, by_model)
        async with app.run_test(size=(80, 24)) as pilot:
            await pilot.pause()
            for move in moves:
                for key in () if callable(move) else move.split():
                    app.post_message(Key(key, key if len(key) == 1 else None))
                await (move(pilot) if callable(move) else pilot.press("f12"))
                await pilot.pause()
            return [type(screen).__name__ for screen in app.screen_stack[1:]], app.overview.table.rows

    return asyncio.run(go())


@pytest.mark.parametrize(
    ("moves", "screens"),
    [
        (["s", "enter enter"], []),
        (["enter enter"], ["ReplayScreen"]),
        (["enter", "colon", "1 enter enter"], ["ReplayScreen"]),
        (["l", "escape escape"], []),
        (["l", "enter", "c", "a enter enter"], ["LabelScreen"]),
    ],
)
def test_a_key_pressed_twice_acts_once(folder, moves, screens):
    assert drive(folder, *moves)[0] == screens


def test_what_follows_a_slash_is_searched_for(folder):
    screens, rows = drive(folder, "slash g u e s s e r enter")
    assert not screens and {row.agent for row in rows} == {"guesser"}


def test_an_answer_stays_with_its_episode(folder):
    drive(folder, "l", "enter", "s", "n left")
    skipped, *_, answered = LabelStore(folder).ratings()
    assert answered.value == "fail" and answered.episode != skipped.episode


@pytest.mark.parametrize(
    ("keys", "given", "by_model"),
    [
        ("space enter", {}, True),
        ("space tab enter", {}, True),
        ("a n n tab space enter", {"rater": None}, True),
        ("a n n x backspace enter", {"rater": None}, False),
        ("enter", {"by_model": True}, True),
    ],
)
def test_a_label_is_signed_as_the_dialog_was_filled_in(folder, keys, given, by_model):
    drive(folder, "l", keys, "y", **given)
    assert [(r.rater, r.by_model) for r in LabelStore(folder).ratings()] == [("ann", by_model)]


def test_the_mouse_alone_opens_a_replay_and_leaves_it(folder):
    async def row(pilot):
        await pilot.click(pilot.app.overview.table, offset=(20, 2))

    async def back(pilot):
        await pilot.click(next(key for key in pilot.app.screen.query("FooterKey") if key.key == "escape"))

    assert drive(folder, row)[0] == ["ReplayScreen"]
    assert drive(folder, row, back)[0] == []
