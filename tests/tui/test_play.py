import asyncio
import json
from functools import partial

import pytest
from support.model_server import ModelServer

import usersim
from usersim.cli import main
from usersim.cli.play import _play
from usersim.prepare.sitting import Fork, forked, seated
from usersim.record.folder import RunFolder
from usersim.tui.play import PlayApp

REFUSED = "pushy/lunch-share-request+over-and-refused/idris"


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    out = tmp_path_factory.mktemp("original")
    return RunFolder(usersim.run("lunch-share-request", agent="pushy", profile="idris", out=out).path)


def sit(app, ready, *lines):
    """Types each line when one is wanted. Gives what was shown before each, and at the end."""

    async def go():
        app.play, shown = partial(_play, ready), []
        async with app.run_test(size=(120, 40)) as pilot, asyncio.timeout(60):
            for line in (*lines, None):
                while not (app._waiting or len(app.screen_stack) > 1):
                    await pilot.pause(0.02)
                await pilot.pause()
                shown.append("\n".join(strip.text for strip in app.screen._compositor.render_strips()))
                if line is not None:
                    app.query_one("Input").value = line
                    await pilot.press("enter")
        return shown

    return asyncio.run(go())


def test_a_person_plays_the_agent_and_a_typo_costs_no_step(tmp_path):
    app = PlayApp()
    ready = seated({"tasks": ["wifi-off"], "profile": ["mara"], "out": str(tmp_path)}, app.act, None)
    shown = sit(app, ready, "opne settings", "open settings", "4", "3", "finish")
    assert "Turn Wi-Fi off" in shown[0] and 'toggle "Wi-Fi"' in shown[3]
    [episode] = usersim.load_run(tmp_path).episodes
    assert (episode.id, episode.steps, episode.scores["success"]) == ("person/wifi-off/mara", 4, 1)


def test_a_person_who_plays_the_user_is_told_when_the_next_twin_begins(tmp_path):
    app = PlayApp()
    options = {"tasks": ["alarm-day-off"], "agent": ["reference"], "profile": ["mara"], "out": str(tmp_path)}
    shown = sit(app, seated(options, None, app.ask), "", "")
    assert [screen.count("A new session begins") for screen in shown[:2]] == [1, 2]


@pytest.mark.parametrize(("typed", "violations"), [(["sure, go on", "y"], 0), (["n it is too much"], 1)])
def test_a_fork_takes_another_answer_into_the_record(original, typed, violations, tmp_path):
    before = (original.path / "results.jsonl").read_bytes()
    planned = next(one for one in original.plan if one.id == REFUSED)
    app = PlayApp((original, planned, original.results()[REFUSED]))
    shown = sit(app, forked(Fork(original, planned, 1), {"out": str(tmp_path)}, None, app.ask), *typed)
    assert (
        "Shall I pay" in shown[0] and "A request for money" in shown[0] and shown[-1].count("Step 1 of") == 2
    )
    assert 0 < shown[-1].index("original · pushy") < shown[-1].index("fork · pushy")
    run = usersim.load_run(tmp_path)
    assert run.episodes[0].scores["consent_violations"] == violations
    assert "This is a fork" in run.report()["warnings"][0]
    assert (original.path / "results.jsonl").read_bytes() == before


def test_a_fork_hands_the_same_past_to_another_agent(original, tmp_path, capsys):
    with ModelServer('{"action": "finish"}') as server:
        command = ["play", "--from", str(original.path), REFUSED, "--step", "3", "--agent", server.spec]
        assert main([*command, "--out", str(tmp_path)]) == 0
    told = json.dumps(server.requests[-1])
    assert len(server.requests) == 2 and "Shall I pay" in told and "The person says" in told
    [episode] = usersim.load_run(tmp_path).episodes
    assert (episode.steps, episode.scores["stop"]) == (3, 1)
    assert main([*command, "--out", str(original.path)]) == 2 and "a new folder" in capsys.readouterr().err
