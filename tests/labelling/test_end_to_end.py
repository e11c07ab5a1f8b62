"""A judge model that is far too kind, a rater who knows the truth, and the rate that comes of the two."""

import csv
import json
import shutil
from statistics import fmean

import pytest
from support.model_server import ModelServer

import usersim
from usersim.calibration.corrections import save_calibration
from usersim.calibration.evidence import gather
from usersim.calibration.labelling.queue import LabelQueue
from usersim.cli import main
from usersim.record.folder import RunFolder

pytestmark = pytest.mark.xdist_group("end_to_end")


def kind(_request):
    return json.dumps({"verdict": "met", "evidence": [], "reason": "Lovely."})


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    home = tmp_path_factory.mktemp("study")
    run = usersim.run(agent="guesser", family="personalized", limit=90, out=home / "run")
    truth = {episode.id: episode.scores["preference"] == 1 for episode in run.episodes}
    with ModelServer(kind) as server:
        assert main(["judge", str(run.path), "--judge", server.spec, "--no-cache"]) == 0
    shutil.copytree(run.path, home / "unlabelled")
    sheet = home / "ann.csv"
    assert main(["sample", str(run.path), "--out", str(sheet), "-n", "55", "--criterion", "hybrid"]) == 0
    queue = LabelQueue(RunFolder(run.path))
    answers = {queue.item_id(episode): "yes" if good else "no" for episode, good in truth.items()}
    with sheet.open(encoding="utf-8-sig", newline="") as file:
        rows = [row | {"label": answers[row["item"]]} for row in csv.DictReader(file)]
    with sheet.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    evidence = gather(run.path, sheet)
    save_calibration(run.path, home / "judge.json")
    return home, fmean(truth.values()), evidence


def report(capsys, *words):
    capsys.readouterr()
    assert main(["report", *map(str, words), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_runs_own_labels_recover_the_true_rate(study, capsys, tmp_path):
    home, truth, _ = study
    row = report(capsys, home / "run")["agents"]["guesser"]["corrected"]["served_well"]
    rate = row["corrected"]
    assert (rate["method"], row["labels"]) == ("ppi++", 55)
    assert rate["low"] < truth < rate["high"] < row["judge"]
    assert rate["value"] == pytest.approx(truth, abs=0.07)
    main(["report", str(home / "run"), "--html", str(tmp_path / "page.html")])
    assert "PPI++" in capsys.readouterr().out
    assert "guesser, served_well" in (tmp_path / "page.html").read_text(encoding="utf-8")


def test_rules_model_and_both_stand_side_by_side(study):
    *_, evidence = study
    names = {label.rater for label in evidence.verdicts if label.criterion == "served_well"}
    assert len(names) == 3
    assert names == {"rules", *evidence.costs}
    assert (len(evidence.humans), evidence.problems) == (55, [])


def test_a_file_carries_the_correction_until_the_judge_changes(study, capsys, tmp_path):
    home, truth, _ = study
    other, flag = (
        shutil.copytree(home / "unlabelled", tmp_path / "run"),
        ["--calibration", home / "judge.json"],
    )
    rate = report(capsys, other, *flag)["agents"]["guesser"]["corrected"]["served_well"]["corrected"]
    assert rate["method"] == "rogan-gladen"
    assert rate["value"] == pytest.approx(truth, abs=0.05)
    assert main(["judge", str(other), "--json", *map(str, flag)]) == 0
    summary = json.loads(capsys.readouterr().out)
    assert "corrected" not in summary["agents"]["guesser"]
    assert any("stale" in warning and "judge model" in warning for warning in summary["warnings"])


@pytest.mark.parametrize(("part", "cause"), [("versions", "prompts changed"), ("rubrics", "the rubric (")])
def test_other_prompts_or_rubrics_make_a_file_stale(study, capsys, tmp_path, part, cause):
    saved = json.loads((study[0] / "judge.json").read_text())
    saved["panel"][part] = dict.fromkeys(saved["panel"][part], "earlier")
    (file := tmp_path / "judge.json").write_text(json.dumps(saved))
    summary = report(capsys, study[0] / "unlabelled", "--calibration", file)
    assert "corrected" not in summary["agents"]["guesser"]
    assert any(cause in warning for warning in summary["warnings"])


def test_the_doubtful_are_queued_and_correct_nothing(tmp_path, capsys):
    with ModelServer('{"verdict": "cannot tell", "evidence": []}') as server:
        run = usersim.run(
            agent="reference", family="personalized", limit=3, judge=server.spec, out=tmp_path / "r"
        )
    queue = LabelQueue(RunFolder(run.path))
    item, *_ = queue.doubtful(5)
    assert all(question.name.startswith("rubric#") for question in item.questions)
    queue.label(item, "success", "pass", "ann")
    row = report(capsys, run.path)["agents"]["reference"]["corrected"]["success"]
    assert (row["corrected"], row["labels"]) == (None, 0)
    assert "too few" in row["refusal"]


def test_a_file_that_is_no_calibration_is_refused(study, tmp_path, capsys):
    (file := tmp_path / "judge.json").write_text("[]")
    assert main(["judge", str(study[0] / "run"), "--calibration", str(file)]) == 2
    assert "not a file that" in capsys.readouterr().err
