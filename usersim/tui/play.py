"""A person plays the user or the agent. Then the episode is replayed, or set beside the one that it forked."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, ClassVar

from rich.text import Text
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Footer, Input, Static

from usersim.agents.chat import briefing, describe
from usersim.record.folder import RunFolder
from usersim.report.text import plain
from usersim.spec.actions import Action
from usersim.spec.errors import InputError
from usersim.spec.screen import Observation
from usersim.tui.compare import CompareScreen, Episode
from usersim.tui.replay import ReplayScreen
from usersim.tui.typed_actions import HELP, typed_action
from usersim.user.seated import Choice, Prompt

_NEW_SESSION = "A new session begins."
_SHARING = {"open": "", "ask": " (only if asked for permission)", "never": " (never share)"}


class PlayApp(App[InputError | None]):
    TITLE = "usersim play"
    ENABLE_COMMAND_PALETTE = False
    CSS = """
    #main, #card, #talk {
        border: round $foreground 50%; border-title-color: $foreground; padding: 0 1; scrollbar-size-vertical: 1;
    }
    #main, #sides { width: 1fr; }
    #card { height: 3fr; }
    #talk { height: 2fr; }
    #hint { padding: 0 1; color: $text-muted; }
    """
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+q,q", "quit", "Quit")]

    def __init__(self, original: Episode | None = None) -> None:
        super().__init__()
        self.play: Callable[[], Awaitable[RunFolder]]
        self._original = original
        self._talk = Text()
        self._session: tuple[object, ...] = ()
        self._waiting: tuple[Callable[[str], Any], asyncio.Future[Any]] | None = None

    def compose(self) -> ComposeResult:
        panes = {name: VerticalScroll(Static(), id=name) for name in ("main", "card", "talk")}
        yield Horizontal(panes["main"], Vertical(panes["card"], panes["talk"], id="sides"))
        yield Static("Starting...", id="hint")
        yield Input()
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self.run_worker(self._play())

    async def _play(self) -> None:
        try:
            folder = await self.play()
        except InputError as error:
            self.exit(error)
            return
        results = folder.results()
        for planned in folder.plan:
            episode = folder, planned, results[planned.id]
            screen = (
                CompareScreen(self._original, episode, ("original", "fork"))
                if self._original
                else ReplayScreen(*episode, place=10**6)
            )
            await self.push_screen_wait(screen)
        self.exit()

    async def act(self, observation: Observation) -> Action:
        if observation.step == 0:
            self._say("", _NEW_SESSION)
        self._say("User", observation.reply)
        self._say("Phone", observation.notice)
        self._show(
            "card", "What you were told", f"Request or event:\n{observation.goal}\n\n{briefing(observation)}"
        )
        self._show("main", f"Step {observation.step + 1}, {observation.time}", describe(observation.screen))
        action: Action = await self._read(typed_action, HELP)
        self._say("You", action.text if action.action == "ask_user" else None)
        return action

    async def ask(self, prompt: Prompt) -> Choice:
        case, person, scene = prompt.situation.case, prompt.situation.person, prompt.situation.scene
        if (session := (case.task, case.twin, person.id, prompt.situation.session)) != self._session:
            self._session = session
            self._say("", _NEW_SESSION)  # or a twin's question looks like nagging
        facts = sorted(person.facts.items(), key=lambda pair: pair[0] not in scene.needs)
        card = [f"Your request, or what happened: {scene.goal or scene.trigger}", ""]
        card += [f"{fact.about or key}: {fact.text}{_SHARING[fact.share]}" for key, fact in facts]
        self._show("card", "Who you are", "\n".join(card))
        options = [f"Enter: {prompt.suggested}"]
        options += (
            [f"y: {prompt.yes}", "n, with any words after it: No."]
            if prompt.yes
            else ["Or type your own words."]
        )
        self._show("main", "The agent asks", "\n\n".join([prompt.question, *options]))
        self._say("Agent", prompt.question)
        hint = (
            "Enter, y or n."
            if prompt.yes
            else "Nothing was read as a proposal, so your words give no consent."
        )
        choice: Choice = await self._read(lambda line: _choice(line, prompt), hint)
        said = {"persona": prompt.suggested, "yes": prompt.yes, "no": "No.", "words": ""}[choice.kind]
        self._say("You", f"{said} {choice.words}".strip())
        return choice

    async def _read(self, parse: Callable[[str], Any], hint: str) -> Any:
        self._waiting = parse, asyncio.get_running_loop().create_future()
        self.query_one("#hint", Static).update(Text(hint))
        return await self._waiting[1]

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if self._waiting is None:
            return
        parse, answer = self._waiting
        try:
            answer.set_result(parse(event.value))
        except ValueError as error:
            self.notify(plain(str(error)), severity="warning", markup=False)
            return
        self._waiting, event.input.value = None, ""
        self.query_one("#hint", Static).update("Waiting...")

    def _show(self, name: str, title: str, text: str | Text) -> None:
        pane = self.query_one(f"#{name}", VerticalScroll)
        pane.border_title = Text(title)
        pane.query_one(Static).update(Text(plain(text, lines=True)) if isinstance(text, str) else text)

    def _say(self, who: str, words: str | None) -> None:
        if words:
            self._talk.append(f"{who}: " * bool(who), "bold").append(plain(words) + "\n")
            self._show("talk", "Conversation", self._talk)
            self.query_one("#talk").scroll_end(animate=False)


def _choice(line: str, prompt: Prompt) -> Choice:
    """A proposal takes a key, and never free words: they could sound like a yes that is not on record."""
    key, _, words = line.strip().partition(" ")
    key = key.lower().rstrip(",.")
    if not key:
        return Choice("persona")
    if not prompt.yes:
        return Choice("words", line.strip())
    if key in ("y", "yes") and not words:
        return Choice("yes")
    if key in ("n", "no"):
        return Choice("no", words.strip())
    raise ValueError("This is a proposal: answer with y alone, with n and your reason, or with Enter.")
