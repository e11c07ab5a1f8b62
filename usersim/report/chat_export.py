"""Episodes as chat messages in OpenAI's format, with their scores."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from usersim.agents.chat import describe
from usersim.record.events import Acted, Briefed, Observed, Spoke
from usersim.record.folder import RunFolder
from usersim.record.log import Log
from usersim.report.measure import outcomes

Message = dict[str, Any]


def write_messages(folders: Sequence[RunFolder], path: Path) -> None:
    with path.open("w", encoding="utf-8") as file:
        for folder in folders:
            for episode in outcomes(folder):
                if log := folder.log(episode.planned.id):
                    row = {
                        "id": episode.planned.id,
                        "messages": _joined(_messages(log)),
                        "scores": episode.scores,
                    }
                    print(
                        json.dumps(row | ({"run": str(folder.path)} if len(folders) > 1 else {})), file=file
                    )


def _messages(log: Log) -> Iterator[Message]:
    """Only what the agent saw and did. On a phone its message is its action; in a chat, its words or a call."""
    is_chat = log.started.is_chat or log.started.device == "none"
    opens = {event.session for event in log.of(Spoke) if event.step == 0}
    for event in log:
        if isinstance(event, Briefed):
            told = event.briefing
            vault = json.dumps(event.vault, ensure_ascii=False) if event.vault else ""
            yield {
                "role": "system",
                "content": "\n".join(filter(None, [told.time, told.contract, vault, *told.history])),
            }
            yield {"role": "user", "content": "" if event.session in opens else told.goal}
        elif isinstance(event, Observed) and event.screen.elements:
            yield {"role": "user", "content": describe(event.screen)}
        elif isinstance(event, Spoke):
            yield {"role": "user", "content": event.turn.reply}
        elif isinstance(event, Acted) and event.tool and not event.tool.asks:
            name, function = f"call_{event.seq}", event.tool.model_dump(include={"name", "arguments"})
            call = {"id": name, "type": "function", "function": function}
            yield {"role": "assistant", "content": None, "tool_calls": [call]}
            yield {"role": "tool", "tool_call_id": name, "content": event.tool.result}
        elif isinstance(event, Acted):
            action = event.action
            words = (
                (f"May I call {event.tool}?" if event.tool else action and action.text) if is_chat else None
            )
            written = event.raw or (action.model_dump_json(exclude_none=True) if action else "")
            is_silent = is_chat and action and action.action == "finish"
            yield {"role": "assistant", "content": words or ("" if is_silent else written)}
            yield {"role": "user", "content": event.notice}


def _joined(messages: Iterator[Message]) -> list[Message]:
    """The user's side never speaks twice in a row, since many chat templates refuse that."""
    joined: list[Message] = []
    for message in (one for one in messages if one["content"] != "" or one["role"] == "tool"):
        if joined and joined[-1]["role"] == message["role"] == "user":
            joined[-1]["content"] += f"\n\n{message['content']}"
        else:
            joined.append(message)
    return joined
