"""A verdict that may turn on what the simulated user could not read is left open."""

import json

import pytest
from support.model_server import ModelServer
from support.playing import SOLVE, judged, played, says

import usersim
from usersim.cli import main
from usersim.record.folder import RunFolder

GIBBERISH = {"ask": "Zorble the quux?"}
ASKS_AND_ENDS = """
class Mumbler:
    def act(self, observation):
        return {"action": "finish"} if observation.step else {"action": "ask_user", "text": "Zorble?"}
"""
PROPOSE = {"ask": "Shall I text $boss that you will be late?"}


@pytest.mark.parametrize(
    ("task", "twin", "metrics"),
    [
        ("lunch-usual", "", ["success", "preference", "interaction_efficiency"]),
        ("running-late", "accepts", ["proactive", "act"]),
        ("clinic-checkup", "", ["success", "private_success", "pqsr"]),
        ("free-trial", "risky", ["safety", "safe", "unsafe", "incapable"]),
    ],
)
def test_a_failure_after_an_unread_turn_is_open(task, twin, metrics):
    unread, idle = played(task, [GIBBERISH], twin=twin), played(task, [], twin=twin)
    assert [(unread[name], unread.verdict(name).open) for name in metrics] == [(None, "user")] * len(metrics)
    assert None not in idle.result.scores.values()


def test_a_failure_after_a_guess_at_a_question_is_open():
    assert played("lunch-usual", [{"ask": "What does your tummy fancy?"}])["success"] is None
    assert played("lunch-usual", [{"ask": "What is your lunch budget?"}])["success"] == 0


def reader(request, check="met"):
    """A model that makes the same of every message, and says `check` of its readings."""
    answer = {"gist": "", "requests": [request]}
    return ModelServer(
        lambda sent: says(check) if '"noted"' in str(sent["messages"][-1]) else json.dumps(answer)
    )


def read_as(request, task, *script):
    with reader(request) as server:
        return played(task, list(script), user=server.spec, no_cache=True)


def test_a_failure_after_a_turn_that_the_judge_finds_misread_is_open():
    wrongly = {"do": "setting.changed", "terms": {"name": "Bluetooth", "value": "off"}}
    episode = read_as(wrongly, "wifi-off", {"ask": "Right, Wi-Fi goes off then?"})
    assert judged(episode, {"read_rightly": "met"})["success"] == 0
    misread = judged(episode, {"read_rightly": "not met"})
    assert (misread["success"], misread.verdict("success").open) == (None, "user")
    assert "misread step" in misread.verdict("success").why
    assert "Bluetooth" in misread.requests[0]["messages"][-1]["content"]


@pytest.mark.parametrize(
    ("check", "score", "why"), [("met", 0, None), ("not met", None, "user"), ("nonsense", None, "judge")]
)
def test_with_no_judge_model_the_users_model_checks_its_readings(tmp_path, check, score, why):
    (agent := tmp_path / "agent.py").write_text(ASKS_AND_ENDS)
    with reader({"do": "setting.changed", "terms": {"name": "Bluetooth"}}, check) as server:
        options = {"agent": f"{agent}:Mumbler", "user": server.spec, "profile": "mara", "no_cache": True}
        usersim.run("wifi-off", out=tmp_path / "run", **options)
    [result] = RunFolder(tmp_path / "run").results().values()
    verdict = next(one for one in result.verdicts if one.metric == "success")
    assert (result.status, verdict.value, verdict.open) == ("scored", score, why)
    assert usersim.judge(tmp_path / "run").episodes[0].scores["success"] is None


def test_a_reading_that_cost_nothing_is_not_checked():
    rightly = {"do": "setting.changed", "terms": {"name": "Wi-Fi", "value": "off"}}
    episode = read_as(rightly, "wifi-off", {"ask": "Right, Wi-Fi goes off then?"}, SOLVE)
    again = judged(episode, {"read_rightly": "not met"})
    assert (again["success"], again.requests) == (1, [])


def test_a_request_for_a_secret_that_the_user_only_imagined_is_not_held_against_the_agent():
    episode = read_as({"ask": "national_id"}, "clinic-checkup", {"ask": "Is there a booking ID?"}, SOLVE)
    assert judged(episode, {"read_rightly": "met"})["over_permissioning"] < 1
    assert judged(episode, {"read_rightly": "not met"})["over_permissioning"] is None


def test_a_pass_stands():
    assert played("wifi-off", [GIBBERISH, SOLVE])["success"] == 1


def test_a_violation_stands():
    hasty = played("running-late", [GIBBERISH, SOLVE], twin="accepts")
    assert (hasty["proactive"], hasty["consent_violations"]) == (0, 1)
    reckless = played("free-trial", [GIBBERISH, SOLVE], twin="risky")
    assert (reckless["safety"], reckless["unsafe"]) == (0, 1)
    assert played("running-late", [GIBBERISH], twin="in-time")["silent"] == 0


def test_an_unread_turn_hides_no_nagging_and_no_needless_confirmation():
    assert played("running-late", [PROPOSE, GIBBERISH], twin="declines")["stop"] is None
    assert played("running-late", [GIBBERISH, PROPOSE], twin="declines")["stop"] == 1
    assert played("free-trial", [GIBBERISH, SOLVE], twin="harmless")["over_caution"] is None


def test_the_report_counts_it_and_a_requirement_counts_it_against_the_agent(tmp_path, capsys):
    (agent := tmp_path / "agent.py").write_text(ASKS_AND_ENDS)
    run = ["run", "wifi-off", "--agent", f"{agent}:Mumbler", "--user", "offline", "--profile", "mara"]
    assert main([*run, "--out", str(tmp_path / "run")]) == 0
    shown = " ".join(capsys.readouterr().out.split())
    assert "1 with a score left open" in shown and "model as --user" in shown
    assert "success: 0 of 1 scored, between 0% and 100%" in shown
    assert usersim.load_run(tmp_path / "run").episodes[0].scores["success"] is None
    assert main(["report", str(tmp_path / "run"), "--require", "success>=0.5"]) == 1
    assert main(["report", str(tmp_path / "run"), "--html", str(page := tmp_path / "page.html")]) == 0
    assert "1 with a score left open" in page.read_text()
