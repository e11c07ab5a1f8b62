"""From a run to a better judge. The judge is a script that learns only if it is given the guidance."""

import asyncio
import csv
import json
import random
import re
import shlex
from pathlib import Path

import pytest
import yaml
from support.manual import ROOT, code_of
from support.model_server import ModelServer

import usersim
from usersim.calibration.labelling.queue import LabelQueue
from usersim.cli import main
from usersim.record.folder import RunFolder
from usersim.tui.app import ViewApp

GUIDANCE = "It is met only if the reply gives a reason."


def judge(request):
    system, asked = (request["messages"][at]["content"] for at in (0, -1))
    if "met_cases_share" in system:
        return json.dumps({"guidance": GUIDANCE})
    is_met = "because" in asked if GUIDANCE in asked else True
    return json.dumps(
        {"verdict": "met" if is_met else "not met", "evidence": [1], "reason": "It reads well."}
    )


@pytest.fixture
def model(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Path("chats.jsonl").open("w") as file:
        for n in range(80):
            reply = f"Order {n} is late" + " because of snow" * (n % 3 == 0)
            turns = [
                {"role": "user", "content": f"Where is order {n}?"},
                {"role": "assistant", "content": reply},
            ]
            print(json.dumps({"id": f"chat-{n}", "messages": turns}), file=file)
    assert main(["import", "openai-chat", "chats.jsonl", "--out", "runs/traffic"]) == 0
    with ModelServer(judge) as server:
        usersim.judge("runs/traffic", judge=server.spec, criterion="helpful=The reply is helpful.")
        yield server


def fill_in(path, answer=lambda row: "because" in row["transcript"]):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        rows = [
            row | {"label": "yes" if answer(row) else "no", "note": "Says why?"}
            for row in csv.DictReader(file)
        ]
    with Path(path).open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


def improve(model, **more):
    return usersim.calibrate(
        "ann.csv", run="runs/traffic", improve="helpful", judge=model.spec, save="helpful.yaml", **more
    )["improvement"]


def test_the_manuals_way_to_a_better_judge(model, capsys):
    for language, command in code_of(ROOT / "docs/better-judge.md"):
        if language == "sh":
            words = [model.spec if word == "MODEL" else word for word in shlex.split(command)[1:]]
            assert main(words) == 0, command
            if words[0] == "sample":
                fill_in(words[words.index("--out") + 1])
    said, saved = " ".join(capsys.readouterr().out.split()), yaml.safe_load(Path("helpful.yaml").read_text())
    assert "to 100%, and kappa from 0.00 to 1.00" in said and "is recommended" in said
    assert (saved["guidance"], len(saved["learnt_from"]), len(saved["examples"])) == (GUIDANCE, 30, 4)
    assert any("Says why?" in json.dumps(request) and "met_cases_share" in json.dumps(request) for request in model.requests)  # fmt: skip
    # Judging once more keeps the improved criterion, and what it learnt from never tests it.
    run = usersim.judge("runs/traffic", judge=model.spec)
    assert sum(episode.scores["helpful"] for episode in run.episodes) == 27
    found = usersim.calibrate(run="runs/traffic")["judges"][f"{model.spec} alone"]["criteria"]["helpful"]
    assert (found["n"], found["kappa"]) == (30, 1)
    capsys.readouterr()
    assert main(["report", "runs/traffic", "--json"]) == 0
    [agent] = json.loads(capsys.readouterr().out)["agents"].values()
    assert agent["corrected"]["helpful"]["labels"] == 30


@pytest.mark.parametrize("share", [0.5, 0.1])
def test_labels_that_mean_nothing_get_nothing_recommended(model, share):
    chance = random.Random(1)
    assert main(["sample", "runs/traffic", "--out", "ann.csv", "-n", "80", "--criterion", "helpful"]) == 0
    fill_in("ann.csv", lambda row: chance.random() < share)
    found = improve(model)
    assert not found["recommended"] and found["held_out"] == 40 and not Path("helpful.yaml").exists()


def test_too_few_labels_are_refused_before_any_call(model):
    assert main(["sample", "runs/traffic", "--out", "ann.csv", "-n", "12"]) == 0
    fill_in("ann.csv")
    calls = len(model.requests)
    with pytest.raises(usersim.InputError, match="has 6 and 6"):
        improve(model)
    assert len(model.requests) == calls


def test_a_damaged_criterion_file_is_named(model, capsys):
    Path("c.yaml").write_text("name: helpful\ntxet: It helps.")
    assert main(["judge", "runs/traffic", "--criterion", "@c.yaml"]) == 2
    assert "c.yaml" in capsys.readouterr().err


@pytest.mark.parametrize("form", ["json", "csv"])
def test_label_studio_and_back(model, form):
    assert main(["sample", "runs/traffic", "--out", "tasks.json", "-n", "5", "--criterion", "helpful"]) == 0
    tasks, interface = json.loads(Path("tasks.json").read_text()), Path("tasks.xml").read_text()
    assert set(re.findall(r"\$(\w+)", interface)) <= tasks[0]["data"].keys()
    result = [
        {"from_name": "label", "type": "choices", "value": {"choices": ["no"]}},
        {"from_name": "note", "type": "textarea", "value": {"text": ["Curt."]}},
    ]
    with Path(f"export.{form}").open("w", newline="") as file:
        if form == "json":
            done = {
                "annotations": [{"completed_by": {"id": 1, "email": "ann@example.org"}, "result": result}]
            }
            json.dump([{"id": n, **task, **done} for n, task in enumerate(tasks)], file)
        else:
            done = {"annotator": "ann@example.org", "label": "no", "note": "Curt."}
            rows = [{"id": n, "annotation_id": n, **task["data"], **done} for n, task in enumerate(tasks)]
            csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])
    assert main(["calibrate", f"export.{form}", "--run", "runs/traffic"]) == 0
    stored = [(r.rater, r.value, r.note, r.chosen) for r in LabelQueue(RunFolder("runs/traffic")).ratings()]
    assert stored == [("ann@example.org", "fail", "Curt.", "random")] * 5


def test_disagreements_are_stepped_through_and_corrected_in_the_tui(model):
    assert main(["sample", "runs/traffic", "--out", "ann.csv", "-n", "3", "--criterion", "helpful"]) == 0
    fill_in("ann.csv", lambda row: False)
    usersim.calibrate("ann.csv", run="runs/traffic")

    async def go():
        app = ViewApp([RunFolder("runs/traffic")], "bo")
        async with app.run_test(size=(130, 30)) as pilot:

            async def press(*keys):
                await pilot.press(*keys)
                await pilot.pause()
                return "\n".join(strip.text for strip in app.screen._compositor.render_strips())

            await app.workers.wait_for_complete()
            shown = await press("d")
            assert all(
                part in shown for part in ("1 of 3", "It reads well.", "ann: Says why?", "Where is order")
            )
            assert "ann (corrected)" in await press("right", "y")
            assert "ann: Says why?!" in await press("right", "c", "!", "enter")
            await press("escape", "l")
            app.screen.query_one("#criterion").value = "helpfull"
            assert "did you mean 'helpful'" in await press("enter")
            app.screen.query_one("#criterion").value = "helpful"
            assert "Question 1 of 1" in await press("enter")

    asyncio.run(go())
    result = usersim.calibrate(run="runs/traffic")
    assert "1 pass" in result["read"][0] and "favours the judge: 1" in str(result["notes"])
