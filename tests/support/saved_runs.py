"""Run folders with chosen verdicts, written by the real writer."""

from pydantic import TypeAdapter

from usersim.record.folder import Header, RunFolder, RunSettings
from usersim.record.results import RESULT, Planned, Verdict
from usersim.record.writer import writing

_PLANNED = {"agent": "mine", "task": "lunch", "profile": "mara", "family": "general"}


def episode(scores=None, *, tags=(), **fields):
    """Takes the fields of `Planned` and `Result`. With scores it is scored, and sure to count toward them."""
    scores = scores or {}
    status = "fault" if "fault" in fields else "scored" if scores else "pending"
    verdicts = [Verdict(metric=name, value=value, why="", tags=tags) for name, value in scores.items()]
    sure = [name for name, value in scores.items() if value is not None]
    return {**_PLANNED, "metrics": sure, "status": status, "verdicts": verdicts, **fields}


def saved_run(path, episodes, *, builtin=(), warnings=(), **settings):
    episodes = [{"id": f"e{number}", **fields} for number, fields in enumerate(episodes)]
    agents = tuple(dict.fromkeys(fields["agent"] for fields in episodes))
    header = Header(
        created="2031-03-12",
        settings=RunSettings(agents=agents, **settings),
        builtin=builtin,
        warnings=warnings,
    )
    with writing(
        path, header, [TypeAdapter(Planned).validate_python(fields) for fields in episodes]
    ) as writer:
        for fields in episodes:
            if fields["status"] != "pending":
                writer.add(RESULT.validate_python(fields))
    return RunFolder(path)
