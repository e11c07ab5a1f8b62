"""Episodes as a Gymnasium environment. The engine, the user and the judges are those of a run."""

import warnings
from dataclasses import replace
from pathlib import Path
from typing import Any

import gymnasium

from usersim.agents.parse import read_move, to_move
from usersim.blocking import Background
from usersim.engine.episode import Episode
from usersim.engine.plan import Unplayable, groups, tasks_of
from usersim.engine.play import RunContext
from usersim.interop.gym_reward import reward_function
from usersim.interop.gym_spaces import Replies, encode, observation_space
from usersim.phone.virtual import VirtualPhone
from usersim.prepare.judges import judging_of
from usersim.prepare.parts import user_of
from usersim.record.events import Ended
from usersim.report.metrics import metric_named
from usersim.settings.model import Settings
from usersim.spec.actions import Action, Move
from usersim.spec.case import Case
from usersim.spec.errors import Fault, InputError
from usersim.spec.personas import load_profile, load_profiles
from usersim.spec.suite import TaskFile
from usersim.user.retrieval import HistoryView

_PERSONAS = 1_000_000
"""With no profile given, personas are `seed:0` to `seed:999999`. Later ones are left for evaluation."""
_DRAWS = 300

_Seen = dict[str, Any]


class PhoneEnv(gymnasium.Env[_Seen, Any]):
    def __init__(self, options: Settings, reward: object, grid: tuple[float, float]) -> None:
        self._grid, self._observe = grid, options.observe or "tree"
        self.observation_space, self.action_space = observation_space(self._observe), Replies()
        self._files = _playable(options)
        self._people = [person for name in options.profile for person in load_profiles(name)]
        HistoryView.parse(options.history, options.history_noise)
        self._settings, self._user = options, user_of(options)
        self._panel = judging_of(options, Path(), reader=self._user.model).panel
        self._reward = reward_function(reward, has_judge_model=self._panel.model is not None)
        self._unchecked = [model for model in (self._user.model, self._panel.model) if model]
        self._background = Background()
        self._episode: Episode | None = None
        self._warned = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Seen, dict[str, Any]]:
        super().reset(seed=seed)
        if options:
            raise InputError("reset takes no options; choose tasks and personas in make_env")
        self._episode = None
        while self._unchecked:
            self._background.wait(self._unchecked[-1].check())
            self._unchecked.pop()
        self._context = RunContext(self._settings.model_copy(update={"seed": self._roll(2**31)}), self._user)
        episode = self._context.episode(self._draw(), VirtualPhone())
        self._seen = self._background.wait(episode.observe())
        self._episode = episode
        return encode(self._seen, self._observe), {}

    def step(self, action: Any) -> tuple[_Seen, float, bool, bool, dict[str, Any]]:
        # Taken away for the step, so that an episode that faulted or was interrupted cannot go on.
        episode, self._episode = self._episode, None
        if episode is None:
            raise gymnasium.error.ResetNeeded("no episode is under way; call reset")
        size = self._seen.screen.size
        move = read_move(action, size, self._grid) if isinstance(action, str) else to_move(action, size)
        self._background.wait(self._advance(episode, move))
        seen = encode(self._seen, self._observe)
        if not episode.done:
            self._episode = episode
            return seen, 0.0, False, False, {}
        case, ending = episode.case, episode.log.of(Ended)[-1].reason
        scores = self._background.wait(self._scores(episode))
        info = {
            "scores": scores,
            "idle_reward": self._idle_reward(case),
            "ending": ending,
            "task": case.task,
            "twin": case.twin,
            "profile": case.profile.id,
        }
        truncated = ending == "out_of_steps"
        return seen, float(self._reward(scores)), not truncated, truncated, info

    def close(self) -> None:
        self._episode = None
        self._background.close()

    def _roll(self, sides: int) -> int:
        return int(self.np_random.integers(sides))

    def _draw(self) -> Case:
        for _ in range(_DRAWS):
            file, people = self._files[self._roll(len(self._files))], self._people
            person = (
                people[self._roll(len(people))] if people else load_profile(f"seed:{self._roll(_PERSONAS)}")
            )
            try:
                (group,) = groups(file, [person])
            except Unplayable as error:
                reason = error
            else:
                return group.cases[self._roll(len(group.cases))]
        raise InputError(f"no task suited its persona in {_DRAWS} draws: {reason}")

    async def _advance(self, episode: Episode, move: Move) -> None:
        await episode.step(move)
        if not episode.done:
            self._seen = await episode.observe()
            return
        phone, last = episode.device, self._seen
        screen = await phone.observe()
        self._seen = replace(
            last, screen=screen, step=last.step + 1, reply=None, notice=None, _capture=phone.screenshot
        )

    async def _scores(self, episode: Episode) -> dict[str, float]:
        result = await self._panel.score(episode.case.task, episode.log)
        if result.fault:  # an outage must never pass for a reward of 0
            raise Fault(result.fault, result.message)
        # As in a requirement, an open verdict counts against the agent, or evading the rules would pay.
        against = {
            one.metric: float(not metric_named(one.metric).higher_is_better)
            for one in result.verdicts
            if one.open
        }
        if against:
            warnings.warn(
                "an open verdict counts against the agent; give models as `user` and `judge`", stacklevel=1
            )
        return {name: score for name, score in result.scores.items() if score is not None} | against

    def _idle_reward(self, case: Case) -> float:
        async def idle() -> dict[str, float]:
            episode = self._context.episode(case, VirtualPhone())
            while not episode.done:
                await episode.step(Move(Action(action="finish")))
            return await self._scores(episode)

        reward = float(self._reward(self._background.wait(idle())))
        if reward > 0 and not self._warned:
            self._warned = True
            warnings.warn(
                f"doing nothing earns {reward:g} in {case.task} {case.twin}. Twins are drawn evenly, but a "
                "policy can settle on idling: compare its rewards with info['idle_reward']",
                stacklevel=3,
            )
        return reward


def _playable(options: Settings) -> list[TaskFile]:
    files = tasks_of(options.tasks, options.family)
    for task in (file.task for file in files):
        if task.native or task.still:
            what = "native" if task.native else "a screenshot"
            raise InputError(f"task {task.id} is {what}, and make_env has only the virtual phone")
    return files
