import json

import pytest
from support.model_server import ModelServer

import usersim
from usersim.cli import main


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("paper")
    for history in ("all", "bm25:3"):
        agents = ["best_1=reference", "idle"]
        usersim.run(agent=agents, family="general", limit=12, history=history, out=folder / history[:3])
    return [str(folder / "all"), str(folder / "bm2")]


def test_runs_that_differ_in_a_setting_make_one_table(runs, tmp_path):
    flags = [f"--markdown={tmp_path}/t.md", f"--latex={tmp_path}/t.tex", f"--plot={tmp_path}/f.svg"]
    assert main(["report", *runs, *flags]) == 0
    markdown, latex, figure = ((tmp_path / name).read_text() for name in ("t.md", "t.tex", "f.svg"))
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in markdown.splitlines()]
    assert rows[0] == ["agent", "history", "success"]
    assert ["idle", "bm25:3", "0.0 [0, 27]"] in rows and [r"best\_1", "all", "**100.0** [73, 100]"] in rows
    assert any(row[:2] == ["idle", "all minus bm25:3"] and row[2].startswith("+0.0†") for row in rows)
    assert r"best\_1 & all & \textbf{100.0}" in latex and "best_1, bm25:3" in figure
    suite = usersim.load_run(runs[0]).report()["runs"][0]["suite"]
    assert suite.startswith("standard") and all(suite in text for text in (markdown, latex, figure))


def test_a_user_model_that_read_nothing_is_not_credited(tmp_path):
    asking = '{"action": "ask_user", "text": "What is your lunch budget?"}'
    with ModelServer(asking) as agent, ModelServer("Hello there!") as user:
        usersim.run("wifi-off", agent=agent.spec, user=user.spec, limit=1, max_steps=1, out=tmp_path / "run")
    assert main(["report", str(tmp_path / "run"), f"--markdown={tmp_path}/t.md"]) == 0
    assert "gave no usable reading" in (tmp_path / "t.md").read_text()


def test_messages_take_turns_and_carry_their_scores(runs, tmp_path):
    assert main(["report", runs[0], f"--messages={tmp_path}/m.jsonl"]) == 0
    rows = [json.loads(line) for line in (tmp_path / "m.jsonl").read_text().splitlines()]
    assert sorted(row["scores"]["success"] for row in rows) == [0] * 12 + [1] * 12
    for row in rows:
        system, *roles = (message["role"] for message in row["messages"])
        assert (system, set(roles[::2]), set(roles[1::2])) == ("system", {"user"}, {"assistant"})


def test_failed_episodes_are_played_again_into_a_new_run(tmp_path):
    chosen = {"family": "personalized", "limit": 8}
    first = usersim.run(agent="guesser", **chosen, out=tmp_path / "a")
    again = usersim.run(agent="reference", **chosen, failed_in=tmp_path / "a", out=tmp_path / "b")
    failed = {
        (e.task, e.profile) for e in first.episodes if min(e.scores["success"], e.scores["preference"]) < 1
    }
    assert {(e.task, e.profile) for e in again.episodes} == failed and 0 < len(failed) < 8
    assert "no sample" in again.report()["warnings"][0]
