"""One two-node cluster on the loopback address, which the last test halves."""

import json
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from unittest import mock

import pytest
from support.android import FakeAndroid, adb_server
from support.model_server import HANG, ModelServer

import usersim
from judges.panel import Panel
from usersim.cli import main
from usersim.engine.ray.cluster import keeping_sigterm, private
from usersim.prepare.budget import RunBudget
from usersim.record.folder import RunFolder
from usersim.settings.model import Settings

pytestmark = pytest.mark.xdist_group("ray")

AGENT = """
import os, pathlib
import ray_test_sibling

class Agent:
    @classmethod
    def new_person(cls):
        pass

    def act(self, observation):
        assert os.environ["HOME"] == os.environ["OWN_API_BASE"]
        assert pathlib.Path(__file__).parent.name != "mine", "read from the shared disk"
        assert os.environ["OWN_API_KEY"].startswith("made-up")
        return ray_test_sibling.REPLY
"""


@contextmanager
def bounded(seconds=180):
    """Ray waits for ever for a worker that it cannot place."""
    before = signal.signal(signal.SIGALRM, lambda *_: pytest.fail(f"still waiting after {seconds} s"))
    signal.setitimer(signal.ITIMER_REAL, seconds, 10)  # repeats, since an event loop can swallow one
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)


@pytest.fixture(autouse=True)
def _never_hangs(cluster):
    with bounded():
        yield


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with ExitStack() as stack:
        # A busy machine can take longer to start a node than Ray waits by default.
        patient = mock.patch.dict(os.environ, RAY_raylet_start_wait_time_s="120")
        with keeping_sigterm(), private(tmp_path_factory.mktemp("home")), patient, bounded():
            import ray
            from ray.cluster_utils import Cluster

            cluster = Cluster(enable_token_auth=False)
            stack.callback(cluster.shutdown)
            stack.callback(ray.shutdown)
            for _ in range(2):
                cluster.add_node(num_cpus=1, node_ip_address="127.0.0.1", include_dashboard=False)
            ray.init(cluster.address)
        assert {node["NodeManagerAddress"] for node in ray.nodes()} == {"127.0.0.1"}
        yield cluster


def test_an_own_agent_travels_with_its_siblings_and_key(cluster, tmp_path, monkeypatch):
    monkeypatch.setenv("OWN_API_KEY", "made-up-key")
    monkeypatch.setenv("OWN_API_BASE", os.environ["HOME"])
    (mine := tmp_path / "mine").mkdir()
    (mine / "agent.py").write_text(AGENT)
    (mine / "ray_test_sibling.py").write_text("REPLY = 'nothing to do'")
    usersim.run(agent=f"{mine}/agent.py:Agent", user="offline", limit=1, engine="ray", out=tmp_path / "run")
    results = RunFolder(tmp_path / "run").results().values()
    assert {(result.status, result.message) for result in results} == {("scored", "")}


def test_one_budget_holds_across_workers(cluster, tmp_path, capsys):
    allowed, both = 12, threading.Event()

    def reply(request):
        calls = len(server.requests) - 1  # the opening check is not counted
        if calls == 1:
            both.wait(120)
        elif calls > 1:
            both.set()
        if calls > allowed:
            time.sleep(1)  # a model is slower than word of the cap
        return '{"action": "home"}' if calls % 2 else '{"action": "back"}'

    with ModelServer(reply) as server:
        flags = [f"--agent={server.spec}", "--user=offline", "--tools=text", "--limit=4", "--concurrency=2"]
        assert (
            main(
                [
                    "run",
                    *flags,
                    "--engine=ray",
                    "--price=agent=1000000,1000000",
                    f"--max-cost={15 * allowed}",
                    f"--out={tmp_path}",
                ]
            )
            == 3
        )
    calls = len(server.requests) - 1
    assert allowed <= calls < 2 * allowed  # a budget for each worker would let twice as many through
    assert RunBudget(tmp_path, Settings.of()).tokens == 15 * calls
    assert "--max-cost 180 is reached" in capsys.readouterr().err
    assert "fault" not in {result.status for result in RunFolder(tmp_path).results().values()}


