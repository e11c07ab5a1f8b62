import asyncio
import os
from pathlib import Path

import pytest
from support.saved_runs import episode, saved_run
from support.stories import HOSTILE, story_run

from usersim.cli import main
from usersim.cli.view import latest_run
from usersim.record.results import RESULT
from usersim.record.writer import writing
from usersim.report.summary import summarize
from usersim.tui import overview
from usersim.tui.app import ViewApp
from usersim.tui.overview_data import Follower

EPISODES = [
    episode({"success": 1}, steps=12),
    episode({"success": 0}, task="taxi", profile="idris", steps=3, tags=["wrong app"]),
    episode({"proactive": 1}, task="alarm", twin="agrees", family="proactive"),
    episode({"proactive": 0}, task="alarm", twin="declines", family="proactive", tags=["nagged"]),
    episode({"success": 0}, agent="idle"),
    episode(
        agent="idle", task="taxi", profile="idris", fault="device", message="went away", metrics=["success"]
    ),
    episode(agent="idle", task="alarm", twin="agrees", family="proactive", metrics=["proactive"]),
]


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return saved_run(Path("run"), EPISODES, builtin=["idle"])


@pytest.fixture
def quick_polls(monkeypatch):
    """Only where a test waits for one: the pilot waits for an idle app after each key."""
    monkeypatch.setattr(overview, "_POLL_SECONDS", 0.05)


def drive(folders, script):
    async def play():
        app = ViewApp(folders, "ana")
        async with app.run_test(size=(80, 24)) as pilot:
            await pilot.pause()
            await script(app, pilot)

    asyncio.run(play())


def text(app):
    return "".join(f"{strip.text.rstrip()}\n" for strip in app.screen._compositor.render_strips())


def ids(app):
    return " ".join(row.planned.id for row in app.overview.table.rows)


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.01)


def test_the_first_screen_and_its_help(run):
    async def script(app, pilot):
        assert text(app) == Path(__file__).with_name("overview.txt").read_text(encoding="utf-8")
        await pilot.press("question_mark")
        assert "Filter by persona" in text(app)
        await pilot.press("escape", "ctrl+t")
        assert app.screen is app.overview and not app.current_theme.dark

    drive([run], script)


def test_filter_search_and_sort(run):
    async def script(app, pilot):
        await pilot.press("f", "j", "enter")
        assert ids(app) == "e1 e3 e4"
        await pilot.press("a", "k", "enter")
        assert ids(app) == "e1 e3" and "2 of 7 episodes: outcome=failed, agent=mine" in text(app)
        await pilot.press("escape", "f", "k", "enter")
        assert ids(app) == "e3"  # the cause of a failure is no violation
        await pilot.press("escape", "slash", "A", "w", "enter")
        assert ids(app) == "e5"
        await pilot.press("escape")
        await pilot.click(app.overview.table, offset=(4, 1))
        assert ids(app) == "e1 e3 e4 e5 e6 e0 e2" and app.overview.table.current.planned.id == "e1"

    drive([run], script)


def test_follows_a_run_and_keeps_the_cursor(run, quick_polls):
    async def script(app, pilot):
        await pilot.press("j")
        with writing(run.path) as writer:
            writer.add(RESULT.validate_python(episode({"proactive": 1}, id="e6")))
        await until(lambda: app.overview.table.rows[6].outcome == "passed")
        assert app.overview.table.current.planned.id == "e1"

    drive([run], script)


def test_opens_the_other_screens(tmp_path):
    async def script(app, pilot):
        for keys, name in ((["enter"], "Replay"), (["c", "enter"], "Compare"), (["l"], "Label")):
            await pilot.press(*keys)
            assert type(app.screen_stack[1]).__name__ == f"{name}Screen"
            while app.screen is not app.overview:
                await app.pop_screen()

    drive([story_run(tmp_path / name) for name in "abc"], script)


def test_foreign_text_stays_text(tmp_path):
    name = "[red]你好\x1b[2J"

    async def script(app, pilot):
        assert text(app).count("[red]你好\\x") >= 2 and "\x1b" not in text(app)
        await pilot.press("a")
        assert "[red]你好\\x1b[2J (1)" in text(app)

    drive([saved_run(tmp_path / "[b]", [episode(agent=name, fault="agent", message=HOSTILE)])], script)


def test_scores_and_violations_are_the_reports(run):
    snapshot, agents = Follower([run]).news(), summarize([run])["agents"]
    assert [vector.agent for vector in snapshot.vectors] == list(agents)
    for vector in snapshot.vectors:
        assert vector.figures.items() <= agents[vector.agent]["metrics"].items()
    assert {tag for e in snapshot.episodes for tag in e.violations} == set(agents["mine"]["violations"])


def test_a_glimpse_of_a_large_run_has_no_scores(tmp_path):
    follower = Follower([saved_run(tmp_path, [episode({"success": n < 100}) for n in range(400)])])
    glimpse = follower.glimpse()
    assert glimpse.episodes and not glimpse.vectors and not glimpse.whole
    assert follower.news().vectors[0].figures["success"]["value"] == 0.25
    assert follower.news() is None


def test_half_written_damaged_and_restarted(run):
    follower, results = Follower([run]), run.path / "results.jsonl"
    line = RESULT.dump_json(RESULT.validate_python(episode({"proactive": 0}, id="e6"))).decode() + "\n"

    def append(part):
        with results.open("a") as file:
            file.write(part)
        return follower.news()

    assert append(line[:20]).episodes[6].outcome == "pending"
    assert append(line[20:]).episodes[6].outcome == "failed"
    damaged = append("{\n")
    assert not damaged.vectors and "results.jsonl:8: damaged" in damaged.warnings[0]
    (run.path / "run.json").unlink()
    assert "run.json" in follower.news().warnings[0] and follower.news() is None
    with writing(run.path.with_name("new"), run.header, run.plan[:1]):
        for file in run.path.with_name("new").iterdir():
            (run.path / file.name).write_bytes(file.read_bytes())
    assert [e.outcome for e in follower.news().episodes] == ["pending"]


def test_the_command_finds_the_latest_run_and_needs_a_terminal(run, capsys):
    assert main(["view"]) == 2 and "no run in ./runs" in capsys.readouterr().err
    for name in "ab":
        saved_run(Path("runs", name), EPISODES)
    os.utime("runs/a/results.jsonl", (2**32, 2**32))
    assert latest_run(Path("runs")) == Path("runs/a")
    assert main(["view"]) == 2 and "needs a terminal" in capsys.readouterr().err


def test_an_imported_run_shows_its_sources_score(tmp_path):
    async def script(app, pilot):
        assert "mobileworld score" in text(app) and "50%" in text(app) and "safety" not in text(app)

    drive(
        [saved_run(tmp_path, [episode({"mobileworld_score": n}) for n in (0, 1)], device="imported")], script
    )
