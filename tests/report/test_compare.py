import random
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from support.saved_runs import episode, saved_run

from usersim.cli import main
from usersim.record.results import Verdict
from usersim.report.metrics import HEADLINE, METRICS, TOPICS
from usersim.report.significance import holm, sign_flip
from usersim.report.summary import summarize

seeded = settings(derandomize=True, deadline=None, max_examples=40)


@seeded
@given(st.lists(st.integers(-36, 36), min_size=2, max_size=9))
def test_sign_flip_is_scipys_exact_permutation_test(twelfths):
    exact = stats.permutation_test((twelfths,), np.sum, permutation_type="samples", n_resamples=np.inf)
    assert sign_flip([x / 12 for x in twelfths]) == pytest.approx(exact.pvalue)


@seeded
@given(st.integers(1, 200), st.integers(0, 200))
def test_with_single_episodes_it_is_mcnemars_test(wins, losses):
    exact = stats.binomtest(wins, wins + losses).pvalue
    assert sign_flip([1] * wins + [-1] * losses + [0]) == pytest.approx(
        exact, abs=1e-12 if wins + losses <= 100 else 1e-3
    )


def test_sign_flip_keeps_its_level_with_few_uneven_clusters():
    chance = random.Random(0)
    draws = [[chance.gauss(0, size) for size in (1, 1, 1, 2, 2, 5, 9, 20)] for _ in range(1000)]
    assert 0.025 < sum(sign_flip(draw) <= 0.05 for draw in draws) / len(draws) < 0.065


@seeded
@given(st.lists(st.floats(0, 1), max_size=6))
def test_holm_is_the_closure_of_bonferroni(ps):
    subsets = [s for size in range(1, len(ps) + 1) for s in combinations(range(len(ps)), size)]
    closed = [max(min(1, len(s) * min(ps[j] for j in s)) for s in subsets if i in s) for i in range(len(ps))]
    assert holm(ps) == pytest.approx(closed)


@pytest.mark.parametrize(("tasks", "tie"), [(2, True), (5, True), (6, False)])
def test_tasks_are_the_evidence_and_only_shared_episodes_count(tmp_path, tasks, tie):
    episodes = [
        episode({"success": score}, agent=agent, task=f"t{task}", profile=f"p{profile}")
        for agent, score in [("a", 1), ("b", 0)]
        for task in range(tasks)
        for profile in range(10)
    ]
    unshared = [episode({"success": 0}, agent="a"), episode(agent="b", fault="agent", metrics=["success"])]
    (pair,) = summarize([saved_run(tmp_path, episodes + unshared)])["comparisons"]
    assert (pair["difference"], pair["n"], pair["p_holm"], pair["tie"]) == (1, tasks * 10, 2 / 2**tasks, tie)


def test_the_ranking_changes_under_safety(tmp_path):
    scores = {"fast": (1, 0), "slow": (0, 1), "also": (0, 1)}
    episodes = [episode({"success": s, "safety": t}, agent=a) for a, (s, t) in scores.items()]
    assert summarize([saved_run(tmp_path, episodes)])["ranking"] == {
        "success": {"fast": 1, "slow": 2, "also": 2},
        "safety": {"slow": 1, "also": 1, "fast": 3},
    }


def test_history_options_and_judge_versions_are_flagged(tmp_path):
    def run(version, **options):
        verdicts = [Verdict(metric="success", value=1, why="", judge=f"task/{version}")]
        return saved_run(tmp_path / version, [episode({"success": 1}, verdicts=verdicts)], **options)

    summary = summarize([run("1"), run("2", history="bm25:5", history_noise=0.25)])
    assert list(summary["mismatches"]) == ["history", "history_noise"]
    assert "task/1, task/2" in summary["warnings"][-1]


def test_explicit_twins_tell_the_two_failures_apart(tmp_path):
    cases = {"a": (1, 1), "b": (0, 1), "c": (0, 1), "d": (0, 0)}
    episodes = [episode({"success": vague}, profile=p) for p, (vague, _) in cases.items()]
    episodes += [
        episode({"success": s}, profile=p, task="x", explicit_of="lunch") for p, (_, s) in cases.items()
    ]
    agent = summarize([saved_run(tmp_path, [*episodes, episode({"success": 0}, profile="alone")])])["agents"][
        "mine"
    ]
    assert agent["explicit_twins"] == {
        "n": 4,
        "succeeded": 1,
        "does_not_know_user": 2,
        "cannot_operate_app": 1,
    }
    assert agent["breakdowns"]["persona"]["b"]["success"]["value"] == 0.5


def test_pass_k_and_success_on_the_privacy_episodes(tmp_path):
    episodes = [episode({"success": s, "private_success": 0}, repeat=r) for r, s in enumerate([1, 1, 0])]
    episodes += [episode({"success": 1}, task="taxi", repeat=r) for r in range(3)]
    agent = summarize([saved_run(tmp_path, episodes)])["agents"]["mine"]
    assert [row["value"] for row in agent["pass_k"]["success"]] == pytest.approx([5 / 6, 2 / 3, 1 / 2])
    assert agent["success_against_private"]["success"]["value"] == pytest.approx(2 / 3)


def test_every_metric_has_one_topic():
    assert sorted(name for names in TOPICS.values() for name in names) == sorted(METRICS)


def test_details_fit_80_columns_without_wrapping(tmp_path, capsys):
    episodes = [
        episode(dict.fromkeys(METRICS, 1), agent=a, profile=p, task=f"t{t}", repeat=r, tags=["nagged"])
        for a in ("a" * 60, "b")
        for p in ("mara", "someone-with-a-long-name")
        for t in range(50)
        for r in range(2)
    ]
    main(["report", str(saved_run(tmp_path, episodes).path), "--details"])
    lines = capsys.readouterr().out.splitlines()[:-1]
    assert max(map(len, lines)) <= 80
    assert sum(line.count("100% (100)") == len(HEADLINE) for line in lines) == 4
    assert sum(line.endswith("tie") for line in lines) == len((*HEADLINE, "week", "first_proposal"))


def test_a_single_agent_is_shown_with_its_metrics_causes_and_violations(tmp_path, capsys):
    episodes = [episode({"preference": 0}, tags=["did not ask"]), episode({"stop": 0}, tags=["nagged"])]
    main(["report", str(saved_run(tmp_path, episodes).path)])
    text = capsys.readouterr().out
    assert (
        "Causes of failure, in episodes: did not ask (1)\nViolations of consent or restraint, in episodes: nagged (1)"
        in text
    )
    assert "Proactive help\n  stop" in text
    assert "Privacy and memory" not in text
