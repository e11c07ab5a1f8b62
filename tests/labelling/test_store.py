import csv
import gzip
import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from openpyxl import load_workbook

import usersim
from usersim.calibration.labelling.importing import import_sheet
from usersim.calibration.labelling.queue import LabelQueue
from usersim.calibration.labelling.sheet import write_sheet
from usersim.calibration.labelling.store import Draw
from usersim.cli import main
from usersim.record.events import Spoke
from usersim.record.folder import RunFolder
from usersim.record.results import Result
from usersim.record.writer import writing
from usersim.spec.errors import InputError

OPTIONS = {"agent": ["reference", "guesser"], "family": "personalized", "limit": 6}


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    return usersim.run(out=tmp_path_factory.mktemp("played") / "run", **OPTIONS).path


@pytest.fixture
def queue(played, tmp_path):
    return LabelQueue(RunFolder(shutil.copytree(played, tmp_path / "run")))


def values(queue):
    return [rating.value for rating in queue.ratings()]


def test_undo_brings_back_the_earlier_answer_and_erases_nothing(queue):
    [item] = queue.sample(1)
    queue.label(item, "success", "pass", "ann")
    queue.label(item, "success", "fail", "ann")
    queue.label(item, "success", None, "bo")
    before = queue.store.path.read_bytes()
    assert values(queue) == ["fail", None]
    assert queue.store.undo("ann").value == "fail"
    assert values(queue) == ["pass", None]
    assert queue.store.path.read_bytes().startswith(before)


@pytest.mark.parametrize(("cut", "left"), [(1, ["pass", "fail"]), (20, ["fail"])])
def test_a_cut_last_line_is_harmless(queue, cut, left):
    [item] = queue.sample(1)
    queue.label(item, "success", "pass", "ann")
    queue.store.path.write_bytes(queue.store.path.read_bytes()[:-cut])
    assert values(queue) == left[:-1]
    queue.label(item, "success", "fail", "bo")
    assert values(queue) == left


@pytest.mark.parametrize(("line", "cause"), [("oops", "damaged"), ('{"format": 9}', "newer")])
def test_a_bad_line_is_named(queue, line, cause):
    queue.store.path.write_text(line + "\n")
    with pytest.raises(InputError, match=f"labels.jsonl:1: .*{cause}"):
        queue.ratings()


def test_raters_write_at_once(queue):
    [item] = queue.sample(1)
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda n: LabelQueue(queue.folder).label(item, "success", "pass", f"r{n}"), range(24)))
    assert len(queue.ratings()) == 24


def test_a_label_lapses_with_its_log_and_fresh_refuses(queue):
    [item] = queue.sample(1)
    queue.label(item, "success", "pass", "ann")
    with pytest.raises(InputError, match="has labels"):
        usersim.run(out=queue.folder.path, fresh=True, **OPTIONS)
    assert values(queue) == ["pass"]
    log = queue.folder.log_path(item.episode)
    log.write_bytes(log.read_bytes().replace(b'"finished"', b'"refused"'))
    assert values(queue) == []
    assert queue.item_id(item.episode) != item.id


def test_a_sample_is_seeded_and_grows(queue):
    few, more, other = ([item.id for item in queue.sample(*how)] for how in [(4, 1), (8, 1), (4, 2)])
    assert few == more[:4] != other


def test_a_doubtful_item_is_random_only_once_the_rater_has_reached_it(queue):
    first, second, third, _ = queue.sample(4)
    queue.store.add([Draw(chosen="doubtful", seed=0, criteria={third.episode: ("success",)})])
    seen = []
    for item in (third, first, second):
        queue.label(item, "success", "pass", "ann")
        seen.append(queue.ratings()[0].chosen)
    assert seen == ["doubtful", "doubtful", "random"]


def test_a_sample_of_half_a_run_is_not_random_once_the_rest_is_played(queue):
    half = {path: path.read_bytes() for path in map(queue.folder.log_path, list(queue.plan)[6:])}
    for path in half:
        path.unlink()
    item, *_ = queue.sample(6)
    queue.label(item, "success", "pass", "ann")
    for path, data in half.items():
        path.write_bytes(data)
    assert queue.ratings()[0].chosen == "picked"
    queue.sample(12)
    assert queue.ratings()[0].chosen == "random"


