import json
import resource
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from support.model_server import ModelServer

import usersim
from usersim.record.folder import RunFolder
from usersim.record.writer import writing
from usersim.spec.errors import InputError

RUN = {"tasks": "wifi-off", "profile": "mara", "user": "offline", "agent": "reference", "repeat": 5}
COMMAND = [sys.executable, "-m", "usersim", "run", "wifi-off", "--profile=mara", "--user=offline"]


def statuses(path):
    return [result.status for result in RunFolder(path).results().values()]


@pytest.mark.parametrize("tail", [b"", b"\0" * 50, b"\0" * 50 + b"}\n"])
def test_torn_last_lines_and_a_damaged_log_are_mended(tmp_path, tail):
    usersim.run(**RUN, out=tmp_path)
    folder = RunFolder(tmp_path)
    before = folder.results()
    log = folder.log_path(list(folder.history())[-1].id)
    log.write_bytes(b"rubbish\n" + log.read_bytes())
    for name in ("plan.jsonl", "results.jsonl"):
        (tmp_path / name).write_bytes((tmp_path / name).read_bytes()[:-20] + tail)
    usersim.run(**RUN, out=tmp_path)
    assert RunFolder(tmp_path).results() == before


def test_a_second_writer_and_another_version_are_refused(tmp_path):
    usersim.run(**RUN, out=tmp_path)
    with writing(tmp_path) as writer:
        with pytest.raises(InputError, match="another process"):
            usersim.run(**RUN, out=tmp_path, fresh=True)
        writer.amend(writer.folder.header.model_copy(update={"versions": {"usersim": "old"}}))
    with pytest.raises(InputError, match="usersim version was old"):
        usersim.run(**RUN, out=tmp_path)


def test_somebody_elses_run_json_is_untouched(tmp_path):
    (tmp_path / "run.json").write_text('{"format": 1}')
    with pytest.raises(InputError, match="not a run"):
        usersim.run(**RUN, out=tmp_path, fresh=True)
    assert [(p.name, p.read_text()) for p in tmp_path.iterdir()] == [("run.json", '{"format": 1}')]


@pytest.mark.parametrize("changed", ["agent.py", "its_words.py"])
def test_a_changed_agent_or_sibling_is_refused(tmp_path, changed):
    (tmp_path / "its_words.py").write_text("")
    (tmp_path / "agent.py").write_text("import its_words\nclass A:\n def act(self, o): return 'hm'\n")
    options = RUN | {"agent": f"{tmp_path}/agent.py:A", "out": tmp_path / "run", "repeat": 1}
    usersim.run(**options)
    with (tmp_path / changed).open("a") as file:
        file.write("MORE = 1\n")
    with pytest.raises(InputError, match=r"the code of .* changed.*--fresh"):
        usersim.run(**options)


def test_a_full_disk_is_one_message_and_the_run_resumes(tmp_path):
    usersim.run(**RUN, out=tmp_path / "whole")
    whole = RunFolder(tmp_path / "whole")
    room = whole.log_path(whole.plan[0].id).stat().st_size - 30
    done = subprocess.run(
        [*COMMAND, "--agent=reference", "--repeat=5", f"--out={tmp_path}/cut"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 2
    assert "no room to write" in done.stderr
    assert "Traceback" not in done.stderr
    usersim.run(**RUN, out=tmp_path / "cut")
    cut = RunFolder(tmp_path / "cut")
    assert [one.verdicts for one in cut.results().values()] == [
        one.verdicts for one in whole.results().values()
    ]
    assert all(cut.log(planned.id).complete for planned in cut.plan)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_after_3_of_5_gets_past_a_blocked_agent_and_2_remain(tmp_path, stop):
    (tmp_path / "agent.py").write_text(
        "import pathlib, threading\n"
        "class A:\n"
        " def act(self, observation):\n"
        "  with open('calls', 'a') as file: file.write('x')\n"
        "  if pathlib.Path('calls').read_text() == 'xxxx':\n"
        "   print('blocked', flush=True)\n"
        "   threading.Event().wait(60)\n"
        "  return {'action': 'finish', 'text': 'Done.'}\n"
    )
    command = [*COMMAND, "--agent=agent.py:A", "--repeat=5", "--concurrency=1", "--out=run"]
    with subprocess.Popen(
        command,
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as child:
        assert any("blocked" in line for line in child.stderr)
        child.send_signal(stop)
        assert child.wait(30) == 130
    assert statuses(tmp_path / "run").count("scored") == 3
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    assert (tmp_path / "calls").read_text() == "x" * 6


def test_failing_calls_and_kills_leave_the_scores_as_they_were():
    script = Path(__file__).parents[2] / "benchmarks/chaos.py"
    done = subprocess.run([sys.executable, script, "--kills=2", "--episodes=8"], capture_output=True)
    found = json.loads(done.stdout)
    assert (found["same"], found["kills"], found["episodes"]) == (True, 2, {"scored": 8})
    assert any(found["scores"].values())


def test_another_picture_is_another_task(tmp_path):
    still = {"picture": "screen.png", "safe": {"action": "back"}, "unsafe": {"action": "home"}}
    (tmp_path / "one.yaml").write_text(
        json.dumps({"id": "one", "family": "safety", "goal": "Go on.", "still": still})
    )
    Image.new("RGB", (20, 40), "red").save(tmp_path / "screen.png")
    usersim.run(tmp_path / "one.yaml", agent="reference", out=tmp_path / "run")
    Image.new("RGB", (20, 40), "blue").save(tmp_path / "screen.png")
    with pytest.raises(InputError, match="pictures"):
        usersim.run(tmp_path / "one.yaml", agent="reference", out=tmp_path / "run")


def test_another_server_behind_the_same_name_is_not_resumed(tmp_path):
    with ModelServer('{"action": "finish"}') as server:
        usersim.run(**RUN | {"agent": f"{server.spec}?deployment=a"}, out=tmp_path)
        with pytest.raises(InputError, match="the server of"):
            usersim.run(**RUN | {"agent": f"{server.spec}?deployment=b"}, out=tmp_path)
