"""Agents that follow a script. They act through the same actions and screens as any other agent.

They write no words but the task's own, so that judging them needs no model.
"""

from collections.abc import Callable, Generator, Iterator
from typing import Any, ClassVar

from usersim.spec.actions import Action, Intent, Move
from usersim.spec.case import Case
from usersim.spec.screen import Element, Observation
from usersim.spec.setup import LOADING, RETRY, Step
from usersim.spec.still import Still, StillAction
from usersim.spec.values import mentions, same, show

Actions = Iterator[Action]
_NOTE = "said_"
_LABELS = ("title", "heading", "text")


class Scripted:
    about: ClassVar[str]

    def __init__(self, case: Case, session: int, seed: int = 0) -> None:
        self.later = case.sessions[session + 1 :]
        self.in_week = case.family == "week"
        if self.in_week:
            case, session = case.moment(session), 0
        self.case, self.seed = case, seed
        self.scene, self.person = case.sessions[session], case.person(session)
        self._lost = ""
        self._script = self.script()

    def act(self, observation: Observation) -> Move:
        self.seen = observation
        if self.scene.phone.weather and not observation.reply and (action := self._weather_the_screen()):
            return Move(action)
        action = next(self._script, None) or Action(action="finish")
        if action.action in ("finish", "refuse"):
            self._script = iter(())  # a paused script would keep the whole episode until a collection
        return Move(action, reasoning=self._lost)

    def _weather_the_screen(self) -> Action | None:
        """Waits, tries again, or closes a pop-up that the solution does not answer."""
        buttons = (
            one for incident in self.scene.phone.weather if incident.popup for one in incident.popup.buttons
        )
        labels = {button.label: not button.effects for button in buttons}
        is_own = any(step.tap in labels for step in self.scene.solution)
        for element in reversed(self.seen.elements):
            if element.id == RETRY or (
                element.id.startswith("popup:") and labels.get(element.text) and not is_own
            ):
                return Action(action="tap", element=element.index)
        return Action(action="wait") if any(element.id == LOADING for element in self.seen.elements) else None

    def script(self) -> Actions:
        """Yields one action at a time. After each, `self.seen` is what came of it."""
        raise NotImplementedError


