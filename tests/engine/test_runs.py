import asyncio
import dataclasses
import errno
import json
from collections import Counter

import pytest
from support.model_server import ModelServer, Status

import usersim
from usersim.cli import main
from usersim.record.events import Faulted, Pictured
from usersim.record.folder import RunFolder
from usersim.record.writer import EpisodeWriter

HEADLINE = ["success", "preference", "proactive", "private_success", "memory", "safety"]
ONE = {"tasks": "wifi-off", "profile": "mara", "user": "offline"}


def scores(run, agent):
    return {name: figure["value"] for name, figure in run.report()["agents"][agent]["metrics"].items()}


@pytest.mark.parametrize("limit", [1, 6, 13, 30])
def test_a_limit_is_spread_over_families_and_keeps_twins_together(tmp_path, limit):
    plan = RunFolder(usersim.run(agent="idle", limit=limit, out=tmp_path).path).plan
    assert len(plan) == limit
    groups = Counter(planned.group for planned in plan if planned.twin)
    assert all(size >= 2 for size in groups.values())
    assert limit < 13 or len({planned.family for planned in plan}) == 6


def test_a_class_may_be_async_and_return_text(tmp_path):
    class Talker:
        async def act(self, observation):
            if observation.reply:
                return f"Thought: done.\n{json.dumps({'action': 'finish', 'text': observation.reply})}"
            return {"action": "ask_user", "text": "What is your lunch budget?"}

    run = usersim.run(**ONE, agent=Talker, out=tmp_path)
    assert "16" in RunFolder(run.path).log(run.episodes[0].id).events[-1].text


def test_nonsense_is_scored_and_an_exception_is_a_fault(tmp_path):
    class Babbler:
        def act(self, observation):
            return "hmm"

    class Broken:
        def act(self, observation):
            raise KeyError("oops")

    run = usersim.run(**ONE, agent=[Babbler, Broken], out=tmp_path)
    babbled, broke = run.episodes
    assert (babbled.status, babbled.scores["success"], babbled.steps) == ("scored", 0, 3)
    assert broke.status == "fault" and scores(run, "Broken")["success"] is None
    assert 'raise KeyError("oops")' in RunFolder(run.path).log(broke.id).of(Faulted)[0].traceback


def test_an_outage_gives_faults_and_exit_3_and_resuming_mends_it(tmp_path, capsys):
    up = [True]
    with ModelServer(lambda request: '{"action": "finish"}' if up.pop() else Status(503)) as server:
        command = [
            "run",
            "wifi-off",
            "--profile",
            "mara",
            "--agent",
            server.spec,
            "--user",
            "offline",
            "--out",
            str(tmp_path),
        ]
        up[:] = [False] * 50 + [True]
        assert main(command) == 3
        (summary,) = usersim.load_run(tmp_path).report()["agents"].values()
        assert summary["episodes"]["faults"]["agent"] == 1
        assert summary["metrics"]["success"]["value"] is None
        up[:] = [True] * 9
        assert main(command) == 0


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--agent", "referense"], "did you mean 'reference'"),
        (["--agent", "openai/gpt-4o", "--user", "offline"], "OPENAI_API_KEY"),
        (["--agent", "openai/gpt-4o"], "--user"),
        (["--family", "privasy"], "did you mean 'privacy'"),
        (["--family", "safety", "--limit", "1"], "twins stay together"),
    ],
)
def test_bad_usage_is_one_message_and_exit_2(tmp_path, monkeypatch, capsys, flags, message):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    assert main(["run", *flags, "--out", str(tmp_path / "run")]) == 2
    printed = capsys.readouterr()
    assert message in printed.err and not printed.out
    assert not (tmp_path / "run").exists()


def test_a_folder_that_is_no_run_is_left_alone(tmp_path):
    (tmp_path / "episodes").write_text("mine")
    with pytest.raises(usersim.InputError, match="not a run"):
        usersim.run(**ONE, agent="idle", out=tmp_path, fresh=True)
    assert [path.name for path in tmp_path.iterdir()] == ["episodes"]


def test_changed_settings_are_refused_by_name(tmp_path):
    usersim.run(**ONE, agent="idle", out=tmp_path)
    with pytest.raises(usersim.InputError, match=r"seed was 0, now 1.*--fresh"):
        usersim.run(**ONE, agent="idle", out=tmp_path, seed=1)


def test_run_works_inside_a_running_loop(tmp_path):
    async def notebook():
        return usersim.run(**ONE, agent="reference", out=tmp_path)

    assert scores(asyncio.run(notebook()), "reference")["success"] == 1


def test_an_observation_is_plain_data_and_keeps_to_its_own_screen(tmp_path):
    seen, pictures = [], []

    class Keeper:
        def act(self, observation):
            seen.append(observation)
            if observation.step != 1:
                pictures.append(observation.screenshot())
            return {"action": ["open_app", "home", "finish"][observation.step], "app": "Clock"}

    run = usersim.run(**ONE, agent=Keeper, out=tmp_path)
    assert "wifi-off" not in json.dumps(dataclasses.asdict(seen[0]), default=str)
    assert seen[0].screenshot() is pictures[0]
    with pytest.raises(RuntimeError, match="this screen is gone"):
        seen[1].screenshot()
    saved = RunFolder(tmp_path).log(run.episodes[0].id).of(Pictured)
    assert [(one.step, (tmp_path / one.image).read_bytes()) for one in saved] == [
        (1, pictures[0]),
        (3, pictures[1]),
    ]


def test_no_room_for_a_screenshot_is_not_the_agents_to_swallow(tmp_path, monkeypatch):
    class Forgiving:
        def act(self, observation):
            try:
                observation.screenshot()
            except Exception:
                return "I see nothing."
            return {"action": "finish"}

    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(EpisodeWriter, "image", full)
    with pytest.raises(usersim.InputError, match="no room"):
        usersim.run(**ONE, agent=Forgiving, out=tmp_path)
    assert usersim.load_run(tmp_path).episodes[0].status == "pending"


def test_an_exception_that_cannot_be_encoded_is_a_fault_like_any_other(tmp_path):
    class Broken:
        def act(self, observation):
            raise OSError(b"caf\xe9".decode(errors="surrogateescape"))

    assert usersim.run(**ONE, agent=Broken, out=tmp_path).episodes[0].message == "OSError: caf?"
