import _thread
import asyncio
import sqlite3
import threading

import pandas as pd
import pytest

import usersim

FINISH = {"action": "finish"}


def test_results_are_typed_and_go_into_pandas(tmp_path):
    run = usersim.run("wifi-off", agent=["reference", "idle"], profile="mara", out=tmp_path)
    table = pd.DataFrame(run.rows()).set_index("agent")
    assert table.success.to_dict() == {"reference": 1, "idle": 0}
    assert table.memory.dtype == float and table.memory.isna().all()
    assert (run.metrics["reference"]["success"].value, run.metrics["idle"]["memory"].n) == (1, 0)
    assert "Turn Wi-Fi off" in run.transcript(run.episodes[0].id)
    assert "idle: 1 of 1 scored, success 0.00" in repr(run)
    with pytest.raises(usersim.InputError, match="unknown episode"):
        run.transcript("nothing")


def test_a_sync_agent_is_built_and_called_on_a_thread_of_its_own(tmp_path):
    both = threading.Barrier(2, timeout=20)

    class Slow:
        def __init__(self):
            both.wait()  # passes only if the other episode's constructor runs meanwhile
            self.database = sqlite3.connect(":memory:")

        def act(self, observation):
            self.database.close()
            return asyncio.run(asyncio.sleep(0, FINISH))

    run = usersim.run("wifi-off", agent=Slow, user="offline", profile=["mara", "zoe"], out=tmp_path)
    assert [episode.status for episode in run.episodes] == ["scored"] * 2


@pytest.mark.parametrize("error", [KeyError, SystemExit, StopIteration, asyncio.CancelledError])
@pytest.mark.parametrize("place", ["__init__", "act", "new_person"])
def test_any_exception_is_one_fault_with_its_traceback(tmp_path, error, place):
    calls = []

    def breaks(*_):
        calls.append(place)
        raise error("oops")

    methods = {"act": lambda *_: FINISH, place: classmethod(breaks) if place == "new_person" else breaks}
    run = usersim.run(
        "wifi-off", agent=type("Broken", (), methods), user="offline", profile="mara", out=tmp_path
    )
    (episode,) = run.episodes
    assert (episode.fault, episode.scores, calls) == ("agent", {}, [place])
    assert error.__name__ in run.transcript(episode.id) and "Traceback" in run.transcript(episode.id)


def test_a_memory_spans_one_episode_and_no_other(tmp_path):
    memories = []

    class Remembering:
        @classmethod
        def new_person(cls):
            memories.append([])

        async def act(self, observation):
            await asyncio.sleep(0.001)
            memories[-1].append(observation.vault["name"])
            return FINISH

    run = usersim.run("alarm-sound-kept", agent=Remembering, user="offline", profile="seed:1-4", out=tmp_path)
    assert len(memories) == len(run.episodes) >= 4
    assert all(len(memory) == 2 and len(set(memory)) == 1 for memory in memories)


def test_a_hook_that_needs_an_instance_is_refused(tmp_path):
    own = type("Own", (), {"new_person": lambda self: None, "act": lambda *_: FINISH})
    with pytest.raises(usersim.InputError, match="classmethod"):
        usersim.run("wifi-off", agent=own, user="offline", out=tmp_path)


def test_interrupting_a_notebook_stops_the_run_and_frees_its_folder(tmp_path):
    calls = []

    class Interrupting:
        async def act(self, observation):
            calls.append(observation)
            if len(calls) == 2:
                _thread.interrupt_main()
                await asyncio.sleep(30)
            return FINISH

    async def cell():
        return usersim.run(
            "wifi-off", agent=Interrupting, user="offline", profile="seed:1-4", concurrency=1, out=tmp_path
        )

    loop = asyncio.new_event_loop()
    with pytest.raises(KeyboardInterrupt):
        loop.run_until_complete(cell())
    assert sorted(episode.status for episode in usersim.load_run(tmp_path).episodes) == [
        *["pending"] * 3,
        "scored",
    ]
    assert {episode.status for episode in loop.run_until_complete(cell()).episodes} == {"scored"}
    loop.close()
