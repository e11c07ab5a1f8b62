"""What the writer of a judge relies on."""

import re
from operator import attrgetter

from support.manual import ROOT

import usersim
from usersim.cli import main

BROKEN = """import json
import usersim

class Mine:
    def judge(self, log):
        yield usersim.Verdict(metric="fine", value=self.read())

    def read(self):
        return json.loads("tru")
"""


def test_a_bug_is_located_and_costs_no_episode(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (file := tmp_path / "mine.py").write_text(BROKEN)
    judge = ["--judge", "mine.py:Mine"]
    run = ["run", "--agent", "idle", "--family", "general", "--limit", "1", "--out", "r", *judge]
    for command in (run, ["report", "r"]):
        assert main(command) == 3
        said = capsys.readouterr().out
        assert "Mine: mine.py:9: JSONDecodeError" in said
        assert "usersim judge r --judge" in said and "to play" not in said

    file.write_text(BROKEN.replace("tru", "true"))
    assert main(run) == 2
    said = capsys.readouterr().err
    assert "`usersim judge r`" in said and "--fresh" not in said
    assert main([*run, "--seed", "1"]) == 2
    assert "--fresh" in capsys.readouterr().err
    assert main(["judge", "r", *judge]) == main(run) == 0


def test_the_documented_attributes_of_events_hold(tmp_path):
    page = (ROOT / "docs/judges.md").read_text(encoding="utf-8").partition("| `event.type` |")[2]
    rows = re.findall(r"^\| `(\w+)` \| (.*?) \|", page, re.M)
    seen = {(kind, path): [] for kind, paths in rows for path in re.findall(r"`(.*?)`", paths)}

    class Reads:
        def judge(self, log):
            for (kind, path), values in seen.items():
                values += [attrgetter(path)(event) for event in log.events if event.type == kind]

    run = usersim.run(agent="reference", family="personalized", limit=6, judge=Reads, out=tmp_path)
    assert {episode.status for episode in run.episodes} == {"scored"}
    assert all(seen.values())
    assert "ask_user" in seen["acted", "action.action"] and "finished" in seen["ended", "reason"]
    assert set(seen["spoke", "turn.question"]) & set(seen["acted", "action.text"])
    assert all(seen["spoke", "turn.reply"]) and any(seen["spoke", "turn.disclosed"])
    assert all(seen["briefed", "briefing.goal"]) and isinstance(seen["effect", "effect.data"][0], dict)
