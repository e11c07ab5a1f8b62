"""Through litellm's adapter for each provider, to a server that enforces the rule which that provider documents."""

import json
from itertools import pairwise

import pytest
from support.model_server import Body, ModelServer, Status, tool_call

import usersim
from usersim.cli import main
from usersim.record.events import Acted
from usersim.record.folder import RunFolder

SCROLL = {"action": "scroll", "direction": "down"}


def play(spec, out, steps=2, **options):
    run = usersim.run(
        "wifi-off", agent=spec, user="offline", profile="mara", max_steps=steps, out=out, **options
    )
    [episode] = run.episodes
    return run, [acted.action for acted in RunFolder(out).log(episode.id).of(Acted)]


def is_scored(run):
    return [episode.status for episode in run.episodes] == ["scored"]


@pytest.mark.parametrize("observe", ["screenshot", "both"])
def test_openais_responses_api_fills_in_no_element_over_a_tap(observe, tmp_path):
    def reply(request):
        given = {"action": "tap", "x": 100, "y": 200}
        for tool in request.get("tools", ()):
            if tool.get("strict") is not False:  # then every field is required
                given = dict.fromkeys(tool["parameters"]["properties"], 0) | given
        call = {"type": "function_call", "id": "f", "call_id": "c", "name": "act", "status": "completed"}
        usage = {"input_tokens": 10, "output_tokens": 5, "total_tokens": 15}
        head = {"id": "r", "object": "response", "created_at": 0, "model": "gpt-5.4", "status": "completed"}
        return Body(head | {"output": [call | {"arguments": json.dumps(given)}], "usage": usage})

    with ModelServer(reply) as server:
        run, actions = play(f"openai/responses/gpt-5.4@{server.url}", tmp_path, observe=observe)
    assert is_scored(run) and set(server.paths) == {"/v1/responses"} and server.requests[-1]["tools"]
    assert [(action.element, bool(action.x)) for action in actions] == [(None, True)] * 2


def unmarked(value):
    return json.dumps(value).replace(', "cache_control": {"type": "ephemeral"}', "")


def test_claude_never_gets_back_a_thought_whose_past_has_changed(tmp_path):
    signed = {}

    def reply(request):
        messages = request["messages"]
        for place, message in enumerate(messages):
            for block in (one for one in message["content"] if one["type"] == "thinking"):
                if signed[block["thinking"]] != unmarked([request["system"], messages[:place]]):
                    return Status(400, message="Invalid `signature` in `thinking` block")
        thought = f"thought {len(signed)}"
        signed[thought] = unmarked([request.get("system"), messages])
        return tool_call(SCROLL, reasoning_content=thought)

    with ModelServer(reply) as server:
        thinking = {"thinking": {"type": "enabled", "budget_tokens": 2000}}
        run, actions = play(server.anthropic_spec, tmp_path, 20, observe="both", agent_param=thinking)
    assert is_scored(run) and len(actions) == 20 and run.report()["warnings"] == []
    assert '"type": "thinking"' in json.dumps(server.requests[-1])


def test_a_400_that_is_not_about_tools_is_a_fault_and_changes_no_mode(tmp_path):
    with ModelServer(["OK", Status(400, message="image exceeds 5 MB"), "{}"]) as server:
        run, _ = play(server.anthropic_spec, tmp_path)
    assert run.episodes[0].status == "fault" and len(server.requests) == 2


@pytest.mark.parametrize(
    ("field", "change"),
    [("tools", "actions in text"), ("temperature", "no temperature"), ("cache_control", "no cache_control")],
)
def test_what_a_server_refuses_is_left_out_and_shown_in_the_report(field, change, tmp_path, capsys):
    def reply(request):
        refused = f'"{field}"' in json.dumps(request)
        return (
            Status(400, message=f"{field}: Extra inputs are not permitted") if refused else json.dumps(SCROLL)
        )

    with ModelServer(reply) as server:
        run, _ = play(server.anthropic_spec, tmp_path)
    assert is_scored(run) and main(["report", str(tmp_path)]) == 0
    assert change in " ".join(capsys.readouterr().out.split())


def test_a_parameter_that_was_asked_for_is_never_dropped(tmp_path):
    refusal = Status(400, message="temperature is not supported")
    with ModelServer(refusal) as server, pytest.raises(usersim.InputError, match="temperature"):
        play(server.spec, tmp_path, agent_param={"temperature": 0.7})
    assert all("temperature" in request for request in server.requests)


