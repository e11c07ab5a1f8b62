"""The calibration file: how one panel of judges did against people, for correcting other runs."""

import hashlib
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic import Field, NonNegativeInt, ValidationError

from usersim.calibration.criteria import findings
from usersim.record.events import Record
from usersim.record.folder import RunSettings
from usersim.record.results import Planned, Result
from usersim.spec.errors import InputError
from usersim.spec.files import read_text

_CALIBRATION_FORMAT = 1
_MAX_BYTES = 10_000_000


class PanelVersion(Record):
    """Everything about the judges that moves their errors."""

    model: str | None
    params: dict[str, Any]
    versions: dict[str, str]
    """Of each judge, and under `prompts` the digest of the prompts."""
    protocol: str
    rubrics: dict[str, str]
    """A digest of each criterion's text."""
    own: dict[str, str] = Field(default_factory=dict)
    """By criterion, which of the user's own judges decides it."""

    @classmethod
    def of(
        cls, settings: RunSettings, episodes: Iterable[tuple[Planned, Result]], own: dict[str, str]
    ) -> "PanelVersion":
        texts = {}
        for planned, result in episodes:
            for name, finding in findings([result]).items():
                # A task's own rubric is worded anew for each twin and persona.
                bound = name.startswith(f"{planned.task}#")
                texts[" ".join(filter(None, [name, planned.twin, planned.profile])) if bound else name] = (
                    finding.text
                )
        return cls(
            model=settings.judge,
            params=settings.judge_params,
            versions=settings.judges,
            protocol=settings.judged_under or settings.protocol,
            rubrics={name: hashlib.sha256(text.encode()).hexdigest()[:16] for name, text in texts.items()},
            own=own,
        )

    def changes(self, now: "PanelVersion") -> list[str]:
        """Why errors measured on this panel say nothing of that one."""
        if self.model != now.model:
            return [f"the judge model was {self.model or 'none'}, and is {now.model or 'none'}"]
        changed = ["the judge's parameters"] * (self.params != now.params)
        changed += ["the protocol"] * (self.protocol != now.protocol)
        changed += [
            "the judge's prompts" if name == "rubric" else f"the {name} judge"
            for name, version in self.versions.items()
            if now.versions.get(name, version) != version
        ]
        changed += [
            f"the judge of {name}" for name, judge in self.own.items() if now.own.get(name, judge) != judge
        ]
        reworded = [name for name, text in self.rubrics.items() if now.rubrics.get(name, text) != text]
        changed += [f"the rubric ({name})" for name in reworded[:1]]
        return [f"{what} changed" for what in changed]


class Counts(Record):
    """The judge's verdicts against people's, on random labels."""

    true_pass: NonNegativeInt
    false_fail: NonNegativeInt
    false_pass: NonNegativeInt
    true_fail: NonNegativeInt
    design_effect: float = Field(default=1.0, gt=0, allow_inf_nan=False)


class Fitted(Record):
    errors: Counts
    """Cross-validated, where there is a threshold."""
    threshold: float | None = Field(default=None, ge=0, le=1)
    rule_weight: float | None = Field(default=None, ge=0, le=1)


class Calibration(Record):
    format: int = _CALIBRATION_FORMAT
    panel: PanelVersion
    criteria: dict[str, Fitted]

    def save(self, path: str | os.PathLike[str]) -> None:
        Path(path).write_text(self.model_dump_json(indent=2) + "\n", encoding="utf-8")


class _Versioned(Record):
    format: int


def read_calibration(path: str | os.PathLike[str]) -> Calibration:
    data = read_text(Path(path), _MAX_BYTES)
    try:
        if (written := _Versioned.model_validate_json(data).format) > _CALIBRATION_FORMAT:
            raise InputError(f"{path}: format {written} was written by a newer usersim")
        return Calibration.model_validate_json(data)
    except ValidationError as error:
        first = error.errors()[0]
        cause = " ".join([".".join(map(str, first["loc"])), first["msg"]]).strip()
        raise InputError(f"{path}: not a file that `usersim calibrate --save` wrote: {cause}") from None
