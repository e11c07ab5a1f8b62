"""An outside agent's player in a hosted run: what it may do, and all that it is shown."""

import asyncio
import hashlib
import json
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from usersim.agents.chat import briefing, describe, news
from usersim.agents.parse import read_move
from usersim.agents.preset import Preset
from usersim.interop.hosting import HostedEpisode, HostedRun
from usersim.record.events import Acted
from usersim.spec.actions import Move
from usersim.spec.errors import InputError
from usersim.spec.screen import Observation

_GRID = (1000, 1000)


@dataclass(frozen=True)
class Shown:
    text: str
    data: dict[str, Any] = field(default_factory=dict)
    picture: bytes = b""
    refused: bool = False


class McpSession:
    """Takes one call at a time."""

    def __init__(self, host: HostedRun) -> None:
        self._host = host
        settings = host.ready.header.settings.preset
        self.preset = Preset(observe=settings["observe"], grid=_GRID)
        self._hosted: HostedEpisode | None = None
        # The plan keeps twins and families together. This order does not, and is the same after a resume.
        seed = host.ready.settings.seed
        host.waiting = deque(
            sorted(host.waiting, key=lambda job: hashlib.sha256(f"{seed} {job.planned.id}".encode()).digest())
        )

    async def next_episode(self) -> Shown:
        if await self._observation():
            shown = await self.observe()
            return replace(shown, text=f"This episode is not over yet, so it goes on.\n\n{shown.text}")
        await self._host.recall()
        while hosted := await self._host.next():
            self._hosted = hosted
            await self._catch_up(hosted)
            if await self._observation():
                break
        return await self.observe()

    async def observe(self) -> Shown:
        observation = await self._observation()
        return await self._show(observation) if observation else self._idle("No episode is under way.")

    async def act(self, action: Mapping[str, Any]) -> Shown:
        before = await self._observation()
        if not (before and self._hosted):
            return replace(self._idle("No episode is under way."), refused=True)
        reply = json.dumps(action, ensure_ascii=False)
        await self._hosted.step(read_move(reply, before.screen.size, _GRID))
        after = await self._observation()
        return await self._show(after, before) if after else self._idle("The episode is over.")

    def abandon(self) -> None:
        """Leaves the episode unscored, for when its state can no longer be trusted."""
        self._hosted = None

    async def _observation(self) -> Observation | None:
        return await self._hosted.observe() if self._hosted else None

    async def _catch_up(self, hosted: HostedEpisode) -> None:
        """Repeats the moves of an interrupted episode, so that restarting the server undoes none."""
        folder, episode = self._host.writer.folder, hosted.job.planned.id
        try:
            log = folder.log(episode) if folder.log_path(episode).exists() else None
        except InputError:  # a damaged log is played again, as in any run
            return
        for acted in log.of(Acted) if log else ():
            if observation := await hosted.observe():
                await self._picture(observation)
                await hosted.step(Move(acted.action, acted.raw, acted.reasoning, error=acted.notice))

    async def _picture(self, observation: Observation) -> bytes:
        is_still = self._hosted and self._hosted.job.case.still  # which has no elements to list
        if self.preset.observe == "tree" and not is_still:
            return b""
        return await asyncio.to_thread(observation.screenshot)

    async def _show(self, now: Observation, before: Observation | None = None) -> Shown:
        """What the agent was shown `before` of the briefing is not repeated."""
        data: dict[str, Any] = {
            "state": "playing",
            "new_session": now.step == 0,
            "step": now.step + 1,
            "time": now.time,
            "reply": now.reply,
            "notice": now.notice,
        }
        parts = []
        if now.step == 0:
            parts.append("A new session begins. Forget all earlier ones: go by this briefing alone.")
        if now.step == 0 or before is None:
            parts.append(briefing(now))
            data |= {"goal": now.goal, "contract": now.contract, "history": list(now.history)}
            data["vault"] = dict(now.vault)
        elif now.vault != before.vault:
            parts.append(briefing(replace(now, goal="", contract="", history=())))
            data["vault"] = dict(now.vault)
        parts.append(news(now))
        if self.preset.observe != "screenshot":
            parts.append(describe(now.screen))
            data["screen"] = _screen(now)
        return Shown("\n\n".join(filter(None, parts)), data, await self._picture(now))

    def _idle(self, why: str) -> Shown:
        left = len(self._host.waiting)
        state = "between_episodes" if left else "run_over"
        then = f"Call next_episode ({left} left)." if left else "None are left: the run is over."
        return Shown(f"{why} {then}", {"state": state, "episodes_left": left})


def _screen(observation: Observation) -> dict[str, Any]:
    """The fields that `describe` puts into words, and no others."""
    screen = observation.screen
    told = ("index", "role", "text", "detail", "value", "checked", "focused")
    return {
        "app": screen.app,
        "more_above": screen.more_above,
        "more_below": screen.more_below,
        "elements": [{name: getattr(element, name) for name in told} for element in screen.elements],
    }
