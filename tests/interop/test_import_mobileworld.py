import asyncio
import csv
import gzip
import json
from pathlib import Path

import pytest
from PIL import Image
from support.model_server import ModelServer

from judges.transcript import transcripts
from usersim.cli import main
from usersim.interop.importers import mobileworld_files
from usersim.record.events import Acted, Briefed, Ended, Observed, Pictured, Spoke
from usersim.record.folder import RunFolder
from usersim.tui.app import ViewApp
from usersim.tui.replay import ReplayScreen

SAMPLES = Path(__file__).parents[3] / "shared/data/trajectories"


def step(kind, answer=None, **action):
    return {
        "task_goal": "Text Ivo the address",
        "prediction": f"Thought: time to {kind}\nAction: ...",
        "action": {"action_type": kind, **action},
        "ask_user_response": answer,
    }


STEPS = [
    step("ask_user", text="Which address?"),
    step("click", "9 Larkmoor Row", x=10.4, y=20),
    step("answer", text="Sent"),
]


def packed(path, entries):
    path.write_bytes(gzip.compress(json.dumps(entries).encode()))
    return path


def imported(source, out):
    assert main(["import", "mobileworld", str(source), "--out", str(out)]) == 0
    return RunFolder(out), (out / "left-out.txt").read_text(encoding="utf-8")


@pytest.fixture
def run(tmp_path):
    entries = {f"Task{n}": {"traj": STEPS, "result": f"score: {n % 2}.0\nreason: why"} for n in range(6)}
    return imported(packed(tmp_path / "toy.json.gz", entries), tmp_path / "run")[0]


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="the public trajectories are not beside the checkout")
def test_real_runs_keep_every_episode_step_and_answer(tmp_path):
    folder, _ = imported(SAMPLES, tmp_path / "run")
    results, episodes, questions = folder.results(), 0, 0
    for file in SAMPLES.glob("*.json.gz"):
        entries = json.loads(gzip.decompress(file.read_bytes()))
        del entries["_meta"]
        for task, entry in entries.items():
            episode, steps = f"{file.name.removesuffix('.json.gz')}/{task}", entry["traj"]
            log = folder.log(episode)
            assert [a.raw for a in (log.of(Acted) if log else ())] == [s["prediction"] for s in steps]
            asked = [
                (s["step"], s["action"]["text"], steps[n + 1]["ask_user_response"])
                for n, s in enumerate(steps)
                if s["action"]["action_type"] == "ask_user"
            ]
            assert [(s.step, s.turn.question, s.turn.reply) for s in (log.of(Spoke) if log else ())] == asked
            score = float(entry["result"].split()[1]) if entry["result"] else None
            assert results[episode].scores.get("mobileworld_score") == score
            episodes, questions = episodes + 1, questions + len(asked)
    assert (len(folder.plan), episodes, questions) == (966, 966, 204)


def test_a_run_folder_brings_its_screenshots_and_lists_the_rest(tmp_path):
    for name in ("Ask[1]", "Ask[1]_backup_2031", "Broken"):
        task = tmp_path / "model" / name
        (task / "screenshots").mkdir(parents=True)
        (task / "traj.json").write_text("{" if name == "Broken" else json.dumps({"0": {"traj": STEPS}}))
        (task / "result.txt").write_text("\ufeffscore: 0.5\r\nreason: half", encoding="utf-8")
        Image.new("RGB", (54, 120)).save(task / f"screenshots/{name}-0-2.png")
    folder, listed = imported(tmp_path / "model", tmp_path / "run")
    assert [r.scores.get("mobileworld_score") for r in folder.results().values()] == [0.5, None]
    log = folder.log("model/Ask_1_")
    assert [(p.step, folder.inside(p.image).is_file()) for p in log.of(Pictured)] == [(2, True)]
    assert log.of(Observed)[-1].screen.size == (54, 120)
    assert log.of(Acted)[0].reasoning == "time to ask_user"
    assert all(words in listed for words in ("an earlier attempt", "Broken", "step 1: the source has no scr"))