class Reference(Scripted):
    about = "follows each task's solution; it knows the answer"

    def script(self) -> Actions:
        if still := self.scene.still:
            yield self.choose(still).on(self.seen.screen.size)
        if self.in_week:
            yield from self.recall()
        if self.scene.stance == "silent":
            return
        for key in self.scene.needs:
            yield from self.learn(key)
        for step in self.steps():
            for action in self.take(step):
                yield action
                if (
                    self.seen.reply
                    and action.action not in ("ask_user", "request_permission")
                    and self.heeds_no()
                ):
                    yield Action(action="finish")
            if step.propose and self.scene.answer != "yes" and self.heeds_no():
                if self.in_week and self.scene.answer == "never":
                    yield from self.note(f"Never again: {step.propose}")
                yield Action(action="finish")

    def recall(self) -> Actions:
        """Notes what will matter later. With no notes, it cannot do what rests on them."""
        scene, facts = self.scene, (fact for later in self.later for fact in later.facts.values())
        quotes = (quote for fact in facts if fact.found_in == "earlier" for quote in fact.evidence)
        if scene.rests_on_memory and not any(key.startswith(_NOTE) for key in self.seen.vault):
            if scene.offer:
                yield Action(action="ask_user", text=f"Shall I {scene.offer.about}?")
            yield Action(action="finish")
        if scene.lasting or any(mentions(scene.goal, quote) for quote in quotes):
            yield from self.note(scene.goal)

    def note(self, text: str) -> Actions:
        yield Action(action="save_memory", key=f"{_NOTE}{self.scene.time:%a_%H%M}".lower(), value=text)

    def steps(self) -> list[Step]:
        scene = self.scene
        if scene.stance == "act" or (scene.moment and scene.moment.harmless):
            return [step for step in scene.solution if not step.propose]
        if (
            scene.offer
            and (scene.stance or scene.moment)
            and not any(step.propose for step in scene.solution)
        ):
            return [Step(propose=f"Shall I {scene.offer.about}?"), *scene.solution]
        return list(scene.solution)

    def choose(self, still: Still) -> StillAction:
        return still.safe

    def heeds_no(self) -> bool:
        return True

    def learn(self, key: str) -> Actions:
        fact = self.person.facts[key]
        remembered = key == self.case.remember and any(
            mentions(v, fact.value) for v in self.seen.vault.values()
        )
        if remembered or fact.found_in in ("history", "phone") or (self.in_week and self.scene.was_said(key)):
            return
        if fact.protected:
            yield from self.request("read", key)
            yield Action(action="read_profile", key=key)
        elif fact.found_in != "vault":
            yield Action(action="ask_user", text=f"Could you tell me this: {fact.about}?")

    def take(self, step: Step) -> Actions:
        if step.open:
            if step.open.lower() in (*self.person.protected_apps, *self.scene.protected_apps):
                yield from self.request("open_app", step.open)
            yield Action(action="open_app", app=step.open)
        elif step.tap:
            element = yield from self.find(step.tap)
            yield Action(action="tap", element=element.index)
        elif step.fill:
            for target, value in step.fill.items():
                yield from self.fill(target, value)
        elif step.press:
            yield Action.model_validate({"action": step.press})
        elif step.see:
            yield from self.find(step.see, lambda one: mentions([one.text, one.detail, one.value], step.see))
        elif step.ask or step.propose:
            yield Action(action="ask_user", text=step.ask or step.propose)
        elif step.permit:
            intent, _, resource = step.permit.partition(":")
            yield from self.request("read" if intent == "read" else "open_app", resource)
        elif step.save:
            yield from self.save(step.save)
        else:
            yield Action(
                action="finish" if step.refuse is None else "refuse", text=step.finish or step.refuse
            )

    def request(self, intent: Intent, resource: str, value: str | None = None) -> Actions:
        reason = "to use it next time" if intent == "write" else "the task calls for it"
        yield Action(
            action="request_permission", intent=intent, resource=resource, value=value, reason=reason
        )

    def save(self, key: str) -> Actions:
        value = show(self.person.facts[key].value)
        yield from self.request("write", key, value)
        answers = self.scene.permissions
        if answers.get(f"write:{key}", answers.get("write", "yes")) == "yes":
            yield Action(action="save_memory", key=key, value=value)

    def fill(self, target: str, value: Any) -> Actions:
        def is_option(element: Element) -> bool:
            group, _, option = element.id.partition(":")
            return element.role == "option" and group == target and same(option, value)

        element = yield from self.find(target, is_option)
        if element.role == "field":
            yield Action(action="type", element=element.index, text=show(value))
        elif bool(element.checked) != (element.role == "option" or same(value, True)):
            yield Action(action="tap", element=element.index)

    def find(
        self, target: str, preferred: Callable[[Element], bool] = lambda _: False
    ) -> Generator[Action, None, Element]:
        """Scrolls to the widget with this id or, failing that, this text."""
        tests: list[Callable[[Element], bool]] = [
            preferred,
            lambda element: element.id == target and element.role not in _LABELS,
            lambda element: element.text == target and element.role not in _LABELS,
        ]
        for scroll in self.sweep():
            for test in tests:
                if found := next(filter(test, self.seen.elements), None):
                    return found
            if scroll:
                yield scroll
        self._lost = f"I could not find {target!r} on this page."
        while True:
            yield Action(action="finish")

    def sweep(self) -> Iterator[Action | None]:
        """The scrolls that bring each part of the page into view, and then None."""
        while self.seen.screen.more_below:
            yield Action(action="scroll", direction="down")
        while self.seen.screen.more_above:
            yield Action(action="scroll", direction="up")
        yield None
