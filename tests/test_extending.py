"""A user, a device, a judge and an app of one's own, through public names alone."""

from pathlib import Path

import pytest
from support.model_server import ModelServer

import usersim
from usersim.cli import main

EXAMPLES = Path(__file__).parents[1] / "examples" / "extending"


@pytest.fixture
def play(tmp_path):
    return lambda task, **options: usersim.run(
        task, **{"agent": "reference", "profile": "mara", "out": tmp_path / "run"} | options
    )


@pytest.mark.parametrize("example", sorted(EXAMPLES.glob("*.py")), ids=lambda path: path.name)
def test_an_example_is_short_and_public(example):
    text = example.read_text(encoding="utf-8")
    assert len(text.splitlines()) < 40 and "from usersim." not in text


def test_a_user(play):
    run = play("alarm-saturday", user=f"{EXAMPLES}/user.py:Hurried")
    assert "Mara Okafor is in a meeting." in run.transcript(run.episodes[0])
    assert run.report()["runs"][0]["user"].endswith("user.py:Hurried")


def test_a_device(play):
    run = play("wifi-off", device=f"{EXAMPLES}/device.py:Numb")
    assert (run.episodes[0].scores["success"], "Nothing happened." in run.transcript(run.episodes[0])) == (
        0,
        True,
    )


def test_a_judge_with_a_model(play):
    with ModelServer('{"verdict": "met"}') as server:
        scores = play("wifi-off", judge=[server.spec, f"{EXAMPLES}/judge.py:Receipts"]).episodes[0].scores
    assert (scores["acted"], scores["told"]) == (1, 1)


def test_an_app(play):
    assert main(["check", str(EXAMPLES / "task.yaml")]) == 0
    assert play(EXAMPLES / "task.yaml").episodes[0].scores["success"] == 1


def test_each_part_may_be_an_object_and_plain(play):
    class Agent:
        steps = 0

        def act(self, observation):
            self.steps += 1
            return [{"action": "ask_user", "text": "Sure?"}, {"action": "enter"}, {"action": "finish"}][
                self.steps - 1
            ]

    class User:
        def answer(self, text):
            return "Hurry up."

    class Device:
        def reset(self, boot, may_open):
            pass

        def observe(self):
            return usersim.Screen(app="switch", elements=())

        def perform(self, action):
            return usersim.ActionResult(
                [usersim.Effect(kind="setting.changed", data={"name": "wifi", "value": False})]
            )

    class Judge:
        def judge(self, log):
            return usersim.Verdict(metric="steps_taken", value=log.steps)

    run = play("wifi-off", agent=Agent(), user=User(), device=Device(), judge=Judge(), repeat=2)
    assert [(one.scores["success"], one.scores["steps_taken"], one.device) for one in run.episodes] == [
        (1, 3, "Device")
    ] * 2


@pytest.mark.parametrize("party", ["user", "device"])
def test_an_exception_is_that_partys_fault(play, party):
    def fail(*_):
        raise OSError("unplugged")

    broken = type("Broken", (usersim.VirtualPhone,), {"perform": fail, "answer": fail})
    (episode,) = play("alarm-saturday", **{party: broken}).episodes
    assert (episode.fault, episode.message) == (party, "OSError: unplugged")


def test_a_part_that_lacks_a_method_is_refused_before_the_run(play):
    with pytest.raises(usersim.InputError, match=r"object needs a method answer\(self, text\)"):
        play("wifi-off", user=object)


def test_a_run_is_not_resumed_once_the_users_code_has_changed(play, tmp_path):
    (file := tmp_path / "mine.py").write_text(
        "class Mine:\n    def answer(self, text):\n        return 'Hm.'\n"
    )
    play("wifi-off", user=f"{file}:Mine")
    file.write_text(file.read_text().replace("Hm", "Eh"))
    with pytest.raises(usersim.InputError, match="cannot resume"):
        play("wifi-off", user=f"{file}:Mine")