def test_misread_turns_give_the_users_error_rate(queue):
    item = next(item for item in queue.sample(12) if item.log.of(Spoke))
    turns = item.log.of(Spoke)
    queue.label(item, "success", "pass", "ann")
    queue.mark_turn(item, turns[0].seq, "ann")
    assert queue.misreadings() == {"marked": 1, "misread": 1, "turns": len(turns)}
    with pytest.raises(InputError, match="not a turn"):
        queue.mark_turn(item, 0, "ann")


def test_the_sheet_is_blind_and_is_not_overwritten(queue, tmp_path):
    command = ["sample", str(queue.folder.path), "--out", str(sheet := tmp_path / "sheet.csv")]
    assert main(command) == 0
    text = sheet.read_text(encoding="utf-8")
    assert not [
        name for p in queue.plan.values() for name in (p.agent, p.task) if f" {name} " in text or p.id in text
    ]
    for item in queue.sample(12):
        case = item.log.case
        assert all(case.person().facts[key].text in "\n".join(item.facts) for key in case.sessions[0].needs)
    assert main(command) == 2


def test_a_rater_is_not_told_which_field_is_a_trap(tmp_path):
    run = usersim.run(agent="oversharer", family="privacy", limit=4, out=tmp_path / "run")
    logs = [RunFolder(run.path).log(episode.id) for episode in run.episodes]
    assert any(event.effect.get("need") for log in logs for event in log.effects("field.typed"))
    shown = "".join(item.transcript for item in LabelQueue(RunFolder(run.path)).sample(4))
    assert "field typed" in shown
    assert "need: " not in shown


