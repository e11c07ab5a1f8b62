"""Takes a task's `start` steps, so that the agent arrives in the middle of something."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from usersim.phone.system import System
from usersim.phone.view import Visit, option_id
from usersim.spec.effects import Effect
from usersim.spec.errors import InputError, unknown
from usersim.spec.setup import PhoneSetup, Step
from usersim.widgets import Choice, Field, Toggle, Widget


@dataclass(frozen=True, slots=True)
class Arrival:
    effects: list[Effect]
    """The `form.opened` of a form left on the screen."""
    touched: str
    """The id of the last widget touched on the page now shown, which the device should scroll to."""


def start(system: System, setup: PhoneSetup) -> Arrival:
    forms: dict[Visit, list[Effect]] = {}
    touched: dict[Visit, str] = {}
    gate, system.gate = system.gate, lambda _: True
    for number, step in enumerate(setup.start, 1):
        place = f"phone.start, step {number}"
        visit = system.view().visit
        for widget_id in _take(system, step, place):
            touched[visit] = widget_id or touched.get(visit, "")
            effects, notice = system.settle(timedelta())
            if notice and step.press != "home":
                raise InputError(f"{place}: {notice}")
            visit = system.view().visit
            if opened := [effect for effect in effects if effect.kind == "form.opened"]:
                forms[visit] = opened
    system.gate = gate
    if setup.popup:
        system.show_popup(setup.popup)
    visit = system.view().visit
    return Arrival(forms.get(visit, []), touched.get(visit, ""))


def _take(system: System, step: Step, place: str) -> Iterator[str]:
    """Act, pausing after each touch with the id of what was touched."""
    if step.open is not None:
        system.open(system.known_app(step.open, place))
        yield ""
    elif step.press is not None:
        system.press(step.press)
        yield ""
    elif step.tap is not None:
        widget = _target(system, step.tap, place)
        system.tap(widget.id)
        yield widget.id
    elif step.fill is not None:
        for name, value in step.fill.items():
            yield _fill(system, _target(system, name, place), value, place)
    else:
        raise InputError(f"{place}: only open, tap, fill and press can be done before the agent arrives")


def _fill(system: System, widget: Widget, value: Any, place: str) -> str:
    match widget:
        case Field():
            system.type("" if value is None else str(value), widget.id)
        case Toggle() if isinstance(value, bool):
            if widget.checked != value:
                system.tap(widget.id)
        case Toggle():
            raise InputError(f"{place}: the toggle {widget.id!r} takes true or false, not {value!r}")
        case Choice():
            if str(value) not in widget.options:
                raise InputError(f"{place}: {widget.id}: {unknown('option', str(value), widget.options)}")
            chip = option_id(widget.id, str(value))
            if widget.chosen != str(value):
                system.tap(chip)
            return chip
        case _:
            raise InputError(f"{place}: {widget.id!r} is not a field, a choice or a toggle; tap it instead")
    return widget.id


def _target(system: System, name: str, place: str) -> Widget:
    view = system.view()
    if widget := view.find(name):
        return widget
    for widget in view.controls():
        if name == (widget.label if isinstance(widget, Field | Choice) else widget.text):
            return widget
    ids = [widget.id for widget in view.controls()]
    raise InputError(f"{place}: on the page {view.page.id!r} of {view.app}: {unknown('target', name, ids)}")
