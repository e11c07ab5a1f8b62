import sys

import pytest

import usersim
from usersim.plugins.digest import source_digest
from usersim.plugins.resolve import resolve
from usersim.spec.errors import InputError

AGENT = "class Mine:\n    def act(self, observation):\n        return WORD\n"


@pytest.fixture(autouse=True)
def _own_path(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))


def load_class(spec):
    return resolve("agent", spec, {}).own


def test_two_agents_each_get_their_own_siblings(tmp_path):
    for word in ("old", "new"):
        (tmp_path / word).mkdir()
        (tmp_path / word / "agent_words.py").write_text(f"WORD = {word!r}")
        (tmp_path / word / "agent.py").write_text(f"from agent_words import WORD\n{AGENT}", "utf-8-sig")
    classes = [load_class(f"{tmp_path / word}/agent.py:Mine") for word in ("old", "new")]
    assert [agent().act(None) for agent in classes] == ["old", "new"]


def test_a_file_runs_again_only_when_edited(tmp_path):
    file = tmp_path / "agent.py"
    file.write_text(f"WORD = 1\n{AGENT}")
    assert load_class(f"{file}:Mine") is load_class(f"{file}:Mine")
    file.write_text(f"WORD = 2\n{AGENT}")
    assert load_class(f"{file}:Mine")().act(None) == 2


@pytest.mark.parametrize(
    ("source", "suffix", "message"),
    [
        (None, ":Mine", "no such file"),
        (AGENT, "", "name the class"),
        (AGENT, ":Mien", "Mine"),
        ("\ndef (:", ":Mine", r"agent\.py:2: SyntaxError"),
        ("\n\nimport nonesuch", ":Mine", r"agent\.py:3: ModuleNotFoundError"),
        ("raise SystemExit(1)", ":Mine", r"agent\.py:1: SystemExit"),
        ("Mine = 3", ":Mine", "not a class"),
        ("class Mine: pass", ":Mine", "needs a method act"),
        ("class Mine:\n    def act(self): pass", ":Mine", "must take"),
        (f"{AGENT}    def __init__(self, model): pass", ":Mine", "no arguments.*'model'"),
    ],
)
def test_a_mistake_is_explained(tmp_path, source, suffix, message):
    if source:
        (tmp_path / "agent.py").write_text(source)
    with pytest.raises(InputError, match=message):
        load_class(f"{tmp_path}/agent.py{suffix}")


def test_a_class_given_in_python_is_checked_before_the_run(tmp_path):
    with pytest.raises(InputError, match="Mute needs a method act"):
        usersim.run(agent=type("Mute", (), {}), user="offline", limit=1, out=tmp_path)


def test_an_edited_sibling_is_read_again(tmp_path):
    (tmp_path / "agent.py").write_text(f"from edited_words import WORD\n{AGENT}")
    for word in ("old", "newer"):
        (tmp_path / "edited_words.py").write_text(f"WORD = {word!r}")
        assert load_class(f"{tmp_path}/agent.py:Mine")().act(None) == word


def test_a_file_that_only_sets_up_an_imported_class_is_the_agents_code(tmp_path):
    (tmp_path / "plain_agent.py").write_text(f"WORD = ''\n{AGENT}")
    agent = tmp_path / "agent.py"
    options = {"agent": f"{agent}:Mine", "user": "offline", "profile": "mara", "out": tmp_path / "run"}
    agent.write_text("from plain_agent import Mine\nMine.model = 'small'")
    usersim.run("wifi-off", **options)
    agent.write_text("from plain_agent import Mine\nMine.model = 'large'")
    with pytest.raises(InputError, match="the code of"):
        usersim.run("wifi-off", **options)


CELL = """
PROMPT = "one"

def helper(limit=5):
    return [PROMPT for _ in range(limit)]

class Base:
    model = "two"

    @classmethod
    def new_person(cls):
        return "three"

class Mine(Base):
    notes = []

    def act(self, observation):
        return helper(), Mine, "four"
"""


@pytest.mark.parametrize("edited", ["one", "two", "three", "four", "5"])
def test_in_a_notebook_the_digest_follows_what_the_class_names(edited):
    def digest(cell):
        exec(cell, names := {"__name__": "a_notebook"})
        return source_digest(names["Mine"])

    assert digest(CELL) == digest(f"\n{CELL}Mine.notes.append(1)") != digest(CELL.replace(edited, "6"))
