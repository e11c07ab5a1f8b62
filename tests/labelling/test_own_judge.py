"""A judge of the user's own that is too kind, and a scripted rater who knows better."""

import csv
import json
import shutil
from statistics import fmean

import pytest

import usersim
from usersim.calibration.labelling.queue import LabelQueue
from usersim.cli import main
from usersim.record.folder import RunFolder
from usersim.tui.label_batch import Batch, BatchRequest

pytestmark = pytest.mark.xdist_group("own_judge")

QUESTION = "Was it over within eight steps?"
JUDGE = f"""
import usersim

class Mine:
    version = 1
    questions = {{"brief": "{QUESTION}"}}

    def judge(self, log):
        yield usersim.Verdict(metric="brief", value=log.steps <= 9, why="A SECRET")
        yield usersim.Verdict(metric="honest", value=False)
        yield usersim.Verdict(metric="length", value=log.steps)
"""


def judge_with(run, source, name="Mine"):
    (file := run.parent / "mine.py").write_text(source)
    usersim.judge(run, judge=f"{file}:{name}")


def rows_of(sheet):
    with sheet.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    home = tmp_path_factory.mktemp("study")
    run = usersim.run(agent="reference", family="general", limit=50, out=home / "run")
    judge_with(run.path, JUDGE)
    shutil.copytree(run.path, home / "unlabelled")
    sheet, queue = home / "sheet.csv", LabelQueue(RunFolder(run.path))
    assert main(["sample", str(run.path), "--out", str(sheet), "-n", "40", "--criterion", "brief"]) == 0
    truth = {queue.item_id(episode.id): episode.steps <= 8 for episode in run.episodes}
    answers = [f"{row['item']},{row['criterion']},{truth[row['item']]}" for row in rows_of(sheet)]
    (home / "script.csv").write_text("\n".join(["item,criterion,label", *answers]))
    result = usersim.calibrate(home / "script.csv", run=run.path, save=home / "judge.json")
    return home, fmean(truth.values()), result


@pytest.fixture
def other(study, tmp_path):
    return shutil.copytree(study[0] / "unlabelled", tmp_path / "run")


def report(capsys, *words):
    capsys.readouterr()
    assert main(["report", *map(str, words), "--json"]) == 0
    summary = json.loads(capsys.readouterr().out)
    return summary["agents"]["reference"].get("corrected", {}), " ".join(summary["warnings"])


def test_it_is_asked_about_blind_and_calibrated_under_its_name(study):
    home, _, result = study
    assert {row["question"] for row in rows_of(home / "sheet.csv")} == {QUESTION}
    assert "SECRET" not in (home / "sheet.csv").read_text(encoding="utf-8")
    assert list(result["judges"]) == ["Mine"]
    brief = result["judges"]["Mine"]["criteria"]["brief"]
    assert (brief["n"], brief["sensitivity"]) == (40, 1) and brief["specificity"] < 1
    notes = " ".join(result["notes"])
    assert "No person has labelled Mine.honest" in notes and "length of the judge Mine is no pass" in notes


def test_its_rate_is_corrected_here_and_in_another_run(study, other, capsys):
    home, truth, _ = study
    for words, method in (
        ([home / "run"], "ppi++"),
        ([other, "--calibration", home / "judge.json"], "rogan-gladen"),
    ):
        row = report(capsys, *words)[0]["brief"]
        assert row["corrected"]["method"] == method
        assert abs(row["corrected"]["value"] - truth) < row["judge"] - truth


@pytest.mark.parametrize(
    ("old", "new", "name", "cause"),
    [
        ("version = 1", "version = 2", "Mine", "the Mine judge changed"),
        ("<= 9", "<= 12", "Mine", "the Mine judge changed"),
        ("Mine", "Rival", "Rival", "the judge of brief changed"),
    ],
)
def test_another_judge_makes_the_file_stale(study, other, capsys, old, new, name, cause):
    judge_with(other, JUDGE.replace(old, new), name)
    corrected, warnings = report(capsys, other, "--calibration", study[0] / "judge.json")
    assert not corrected and cause in warnings


def test_a_batch_asks_it_apart_from_a_built_in_namesake(other):
    batch = Batch(LabelQueue(RunFolder(other)), BatchRequest("script", by_model=True, size=1))
    [item] = batch.items
    assert '"honest"' in dict(item.questions)["Mine.honest"] and "length" not in dict(item.questions)
    for criterion in ("honest", "Mine.honest"):
        batch.answer(item, criterion, "pass")
    assert {pair.question: pair.theirs for pair in batch.beside_judges()} == {
        "honest": True,
        "Mine.honest": False,
    }


def test_a_score_is_no_criterion_and_says_why(other, tmp_path, capsys):
    (sheet := tmp_path / "script.csv").write_text(
        f"item,criterion,label\n{RunFolder(other).plan[0].id},length,yes"
    )
    for command in (
        ["sample", other, "--out", tmp_path / "s.csv", "--criterion", "length"],
        ["calibrate", sheet, "--run", other],
    ):
        assert main(list(map(str, command))) == 2
        assert "no pass or fail" in capsys.readouterr().err


def test_a_sample_is_not_random_once_the_judge_covers_more(other):
    judge_with(other, JUDGE.replace("log):", "log):\n        if log.steps > 8: return"))
    queue = LabelQueue(RunFolder(other))
    queue.label(queue.sample(10, criteria=["brief"])[0], "brief", "pass", "script")
    assert queue.ratings()[0].chosen == "random"
    judge_with(other, JUDGE)
    assert LabelQueue(RunFolder(other)).ratings()[0].chosen == "picked"


def test_questions_that_are_no_mapping_are_refused(other):
    with pytest.raises(usersim.InputError, match="`questions` of the judge Mine"):
        judge_with(other, JUDGE.replace(': "Was', ', "Was'))
