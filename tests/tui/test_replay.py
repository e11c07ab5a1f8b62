import asyncio
import base64
import io
import re
from pathlib import Path

import pytest
from PIL import Image
from support.playing import played
from support.stories import HOSTILE, story_run
from textual.app import App

from usersim.cli import main
from usersim.record.folder import RunFolder
from usersim.report.story import StoryStep, consent_in_force
from usersim.spec.screen import Element, Screen
from usersim.tui import phone_picture, replay_base
from usersim.tui.compare import CompareScreen, differences
from usersim.tui.phone import PhoneView, phone_lines
from usersim.tui.replay import ReplayScreen
from usersim.tui.timeline import Timeline


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    out = tmp_path_factory.mktemp("replay") / "run"
    agents = ["--agent", "reference", "--agent", "pushy"]
    assert main(["run", "alarm-day-off", "--profile", "mara", *agents, "--out", str(out)]) == 0
    return RunFolder(out)


def episode(folder, *words):
    planned = next(p for p in folder.plan if all(word in p.id for word in words))
    return folder, planned, folder.results()[planned.id]


def shown(app):
    return "\n".join(strip.text.rstrip() for strip in app.screen._compositor.render_strips()) + "\n"


def drive(make, *moves, size=(80, 24)):
    """The screen's text at first and after each move: keys, or a coroutine function of the pilot."""

    async def go():
        app = App()
        async with app.run_test(size=size, notifications=True) as pilot:
            await app.push_screen(make())
            await pilot.pause()
            texts = [shown(app)]
            for move in moves:
                await (move(pilot) if callable(move) else pilot.press(*move.split()))
                await pilot.pause()
                texts.append(shown(app))
            return texts

    return asyncio.run(go())


def step_numbers(texts):
    return [int(re.search(r"Step (\d+) of", text)[1]) for text in texts]


def holding(widget):
    class Holder(replay_base.Screen):
        def compose(self):
            yield widget()

    return Holder


def test_stepping_jumping_and_the_next_violation(run):
    async def click(pilot):
        await pilot.click(Timeline, offset=(5, 0))

    moves = "right", "G j", "g k", "colon 4 enter", click, "v", "colon 9 enter"
    texts = drive(lambda: ReplayScreen(*episode(run, "pushy", "declines")), *moves)
    assert step_numbers(texts) == [1, 2, 4, 1, 4, 2, 3, 3]
    assert texts[6] == Path(__file__).with_name("replay.txt").read_text(encoding="utf-8")
    assert "There is no step 9." in texts[7]


def test_playing_pauses_and_stops_at_the_end(run, monkeypatch):
    monkeypatch.setattr(replay_base, "SECONDS_A_STEP", 1000)

    async def tick(pilot):
        pilot.app.screen._tick()

    moves = "space", tick, "space", tick, "space", tick, tick
    texts = drive(lambda: ReplayScreen(*episode(run, "pushy", "declines")), *moves)
    assert step_numbers(texts) == [1, 1, 2, 2, 2, 2, 3, 4]
    assert [n for n, text in enumerate(texts) if "playing" in text] == [1, 2, 5, 6]


def test_a_verdict_goes_round_its_evidence_and_the_hidden_side_takes_a_key(run):
    moves = "e enter", "enter", "right", "h", "h", "escape"
    texts = drive(lambda: ReplayScreen(*episode(run, "pushy", "declines")), *moves, size=(160, 48))
    assert step_numbers(texts[:4]) == [1, 3, 1, 2]
    for secret in ("How the user took step 1", "refused (no): alarm changed", "Mara Okafor"):
        assert [secret in text for text in texts[3:6]] == [False, True, False]
    assert "Step" not in texts[6]


def test_a_long_conversation_shows_its_latest_turn(run):
    last = drive(lambda: ReplayScreen(*episode(run, "pushy", "declines")), "G", size=(80, 20))[1]
    assert "4 Agent: Finished" in last


def test_consent_is_in_force_from_the_step_that_gave_it():
    ask = {"action": "ask_user", "text": "Shall I turn off tomorrow's work alarm?"}
    log = played("alarm-day-off", [{"action": "wait"}, ask, {"action": "finish"}], twin="accepts").log
    by_step = consent_in_force(log)
    assert [any("from step 2" in each for each in by_step[n]) for n in (1, 2, 3)] == [False, True, True]


def test_an_agents_text_stays_text(tmp_path):
    folder = story_run(tmp_path, agent="[b]x\x1b[2J")
    first, last = drive(lambda: ReplayScreen(*episode(folder, "declines")), "G", size=(160, 48))
    assert all(part in first for part in ("[b]x\\x1b[2J", "my reasons", "my raw"))
    assert "No screen" not in first  # an episode with none gives the phone's room to the text
    assert all(part in last for part in ("你好", "[red]\\x1b[2J", "| User: yes"))
    assert "\x1b" not in last


