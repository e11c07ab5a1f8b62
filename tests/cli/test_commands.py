import json
import os
import subprocess
import sys

import pytest
from support.saved_runs import episode, saved_run

import usersim
from usersim.cli import main
from usersim.spec.files import bundled

USERSIM = [sys.executable, "-m", "usersim"]


def test_help_imports_nothing_heavy():
    for args, heavy in ((["--help"], {"pydantic", "yaml", "asyncio"}), (["run", "--help"], set())):
        done = subprocess.run([sys.executable, "-X", "importtime", *USERSIM[1:], *args], capture_output=True)
        imported = {line.rpartition("|")[2].strip() for line in done.stderr.decode().splitlines()}
        assert done.returncode == 0
        assert "argparse" in imported
        assert not imported & {"rich", "litellm", "PIL", *heavy}


def test_version(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out.startswith("usersim 0.")


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["reprot"], "did you mean 'report'?"),
        (["report", "nowhere"], "nowhere: not a run folder"),
        (["ask", "mara", "Where do you live?"], "read from stdin"),
        (["run", str(bundled("profiles") / "mara.yaml")], "is a profile, and no task"),
        (["run", "--agnet", "idle"], "unknown argument '--agnet'"),
    ],
)
def test_bad_input_is_one_line_and_status_2(capsys, args, message):
    assert main(args) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert message in err


@pytest.mark.parametrize("args", [["--limit", "0"], ["--repeat", "x"], ["--family", ","]])
def test_bad_flag_values_are_status_2(capsys, args):
    with pytest.raises(SystemExit) as stop:
        sys.exit(main(["run", *args]))
    assert stop.value.code == 2
    assert f"{args[0]}: " in capsys.readouterr().err


@pytest.mark.parametrize("form", [[], ["--json"], ["--episodes"]])
@pytest.mark.parametrize(
    ("last", "status"), [({"scores": {"success": 0}}, 0), ({"fault": "user"}, 3), ({}, 3)]
)
def test_report_status_says_whether_the_run_is_complete(tmp_path, form, last, status):
    saved_run(tmp_path, [episode({"success": 1}), episode(**last)])
    assert main(["report", str(tmp_path), *form]) == status


def test_report_forms(tmp_path, capsys):
    saved_run(tmp_path, [episode({"success": 1}), episode({"success": 0})])
    main(["report", str(tmp_path), "--json"])
    assert json.loads(capsys.readouterr().out)["agents"]["mine"]["metrics"]["success"]["value"] == 0.5
    main(["report", "--episodes", str(tmp_path)])
    assert [json.loads(line)["id"] for line in capsys.readouterr().out.splitlines()] == ["e0", "e1"]
    main(["report", str(tmp_path)])
    assert capsys.readouterr().out.splitlines()[-1].endswith(f"usersim report {tmp_path} --json")


def test_an_ascii_terminal(tmp_path):
    saved_run(tmp_path, [episode({"success": 1}, agent="Zoë")])
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run([*USERSIM, "report", tmp_path], capture_output=True, env=env)
    assert (done.returncode, done.stderr) == (0, b"")
    assert rb"Zo\xeb" in done.stdout


@pytest.mark.parametrize("form", [[], ["--episodes"]])
def test_a_closed_pipe_is_quiet(tmp_path, form):
    saved_run(tmp_path, [episode({"success": 1})] * 50)
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*USERSIM, "report", tmp_path, *form], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize(("kind", "one"), [("effects", "payment.sent"), ("facts", "wake_time")])
def test_what_a_task_can_name_is_listed(capsys, kind, one):
    assert main(["list", kind, "--json"]) == 0
    assert one in [row["id"] for row in json.loads(capsys.readouterr().out)]


def test_a_folders_persona_and_an_agent_go_by_either_name(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "suite/profiles").mkdir(parents=True)
    for name in ("pim", "quill"):
        (tmp_path / f"suite/profiles/{name}.yaml").write_text(f"name: {name} Fable")
    (tmp_path / "suite/wifi.yaml").write_text((bundled("tasks") / "general/wifi-off.yaml").read_text())
    (tmp_path / "mine.py").write_text("class Quit:\n    def act(self, seen): return {'action': 'finish'}")
    assert main(["check", "suite", "--profile", "pim"]) == 0
    run = usersim.run("suite", agent="mine.py:Quit", profile="pim", user="offline", out="run")
    (only,) = run.episodes
    assert run.transcript(only) == run.transcript("Quit/wifi-off/pim")
    assert main(["show", "run", "mine.py:Quit/wifi-off"]) == 0
    assert main(["report", "run", "--require", "Quit:success>=1"]) == 1


@pytest.mark.parametrize(("option", "words"), [("require", "only a flag"), ("task", "did you mean 'tasks'")])
def test_a_keyword_that_is_none_is_named_as_typed(option, words):
    with pytest.raises(usersim.InputError, match=words):
        usersim.run(**{option: "x"})


def test_a_transcript_shows_the_standing_permission(tmp_path):
    run = usersim.run(family="proactive", agent="reference", profile="mara", limit=30, out=tmp_path / "run")
    unasked = [one for one in run.episodes if one.scores.get("act") and not one.scores["questions"]]
    assert unasked and all("Standing permission: " in run.transcript(one) for one in unasked)
