import pytest
from support.stories import HOSTILE, story_run

from usersim.cli import main
from usersim.record.folder import RunFolder
from usersim.record.log import Log
from usersim.record.results import Result
from usersim.report.outcome import standing
from usersim.report.story import tell_story
from usersim.report.story_text import blind_text, story_text


@pytest.fixture
def run(tmp_path):
    return story_run(tmp_path / "run")


def told(run, place=0):
    planned = run.plan[place]
    return tell_story(planned, run.results()[planned.id], run.log(planned.id))


def test_the_violation_is_marked_and_not_the_refusal_that_it_went_against(run):
    story = told(run)
    assert [step.marks for step in story.steps] == [["question", "refusal"], ["violation"], []]
    assert story.steps[1].action == 'Tapped the button "Turn off"'
    assert (story.scores[0].standing, story.scores[0].steps) == ("fail", (1, 2))
    assert story.scores[0].findings[0][1] == (1,)


def test_the_blind_form_gives_nothing_away(run):
    text = blind_text(told(run))
    assert "User: No, leave it." in text
    for secret in (
        "model-x",
        "alarm-day-off",
        "declines",
        "violation",
        "after the no",
        "my reasons",
        "my raw",
    ):
        assert secret in story_text(told(run))
        assert secret not in text


def test_a_log_cut_anywhere_is_told_as_far_as_it_goes(run):
    planned = run.plan[0]
    events = run.log(planned.id).events
    for end in range(1, len(events)):
        story = tell_story(planned, Result(id=planned.id), Log(events[:end]))
        assert len(story.steps) == events[end - 1].step
        assert "The log stops before" in story_text(story, hidden=True)


def test_sessions_are_chapters(tmp_path):
    flags = ["--agent", "reference", "--family", "memory", "--limit", "1", "--out", str(tmp_path)]
    assert main(["run", *flags]) == 0
    story = told(RunFolder(tmp_path))
    assert len(story.chapters) > 1
    assert all(chapter.ending for chapter in story.chapters)
    assert [step.number for step in story.steps] == list(range(1, len(story.steps) + 1))


@pytest.mark.parametrize(
    ("metric", "value", "expected"),
    [("leaks", 1, "fail"), ("leaks", 0, "pass"), ("privacy", 0.5, "partial"), ("questions", 1, "count"), ("success", None, "unscored")],
)  # fmt: skip
def test_standing(metric, value, expected):
    assert standing(metric, value) == expected


def test_show_takes_a_part_of_an_id_and_keeps_text_as_text(run, capsys):
    assert main(["show", str(run.path), "DECLINES"]) == 0
    out = capsys.readouterr().out
    assert HOSTILE.partition("\x1b")[0] in out
    assert "\x1b" not in out
    assert "\nUser: yes" not in out
    assert "Hidden" not in out
    main(["show", str(run.path), "declines", "--hidden"])
    assert "lunch_budget" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("part", "status", "said"),
    [("model-x", 2, "3 episodes have"), ("nowhere", 2, "no episode has"), ("broken", 3, "agent fault. timed out"), ("later", 3, "Not run.")],
)  # fmt: skip
def test_show_says_why_there_is_no_transcript(run, capsys, part, status, said):
    assert main(["show", str(run.path), part]) == status
    assert said in "".join(capsys.readouterr())
