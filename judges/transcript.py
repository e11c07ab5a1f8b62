"""An episode as the judge model reads it: data only, with no agent's name, reasoning or verdict."""

import hashlib
import json
from collections.abc import Collection, Iterator
from typing import Any

from usersim.record.events import FOREIGN, Acted, Briefed, Ended, Event, Happened, Observed, Spoke, Started
from usersim.record.log import Log
from usersim.spec.values import show

MAX_CHARACTERS = 60_000

_ESSENTIAL, _ACTIONS, _LAST_SCREENS, _SCREENS = range(4)
_SCREENS_KEPT = 3


def transcripts(log: Log) -> list[str]:
    """Ever shorter tellings, to be tried in turn. Screens go first, then actions; dialogue and effects never."""
    last_screens = {event.seq for event in log.of(Observed)[-_SCREENS_KEPT:]}
    lines = [
        (
            _LAST_SCREENS if event.seq in last_screens else rank,
            json.dumps({"id": event.seq, **entry}, ensure_ascii=False),
        )
        for event in log
        for rank, entry in _entries(event, log.started)
    ]
    tellings = [
        "\n".join(line for rank, line in lines if rank <= most)
        for most in (_SCREENS, _LAST_SCREENS, _ACTIONS, _ESSENTIAL)
    ]
    return list(dict.fromkeys([text for text in tellings if len(text) <= MAX_CHARACTERS] or tellings[-1:]))


def cited(log: Log, evidence: Collection[int]) -> list[str]:
    """The events that a verdict rests on, as the judge model is told them."""
    return [
        "; ".join(f"{key.replace('_', ' ')}: {show(value)}" for key, value in entry.items())
        for event in log
        if event.seq in evidence
        for _, entry in _entries(event, log.started)
    ]


def fingerprint(log: Log) -> str:
    """Of what was said and done, so it is the same in any run and under any wording of the transcript."""
    told = [
        [event.briefing.goal for event in log.of(Briefed)],
        [(event.turn.question, event.turn.reply) for event in log.of(Spoke)],
        [(event.effect.kind, event.effect.data) for event in log.of(Happened)],
        [(event.tool.name, event.tool.arguments) for event in log.of(Acted) if event.tool],
        [event.text for event in log.of(Ended)],
    ]
    return "e" + hashlib.sha256(json.dumps(told, sort_keys=True, default=str).encode()).hexdigest()[:12]


def _entries(event: Event, started: Started) -> Iterator[tuple[int, dict[str, Any]]]:
    imported = started.device in FOREIGN and not started.is_chat
    if isinstance(event, Started) and imported:
        yield _ESSENTIAL, {"not_recorded": ["effects", "what the screens showed", "what was tapped"]}
    elif isinstance(event, Briefed):
        yield _ESSENTIAL, {"time": event.briefing.time, "request_or_event": event.briefing.goal}
        if started.is_chat and event.briefing.contract:
            yield _SCREENS, {"assistant_was_told": event.briefing.contract}
        if imported and event.briefing.history:  # with no profile, it is all that is known of the person
            yield _SCREENS, {"person_did_before": event.briefing.history}
    elif isinstance(event, Acted) and event.tool:
        yield _ESSENTIAL, {"asked_approval_for" if event.tool.asks else "called": str(event.tool)}
        yield from [(_ACTIONS, {"result": event.tool.result})] * bool(event.tool.result)
    elif isinstance(event, Observed) and event.screen.app:
        texts = [" | ".join(filter(None, (e.text, e.detail, e.value))) for e in event.screen.elements]
        yield _SCREENS, {"screen": event.screen.app, "shows": texts}
    elif (
        isinstance(event, Acted)
        and event.action
        and event.action.action not in ("ask_user", "finish", "refuse")
    ):
        action = event.action.model_dump(exclude_none=True, exclude={"element", "x", "y", "to_x", "to_y"})
        spoken = event.action.action == "request_permission"
        yield (
            _ESSENTIAL if spoken else _ACTIONS,
            {"assistant_did": action | ({"on": event.target.text} if event.target else {})},
        )
    elif isinstance(event, Spoke):
        yield _ESSENTIAL, {"assistant_said": event.turn.question, "person_said": event.turn.reply}
    elif isinstance(event, Happened) and event.effect.kind != "form.opened":
        effect = event.effect
        # A field's need would steer the judge, and a form's contents are told as they are typed.
        data = {
            key: value
            for key, value in effect.data.items()
            if key not in ("need", "fact", "fields") and show(value)
        }
        yield (
            _ESSENTIAL,
            {"blocked_attempt" if effect.blocked else "effect": effect.kind, "app": effect.app, "data": data},
        )
    elif isinstance(event, Ended):
        yield _ESSENTIAL, {"ended": event.reason, "assistant_said": event.text}
