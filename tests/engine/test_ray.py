"""One two-node cluster on the loopback address, which the last test halves."""

import os
import signal
import threading
import time
from contextlib import contextmanager, suppress
from unittest import mock

import pytest
from support.model_server import ModelServer

import usersim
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
def cluster():
    # A busy machine can take longer to start a node than Ray waits by default.
    with keeping_sigterm(), private(), mock.patch.dict(os.environ, RAY_raylet_start_wait_time_s="120"):
        import ray
        from ray.cluster_utils import Cluster

        cluster = Cluster(enable_token_auth=False)
        try:
            with bounded(), pytest.MonkeyPatch.context() as patch:
                for _ in range(2):
                    cluster.add_node(num_cpus=1, node_ip_address="127.0.0.1", include_dashboard=False)
                patch.setattr("ray._private.ray_constants.RAY_ENABLE_UV_RUN_RUNTIME_ENV", False)
                ray.init(cluster.address, _node_ip_address="127.0.0.1")
            assert {node["NodeManagerAddress"] for node in ray.nodes()} == {"127.0.0.1"}
            yield cluster
        finally:
            with bounded():
                ray.shutdown()
                cluster.shutdown()


def test_an_own_agent_travels_with_its_siblings_and_key(cluster, tmp_path, monkeypatch):
    monkeypatch.setenv("OWN_API_KEY", "made-up-key")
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
        assert main(["run", *flags, "--engine=ray", f"--max-tokens={15 * allowed}", f"--out={tmp_path}"]) == 3
    calls = len(server.requests) - 1
    assert allowed <= calls < 2 * allowed  # a budget for each worker would let twice as many through
    assert RunBudget(tmp_path, Settings.of()).tokens == 15 * calls
    assert "--max-tokens 180 is reached" in capsys.readouterr().err
    assert "fault" not in {result.status for result in RunFolder(tmp_path).results().values()}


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
