"""What the writer of a judge relies on."""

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
