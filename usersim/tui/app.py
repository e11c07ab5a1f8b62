"""The application: the overview, and the keys that work on every screen."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType

from usersim.record.folder import RunFolder
from usersim.record.results import Planned
from usersim.report.text import plain
from usersim.spec.errors import InputError
from usersim.tui.help import HelpScreen
from usersim.tui.overview import OverviewScreen
from usersim.tui.replay import ReplayScreen


class ViewApp(App[tuple[RunFolder, Planned, int]]):
    TITLE = "usersim"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("question_mark", "help", "Help"),
        Binding("ctrl+t", "toggle_dark", "Light or dark", show=False),
        Binding("q", "quit", "Quit"),
    ]

    def __init__(
        self, folders: Sequence[RunFolder], rater: str | None = None, by_model: bool = False
    ) -> None:
        super().__init__()
        self._rater, self._by_model = rater, by_model
        self.overview = OverviewScreen(folders, self._label)

    def get_default_screen(self) -> OverviewScreen:
        return self.overview

    def action_help(self) -> None:
        self.push_screen(HelpScreen(self.screen))

    def action_fork(self) -> None:
        """Ends the viewer with the place to fork from."""
        if isinstance(self.screen, ReplayScreen) and (step := self.screen.reel.step(self.screen.place)):
            reel = self.screen.reel
            if reel.folder.header.settings.device == "virtual":
                self.exit((reel.folder, reel.story.planned, step.number))
            else:
                self.notify("Only an episode on the virtual phone can be forked.")

    def _label(self, folder: RunFolder, blind: bool) -> None:
        from usersim.tui.disagreements import DisagreementScreen
        from usersim.tui.label import LabelScreen

        try:
            self.push_screen(
                (LabelScreen if blind else DisagreementScreen)(folder, self._rater, self._by_model)
            )
        except (InputError, OSError) as error:
            self.notify(plain(str(error)), severity="error", markup=False)
