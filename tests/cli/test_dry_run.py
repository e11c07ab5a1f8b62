import json

import pytest
from support.model_server import ModelServer

from usersim.cli import main


@pytest.mark.parametrize("action", ["finish", "wait"])
def test_a_dry_run_calls_nothing_and_brackets_the_real_one(action, tmp_path, capsys):
    with ModelServer(json.dumps({"action": action})) as server:
        flags = ["run", f"--agent={server.spec}", "--user=offline", "--limit=3", "--max-steps=4", "--json"]
        flags += ["--price=agent=3,15", f"--out={tmp_path}/run"]
        assert main([*flags, "--dry-run"]) == 0
        assert server.requests == [] and not (tmp_path / "run").exists()
        forecast = json.loads(capsys.readouterr().out)
        assert main(flags) == 0
    [model], requests = forecast["models"], server.requests[1:]
    low, high = model["low"], model["high"]
    tokens = sum(len(message["content"]) for request in requests for message in request["messages"]) / 4
    assert forecast["episodes"] == 3 and low["calls"] <= len(requests) <= high["calls"]
    assert low["input_tokens"] < tokens < high["input_tokens"]
    assert high["cost"] == pytest.approx((3 * high["input_tokens"] + 15 * high["output_tokens"]) / 1e6)
