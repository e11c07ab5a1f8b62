"""Takes a native task's `start` steps, before the agent arrives."""

from collections.abc import Callable, Sequence

from usersim.protocols import ActionResult
from usersim.spec.actions import Action
from usersim.spec.errors import Fault
from usersim.spec.screen import Element, Screen
from usersim.spec.setup import Step
from usersim.spec.values import same, show

_SCROLLS = 12


def start(
    steps: Sequence[Step],
    screen: Callable[[], Screen],
    perform: Callable[[Action], ActionResult],
    fault: Callable[[str], Fault],
) -> None:
    """A step that goes astray is a fault, so that no agent is scored from the wrong place."""

    def do(**fields: object) -> None:
        if notice := perform(Action.model_validate(fields)).notice:
            raise fault(f"phone.start: {notice}")

    def find(target: str) -> Element:
        for _ in range(_SCROLLS):
            if found := next((each for each in screen().elements if target in (each.id, each.text)), None):
                return found
            if not screen().more_below:
                break
            perform(Action(action="scroll", direction="down"))
        raise fault(f"phone.start: {target!r} is not on the screen of {screen().app}")

    for step in steps:
        if step.open:
            do(action="open_app", app=step.open)
        elif step.tap:
            do(action="tap", element=find(step.tap).index)
        elif step.press:
            do(action=step.press)
        for target, value in (step.fill or {}).items():
            element = find(target)
            if element.role == "field":
                do(action="type", element=element.index, text=show(value))
            elif bool(element.checked) != same(value, True):
                do(action="tap", element=element.index)
