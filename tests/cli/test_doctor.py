import json

import pytest
from support.model_server import ModelServer, Status

from usersim.cli import main


def honest_judge(request):
    met = "turned Wi-Fi off." in str(request["messages"][-1]).rpartition("Criterion")[2]
    return json.dumps({"verdict": "met" if met else "not met", "evidence": [1]})


def test_what_is_built_in_is_sound_and_nothing_is_written(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["doctor"]) == 0
    assert capsys.readouterr().out.count("  ok ") == 3 and not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("flags", "reply", "status", "said"),
    [
        (["--agent"], '{"action": "home"}', 0, "price is unknown"),
        (["--agent"], "Happy to help!", 1, "'Happy to help!' is unreadable"),
        (["--agent"], Status(401), 1, "failed"),
        (
            ["--observe", "both", "--agent"],
            lambda request: Status(400) if "image_url" in str(request) else "OK",
            1,
            "--observe tree",
        ),
        (["--user"], "Happy to help!", 1, "read offline"),
        (["--judge"], honest_judge, 0, "not met"),
        (["--judge"], '{"verdict": "met", "evidence": [1]}', 1, "but its verdict was met"),
    ],
)
def test_a_model_is_really_tried(capsys, flags, reply, status, said):
    with ModelServer(reply) as server:
        assert main(["doctor", *flags, server.spec]) == status
    assert said in capsys.readouterr().out


def test_one_failure_does_not_hide_the_other_checks(tmp_path, capsys):
    (tmp_path / "mine.py").write_text(
        "class Mine:\n    def act(self, observation):\n        return observation.gaol\n"
    )
    assert (
        main(["doctor", "--agent", f"{tmp_path}/mine.py:Mine", "--agent", "referense", "--user", "offline"])
        == 1
    )
    printed = capsys.readouterr().out
    assert "line 3" in printed and "did you mean 'reference'" in printed and printed.count("  ok ") == 2


def test_a_model_is_tried_with_its_parameters():
    with ModelServer('{"action": "home"}') as server:
        assert main(["doctor", "--agent", server.spec, "--agent-param", "top_p=0.5"]) == 0
    assert {request["top_p"] for request in server.requests} == {0.5}
