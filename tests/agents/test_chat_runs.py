import json

import pytest
from support.model_server import ModelServer, tool_call

import usersim
from usersim.cli import main
from usersim.settings.model import Settings
from usersim.spec.errors import InputError

TAP = {"action": "tap", "x": 336, "y": 735}
FINISH = {"action": "finish"}


def play(out, agent, **options):
    usersim.run(agent=agent, user="offline", limit=1, family="general", out=out, no_cache=True, **options)
    events = [
        json.loads(line) for log in out.glob("episodes/**/*.jsonl") for line in log.read_text().splitlines()
    ]
    acted = [event for event in events if event.get("type") == "acted"]
    return acted, json.loads((out / "run.json").read_text())["settings"]


def names(acted):
    return [(event.get("action") or {}).get("action") for event in acted]


def test_an_episode_in_openais_format(tmp_path):
    with ModelServer(["OK", tool_call(TAP), json.dumps(FINISH)]) as server:
        agent = f"openai/gpt-4o@{server.url}"
        params = ["temperature=0.7", "api_key=123456789"]
        acted, settings = play(tmp_path, agent, observe="screenshot", marks=True, agent_param=params)
    assert names(acted) == ["tap", "finish"] and acted[0]["action"]["x"] == 1080 * 336 // 644
    last = server.requests[-1]
    assert [message["role"] for message in last["messages"]] == [
        "system",
        "user",
        "assistant",
        "tool",
        "user",
    ]
    assert last["temperature"] == 0.7 and last["messages"][-1]["content"][1]["type"] == "image_url"
    assert settings["chat"] == {agent: {"grid": "image", "tools": "auto"}}
    assert settings["agent_params"] == {"temperature": 0.7}
    assert settings["preset"]["name"] == "standard-2 (altered)"


def test_an_episode_in_anthropics_format_with_thinking(tmp_path):
    replies = ["OK", tool_call(TAP, reasoning_content="Hm"), {"reasoning_content": "So"}, tool_call(FINISH)]
    thinking = {"thinking": {"type": "enabled", "budget_tokens": 8000}}
    with ModelServer(replies) as server:
        acted, _ = play(tmp_path, server.anthropic_spec, observe="both", agent_param=thinking)
    assert names(acted) == ["tap", None, "finish"]
    assert all("temperature" not in one and one["max_tokens"] > 8000 for one in server.requests)
    _, call, result, _, told = server.requests[-1]["messages"]
    assert [block["type"] for block in call["content"]] == ["thinking", "tool_use"]
    assert call["content"][0]["signature"] == "signed"
    assert [block["type"] for block in result["content"]] == ["tool_result", "text", "image"]
    assert "all reasoning" in json.dumps(told)


def test_a_named_agent_in_a_config_file_is_found_beside_it(tmp_path):
    (tmp_path / "a.py").write_text("class A:\n    def act(self, _):\n        return {'action': 'finish'}\n")
    (tmp_path / "run.yaml").write_text("agent: mine=a.py:A\nuser: offline\nlimit: 1\nout: run\n")
    assert main(["run", "--config", str(tmp_path / "run.yaml")]) == 0
    assert list(usersim.load_run(tmp_path / "run").metrics) == ["mine"]


def test_a_config_file_with_a_prompt_beside_it(tmp_path):
    (tmp_path / "prompt.txt").write_text("Spend $5 at most. X runs to ${width}.")
    config = tmp_path / "run.yaml"
    config.write_text(
        "user: offline\nsystem-prompt: prompt.txt\nout: run\nagent_param: {top_p: 0.5, seed: 1}\n"
    )
    with ModelServer(json.dumps(FINISH)) as server:
        flags = ["--agent", server.spec, "--limit", "1", "--agent-param", "seed=2", "--no-cache"]
        assert main(["run", "--config", str(config), *flags]) == 0
    last = server.requests[-1]
    assert (last["top_p"], last["seed"], "tools" in last) == (0.5, 2, False)
    assert last["messages"][0]["content"].startswith("Spend $5 at most. X runs to 1000.\n")
    assert "the system prompt" in (tmp_path / "run/run.json").read_text()


@pytest.mark.parametrize(("line", "said"), [("max-step: 3", "max_steps"), ("grid: 0x5", "no grid")])
def test_a_mistake_in_a_config_file_has_its_line(tmp_path, line, said):
    (tmp_path / "run.yaml").write_text(f"user: offline\n{line}\n")
    with pytest.raises(InputError, match=f"run.yaml:2: .*{said}"):
        Settings.of(config=tmp_path / "run.yaml")
