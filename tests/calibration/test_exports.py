"""Files as other tools save them. The alphas are the `krippendorff` package's."""

import json
import shlex
from pathlib import Path

import pytest

import usersim
from usersim.cli import main

HERE = Path(__file__).parent / "exports"


def read(path, capsys, *more):
    """With the flags that a refusal prints. Gives the result, and whether it took them."""
    status = main(["calibrate", str(path), "--json", *more])
    out, err = capsys.readouterr()
    if status:
        assert main(["calibrate", str(path), "--json", *more, *shlex.split(err.partition("add: ")[2])]) == 0
        out = capsys.readouterr().out
    return json.loads(out), bool(status)


@pytest.mark.parametrize(
    ("name", "needs_flags", "said", "alphas"),
    [
        ("label-studio.csv", False, "18 items, 2 raters (1, 2), 1 criterion (choice: 26 dialog, 10 no dialog)", [0.192]),
        ("label-studio.json", False, "18 items, 2 raters (1, 2), 1 criterion (choice: 26 dialog, 10 no dialog)", [0.192]),
        ("argilla.csv", False, "helpful: 41 pass, 22 fail; tone: 30 curt, 26 neutral, 7 warm", [0.381, 0.471]),
        ("argilla.jsonl", False, "24 items, 3 raters", [0.381, 0.471]),
        ("google-forms.csv", False, "12 items, 5 raters", [0.765]),
        ("rare-third-class.csv", False, "115 fail, 111 pass, 2 invalid", [0.715]),
        ("numbered-annotations.csv", True, "30 items, 2 raters", [0.753]),
        ("several-key-columns.csv", True, "18 items, 3 raters", [0.649, 0.7, 0.514, 0.542]),
    ],
)  # fmt: skip
def test_each_gives_its_right_figures(name, needs_flags, said, alphas, capsys):
    result, was_refused = read(HERE / name, capsys)
    parts = result["humans"]["criteria"].values() or [result["humans"]]
    assert (was_refused, [round(part["alpha"], 3) for part in parts]) == (needs_flags, alphas)
    assert said in result["read"][0] and "not read" not in str(result["warnings"])


def test_numbered_grades_are_ordinal():
    named = {"item": ["task_id", "model_name"], "label": "trajectory_optimality"}
    result = usersim.calibrate(HERE / "several-key-columns.csv", scale="ordinal", **named)
    assert round(result["humans"]["alpha"], 3) == 0.684


def test_criteria_are_never_pooled_into_trust():
    result = usersim.calibrate(HERE / "pooled-labels.csv", verdicts=HERE / "pooled-verdicts.csv")
    judge = result["judges"]["lazy"]
    assert {judge["standing"], *(own["standing"] for own in judge["criteria"].values())} == {"chance"}
    assert "can be trusted" not in str(result["conclusion"]) and "Trust it" not in str(result["conclusion"])


def test_three_tasks_get_a_figure_for_those_tasks(tmp_path):
    rows = [f"{n},t{n % 3},ann,{'yes' if n < 23 else 'no'}" for n in range(40)]
    (tmp_path / "l.csv").write_text("\n".join(["item,group,rater,label", *rows, "0,t0,bo,yes"]))
    (tmp_path / "j.csv").write_text("\n".join(["item,label", *(f"{n},{int(n < 22)}" for n in range(40))]))
    result = usersim.calibrate(tmp_path / "l.csv", verdicts=tmp_path / "j.csv")
    judge, words = result["judges"]["j"], " ".join(result["conclusion"])
    assert judge["standing"] != "trusted" == judge["these_groups"]["standing"]
    assert (
        "On these 3 groups only" in words and "throughout" not in words and "cannot be assessed" not in words
    )


@pytest.mark.parametrize(
    ("content", "flags"),
    [
        ("task_id,model,annotator,label\n1,a,x,yes\n1,b,y,no\n2,a,x,no", "--item task_id,model --rater annotator --label label"),
        ("id,rater_1,rater_2,gold\n1,yes,no,yes\n2,no,no,no", "--item id --label rater_1,rater_2"),
        ("id,annotator,annotation_id,kind,choice\n1,1,1,a,x\n2,1,2,a,y\n3,1,3,b,y", "--item id --rater annotator --label kind,choice"),
        ("ref,ann,bo\nr1,yes,no\nr2,no,no", "--item ref --label ann,bo"),
    ],
)  # fmt: skip
def test_a_layout_in_doubt_is_refused_with_flags_that_read_it(content, flags, tmp_path, capsys):
    (path := tmp_path / "l.csv").write_text(content)
    assert main(["calibrate", str(path)]) == 2 and flags in capsys.readouterr().err
    assert main(["calibrate", str(path), *flags.split()]) == 0


def test_argillas_drafts_are_no_labels_and_numpy_lists_are_not_run_together(tmp_path):
    (path := tmp_path / "l.csv").write_text(
        "id,q.responses,q.responses.users,q.responses.status\n"
        "a,['yes' 'no' 'no'],['x' 'y' 'z'],['submitted' 'submitted' 'draft']\nb,,,\n"
    )
    assert "2 raters (x, y), 1 criterion (q: 1 pass, 1 fail)" in usersim.calibrate(path)["read"][0]
    path.write_text("id,q.responses,q.responses.users\na,['yes' 'no'],['x']\n")
    with pytest.raises(usersim.InputError, match=r"l\.csv:2: not as Argilla saves it"):
        usersim.calibrate(path)


@pytest.mark.parametrize("typo", ["yse", "noo", "n0", "ye", "yess"])
def test_a_near_miss_is_a_typo(typo, tmp_path):
    (path := tmp_path / "l.csv").write_text(
        (HERE / "rare-third-class.csv").read_text().replace("invalid", typo)
    )
    with pytest.raises(usersim.InputError, match="did you mean"):
        usersim.calibrate(path)
