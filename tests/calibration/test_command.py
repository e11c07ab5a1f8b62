import csv
import json
import random
import re
from pathlib import Path

import pytest
from support.model_server import ModelServer

import usersim
from usersim.cli import main

DATA = Path(__file__).parents[3] / "shared" / "data"
needs_data = pytest.mark.skipif(not DATA.is_dir(), reason="../shared/data is absent")
HOSTILE = "<script>[red]\x1b[2J"


def write(path, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    return str(path)


@pytest.fixture
def files(tmp_path):
    """Three careful raters on 150 of 600 items; a judge that sees tone alone, and five that pass everything."""
    rng = random.Random(0)
    truth = {(f"{HOSTILE}{n}", c): rng.random() < 0.4 for n in range(600) for c in ("tone", "facts")}
    labels = [
        [*key, *(passed != (rng.random() < 0.03) for _ in "abc")] for key, passed in list(truth.items())[:300]
    ]
    verdicts = [
        [*key, int(passed if key[1] == "tone" else rng.random() < 0.5), *["yes"] * 5]
        for key, passed in truth.items()
    ]
    lenient = [f"provider/a-very-lenient-model-{n}" for n in range(5)]
    return (
        write(tmp_path / "labels.csv", [["item", "criterion", "ann", "bo", "cy"], *labels]),
        write(tmp_path / "verdicts.csv", [["item", "criterion", "keen", *lenient], *verdicts]),
    )


@needs_data
def test_published_tables_reproduce(capsys):
    devai = DATA / "devai"
    assert (
        main(["calibrate", str(devai / "humans.csv"), "--verdicts", str(devai / "judge.csv"), "--json"]) == 0
    )
    judge = json.loads(capsys.readouterr().out)["judges"]["agent-judge"]
    figures = [judge[name] for name in ("n", "accuracy", "kappa", "sensitivity", "specificity")]
    assert figures == pytest.approx([1098, 0.8962, 0.7777, 0.8753, 0.9082], abs=1e-4)
    assert usersim.calibrate(DATA / "proactive-votes.csv")["humans"]["fleiss_kappa"] == pytest.approx(
        0.657, abs=1e-3
    )


def test_the_terminal_and_the_page(files, tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    page = tmp_path / "page.html"
    assert main(["calibrate", files[0], "--verdicts", files[1], "--html", str(page)]) == 0
    out, html = capsys.readouterr().out, page.read_text(encoding="utf-8")
    assert max(map(len, out.splitlines())) <= 80
    for text in (" ".join(out.split()), html):
        assert "Trust it on: tone. It is no better than chance on: facts." in text
        assert "The true rate of tone is" in text and "The true rate of facts" not in text
        assert "\x1b" not in text
    assert "<script>[red]" in out and out.index("Conclusion") < out.index("Worst disagreements")
    assert "<script" not in html and "http:" not in html and "https:" not in html
    assert html.count("Confusion matrix") == html.count("Reliability plot") == 6


def test_a_narrower_width_needs_more_labels(files):
    wide, narrow = (
        usersim.calibrate(files[0], verdicts=files[1], width=width)["judges"]["keen"]["rate"]["needed"]
        for width in (0.12, 0.1)
    )
    assert wide["width"] == 0.12 and wide["labels"] < narrow["labels"]


def test_a_few_random_labels_of_one_class_do_not_hide_the_agreement(tmp_path):
    rows = [[n, n % 2, "random" if n == 1 else "picked"] for n in range(80)]
    labels = write(tmp_path / "l.csv", [["item", "label", "chosen"], *rows])
    verdicts = write(tmp_path / "gpt.csv", [["item", "label"], *([n, n % 2] for n in range(200))])
    assert usersim.calibrate(labels, verdicts=verdicts)["conclusion"][0].startswith("gpt can be trusted")


def test_an_unknown_scale_is_refused(files):
    with pytest.raises(usersim.InputError, match="unknown scale"):
        usersim.calibrate(files[0], scale="ratio")


def keys(data, named=False):
    """All of them, less the names of judges, criteria and raters."""
    assert type(data) in (dict, list, str, int, float, bool, type(None))
    for key, value in data.items() if isinstance(data, dict) else ():
        yield from [] if named else [key]
        yield from keys(value, not named and key in ("judges", "criteria", "raters", "votes"))
    for value in data if isinstance(data, list) else ():
        yield from keys(value)


def test_the_result_is_plain_data_with_the_manuals_keys_and_no_others(files, tmp_path):
    with ModelServer('{"verdict": "met", "evidence": []}') as server:
        run = usersim.run(agent="idle", family="general", limit=1, judge=server.spec, out=tmp_path / "run")
    sheet = write(tmp_path / "ann.csv", [["item", "label"], [run.episodes[0].id, "no"]])
    results = [
        usersim.calibrate(files[0], verdicts=files[1], scale=scale) for scale in ("nominal", "ordinal")
    ]
    results.append(usersim.calibrate(sheet, run=run.path, save=tmp_path / "judge.json"))
    grouped = write(tmp_path / "g.csv", [["item", "group", "label"], *([n, n % 3, n % 2] for n in range(30))])
    results.append(usersim.calibrate(grouped, verdicts=grouped))
    page = (Path(__file__).parents[2] / "docs" / "calibration.md").read_text(encoding="utf-8")
    table = page.partition("## The result")[2].partition("\n#")[0]
    listed = re.findall(r"`(\w+)`", "".join(line for line in table.splitlines() if line.startswith("|")))
    assert set(keys(results)) == set(listed)


@pytest.mark.parametrize("scale", ["ordinal", "interval"])
def test_scores_and_warnings(tmp_path, capsys, scale):
    labels = write(tmp_path / "l.csv", [["id", "score"], *([n, n % 5] for n in range(61))])
    verdicts = write(tmp_path / "gpt.csv", [["id", "score"], *([n, max(n % 5, 1)] for n in range(60))])
    assert (
        main(["calibrate", labels, "--verdicts", verdicts, "--scale", scale, "--html", str(tmp_path / "p")])
        == 0
    )
    out, err = capsys.readouterr()
    assert "gpt can be trusted" in out and "0.20 above people" in " ".join(out.split())
    assert "l.csv:62" in err


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ([], "give a file of labels"),
        (["l.csv", "--run", "r", "--verdicts", "v.csv"], "not both"),
        (["l.csv", "--save", "c.json"], "--save needs --run"),
        (["l.csv", "--epsilon", "nan"], "--epsilon"),
        (["l.csv", "--width", "10"], "--width"),
        (["l.csv", "--html", "l.csv"], "overwritten"),
        (["nowhere.csv"], "nowhere.csv: No such file"),
    ],
)
def test_bad_usage(capsys, flags, message):
    assert main(["calibrate", *flags]) == 2
    out, err = capsys.readouterr()
    assert message in err and not out


@pytest.mark.parametrize(
    ("groups", "passing", "said", "unsaid"),
    [
        (2, 3, "these 2 groups only", "takes more labels"),
        (15, 3, "these 15 groups only", "takes more labels"),
        (16, 2, "can be trusted", "groups only"),
        (60, 1, "judge and labels pass every item", "chance"),
        (60, 1, "the items compared all have one answer", "too few"),
    ],
)
def test_a_perfect_judge_is_told_what_it_lacks(tmp_path, groups, passing, said, unsaid):
    rows = [[n, n % groups, "no" if n // groups % passing else "yes"] for n in range(groups * 12)]
    labels, verdicts = (
        write(tmp_path / name, [["item", "group", "label"], *rows[:count]])
        for name, count in (("ann.csv", groups * 10), ("judge.csv", None))
    )
    [conclusion] = usersim.calibrate(labels, verdicts=verdicts)["conclusion"]
    assert said in conclusion and unsaid not in conclusion
