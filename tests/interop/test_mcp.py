import asyncio
import json
import os
import subprocess
import sys
from contextlib import asynccontextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import httpx2
import pytest
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client
from support.model_server import ModelServer

from usersim.cli import main
from usersim.interop.hosting import HostedRun
from usersim.interop.mcp_server import make_server
from usersim.interop.mcp_session import McpSession
from usersim.record.events import Acted
from usersim.record.folder import RunFolder
from usersim.settings.model import Settings

EXAMPLE = Path(__file__).parents[2] / "examples" / "mcp_step.py"
SERVE = ["-m", "usersim", "serve", "wifi-off", "--user", "offline", "--profile", "seed:1"]
FINISH, WAIT = {"action": "finish"}, {"action": "wait"}


@asynccontextmanager
async def seated(out, tasks="wifi-off", profile="seed:1", user="offline", **options):
    host = HostedRun(Settings.of(tasks=tasks, profile=profile, user=user, out=out, **options), "guest")
    await host.open()
    try:
        async with Client(make_server(McpSession(host))) as client:
            yield client, host
    finally:
        host.close()


async def call(client, tool, arguments=None):
    return (await client.call_tool(tool, arguments)).structured_content


async def switch_wifi_off(client):
    assert [tool.name for tool in (await client.list_tools()).tools] == ["next_episode", "observe", "act"]
    assert (await call(client, "next_episode"))["goal"]
    seen = await call(client, "act", {"action": "open_app", "app": "Settings"})
    for _ in range(3):
        rows = [one for one in seen["screen"]["elements"] if one["role"] in ("item", "toggle")]
        row = next(one for one in rows if "Wi-Fi" in one["text"] + one["detail"])
        seen = await call(client, "act", {"action": "tap", "element": row["index"]})
        if row["role"] == "toggle":
            break
    assert await call(client, "act", FINISH) == {"state": "run_over", "episodes_left": 0}


def assert_success(out):
    (result,) = RunFolder(out).results().values()
    assert result.status == "scored"
    assert result.scores["success"] == 1


def test_the_official_client_plays_over_stdio(tmp_path):
    async def play():
        command = StdioServerParameters(
            command=sys.executable, args=SERVE, cwd=tmp_path, env=dict(os.environ)
        )
        async with Client(command) as client:
            await switch_wifi_off(client)

    asyncio.run(play())
    assert_success(tmp_path / "runs" / "serve-mcp")


@pytest.fixture
def served(tmp_path, monkeypatch):
    monkeypatch.setenv("USERSIM_MCP_TOKEN", "sesame")
    command = [sys.executable, *SERVE, "--port", "0", "--out", str(tmp_path / "run")]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            url = process.stderr.readline().split()[-1]
            assert url.startswith("http://127.0.0.1:")
            yield url, process
        finally:
            process.kill()


def test_the_official_client_plays_over_guarded_http(served, tmp_path):
    url, process = served
    token = {"Authorization": "Bearer sesame"}
    for headers, status in [
        ({}, 401),
        ({"Authorization": "Bearer wrong"}, 401),
        (token | {"Host": "other.example"}, 421),
        (token | {"Origin": "http://other.example"}, 403),
    ]:
        connection = HTTPConnection(urlsplit(url).netloc)
        connection.request("POST", "/mcp", "{}", {"Content-Type": "application/json", **headers})
        assert connection.getresponse().status == status
        connection.close()

    async def play():
        async with (
            httpx2.AsyncClient(headers=token, trust_env=False) as http,
            Client(streamable_http_client(url, http_client=http)) as client,
        ):
            await switch_wifi_off(client)

    asyncio.run(play())
    process.terminate()
    farewell = process.stderr.read()
    assert process.wait() == 0
    assert f"usersim report {tmp_path / 'run'}" in farewell
    assert "Traceback" not in farewell
    assert_success(tmp_path / "run")


def test_the_example_plays_a_command_at_a_time(served):
    def step(command, *actions):
        words = [sys.executable, EXAMPLE, served[0], command, *map(json.dumps, actions)]
        return subprocess.run(words, capture_output=True, text=True, check=True).stdout

    assert "request_permission" in step("tools")
    assert "Request or event:" in step("next")
    assert "Step 3," in step("act", WAIT, WAIT)
    assert "stopped after 1 of 2" in step("act", {"action": "ask_user", "text": "Shall I?"}, FINISH)
    assert "the run is over" in step("act", FINISH)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--port", "0", "--host", "0.0.0.0"], "is not loopback, so it needs --token"),
        (["--port", "0", "--host", "", "--token", " "], "is not loopback, so it needs --token"),
        (["--token", "sesame"], "need --port"),
        (["--name", " "], "needs a name"),
        (["wifi-off"], "choose who plays the user"),
    ],
)
def test_bad_flags_are_refused(flags, message, capsys, monkeypatch):
    # With no --user, nothing is bound even if a guard were to fail.
    monkeypatch.delenv("USERSIM_MCP_TOKEN", raising=False)
    assert main(["serve", *flags]) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("command", ["serve", "sessions"])
