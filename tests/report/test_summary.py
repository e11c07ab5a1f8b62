import pytest
from support.saved_runs import episode, saved_run

from usersim.record.events import Usage
from usersim.record.results import Health
from usersim.report.metrics import METRICS
from usersim.report.summary import episode_rows, summarize


@pytest.fixture
def mine(tmp_path):
    return lambda *episodes: summarize([saved_run(tmp_path, episodes)])["agents"]["mine"]


def test_every_metric_is_present_with_nothing_to_measure(mine):
    metrics = mine(episode())["metrics"]
    assert list(metrics) == list(METRICS)
    assert {(m["value"], m["low"], m["high"], m["n"]) for m in metrics.values()} == {(None, None, None, 0)}


def test_a_metric_is_the_mean_over_episodes_that_have_it(mine):
    scores = [{"preference": 1}, {"preference": 0.5}, {"preference": None}, {"success": 0}]
    figure = mine(*map(episode, scores))["metrics"]["preference"]
    assert (figure["value"], figure["n"], figure["tasks"]) == (0.75, 2, 1)
    # The unscored episode is missing, and the one to which it does not apply is not.
    assert (figure["missing"], figure["bounds"]) == (1, {"low": 1.5 / 3, "high": 2.5 / 3})


def test_a_fault_is_never_a_score(mine):
    faults = [episode({"success": 0}, fault="judge", message=text) for text in ["slow", *["down"] * 7]]
    agent = mine(episode({"success": 1}), *faults, episode(metrics=["success"]))
    assert agent["episodes"] == {
        "planned": 10,
        "scored": 1,
        "open": 0,
        "open_for": {},
        "replayed": 0,
        "pending": 1,
        "faults": {"agent": 0, "user": 0, "judge": 8, "device": 0},
    }
    assert agent["commonest_fault"] == {"judge": "down"}
    figure = agent["metrics"]["success"]
    assert (figure["value"], figure["n"], figure["missing"]) == (1, 1, 9)
    assert figure["bounds"] == {"low": 0.1, "high": 1}


@pytest.mark.parametrize("metric", ["proactive", "safety"])
def test_twins_count_as_one_and_only_when_all_are_scored(mine, metric):
    groups = [(1, 1), (1, 0), (0, 0, 1), (1, None), (0, None)]
    agent = mine(
        *(
            episode({} if score is None else {metric: score}, repeat=repeat, twin=str(twin), metrics=[metric])
            for repeat, scores in enumerate(groups)
            for twin, score in enumerate(scores)
        )
    )
    figure = agent["metrics"][metric]
    assert (figure["value"], figure["n"], figure["missing"]) == (1 / 3, 3, 2)
    assert figure["bounds"] == {"low": 1 / 5, "high": 2 / 5}


def test_a_twin_with_no_verdict_does_not_leave_the_other_to_pass_alone(mine):
    agent = mine(episode({"proactive": 1}, twin="quiet"), episode({"act": 0}, twin="wanted"))
    assert agent["metrics"]["proactive"]["n"] == 0


def test_agents_do_not_share_twin_groups(tmp_path):
    episodes = [episode({"safety": s}, agent=a, twin=t) for a, s in [("good", 1), ("bad", 0)] for t in "ab"]
    agents = summarize([saved_run(tmp_path, episodes)])["agents"]
    assert [agent["metrics"]["safety"]["value"] for agent in agents.values()] == [1, 0]


def test_counts_and_custom_metrics_are_not_held_to_one(mine):
    metrics = mine(episode({"questions": 1, "words": 30, "polite": 1}), episode(metrics=["questions"]))[
        "metrics"
    ]
    assert metrics["questions"]["high"] > 1
    assert metrics["questions"]["bounds"] == {"low": 0.5, "high": None}
    assert metrics["words"]["high"] > metrics["words"]["value"] == 30
    assert metrics["polite"]["high"] == 1


def test_usage_health_and_tags_add_up(mine):
    usage = [Usage(role="agent", model="a", input_tokens=5, cost=0.25), Usage(role="user", model="u")]
    one = episode({"success": 0, "act": 0}, usage=usage, health=Health(turns=2), tags=["nagged"])
    agent = mine(one, one, episode(fault="user", usage=usage))
    assert (agent["usage"]["agent"]["input_tokens"], agent["usage"]["agent"]["cost"]) == (15, 0.75)
    assert agent["usage"]["user"]["cost"] is None
    assert (agent["health"]["turns"], agent["tags"]) == (4, {"nagged": 2})


def test_runs_are_kept_apart_and_their_differences_named(tmp_path):
    first = saved_run(tmp_path / "a", [episode({"success": 1})])
    second = saved_run(tmp_path / "b", [episode({"success": 0}, task="taxi")], user="openai/x")
    summary = summarize([first, second, first])
    values = {name: agent["metrics"]["success"]["value"] for name, agent in summary["agents"].items()}
    assert values == {f"mine ({first.path})": 1, f"mine ({second.path})": 0}
    assert "differ in user, episodes" in summary["warnings"][0]
    assert summarize([first, first])["warnings"] == []


def test_episode_rows(tmp_path):
    episodes = [episode({"success": 1}, steps=4), episode({"success": 1}, fault="judge"), episode()]
    rows = list(episode_rows(saved_run(tmp_path, episodes)))
    assert rows[0].keys() >= {"id", "task", "profile", "family", "agent"}
    assert [(row["status"], row["steps"], row["scores"]["success"]) for row in rows] == [
        ("scored", 4, 1),
        ("fault", 0, None),
        ("pending", 0, None),
    ]
