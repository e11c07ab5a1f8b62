import asyncio
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import AsyncExitStack, asynccontextmanager

import pytest
from support.model_server import HANG, ModelServer, Status

from usersim.llm import ChatModel, TooLong, metering
from usersim.llm.relay import Relay
from usersim.record.folder import RunFolder
from usersim.spec.errors import Fault

HELLO = [{"role": "user", "content": "Hello"}]
FINISH = '{"action": "finish"}'


@pytest.fixture
def children(monkeypatch):
    started, popen = [], subprocess.Popen
    monkeypatch.setattr("usersim.llm.relay.usable_cores", lambda: 2)
    monkeypatch.setattr("subprocess.Popen", lambda *a, **k: started.append(popen(*a, **k)) or started[-1])
    return started


@asynccontextmanager
async def running(at_once):
    """A relay as in a program that has not imported litellm, which other tests have."""
    relay = Relay()
    async with AsyncExitStack() as stack:
        with pytest.MonkeyPatch.context() as patch:
            patch.delitem(sys.modules, "litellm", raising=False)
            await stack.enter_async_context(relay.running(at_once))
        yield relay


def model_at(spec, relay, **options):
    model = ChatModel(spec, "agent", cache=False, **options)
    model.relay = relay
    return model


def test_replies_refusals_and_time_outs_pass_through_another_process(children, monkeypatch):
    monkeypatch.setattr("usersim.llm.wire.request", lambda _: pytest.fail("a request was made here"))

    def echo(request):
        said = request["messages"][0]["content"]
        time.sleep(int(said) % 5 / 20)  # so that the replies overtake each other
        return said

    async def main():
        async with running(64) as relay:
            with ModelServer(echo) as server, metering((used := []).append):
                model = model_at(server.spec, relay)
                asked = [model.say([{"role": "user", "content": str(n)}]) for n in range(40)]
                assert [reply.text for reply in await asyncio.gather(*asked)] == [str(n) for n in range(40)]
                assert sum(usage.input_tokens for usage in used) == 400
            with ModelServer([Status(429), Status(500), "At last"]) as server:
                assert (await model_at(server.spec, relay).say(HELLO)).text == "At last"
            with ModelServer(Status(400, message="prompt is too long")) as server, pytest.raises(TooLong):
                await model_at(server.spec, relay).say(HELLO)
            with socket.create_server(("127.0.0.1", 0)) as mute:
                model = model_at(f"openai/x@http://127.0.0.1:{mute.getsockname()[1]}/v1", relay, deadline=2)
                with pytest.raises(Fault, match="no reply within 2 s"):
                    await model.say(HELLO)
                with mute.accept()[0] as line:
                    line.settimeout(30)
                    assert b"Hello" in b"".join(iter(lambda: line.recv(4096), b""))  # and then it hung up

    asyncio.run(main())
    assert [child.returncode is not None for child in children] == [True, True]


def test_a_call_whose_process_dies_is_made_again_here(children):
    def die_first(_):
        if len(server.requests) > 1:
            return "Still here"
        children[0].kill()
        return HANG

    async def main():
        async with running(32) as relay:
            return await model_at(server.spec, relay).say(HELLO)

    with ModelServer(die_first) as server:
        assert asyncio.run(main()).text == "Still here"
    assert len(server.requests) == 2


def test_few_calls_at_once_start_no_process(children):
    async def main():
        async with running(31):
            assert children == []

    asyncio.run(main())


def test_a_program_that_set_litellm_up_keeps_its_calls(tmp_path):
    program = """
import os, sys, usersim
from usersim.llm.wire import _QUIET_IMPORT
os.environ.update(_QUIET_IMPORT)
import litellm
litellm.headers = {"x-team": "ours"}
usersim.run("wifi-off", agent=sys.argv[1], user="offline", profile="mara", repeat=32, concurrency=32, out="run")
"""
    with ModelServer(FINISH) as server:
        subprocess.run([sys.executable, "-c", program, server.spec], cwd=tmp_path, check=True)
    assert [headers.get("x-team") for headers in server.headers] == ["ours"] * 33


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_a_busy_run_that_is_stopped_leaves_nothing_running(tmp_path, stop, status):
    busy = threading.Event()

    def reply(_):
        if len(server.requests) <= 45:
            return FINISH
        busy.set()
        return HANG

    flags = "wifi-off --user offline --profile mara --repeat 80 --concurrency 32 --out run"
    with ModelServer(reply) as server:
        command = [sys.executable, "-m", "usersim", "run", *flags.split(), "--agent", server.spec]
        with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, start_new_session=True) as run:
            assert busy.wait(120)
            os.killpg(run.pid, stop)
            said = run.communicate(timeout=60)[1]  # the pipe closes once the last of its processes has ended
    assert run.returncode == status
    assert b"Traceback" not in said, said.decode()
    assert b"Warning" not in said, said.decode()
    assert {result.status for result in RunFolder(tmp_path / "run").results().values()} == {
        "scored",
        "pending",
    }