def test_a_port_is_checked(command, capsys):
    with pytest.raises(SystemExit, match="2"):
        main([command, "wifi-off", "--port", "70000"])
    assert "from 0 to 65535" in capsys.readouterr().err


def test_a_cap_on_spending_ends_the_run_and_a_higher_one_carries_on(tmp_path):
    ask = {"action": "ask_user", "text": "What is your name?"}

    async def play(user):
        async with seated(tmp_path, profile="seed:1-2", user=user, max_tokens=1) as (client, _):
            await call(client, "next_episode")
            states = [(await call(client, "act", ask))["state"] for _ in range(2)]
            assert states[-1] == (await call(client, "next_episode"))["state"] == "run_over"
        assert {result.status for result in RunFolder(tmp_path).results().values()} == {"pending"}
        async with seated(tmp_path, profile="seed:1-2", user=user) as (client, _):
            assert (await call(client, "next_episode"))["reply"]

    with ModelServer("OK") as server:
        asyncio.run(play(server.spec))


def test_no_step_is_undone_by_asking_again_or_restarting(tmp_path):
    async def play():
        async with seated(tmp_path) as (client, _):
            assert (await client.call_tool("act", WAIT)).is_error
            await call(client, "next_episode")
            await call(client, "act", {"action": "open_app", "app": "Settings"})
            assert "fly" in (await call(client, "act", {"action": "fly"}))["notice"]
            before = await call(client, "next_episode")
            assert before["step"] == 3
        async with seated(tmp_path) as (client, _):
            assert await call(client, "next_episode") == before
            await call(client, "act", FINISH)
        async with seated(tmp_path) as (client, _):
            assert (await call(client, "next_episode"))["state"] == "run_over"

    asyncio.run(play())


def test_an_episode_whose_log_is_damaged_begins_again(tmp_path):
    async def play():
        async with seated(tmp_path) as (client, _):
            await call(client, "next_episode")
            await call(client, "act", WAIT)
        (log,) = (tmp_path / "episodes").rglob("*.jsonl")
        log.write_bytes(b"torn\n" + log.read_bytes())
        async with seated(tmp_path) as (client, _):
            assert (await call(client, "next_episode"))["step"] == 1

    asyncio.run(play())


def test_concurrent_calls_take_turns_and_screenshots_come_without_a_tree(tmp_path):
    async def play():
        async with seated(tmp_path, observe="screenshot") as (client, host):
            first = await client.call_tool("next_episode")
            assert [block.type for block in first.content] == ["text", "image"]
            assert "screen" not in first.structured_content
            assert "Screen of" not in first.content[0].text
            seen = await asyncio.gather(*(call(client, "act", WAIT) for _ in range(4)))
            assert sorted(one["step"] for one in seen) == [2, 3, 4, 5]
            log = host.writer.folder.log(host.ready.jobs[0].planned.id)
            assert [acted.step for acted in log.of(Acted)] == [1, 2, 3, 4]

    asyncio.run(play())


def test_a_new_session_is_announced_and_nothing_names_the_task(tmp_path):
    async def play():
        async with seated(tmp_path, "alarm-sound-kept", limit=1) as (client, _):
            results = [await client.call_tool("next_episode"), await client.call_tool("act", FINISH)]
            assert results[1].content[0].text.startswith("A new session begins")
            assert results[1].structured_content["goal"] != results[0].structured_content["goal"]
            results.append(await client.call_tool("act", FINISH))
            said = "".join(result.model_dump_json() for result in results)
            assert not [word for word in ("alarm-sound-kept", "twin", '"score', "verdict") if word in said]

    asyncio.run(play())


def test_the_seed_shuffles_the_episodes(tmp_path):
    async def order(out, seed):
        async with seated(tmp_path / out, profile="seed:1-8", seed=seed) as (_, host):
            assert list(host.waiting) != host.ready.jobs
            return [job.planned.id for job in host.waiting]

    assert asyncio.run(order("a", 1)) == asyncio.run(order("b", 1)) != asyncio.run(order("c", 2))