def test_ollama_keeps_the_request_when_it_drops_old_messages(tmp_path):
    def reply(request):
        if "messages" not in request:  # litellm asks what the model can do
            return Body({})
        kept = [one for one in request["messages"][:-1] if one["role"] == "system"] + request["messages"][-1:]
        seen.append((request["options"].get("num_ctx", 4096), json.dumps(kept)))
        message = {"role": "assistant", "content": json.dumps(SCROLL)}
        return Body({"message": message, "done": True, "prompt_eval_count": 10, "eval_count": 5})

    seen = []
    with ModelServer(reply) as server:
        run, _ = play(f"ollama_chat/qwen3@{server.url.removesuffix('/v1')}", tmp_path, 3)
    goal = RunFolder(tmp_path).log(run.episodes[0].id).case.sessions[0].goal
    assert is_scored(run) and len(seen) == 4
    assert all(size >= 32_768 and goal in kept for size, kept in seen[1:])


@pytest.mark.parametrize(("name", "is_cold"), [("gemini-3-pro-preview", False), ("gemini-2.5-flash", True)])
def test_gemini_3_keeps_its_own_temperature(name, is_cold, tmp_path):
    content = {"role": "model", "parts": [{"functionCall": {"name": "act", "args": SCROLL}}]}
    usage = {"promptTokenCount": 10, "candidatesTokenCount": 5, "totalTokenCount": 15}
    body = Body({"candidates": [{"content": content, "finishReason": "STOP"}], "usageMetadata": usage})
    with ModelServer(body) as server:
        run, actions = play(f"gemini/{name}@{server.url}", tmp_path)
    assert is_scored(run) and actions[-1].direction == "down" and ":generateContent" in server.paths[-1]
    assert (server.requests[-1]["generationConfig"].get("temperature", 1) < 1) == is_cold


@pytest.mark.parametrize("effort", ["low", "high", "xhigh", "max"])
def test_claude_has_room_to_answer_after_thinking(effort, tmp_path):
    def reply(request):
        budget = request.get("thinking", {}).get("budget_tokens", 0)
        if request["max_tokens"] <= budget or (budget and request.get("temperature", 1) != 1):
            return Status(400, message="`max_tokens` must be greater than `thinking.budget_tokens`")
        return tool_call(SCROLL)

    with ModelServer(reply) as server:
        run, _ = play(server.anthropic_spec, tmp_path, agent_param={"reasoning_effort": effort})
    assert is_scored(run) and run.report()["warnings"] == [] and server.requests[-1]["thinking"]


def test_azure_gets_its_path_and_its_version(tmp_path):
    with ModelServer(json.dumps(SCROLL)) as server:
        run, _ = play(f"azure/mine@{server.url.removesuffix('/v1')}?api-version=2024-10-21", tmp_path)
    assert is_scored(run)
    assert set(server.paths) == {"/openai/deployments/mine/chat/completions?api-version=2024-10-21"}


def test_claudes_requests_are_marked_and_mostly_only_grow(tmp_path):
    with ModelServer(tool_call(SCROLL)) as server:
        play(server.anthropic_spec, tmp_path, 20)
    requests = server.requests[1:]
    assert all("cache_control" in json.dumps(one["system"]) for one in requests)
    assert all("cache_control" in json.dumps(one["messages"][-1]) for one in requests)
    texts = [unmarked([one["tools"], one["system"], one["messages"]]).rstrip("]") for one in requests]
    assert sum(not after.startswith(before) for before, after in pairwise(texts)) == 1


def test_cached_tokens_are_counted_at_their_price(tmp_path):
    usage = {"prompt_tokens": 1000, "completion_tokens": 10, "prompt_tokens_details": {"cached_tokens": 900}}
    message = {"role": "assistant", "content": json.dumps(SCROLL)}
    with ModelServer(Body({"choices": [{"message": message}], "usage": usage})) as server:
        run, _ = play(server.spec, tmp_path, 1, price="openai/test=1000,2000,100")
    [used] = [agent["usage"]["agent"] for agent in run.report()["agents"].values()]
    assert (used["cached_input_tokens"], used["cost"]) == (900, pytest.approx(0.1 + 0.09 + 0.02))
