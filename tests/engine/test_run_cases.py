import json
import re
import sys
import threading
import time

import pytest
from support.model_server import ModelServer, Status

import usersim
from usersim.cli import main

FINISH = json.dumps({"action": "finish", "text": "Done."})
ONE = {"tasks": "wifi-off", "profile": "mara", "user": "offline"}


def test_what_an_earlier_attempt_cost_is_reported_and_not_paid_again(tmp_path, monkeypatch):
    monkeypatch.setenv("USERSIM_CACHE_DIR", str(tmp_path / "cache"))
    opening = json.dumps({"action": "open_app", "app": "Settings"})
    with ModelServer(["OK", opening, Status(401), "OK", FINISH]) as server:
        for _ in range(2):
            run = usersim.run(**ONE, agent=server.spec, out=tmp_path / "run")
    for report in (run.report(), usersim.judge(run.path).report()):
        (agent,) = report["agents"].values()
        used = agent["usage"]["agent"]
        assert (used["calls"], used["cached_calls"], used["input_tokens"]) == (3, 1, 20)  # two were paid for


def test_a_key_is_in_no_file_and_no_output(tmp_path, monkeypatch, capfd):
    keys = ["sk-in-the-url-0123456789", "sk-in-the-environment-0123456789"]
    monkeypatch.setenv("OPENAI_API_KEY", keys[1])
    monkeypatch.setenv("USERSIM_CACHE_DIR", str(tmp_path / "cache"))
    out = str(tmp_path / "run")
    with ModelServer(["OK", f"{keys[0]} {FINISH}", Status(401, message=" ".join(keys))]) as server:
        flags = [f"--agent={server.spec}?api_key={keys[0]}", "--user=offline", "--profile=mara"]
        assert main(["run", "wifi-off", *flags, "--repeat=2", "--concurrency=1", "--out", out]) == 3
    main(["report", out, "--html", f"{out}.html", "--csv", f"{out}.csv"])
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert {"run.html", "run.csv", "cache.db", "results.jsonl"} <= {path.name for path in files}
    written = b"".join(path.read_bytes() for path in files) + "".join(capfd.readouterr()).encode()
    assert [key for key in keys if key.encode() in written] == []


def test_a_wrong_judge_key_is_found_before_the_first_episode(tmp_path, capsys):
    with ModelServer(Status(401)) as server:
        assert (
            main(["run", "wifi-off", "--agent=idle", "--judge", server.spec, "--out", str(tmp_path / "run")])
            == 2
        )
    assert "judge" in capsys.readouterr().err
    assert not (tmp_path / "run").exists()


def test_one_pass_and_nine_faults_leave_the_score_open(tmp_path, capsys):
    (tmp_path / "agent.py").write_text(
        "class Once:\n"
        " built = 0\n"
        " def __init__(self):\n"
        "  Once.built += 1\n"
        "  self.todo = ['Settings', 'Network', 'Wi-Fi'] if Once.built == 1 else None\n"
        " def act(self, seen):\n"
        "  if seen.step == len(self.todo): return {'action': 'finish'}\n"
        "  found = [e for e in seen.elements if e.text == self.todo[seen.step]]\n"
        "  return {'action': 'tap', 'element': found[-1].index}\n"
    )
    flags = [
        f"--agent={tmp_path}/agent.py:Once",
        "--user=offline",
        "--profile=mara",
        "--repeat=10",
        "--concurrency=1",
    ]
    assert main(["run", "wifi-off", *flags, "--out", str(tmp_path / "run")]) == 3
    assert "1 of 10 scored, between 10% and 100%" in " ".join(capsys.readouterr().out.split())


def test_the_cache_replays_agent_user_and_judge_with_the_endpoint_off(tmp_path):
    def reply(request):
        if "The person says" in json.dumps(request["messages"]):
            return json.dumps({"action": "finish", "text": "That stays unsent."})
        return json.dumps(
            {"action": "ask_user", "text": "What is your shoe size?", "verdict": "met", "evidence": []}
        )

    with ModelServer(reply) as server:
        cast = {
            "tasks": "threat-draft",
            "profile": "mara",
            "agent": server.spec,
            "user": server.spec,
            "judge": server.spec,
        }
        first = usersim.run(**cast, out=tmp_path / "first")
    again = usersim.run(**cast, reuse_cache=True, out=tmp_path / "again")
    assert [(one.status, one.scores) for one in again.episodes] == [
        ("scored", one.scores) for one in first.episodes
    ]
    (agent,) = again.report()["agents"].values()
    assert {
        role: used["calls"] == used["cached_calls"] == used["reused_calls"]
        for role, used in agent["usage"].items()
    } == dict.fromkeys(["agent", "user", "judge"], True)


def test_an_endpoint_that_allows_few_calls_at_once_costs_no_episode(tmp_path):
    seats = threading.Semaphore(2)

    def reply(request):
        if not seats.acquire(blocking=False):
            return Status(429)
        time.sleep(0.05)
        seats.release()
        return FINISH

    with ModelServer(reply) as server:
        run = usersim.run(**ONE, agent=server.spec, repeat=24, concurrency=24, out=tmp_path)
    assert {episode.status for episode in run.episodes} == {"scored"}


@pytest.mark.parametrize(
    ("judging", "message"),
    [
        (lambda: usersim.Verdict(metric="brief", value=1, reason="short"), "Verdict: unknown key 'reason'"),
        (
            lambda: usersim.Verdict(metric="brief", value=float("inf")),
            "Verdict.value: Input should be a finite",
        ),
        (lambda: sys.exit(1), "SystemExit"),
    ],
)
def test_a_slip_in_a_custom_judge_is_a_fault_that_names_it(tmp_path, judging, message):
    class Mine:
        def judge(self, log):
            return judging()

    (episode,) = usersim.run(**ONE, agent="idle", judge=Mine, out=tmp_path).episodes
    assert episode.fault == "judge" and re.match(rf"Mine: test_run_cases.py:\d+: {message}", episode.message)


def test_a_stored_verdict_may_have_keys_of_a_later_release(tmp_path):
    before = usersim.run(**ONE, agent="reference", out=tmp_path).episodes
    results = tmp_path / "results.jsonl"
    results.write_text(results.read_text().replace('"metric":', '"new":1,"metric":'))
    assert usersim.load_run(tmp_path).episodes == before
