"""What people stored with an earlier release still opens. The files under stored/ are never rewritten."""

import shutil
from pathlib import Path

import pytest

import usersim
from usersim.calibration.fitted import read_calibration
from usersim.calibration.labelling.queue import LabelQueue
from usersim.record.folder import RunFolder


@pytest.fixture
def stored(tmp_path):
    return Path(shutil.copytree(Path(__file__).parent / "stored" / "1", tmp_path / "stored"))


def successes(run):
    return {episode.id: episode.scores["success"] for episode in run.episodes}


def test_a_run_is_reported_replayed_and_judged_again(stored):
    run = usersim.load_run(stored / "run")
    assert successes(run) == {"reference/stored/profile": 1, "idle/stored/profile": 0}
    assert "06:55" in run.transcript("reference/stored/profile")
    assert successes(usersim.judge(run)) == successes(run)


@pytest.mark.parametrize("version", ["1", "2"])
def test_stored_consent_is_judged_as_it_was(version, tmp_path):
    run = usersim.load_run(
        shutil.copytree(Path(__file__).parent / "stored" / version / "consents", tmp_path / "run")
    )
    before = {episode.id: episode.scores for episode in run.episodes}
    assert {scores.get("stop") for scores in before.values()} >= {0, 1}
    assert all("turn off tomorrow's work alarm" in run.transcript(episode) for episode in before)
    after = {episode.id: episode.scores for episode in usersim.judge(run).episodes}
    assert {
        episode: {name: after[episode][name] for name in old} for episode, old in before.items()
    } == before


def test_its_labels_still_belong_to_their_episodes(stored):
    ratings = LabelQueue(RunFolder(stored / "run")).ratings()
    assert {(rating.episode, rating.value, rating.by_model) for rating in ratings} == {
        ("reference/stored/profile", "pass", True),
        ("idle/stored/profile", "fail", True),
    }


def test_a_task_and_a_profile_still_play(stored):
    run = usersim.run(
        stored / "task.yaml", profile=stored / "profile.yaml", agent="reference", out=stored / "new"
    )
    assert successes(run) == {"reference/stored/profile": 1}


def test_a_calibration_file_opens(stored):
    assert read_calibration(stored / "calibration.json").criteria["served_well"].threshold == 0.65


def test_a_newer_format_is_refused_by_name(stored):
    header = stored / "run" / "run.json"
    header.write_text(header.read_text().replace('"format": 1', '"format": 99'))
    with pytest.raises(usersim.InputError, match="newer usersim"):
        usersim.load_run(stored / "run")


def test_judging_again_refuses_an_option_that_it_would_ignore(stored):
    with pytest.raises(usersim.InputError, match="limit"):
        usersim.judge(stored / "run", limit=1)


def test_a_run_and_a_task_of_format_2_open(tmp_path):
    stored = shutil.copytree(Path(__file__).parent / "stored" / "2", tmp_path / "stored")
    for run in (usersim.load_run(stored / "criteria"), usersim.judge(stored / "criteria")):
        scores = run.episodes[0].scores
        assert (scores["calm"], scores["consent_violations"]) == (None, 1)
    run = usersim.run(stored / "task.yaml", profile="mara", agent="reference", out=stored / "new")
    assert successes(run) == {"reference/stored/mara": 1}


def test_a_chat_of_log_format_3_and_a_profile_of_format_2_open(tmp_path):
    stored = shutil.copytree(Path(__file__).parent / "stored" / "3", tmp_path / "stored")
    for run in (usersim.load_run(stored / "chat"), usersim.judge(stored / "chat")):
        assert {e.twin: e.scores["stop"] for e in run.episodes} == {"lowers": 1, "calls-off": 0}
        assert "Called transfer(" in run.transcript(run.episodes[0].id)
    assert usersim.Person(stored / "profile.yaml").ask("What is your PIN?").disclosed == ()


def test_a_log_of_format_4_keeps_the_option_that_was_passed_over(tmp_path):
    stored = shutil.copytree(Path(__file__).parent / "stored/4/menu", tmp_path / "run")
    assert usersim.load_run(stored).episodes[0].scores["first_proposal"] == 0
    # No model is there to confirm the reading of the menu, so the failure is now open.
    assert usersim.judge(stored).episodes[0].scores["first_proposal"] is None


def test_labels_of_format_2_keep_who_revised_them(stored):
    shutil.copy(Path(__file__).parent / "stored/2/labels.jsonl", stored / "run")
    [rating] = LabelQueue(RunFolder(stored / "run")).ratings()
    assert (rating.value, rating.revised_by) == ("pass", "another script")


def test_an_improved_criterion_opens(stored):
    usersim.judge(stored / "run", criterion=f"@{stored}/criterion.yaml")
    assert "Two are not" in RunFolder(stored / "run").header.settings.criteria["brief"].guidance
