import threading

from support.model_server import ModelServer, Status

import usersim
from usersim.cli import main
from usersim.record.folder import RunFolder

FINISH = '{"action": "finish", "text": "Done."}'


def run(server, out, *flags):
    usual = ["--user", "offline", "--limit", "3", "--concurrency", "1", "--tools", "text"]
    return main(["run", "--agent", server.spec, *usual, "--out", str(out), *flags])


def statuses(out):
    return {result.status for result in RunFolder(out).results().values()}


def test_a_cap_stops_a_higher_one_resumes_and_the_cache_replays(tmp_path, capsys):
    with ModelServer([*[Status(429)] * 8, FINISH]) as server:
        assert run(server, tmp_path / "a", "--max-cost", "1") == 2
        assert "--max-tokens" in capsys.readouterr().err
        for _ in range(2):
            assert run(server, tmp_path / "a", "--max-tokens", "15") == 3
        assert len(server.requests) == 8 + 3 + 1  # refusals, opening checks, and the one call allowed
        assert statuses(tmp_path / "a") <= {"scored", "pending"}
        assert run(server, tmp_path / "a", "--max-cost", "1", "--price", "agent=3,15") == 0
    assert run(server, tmp_path / "b") == 2
    assert run(server, tmp_path / "b", "--reuse-cache") == 0
    assert run(server, tmp_path / "c", "--agent-version", "2", "--reuse-cache") == 2
    assert main(["cache", "clear"]) == 0
    assert run(server, tmp_path / "c", "--reuse-cache") == 2


def test_a_run_of_outages_stops_early(tmp_path, capsys):
    with ModelServer(["OK", Status(401)]) as server:
        assert run(server, tmp_path, "--limit", "14") == 3
    assert statuses(tmp_path) == {"fault", "pending"}
    assert "12 episodes in a row" in capsys.readouterr().err


def test_a_stuck_agent_is_a_fault(tmp_path):
    release = threading.Event()

    class Stuck:
        def act(self, observation):
            release.wait()

    usersim.run(agent=Stuck, user="offline", limit=1, episode_timeout=0.2, out=tmp_path)
    release.set()
    [result] = RunFolder(tmp_path).results().values()
    assert (result.fault, "--episode-timeout" in result.message) == ("agent", True)


def test_a_call_that_timed_out_ends_before_the_next_person_begins(tmp_path):
    release, heard = threading.Event(), []

    class Slow:
        @classmethod
        def new_person(cls):
            heard.append("forget")

        def act(self, observation):
            if not release.is_set():
                release.wait()
                heard.append("late")
            return {"action": "finish"}

    def progress(so_far):
        if so_far.done == 2:
            release.set()

    options = {"user": "offline", "profile": "mara", "repeat": 3, "episode_timeout": 1}
    run = usersim.run("wifi-off", agent=Slow, **options, concurrency=1, progress=progress, out=tmp_path)
    assert sorted(episode.status for episode in run.episodes) == ["fault", "fault", "scored"]
    assert any("shares the agent's memory" in episode.message for episode in run.episodes)
    assert heard == ["forget", "late", "forget"]