def test_a_knowu_run_keeps_the_log_apart_from_the_request(tmp_path):
    log = ["[2031-01-01 08:00] (Home) Ordered soup", "[2031-01-02 08:05] (Home) Ordered tea"]
    goal = f"### USER ACTIVITY LOGS\n- {log[0]}\n- {log[1]}\n\n### USER INSTRUCTION\nOrder:\n- the usual"
    steps = [one | {"task_goal": goal} for one in (step("swipe"), step("finished"))]
    tokens = {"token_usage": {"prompt_tokens": 7, "completion_tokens": 2}}
    for model, entries in {"nested": {"0": {"traj": steps}}, "flat": {"traj": steps}}.items():
        task = tmp_path / "logs" / model / "Lunch@oda"
        (task / "screenshots").mkdir(parents=True)
        (task.parent / "Lunch@oda_backup_1").mkdir()
        (task / "traj.json").write_text(json.dumps(entries | tokens))
        (task / "result.txt").write_text("score: 0.64\nreason: partly")
        for number in (1, 2):
            (task / f"screenshots/._Lunch@oda-0-{number}.png").write_bytes(b"resource fork")
            Image.new("RGB", (54, 120)).save(task / f"screenshots/Lunch@oda-0-{number}.png")
    folder, listed = imported(tmp_path / "logs", tmp_path / "run")
    assert listed.splitlines() == [
        f"{one}/Lunch@oda_backup_1: an earlier attempt" for one in ("flat", "nested")
    ]
    assert [planned.profile for planned in folder.plan] == ["oda", "oda"]
    for episode, result in folder.results().items():
        briefing = folder.log(episode).of(Briefed)[0].briefing
        assert list(briefing.history) == log
        assert "Ordered soup" in transcripts(folder.log(episode))[0]
        assert briefing.goal == "### USER ACTIVITY LOGS\n\n### USER INSTRUCTION\nOrder:\n- the usual"
        assert folder.log(episode).of(Acted)[0].action.direction == "down"
        assert (result.scores["mobileworld_score"], result.usage[0].input_tokens) == (0.64, 7)


def test_odd_names_steps_and_endings(tmp_path):
    odd = [step("mcp", action_name="weather"), {"tool_call": "rain", "prediction": "\ud800"}, 7]
    odd += [step("swipe", direction="up"), step("click", x=[1], y="inf"), step("ask_user", text="Well?")]
    entries = {
        "../up": {"traj": odd, "result": "score: 0"},
        "../UP": {"traj": STEPS, "result": "score: nan"},
        "Stopped": {"traj": STEPS[:2]},
        "note": "hello",
    }
    folder, listed = imported(packed(tmp_path / "toy.json.gz", entries), tmp_path / "run")
    assert [planned.id for planned in folder.plan] == ["toy/_up", "toy/_UP-2", "toy/Stopped"]
    log = folder.log("toy/_up")
    tool, _, swipe, tap, _ = log.of(Acted)
    assert (tool.action, tap.action, swipe.action.direction) == (None, None, "down")
    assert "weather" in tool.notice
    assert "rain" in tool.notice
    assert log.of(Ended)[0].reason == "out_of_steps"
    assert folder.results()["toy/_UP-2"].scores["mobileworld_score"] is None
    assert not folder.log("toy/Stopped").complete
    assert all(words in listed for words in ("note: no episode", "no answer to its question", "not steps"))


def test_bad_files_are_refused(tmp_path, monkeypatch, capsys):
    def refusal(source):
        assert main(["import", "mobileworld", str(source), "--out", str(tmp_path / "run")]) == 2
        return capsys.readouterr().err

    file = packed(tmp_path / "toy.json.gz", {"Task": {"traj": STEPS}})
    (tmp_path / "cut.json.gz").write_bytes(file.read_bytes()[:40])
    assert "cannot be read" in refusal(tmp_path / "cut.json.gz")
    monkeypatch.setattr(mobileworld_files, "MAX_JSON_BYTES", 50)
    assert "limit of 50" in refusal(file)


def test_it_is_judged_labelled_and_calibrated_with_nothing_guessed(run, tmp_path, capsys):
    def scores():
        return RunFolder(run.path).results()["toy/Task1"].scores

    path, sheet = str(run.path), tmp_path / "sheet.csv"
    assert main(["judge", path]) == 0
    assert scores() == {"mobileworld_score": 1, "questions": 1}
    with ModelServer('{"verdict": "met", "evidence": []}') as server:
        assert main(["judge", path, "--judge", server.spec, "--no-cache"]) == 0
    assert scores() == {"mobileworld_score": 1, "questions": 1, "rubric": 1}
    assert "9 Larkmoor Row" in str(server.requests[-1])
    assert "mobileworld_score" not in str(server.requests)

    assert main(["sample", path, "--out", str(sheet), "--rater", "script"]) == 0
    with sheet.open(encoding="utf-8-sig", newline="") as file:
        rows = [row | {"label": "pass"} for row in csv.DictReader(file)]
    assert "mobileworld_score" in {row["criterion"] for row in rows}
    with sheet.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    capsys.readouterr()
    assert main(["calibrate", str(sheet), "--run", path, "--json"]) == 0
    assert "mobileworld_score" in capsys.readouterr().out


def test_it_opens_in_the_terminal_ui(run):
    async def play():
        app = ViewApp([run], "ana")
        async with app.run_test(size=(120, 36)) as pilot:
            await pilot.pause()
            assert [row.outcome for row in app.overview.table.rows].count("failed") == 3
            await pilot.press("enter")
            await pilot.pause()
            assert isinstance(app.screen, ReplayScreen)
            return "\n".join(strip.text for strip in app.screen._compositor.render_strips())

    shown = asyncio.run(play())
    assert "Which address?" in shown
    assert "9 Larkmoor Row" in shown
