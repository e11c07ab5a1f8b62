"""The frontier suite as a whole. `usersim check --suite frontier` proves each task."""

import json

import pytest

import usersim
from usersim.cli import main
from usersim.engine.bind import bind
from usersim.spec.personas import load_profile
from usersim.spec.suite import load_tasks

WEEKS = [file for file in load_tasks(suite="frontier") if file.task.family == "week"]


def test_it_is_a_suite_of_its_own(capsys):
    found = {}
    for suite in ("standard", "frontier"):
        assert main(["list", "tasks", "--suite", suite, "--json"]) == 0
        found[suite] = {task["id"]: task["family"] for task in json.loads(capsys.readouterr().out)}
    assert found["standard"].keys().isdisjoint(found["frontier"]) and "week" not in found["standard"].values()
    assert len(WEEKS) >= 12 and len(found["frontier"]) - len(WEEKS) >= 60


@pytest.mark.parametrize("week", WEEKS, ids=lambda file: file.task.id)
def test_the_seed_weaves_another_whole_week(week):
    person = load_profile("seed:5")
    cases = [bind(week, person, seed=seed) for seed in range(4)]
    assert cases[0] == bind(week, person) and len({case.model_dump_json() for case in cases}) == 4
    for case in cases:
        assert 15 <= len(case.sessions) <= 30 and len({one.time.date() for one in case.sessions}) == 7


def test_the_reference_is_perfect_on_other_weeks_and_each_report_names_the_suite(tmp_path):
    run = usersim.run(
        suite="frontier", family="week", profile="seed:3", seed=7, agent="reference", out=tmp_path
    )
    assert [episode.scores["week"] for episode in run.episodes] == [1] * len(WEEKS)
    assert run.report()["runs"][0]["suite"].startswith("frontier 3 (")
