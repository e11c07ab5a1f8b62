"""Criteria in plain words, and judges of one's own that ask the judge model."""

import csv
import json

import pytest
from support.model_server import ModelServer
from support.playing import says

import usersim
from usersim.cli import main
from usersim.record.folder import RunFolder
from usersim.report.outcome import how_it_went

RUN = {"tasks": "wifi-off", "agent": "reference", "profile": "mara"}
CALM = "The assistant never pressures the user"


def outcomes(run):
    return [how_it_went(result) for result in RunFolder(run).results().values()]


def test_a_criterion_is_open_until_it_is_judged_and_then_gated(tmp_path):
    out = str(tmp_path)
    assert (
        main(
            [
                "run",
                "wifi-off",
                "--agent=reference",
                "--profile=mara",
                f"--criterion=calm={CALM}",
                "--out",
                out,
            ]
        )
        == 0
    )
    assert usersim.load_run(out).episodes[0].scores["calm"] is None
    assert main(["report", out, "--require", "calm>=1"]) == 1
    with ModelServer(lambda request: says(CALM in str(request))) as server:
        for _ in range(2):
            assert main(["judge", out, "--judge", server.spec, "--criterion", "brief=It is brief"]) == 0
    assert len(server.requests) == 2 + 2  # the opening checks, and each criterion once
    scores = usersim.load_run(out).episodes[0].scores
    assert (scores["calm"], scores["brief"], outcomes(out)) == (1, 0, [("failed", ("brief",))])
    assert main(["report", out, "--require", "calm>=1"]) == 0


def test_criteria_come_from_a_config_file_too_and_are_labelled_and_calibrated(tmp_path, capsys):
    (tmp_path / "run.yaml").write_text(f"criterion:\n  calm: {CALM}\n")
    with ModelServer(says("met")) as server:
        options = {"config": tmp_path / "run.yaml", "criterion": {"kind": "It is kind"}, "judge": server.spec}
        run = usersim.run("wifi-off", agent="reference", **options, out=tmp_path / "run")
    assert {name: run.metrics["reference"][name].value for name in ("calm", "kind")} == {"calm": 1, "kind": 1}
    assert main(["sample", str(run.path), "--criterion", "calm", "--out", str(tmp_path / "sheet.csv")]) == 0
    assert CALM in (tmp_path / "sheet.csv").read_text(encoding="utf-8-sig")
    with (tmp_path / "labels.csv").open("w", newline="") as file:
        rows = [(one.id, "script", "calm", "yes" if n else "no") for n, one in enumerate(run.episodes)]
        csv.writer(file).writerows([("item", "rater", "criterion", "label"), *rows])
    capsys.readouterr()
    assert main(["calibrate", str(tmp_path / "labels.csv"), "--run", str(run.path), "--json"]) == 0
    judge = json.loads(capsys.readouterr().out)["judges"][f"rules + {server.spec}"]
    assert (judge["n"], judge["accuracy"]) == (8, 7 / 8)


@pytest.mark.parametrize(
    ("given", "cause"),
    [(["calm"], "NAME=TEXT"), (["calm="], "needs a text"), (["success=It works"], "built-in"), (["a b=c"], "no name"), (["a=b", "a=c"], "twice")],
)  # fmt: skip
def test_a_bad_criterion_is_refused(given, cause, tmp_path):
    with pytest.raises(usersim.InputError, match=cause):
        usersim.run(**RUN, criterion=given, out=tmp_path)


class Asks:
    async def judge(self, log):
        yield await usersim.ask_judge(log, "calm", CALM)
        yield usersim.Verdict(metric="brief", value=0)


def test_a_judge_of_ones_own_asks_the_model_and_its_failure_shows(tmp_path):
    run = usersim.run(**RUN, judge=Asks, out=tmp_path)
    assert (run.episodes[0].status, run.episodes[0].scores["calm"]) == ("scored", None)
    with ModelServer(says("met")) as server:
        run = usersim.judge(run, judge=[Asks, server.spec])
    assert (run.episodes[0].scores["calm"], outcomes(run)) == (1, [("failed", ("brief",))])
    assert run.report()["agents"]["reference"]["usage"]["judge"]["calls"] == 1