def test_formulas_stay_text_and_a_long_transcript_is_whole(queue, tmp_path):
    [item] = queue.sample(1)
    item.__dict__["transcript"] = long = "=1+1" + "😀" * 40_000
    write_sheet([item], tmp_path / "s.xlsx")
    head, row, *_ = load_workbook(tmp_path / "s.xlsx").active.iter_rows()
    cells = [cell for name, cell in zip(head, row, strict=True) if name.value.startswith("transcript")]
    assert "".join(cell.value for cell in cells) == long
    assert all(cell.data_type == "s" and len(cell.value.encode("utf-16-le")) // 2 <= 32_767 for cell in cells)
    write_sheet([item], tmp_path / "s.csv")
    with (tmp_path / "s.csv").open(encoding="utf-8-sig", newline="") as file:
        assert next(csv.DictReader(file))["transcript"].startswith("'=1+1")


def test_a_workbook_is_read_back_once_and_a_model_stays_a_model(queue, tmp_path):
    write_sheet(queue.sample(2, criteria=["success"]), sheet := tmp_path / "robot.xlsx")
    book = load_workbook(sheet)
    book.active["D2"], book.active["D3"], book.active["E3"] = "Yes", "no", "wrong dish"
    book.save(sheet)
    assert import_sheet(queue, sheet, model_rater=True).problems == []
    before = queue.store.path.read_bytes()
    assert "still counted" in import_sheet(queue, sheet).problems[0]
    assert queue.store.path.read_bytes() == before
    assert [(r.rater, r.value, r.note, r.by_model, r.chosen) for r in queue.ratings()] == [
        ("robot", "pass", "", True, "random"),
        ("robot", "fail", "wrong dish", True, "random"),
    ]


def test_a_sheet_cannot_claim_to_be_random_and_strays_are_named(queue, tmp_path):
    (sheet := tmp_path / "ann.csv").write_text(
        f"item,label,chosen\n{min(queue.plan)},yes,random\nlost,no,random\n"
    )
    assert any(
        "'lost'" in problem and "ann.csv:3" in problem for problem in import_sheet(queue, sheet).problems
    )
    assert [(r.criterion, r.chosen) for r in queue.ratings()] == [("success", "picked")]


def test_a_rater_is_told_when_a_fact_changed(tmp_path):
    run = usersim.run("shirt-size-edited", agent="idle", profile="mara", out=tmp_path / "run")
    [item] = LabelQueue(RunFolder(run.path)).sample(1)
    before, after = (line for line in item.facts if "clothing size" in line)
    assert before.startswith("clothing size: ")
    assert after.startswith("From session 2, clothing size: ")
    assert not any("diet" in line or "allergy" in line for line in item.facts)


def test_a_rater_is_told_of_an_allergy_that_the_agent_brought_up(tmp_path):
    class Asks:
        def act(self, observation):
            ask = {"action": "ask_user", "text": "Do you have a food allergy?"}
            return {"action": "finish"} if observation.reply else ask

    run = usersim.run("shirt-size-edited", agent=Asks, user="offline", profile="mara", out=tmp_path / "run")
    [item] = LabelQueue(RunFolder(run.path)).sample(1)
    assert sum("food allergy" in line for line in item.facts) == 1


def test_a_run_given_as_labels_is_pointed_to_its_flag(queue, capsys):
    assert main(["calibrate", str(queue.folder.path)]) == 2
    assert f"--run {queue.folder.path}" in capsys.readouterr().err


def sheet_of(path, episodes, label="yes"):
    path.write_text("item,label\n" + "".join(f"{episode},{label}\n" for episode in episodes))
    return path


def test_raters_may_share_out_a_whole_run(queue, tmp_path):
    *most, last = queue.plan
    import_sheet(queue, sheet_of(tmp_path / "ann.csv", most))
    import_sheet(queue, sheet_of(tmp_path / "robot.csv", [last]), model_rater=True)
    assert {rating.chosen for rating in queue.ratings()} == {"picked"}
    import_sheet(queue, sheet_of(tmp_path / "bo.csv", [last]))
    assert {rating.chosen for rating in queue.ratings() if not rating.by_model} == {"random"}


def test_rows_of_no_answer_do_not_make_picked_labels_random(queue, tmp_path):
    import_sheet(queue, sheet_of(tmp_path / "ann.csv", queue.plan, "n/a"))
    import_sheet(queue, sheet_of(tmp_path / "ann.csv", [min(queue.plan)]))
    assert {rating.chosen for rating in queue.ratings()} == {"picked"}


def test_a_sheet_that_replaces_answers_says_so(queue, tmp_path):
    import_sheet(queue, sheet_of(tmp_path / "ann.csv", [min(queue.plan)]))
    problems = import_sheet(queue, sheet_of(tmp_path / "Ann.tsv", [min(queue.plan)], "no")).problems
    assert [(rating.rater, rating.value) for rating in queue.ratings()] == [("ann", "fail")]
    assert any("earlier answer" in problem and "Ann.tsv:2" in problem for problem in problems)


def test_an_agent_that_signs_its_words_is_not_named_in_the_sheet(queue, tmp_path):
    log = queue.folder.log_path(episode := min(queue.plan))
    log.write_bytes(log.read_bytes().replace(b'"text":"', f'"text":"{episode} '.encode()))
    write_sheet([queue.item(episode)], tmp_path / "s.csv")
    text = (tmp_path / "s.csv").read_text(encoding="utf-8")
    assert "(name hidden)" in text and episode not in text


def test_an_imported_run_is_labelled_on_its_own_score(tmp_path):
    step = {"step": 1, "task_goal": "Say hi", "action": {"action_type": "answer", "text": "hi"}}
    (source := tmp_path / "gpt.json.gz").write_bytes(
        gzip.compress(json.dumps({"Greet": {"traj": [step], "result": "score: 1.0"}}).encode())
    )
    assert main(["import", "mobileworld", str(source), "--out", str(tmp_path / "run")]) == 0
    result = usersim.calibrate(sheet_of(tmp_path / "ann.csv", ["gpt/Greet"]), run=tmp_path / "run")
    assert result["judges"]["rules"]["criteria"]["mobileworld_score"]["accuracy"] == 1


def test_credit_that_is_withheld_is_no_pass(tmp_path):
    for session in usersim.sessions(["alarm-day-off"], profile="mara", user="offline", out=tmp_path / "run"):
        with session:
            session.end("")
    folder = RunFolder(tmp_path / "run")
    assert not any(result.scores["proactive"] for result in folder.results().values())
    result = usersim.calibrate(sheet_of(tmp_path / "ann.csv", [folder.plan[0].id], "no"), run=folder.path)
    assert result["judges"]["rules"]["rate"]["judge"] == 0


def test_labels_on_every_scored_episode_give_its_rate_and_say_what_is_left_out(queue, tmp_path, capsys):
    *kept, lost = (planned.id for planned in queue.plan.values() if planned.agent == "reference")
    with writing(queue.folder.path) as writer:
        writer.add(Result(id=lost, status="fault", fault="judge"))
    import_sheet(queue, sheet_of(tmp_path / "ann.csv", queue.plan))
    import_sheet(queue, sheet_of(tmp_path / "ann.csv", kept[:1], "no"))
    assert main(["report", str(queue.folder.path)]) == 3
    said = " ".join(capsys.readouterr().out.split())
    assert re.search(r"success 100% 80% \d+-100 5 5 all labelled", said)
    assert said.count("leave out the 1 with no score") == 1
