"""A server of KnowU-Bench (Chen et al.) or MobileWorld (Kong et al.), which plays one task at a time."""

import json
from typing import Any

from usersim.llm import redact
from usersim.spec.errors import Fault

DEVICE = "emulator-5554"
_SECONDS = {
    "/task/init": 300,
    "/task/eval": 300,
    "/step": 300,
    "/suite_family/switch": 600,
    "/health": 600,
    "/xml": 150,
}
"""It may wait for its own model, restart its emulator, or try six dumps of a screen that never rests."""
_SICK = "Device is not healthy"


class Refused(Fault):
    """The server and its device are well, and this request failed."""


class Server:
    def __init__(self, kind: str, url: str) -> None:
        self.kind, self.address, self.name = kind, url.rstrip("/"), redact(url.rstrip("/"))
        self._top_k = 10

    async def call(self, method: str, route: str, body: Any = None, **query: str | int) -> Any:
        import aiohttp

        timeout = aiohttp.ClientTimeout(total=_SECONDS.get(route, 60), sock_connect=10)
        try:
            async with (
                aiohttp.ClientSession(timeout=timeout) as session,
                session.request(method, self.address + route, json=body, params=query) as response,
            ):
                text = (await response.read()).decode(errors="replace")
        except (aiohttp.ClientError, TimeoutError) as error:
            raise self.fault(f"{route} gave no answer: {str(error) or 'it timed out'}") from None
        if response.status != 200:
            kind = Fault if _SICK in text else Refused
            raise kind(
                "device", f"{self.name}: {route} answered {response.status}: {' '.join(text.split())[:200]}"
            )
        try:
            return json.loads(text)
        except ValueError:
            raise self.fault(f"{route} did not answer with JSON. Is it a {self.kind} server?") from None

    def fault(self, message: str) -> Fault:
        return Fault("device", redact(f"{self.name}: {message}"))

    async def fetch(self, key: str, kind: type, route: str, body: Any = None, **query: str | int) -> Any:
        answer = await self.call("GET", route, body, **query)
        if not isinstance(answer, dict) or not isinstance(answer.get(key), kind):
            raise self.fault(f"the answer of {route} has no `{key}`")
        return answer[key]

    async def answers(self) -> bool:
        """Its status is 200 whatever it finds."""
        try:
            return bool(await self.fetch("ok", bool, "/health"))
        except Fault:
            return False

    async def start_afresh(self) -> None:
        """Some of KnowU-Bench's evaluations overwrite what they expect, so its tasks are built anew.

        It does so when a log option changes. `rag_top_k` is one, and has no bearing on whole logs.
        """
        for _ in range(2 * (self.kind == "knowu")):
            self._top_k = 21 - self._top_k
            options = {"user_log_mode": "all", "user_log_source": "clean", "rag_top_k": str(self._top_k)}
            answer = await self.call(
                "POST", "/suite_family/switch", None, target_family="knowu_bench", **options
            )
            if isinstance(answer, dict) and answer.get("switched"):
                break
        else:
            if self.kind == "knowu":
                raise self.fault(
                    "it does not build its tasks anew, so one episode could change the next one's score"
                )
        await self.call("POST", "/init", {"device": DEVICE})
