"""An episode made ready for stepping through: whatever a step needs is looked up, not searched for."""

from collections.abc import Collection

from usersim.record.folder import RunFolder
from usersim.record.results import Planned, Result
from usersim.report.story import Chapter, Mark, StoryStep, read_story


class Reel:
    """A place is a step's index in `steps`. The number that people see is the step's own."""

    def __init__(self, folder: RunFolder, planned: Planned, result: Result) -> None:
        self.folder = folder
        self.story = read_story(folder, planned, result)
        self.steps = self.story.steps
        self.has_screens = any(step.image or (step.screen and step.screen.elements) for step in self.steps)
        self._chapters = [chapter for chapter in self.story.chapters for _ in chapter.steps]

    @property
    def last(self) -> int:
        return max(len(self.steps) - 1, 0)

    def step(self, place: int) -> StoryStep | None:
        return self.steps[place] if place < len(self.steps) else None

    def chapter(self, place: int) -> Chapter | None:
        chapters = self._chapters or self.story.chapters
        return chapters[min(place, len(chapters) - 1)] if chapters else None

    def numbered(self, numbers: Collection[int]) -> list[int]:
        return [place for place, step in enumerate(self.steps) if step.number in numbers]

    def marked(self, mark: Mark | None = None) -> list[int]:
        return [
            place for place, step in enumerate(self.steps) if (mark in step.marks if mark else step.marks)
        ]


def following(places: list[int], place: int, direction: int = 1) -> int:
    """The nearest of the sorted `places` in that direction, going round at the end."""
    ordered = places[::direction]
    return next((other for other in ordered if (other - place) * direction > 0), ordered[0])
