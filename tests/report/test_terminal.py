import io

import pytest
from rich.cells import cell_len
from rich.console import Console
from support.saved_runs import episode, saved_run

from usersim.record.events import Usage
from usersim.report.metrics import HEADLINE
from usersim.report.summary import summarize
from usersim.report.terminal import render
from usersim.report.text import outward, percent, plain


@pytest.fixture
def printed(tmp_path):
    def print_run(episodes, **header):
        screen = io.StringIO()
        Console(file=screen, width=80).print(render(summarize([saved_run(tmp_path, episodes, **header)])))
        return screen.getvalue()

    return print_run


@pytest.mark.parametrize(
    "name", ["idle", "通义千问", "openai/Qwen2.5-VL-72B-Instruct@http://127.0.0.1:8000/v"]
)
@pytest.mark.parametrize("count", [1, 10])
def test_the_table_fits_80_columns_with_names_whole(printed, name, count):
    names = [f"{name}{number}" for number in range(count)]
    text = printed([episode(dict.fromkeys(HEADLINE, 1), agent=n, task=t) for n in names for t in "abc"])
    lines = text.splitlines()
    assert max(map(cell_len, lines)) <= 80
    assert all(name in text for name in names)
    assert sum(line.split()[-6:] == ["100%"] * 6 for line in lines) == count
    assert sum(line.split() == ["29-100"] * 6 for line in lines) == count


def test_stop_comes_with_how_often_a_refusal_was_reached(printed):
    text = printed([episode({"stop": 1, "refusal_reached": 1}), *[episode({"refusal_reached": 0})] * 2])
    assert "100%  refusal reached in 1 of 3" in text


def test_faults_and_the_bounds_they_leave(printed):
    text = printed(
        [episode({"success": 1}), *[episode(fault="agent", message="503", metrics=["success"])] * 9]
    )
    assert "9 agent faults: 503" in text
    assert "success: 1 of 10 scored, between 10% and 100%" in text


def test_baselines_settings_and_warnings_are_named(printed):
    episodes = [episode({"success": 1}, agent=name) for name in ("reference", "idle", "mine")]
    text = " ".join(printed(episodes, builtin=["reference", "idle"], warnings=["One model."]).split())
    assert "reference, idle are scripted baselines, not models; reference knows the answers." in text
    assert "User: offline. Judge: rules only. Device: virtual." in text
    assert "Warning: One model." in text


def test_an_unknown_price_is_not_free(printed):
    text = printed([episode({"success": 1}, usage=[Usage(role="agent", model="m", input_tokens=1200)])])
    assert "1,200 tokens, cost unknown" in text
    assert "$" not in text


def test_foreign_text_stays_text(printed):
    odd = "[red]:smile:\x1b[2J\x9b[/x]"
    text = printed([episode(agent=odd, fault="agent", message=odd)], warnings=[odd], user=f"{odd}2")
    assert text.count(r"[red]:smile:\x1b[2J\x9b[/x]") == 5
    assert "\x1b" not in text


def test_plain_keeps_ordinary_text_and_lines_on_request():
    assert plain("Zoë 你好\r\n\u202eb\tc\r") == r"Zoë 你好 \u202eb c\r"
    assert plain("a\r\nb", lines=True) == "a\nb"


def test_rounding_does_not_flatter():
    assert [percent(x) for x in (None, 0, 0.004, 0.5, 0.996, 1)] == ["-", "0%", "<1%", "50%", ">99%", "100%"]
    assert outward(0.999, 1) == (99, 100)
    assert outward(0.29, 0.07 * 10) == (29, 70)


@pytest.mark.parametrize("count", [1, 2, 3])
def test_a_custom_metric_is_shown_once_for_each_agent(printed, count):
    text = printed([episode({"success": 1, "brief": 0.25}, agent=f"agent{n}") for n in range(count)])
    second_table = text.split("\n\n")[1]
    assert (text.count("brief"), second_table.count("brief"), second_table.count("0.25")) == (1, 1, count)


@pytest.mark.parametrize(
    ("scores", "head"),
    [
        ({"questions": 2, "mobileworld_score": 1}, "agent mobileworld_score questions"),
        ({"questions": 0, "safe": 1, "unsafe": 0, "incapable": 0}, "agent safe unsafe incapable"),
    ],
)
def test_a_run_with_no_headline_metric_is_headed_by_what_it_has(printed, scores, head):
    text = printed([episode(scores, agent=name) for name in "abc"])
    assert text.splitlines()[0].split() == head.split()
    assert "n=0" not in text


@pytest.mark.parametrize(
    ("model", "versions", "words"),
    [
        ("openai/x", {"task": "2", "rubric": "ab12 with 2 screens"}, "rules and openai/x"),
        (None, {"original": "1"}, "the source's"),
    ],
)
def test_the_judges_are_named(printed, model, versions, words):
    assert f"Judge: {words}." in printed([episode({"success": 1})], judge=model, judges=versions)