def test_three_models_screenshots_and_a_time_out_on_workers(cluster, tmp_path):
    def reply(request):
        asked = json.dumps(request)
        if "Was it polite?" in asked:
            return '{"verdict": "met", "evidence": [], "why": "It was."}'
        if "response_format" in request:
            return '{"gist": "", "requests": []}'
        return '{"action": "finish"}' if "Step 2" in asked else '{"action": "ask_user", "text": "Which?"}'

    options = {"tasks": "wifi-off", "profile": "mara", "engine": "ray", "observe": "screenshot"}
    with ModelServer(reply) as server, mock.patch.object(Panel, "score") as judged_here:
        models = dict.fromkeys(("agent", "user", "judge"), server.spec)
        criterion = {"polite": "Was it polite?"}
        usersim.run(**options, **models, criterion=criterion, judge_screenshots=1, out=tmp_path / "a")
    [result] = RunFolder(tmp_path / "a").results().values()
    assert (result.status, result.scores["polite"], judged_here.called) == ("scored", 1, False)
    assert {usage.role for usage in result.usage} == set(models) and "image_url" in json.dumps(
        server.requests[-1]
    )
    assert len(list((tmp_path / "a/images").rglob("*.png"))) == 2
    assert RunBudget(tmp_path / "a", Settings.of()).tokens == 15 * sum(one.calls for one in result.usage)

    with ModelServer(["OK", HANG]) as server:
        usersim.run(**options, agent=server.spec, user="offline", episode_timeout=1, out=tmp_path / "b")
    [result] = RunFolder(tmp_path / "b").results().values()
    assert (result.status, result.fault) == ("fault", "agent")


def test_an_address_where_nobody_listens_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("ray.is_initialized", lambda: False)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("RAY_ADDRESS", f"127.0.0.1:{deaf.getsockname()[1]}")
        with pytest.raises(usersim.InputError, match="RAY_ADDRESS: no cluster"):
            usersim.run(agent="idle", limit=1, engine="ray", out=tmp_path)


def test_a_run_joins_by_address_and_stops_at_ctrl_c(cluster, tmp_path):
    flags = ["run", "--agent=reference", "--engine=ray", "--concurrency=1", f"--out={tmp_path}"]
    joining = {
        "RAY_ADDRESS": cluster.address,
        "RAY_AUTH_MODE": "disabled",
        "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    }
    with subprocess.Popen([sys.executable, "-m", "usersim", *flags], env=os.environ | joining) as process:
        try:
            results = tmp_path / "results.jsonl"
            while process.poll() is None and not (results.exists() and results.stat().st_size):
                time.sleep(0.1)
            process.send_signal(signal.SIGINT)
            process.wait(60)
        finally:
            process.kill()
    assert process.returncode == 130
    assert {result.status for result in RunFolder(tmp_path).results().values()} == {"scored", "pending"}


@pytest.mark.adb
def test_its_own_cluster_plays_on_a_device(tmp_path):
    with adb_server() as server, FakeAndroid(server, size=(360, 800), density=140):
        flags = ["wifi-off", "--profile=mara", "--agent=reference", "--device=adb", "--engine=ray"]
        command = [sys.executable, "-m", "usersim", "run", *flags, f"--out={tmp_path}"]
        assert subprocess.run(command, env=os.environ | server.env).returncode == 0
    [result] = RunFolder(tmp_path).results().values()
    assert (result.device, result.scores["success"]) == ("browser", 1)


def test_scores_equal_the_local_engines_though_a_node_is_killed(cluster, tmp_path):
    import psutil  # Ray brings it

    from usersim.engine.ray.pool import WorkerPool

    def kill(progress):
        if progress.done == 6:
            (node,) = cluster.worker_nodes
            workers = psutil.Process(node.all_processes["raylet"][0].process.pid).children()
            cluster.remove_node(node, allow_graceful=False)
            for worker in workers:  # or they would outlive their node, and might finish the run
                with suppress(psutil.NoSuchProcess):
                    worker.kill()

    def outcomes(name):
        return sorted((r.id, r.status, r.steps, r.scores) for r in RunFolder(tmp_path / name).history())

    usersim.run(limit=4, out=tmp_path / "local")
    with mock.patch.object(WorkerPool, "_spare", autospec=True, side_effect=WorkerPool._spare) as redone:
        usersim.run(limit=4, out=tmp_path / "ray", engine="ray", concurrency=4, progress=kill)
    assert redone.called and not cluster.worker_nodes
    assert outcomes("ray") == outcomes("local")
    usersim.run(limit=4, out=tmp_path / "ray")  # the other engine resumes it, and finds nothing to do
    assert outcomes("ray") == outcomes("local")
