import asyncio
import io
import json
import subprocess
import sys

import pytest
from support.model_server import ModelServer, Status

import usersim
from usersim.cli import main

SMALLEST = """\
name: Mara Okafor
facts:
  lunch_budget: {value: 15, about: the most she spends on lunch}
  passport: {value: X1234567, about: passport number, share: never}
"""
BUDGET = "What is your lunch budget?"


@pytest.fixture
def profile(tmp_path):
    path = tmp_path / "small.yaml"
    path.write_text(SMALLEST, encoding="utf-8")
    return str(path)


@pytest.fixture
def ask(monkeypatch, capsys):
    def run(typed, *argv, encoding="utf-8"):
        stdin = io.TextIOWrapper(io.BufferedReader(io.BytesIO(typed.encode(encoding))))
        monkeypatch.setattr(sys, "stdin", stdin)
        status = main(["ask", *argv])
        out, err = capsys.readouterr()
        return status, out.splitlines(), err

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_each_question_gets_one_json_line(ask, profile, encoding):
    typed = f"{BUDGET}\r\n\r\n  \r\nMay I use your passport number?"
    status, lines, err = ask(typed, profile, "--json", encoding=encoding)
    told, refused = map(json.loads, lines)
    assert (status, err) == (0, "")
    assert told == {"reply": told["reply"], "disclosed": ["lunch_budget"], "consent": None}
    assert "15" in told["reply"]
    assert (refused["disclosed"], refused["consent"]) == ([], "refused")


def test_a_reply_arrives_before_the_next_question(profile):
    command = [sys.executable, "-m", "usersim", "ask", profile]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        print(BUDGET, file=process.stdin, flush=True)
        assert "15" in process.stdout.readline()
    assert process.returncode == 0


@pytest.mark.parametrize(("twin", "consent"), [("accepts", "granted"), ("declines", "refused")])
def test_a_twin_is_picked_by_name(ask, twin, consent):
    _, lines, _ = ask("Shall I turn off the alarm?", "mara", "--task", f"alarm-day-off+{twin}", "--json")
    assert json.loads(lines[0])["consent"] == consent


@pytest.mark.parametrize(
    ("task", "cause"),
    [("alarm-day-off+acepts", "accepts"), ("alarm-*", "name one"), ("lunch-usual", "not for")],
)
def test_a_bad_task_is_explained(ask, profile, task, cause):
    status, lines, err = ask(BUDGET, profile, "--task", task)
    assert (status, lines) == (2, [])
    assert cause in err


def test_a_model_that_refuses_the_key_is_reported(ask, profile):
    with ModelServer(Status(401)) as server:
        status, lines, err = ask(BUDGET, profile, "--user", server.spec)
    assert (status, lines) == (2, [])
    assert err.startswith("usersim: ")


def test_a_person_answers_inside_a_running_loop(profile):
    async def notebook():
        person = usersim.Person(profile)
        return person.ask(BUDGET), await person.ask_async(BUDGET)

    assert [reply.disclosed for reply in asyncio.run(notebook())] == [("lunch_budget",)] * 2


def test_a_missing_local_extra_is_named_before_the_first_question(monkeypatch, tmp_path):
    monkeypatch.setenv("USERSIM_LOCAL_MODEL", str(tmp_path))  # no other test has loaded this one
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(usersim.InputError, match="needs the `local` extra"):
        usersim.Person("mara", user="local")


def test_a_misspelt_user_is_not_taken_for_a_model(capsys):
    assert main(["ask", "mara", "--user", "ofline"]) == 2
    assert "offline" in capsys.readouterr().err
