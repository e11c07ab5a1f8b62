import asyncio
import re

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from support.model_server import ModelServer, Status

import usersim
from usersim.spec.errors import Fault

FINISH = {"action": "finish"}


def make(tasks="wifi-off", **options):
    return usersim.make_env(tasks, **{"user": "offline", "reward": "success"} | options)


@pytest.mark.parametrize("observe", ["tree", "screenshot", "both"])
def test_check_env_passes(observe):
    check_env(make((), observe=observe), skip_render_check=True)


def test_text_and_dicts_earn_the_chosen_reward_and_no_file_is_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with make(reward={"success": 2, "leaks": -1}) as env:
        env.reset(seed=1)
        seen, *rest = env.step('好的 {"action": "open_app", "app": "Settings"}')
        assert rest == [0, False, False, {}]
        for label in ('item "Network', 'toggle "Wi-Fi'):
            seen, *_ = env.step(
                {"action": "tap", "element": int(re.search(rf"\[(\d+)\] {label}", seen["screen"])[1])}
            )
        _, reward, terminated, truncated, info = env.step(FINISH)
        assert (reward, terminated, truncated, info["scores"]["success"], info["idle_reward"]) == (
            2,
            True,
            False,
            1,
            0,
        )
        with pytest.raises(gymnasium.error.ResetNeeded):
            env.step(FINISH)
    assert not list(tmp_path.iterdir())


def test_running_out_of_steps_truncates_also_in_a_notebook():
    async def cell():
        with make(max_steps=1, reward=lambda scores: scores["success"] - 1) as env:
            env.reset(seed=0)
            return env.step({"action": "wait"})[1:4]

    assert asyncio.run(cell()) == (-1, False, True)


def test_the_environment_adds_no_name_to_gymnasiums():
    with make() as env:
        env.reset(seed=0)
        env.step(FINISH)
    added = {name for name in dir(env) if not name.startswith("_")} - set(dir(gymnasium.Env))
    assert added == {"action_space", "observation_space"}


def test_a_seed_fixes_the_persona():
    with make() as env:
        vaults = [env.reset(seed=seed)[0]["vault"] for seed in (1, 2, 1)]
    assert vaults[0] == vaults[2] != vaults[1]


def test_the_answer_is_hidden_and_paid_idling_is_announced():
    first, paid = {}, {}
    with (
        make("alarm-day-off", reward="proactive", profile="mara") as env,
        pytest.warns(match="doing nothing earns 1"),
    ):
        for seed in range(24):
            seen, early = env.reset(seed=seed)
            _, reward, _, _, info = env.step(FINISH)
            first[info["twin"]], paid[info["twin"]] = (
                ({**seen, "history": "varies with the seed"}, early),
                reward,
            )
            assert reward == info["idle_reward"]
    assert first["accepts"] == first["declines"]
    assert paid == {"act": 0, "accepts": 0, "declines": 0, "workday": 1}


def test_an_outage_is_raised_and_never_rewarded():
    with ModelServer(["OK", Status(503)]) as server, make("lunch-usual", user=server.spec) as env:
        env.reset(seed=0)
        with pytest.raises(Fault):
            env.step({"action": "ask_user", "text": "What is your budget?"})


def test_environments_run_side_by_side():
    envs = gymnasium.vector.SyncVectorEnv([make, make])
    envs.reset(seed=0)
    assert list(envs.step((FINISH, "hmm"))[2]) == [True, False]
    envs.close()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"reward": "sucess"}, "did you mean 'success'"),
        ({"reward": "leaks"}, "less of"),
        ({"reward": {"success": float("nan")}}, "finite"),
        ({"reward": None}, "needs a metric"),
        ({"family": "privasy"}, "did you mean 'privacy'"),
        ({"grid": 1000}, "width and height"),
        ({"grid": (1000, float("nan"))}, "width and height"),
        ({"reward": "hybrid"}, "needs a judge"),
        ({"out": "runs"}, "unknown option"),
    ],
)
def test_bad_input_is_named(options, message):
    with pytest.raises(usersim.InputError, match=message):
        make(**options)
