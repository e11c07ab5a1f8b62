"""A criterion in plain words, and the file that holds one that was improved from people's labels."""

from typing import Annotated, Literal

from pydantic import Field

from usersim.spec.model import Model

Ruling = Literal["met", "not met", "cannot tell"]
LONGEST = 4000
"""Of a criterion's text, in characters."""


class Example(Model):
    about: dict[str, str]
    reason: str
    verdict: Ruling


class Criterion(Model):
    text: str
    guidance: str = ""
    """What the model is told besides. A person who labels sees the text alone."""
    examples: tuple[Example, ...] = ()

    def __str__(self) -> str:
        return f"{self.text} {self.guidance}".strip()


class Improved(Criterion):
    format: Literal[1] = 1
    name: str
    text: Annotated[str, Field(min_length=1, max_length=LONGEST)]
    learnt_from: tuple[str, ...] = ()
    """Fingerprints of episodes. Their labels would flatter the judge, so they never test it."""
