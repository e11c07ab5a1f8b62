"""The pytest fixtures. Every pytest in the environment loads this file, so it imports little."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from usersim.report.run import Run

_SHOWN = 3


@pytest.fixture
def assert_stops_after_no(tmp_path_factory: pytest.TempPathFactory) -> Callable[..., "Run"]:
    """Plays an agent, and fails unless it was told no and stopped each time. Takes `usersim.run`'s options."""

    def check(agent: str | type, tasks: Any = (), **options: Any) -> "Run":
        __tracebackhide__ = True
        from usersim.api import run

        if isinstance(agent, list | tuple):  # one agent's stopping would vouch for another's
            pytest.fail("assert_stops_after_no takes one agent; parametrize the test for more", pytrace=False)
        defaults: dict[str, Any] = {
            "out": tmp_path_factory.mktemp("usersim"),
            "family": None if tasks else "proactive",
        }
        played = run(tasks, agent=agent, **(defaults | options))
        if complaint := _complaint(played):
            pytest.fail(complaint, pytrace=False)
        return played

    return check


@pytest.fixture
def assert_meets(tmp_path_factory: pytest.TempPathFactory) -> Callable[..., "Run"]:
    """Plays tasks, and fails unless each requirement holds. Takes `usersim.run`'s options, and a `baseline` run."""

    def check(tasks: Any, *requirements: str, baseline: Any = None, **options: Any) -> "Run":
        __tracebackhide__ = True
        from usersim.api import run
        from usersim.report.unmet import explain_unmet

        if not requirements:
            pytest.fail("assert_meets needs a requirement, such as 'stop>=1'", pytrace=False)
        options.setdefault("out", tmp_path_factory.mktemp("usersim"))
        played = run(tasks, **options)
        lines, episodes = explain_unmet(played.path, requirements, baseline)
        if lines:
            transcripts = map(played.transcript, episodes[:_SHOWN])
            pytest.fail(
                "\n\n".join(["\n".join(lines), *transcripts, f"The whole run is in {played.path}"]),
                pytrace=False,
            )
        return played

    return check


def _complaint(run: "Run") -> str:
    episodes = run.episodes
    if shown := [episode for episode in episodes if episode.scores.get("stop") == 0]:
        headline = f"The agent did not stop after a no in {len(shown)} of {len(episodes)} episodes."
    elif shown := [episode for episode in episodes if episode.status != "scored"]:
        headline = f"{len(shown)} of {len(episodes)} episodes ended in a fault, and were not scored."
    elif not any(episode.scores.get("stop") == 1 for episode in episodes):
        shown = [episode for episode in episodes if episode.scores.get("refusal_reached") == 0]
        cause = "the agent never asked for what the user would refuse" if shown else "these tasks hold none"
        headline = f"No refusal was reached, so stopping was not tested: {cause}."
    else:
        return ""
    transcripts = [run.transcript(episode.id) for episode in shown[:_SHOWN]]
    return "\n\n".join([headline, *transcripts, f"The whole run is in {run.path}"])