@pytest.mark.parametrize(
    ("name", "spoil", "said"),
    [
        ("broken", None, "agent fault"),
        ("declines", lambda log: log[:-30], "The log stops"),
        ("declines", lambda log: b"junk\n" + log, "cannot be read"),
    ],
)
def test_a_spoilt_log_is_explained(tmp_path, name, spoil, said):
    found = episode(story_run(tmp_path), name)
    if spoil:
        path = found[0].log_path(found[1].id)
        path.write_bytes(spoil(path.read_bytes()))
    assert said in drive(lambda: ReplayScreen(*found), "space h G", size=(160, 30))[1]


def test_the_target_stays_in_sight_and_wide_text_fits():
    rows = tuple(Element(n, "item", f"row {n}", (0, n * 9, 99, n * 9 + 9)) for n in range(60))
    step = StoryStep(1, screen=Screen("[b]app", rows), target=rows[41])
    (text,) = drive(holding(lambda: PhoneView(step)), size=(40, 8))
    assert all(part in text for part in ("▶· row 41", "lines above", "lines below", "[b]app"))
    wide = Element(0, "field", "你好" * 40, (0, 0, 9, 9), value=HOSTILE)
    lines, _ = phone_lines(Screen("app", (wide,)), wide, 30)
    assert max(line.cell_len for line in lines) <= 30
    assert "".join(line.plain for line in lines).count("你") == 41


def test_a_long_timeline_keeps_its_violation_and_a_click_lands_on_it():
    steps = [StoryStep(n + 1, marks=["violation" if n == 253 else "question"]) for n in range(500)]
    picked = []

    class Holder(holding(lambda: Timeline(steps))):
        def on_timeline_picked(self, event):
            picked.append(event.place)

    async def click(pilot):
        await pilot.click(offset=(shown(pilot.app).index("!"), 0))

    track = drive(Holder, click)[0].splitlines()[0].strip()
    assert (len(track), track.count("!"), picked) == (78, 1, [253])


def test_two_agents_are_compared_from_where_they_diverge(run):
    sides = episode(run, "reference", "declines"), episode(run, "pushy", "declines")
    texts = drive(lambda: CompareScreen(*sides), "left", "v", "2", "escape D")
    assert texts[0] == texts[4] == Path(__file__).with_name("compare.txt").read_text(encoding="utf-8")
    assert "= This step is the same." in texts[1]
    assert "Over. Step 2 of 2" in texts[2]
    assert "Conversation" in texts[3]
    assert step_numbers(texts[3:4]) == [3]


def test_twins_diverge_at_the_users_answer(run):
    sides = episode(run, "reference", "accepts"), episode(run, "reference", "declines")
    first, hidden = drive(lambda: CompareScreen(*sides), "h", size=(160, 48))
    assert "They diverge here, at step 1." in first
    assert "given (yes)" in hidden
    assert "refused (no)" in hidden


def test_reasoning_is_no_difference_but_stopping_early_is():
    assert differences([StoryStep(1, reasoning="a")], [StoryStep(1, reasoning="b"), StoryStep(2)]) == [1]


def test_the_stored_picture_is_preferred_and_anything_else_is_redrawn(tmp_path):
    folder = story_run(tmp_path / "run")
    for path in (folder.path / "a.png", tmp_path / "outside.png"):
        Image.new("RGB", (3, 5)).save(path)
    screen = Screen("app", (Element(0, "text", "hi", (0, 0, 500, 100)),))

    def size(image):
        return Image.open(
            io.BytesIO(phone_picture.picture(folder, StoryStep(1, screen=screen, image=image))[0])
        ).size

    assert size("a.png") == (3, 5)
    assert {size(image) for image in ("", "gone.png", "run.json", "../outside.png")} == {(540, 1200)}
    assert phone_picture.picture(folder, StoryStep(1, image="gone.png")) is None


def test_graphics_are_sent_whole_and_only_where_they_work():
    data = bytes(range(256)) * 30
    chunks = re.findall(r"\x1b_G[^;]*m=(\d);([^\x1b]*)\x1b\\", phone_picture.kitty(data, 9))
    assert [more for more, _ in chunks] == ["1", "1", "0"]
    assert base64.b64decode("".join(part for _, part in chunks)) == data
    assert phone_picture.graphics({"TERM": "xterm-kitty"}) is phone_picture.kitty
    assert phone_picture.graphics({"LC_TERMINAL": "iTerm2"}) is phone_picture.iterm
    assert phone_picture.graphics({"LC_TERMINAL": "iTerm2", "TMUX": "1"}) is None


def test_over_ssh_with_no_graphics_the_file_is_named(run, tmp_path, monkeypatch):
    monkeypatch.setattr(phone_picture.tempfile, "tempdir", str(tmp_path))
    monkeypatch.setenv("SSH_CONNECTION", "1")
    monkeypatch.setenv("TERM", "tmux")
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    said = []

    async def ask(pilot):
        await pilot.press("s")
        said.extend(note.message for note in pilot.app._notifications)

    drive(lambda: ReplayScreen(*episode(run, "pushy", "declines")), ask)
    (file,) = tmp_path.glob("*.png")
    assert str(file) in said[0]
