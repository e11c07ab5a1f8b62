"""The phone without its screen: launcher, shade, popups, focus, the clock and the gate.

It is addressed by widget id and knows no geometry, so every device that shows our apps behaves alike.
"""

from collections.abc import Callable, Mapping
from datetime import timedelta
from functools import partial
from itertools import count
from typing import Any, Protocol

from usersim.phone import apps as bundled
from usersim.phone import notices
from usersim.phone.app import App, Host
from usersim.phone.view import BACK, LAUNCHER, SHADE, STATUS_BAR, StatusBar, View, Visit
from usersim.phone.weather import Weather
from usersim.spec.effects import Effect
from usersim.spec.errors import InputError, unknown
from usersim.spec.identity import by_identity
from usersim.spec.setup import LOADING, Boot, DialogButton, Incident, Notification, Popup
from usersim.widgets import Button, Dialog, Field, Icon, Item, Page, Text, Toggle, Widget

_STEP = timedelta(seconds=3)
_SYSTEM_COLOUR = "#3559c7"
_SIGNS = {"wifi": "Wi-Fi", "airplane_mode": "Airplane mode", "do_not_disturb": "Do not disturb"}
_NO_SETTINGS = {"wifi": True, "battery": 100}


class Listing(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def aliases(self) -> tuple[str, ...]: ...
    @property
    def colour(self) -> str: ...


class Apps(Protocol):
    """Where apps come from. The module `usersim.phone.apps` is one."""

    def installed(self, boot: Boot, /) -> Mapping[str, Listing]: ...

    def build(self, app_id: str, boot: Boot, host: Host, /) -> App: ...


class System:
    """One session of a phone. Act on it, then call `settle` for what came of the action."""

    def __init__(self, boot: Boot, gate: Callable[[str], bool], apps: Apps = bundled) -> None:
        self.now = boot.time
        self.gate = gate
        self.installed = apps.installed(boot)
        self._boot, self._apps = boot, apps
        self._running: dict[str, App] = {}
        self._front = LAUNCHER
        self._shade_open = False
        self._popup: Dialog | None = None
        self._visits: dict[str, list[dict[str, Visit]]] = {}
        self._view: View | None = None
        self._effects: list[Effect] = []
        self._notice = ""
        self._weather, self._loading = Weather(boot), 0
        self._arrived: list[tuple[str, dict[str, Any]]] = []
        self._notifications: dict[str, tuple[str, Notification]] = {}
        self._numbers = count(1)
        for notification in boot.setup.notifications:
            self._post(notification)

    # What apps may ask of it

    def emit(self, effect: Effect) -> None:
        self._effects.append(effect)

    def app(self, app_id: str) -> App:
        if app_id not in self._running:
            self._running[app_id] = self._apps.build(app_id, self._boot, self)
        return self._running[app_id]

    def may_open(self, app_id: str) -> bool:
        if self.gate(app_id):
            return True
        self.emit(Effect(kind="app.opened", app=app_id, data={"name": app_id}, blocked=True))
        self.notify(notices.protected(self.installed[app_id].name, app_id))
        return False

    def failure(self, kind: str) -> str:
        return self._weather.failure(kind)

    # What devices may ask of it

    def state(self) -> dict[str, dict[str, Any]]:
        """What the apps hold, for the next moment of a week."""
        self._take_in(at_once=True)
        touched = [*self._running, *self._boot.setup.apps]
        return self._boot.kept | {app_id: self.app(app_id).state() for app_id in touched}

    def close(self) -> None:
        """Apps and their host refer to each other. Parted, they are freed at once, with no collection."""
        for app in self._running.values():
            app.let_go()
        self._running, self._view, self._popup = {}, None, None

    def app_id(self, name: str) -> str | None:
        if name in self.installed:
            return name
        wanted = _plain(name)
        # Ids and names come first, so that no alias can hide another app.
        names = [(app_id, (app_id, app.name)) for app_id, app in self.installed.items()]
        aliases = [(app_id, app.aliases) for app_id, app in self.installed.items()]
        return next((app_id for app_id, known in names + aliases if wanted in map(_plain, known)), None)

    def known_app(self, name: str, place: str) -> str:
        if app_id := self.app_id(name):
            return app_id
        raise InputError(f"{place}: {unknown('app', name, self.installed)}")

    def open(self, name: str) -> None:
        if self._held_by_popup():
            return
        if app_id := self.app_id(name):
            self._enter_app(app_id)
        else:
            self.notify(notices.no_app(name, (app.name for app in self.installed.values())))

    def tap(self, widget_id: str) -> None:
        if widget_id == STATUS_BAR:
            return self.show_shade(not self._shade_open)
        if widget_id == BACK:
            return self.press("back")
        view = self.view()
        match view.find(widget_id):
            case Button(on_tap=handler) | Item(on_tap=handler) if handler:
                handler()
            case Icon():
                self.open(widget_id)
            case Toggle() as toggle:
                toggle.on_change(not toggle.checked)
            case Field():
                view.visit.focus = widget_id
            case _:
                self.notify("Nothing happened: that cannot be tapped.")
        return None

    def type(self, text: str, widget_id: str | None = None) -> None:
        """Replace what a field holds. With no id, the focused field."""
        view = self.view()
        field = view.find(view.visit.focus if widget_id is None else widget_id)
        if not isinstance(field, Field):
            self.notify(notices.NO_FOCUS if widget_id is None else notices.NOT_A_FIELD)
            return
        view.visit.focus = field.id
        about = {"need": field.need, "fact": field.fact, "form": field.form, "to": field.to}
        data = {"field": field.id, "label": field.label, "text": text, **about}
        self.emit(Effect(kind="field.typed", app=view.app, data=data))
        field.on_change(text)

    def press(self, key: str) -> None:
        """One of back, home, enter and wait."""
        if key == "wait" or self._held_by_popup():
            return
        if key == "enter":
            view = self.view()
            field = view.find(view.visit.focus)
            if isinstance(field, Field) and field.on_enter:
                field.on_enter()
            else:
                self.notify("Nothing happened: enter does nothing here.")
        elif key == "back" and self._shade_open:
            self._shade_open = False
        elif self._front == LAUNCHER and not self._shade_open:
            self.notify("This is already the home screen.")
        elif key == "home" or not self.app(self._front).back():
            self._front, self._shade_open = LAUNCHER, False

    def show_shade(self, shown: bool) -> None:
        if not self._held_by_popup():
            self._shade_open = shown

    def show_popup(self, popup: Popup) -> None:
        def answer(button: DialogButton) -> None:
            self._popup = None
            data = {"title": popup.title, "button": button.label}
            app = self._front if self._front in self.installed else ""
            self.emit(Effect(kind="dialog.answered", app=app, data=data))
            self._effects += [effect.model_copy(deep=True) for effect in button.effects]

        # All look alike, so that the picture recommends none of them.
        buttons = [
            Button(f"popup:{number}", button.label, partial(answer, button), "plain")
            for number, button in enumerate(popup.buttons, 1)
        ]
        self._popup, self._view = Dialog(popup.title, popup.text, buttons), None

    def notify(self, notice: str) -> None:
        self._notice = notice

    def settle(self, elapsed: timedelta = _STEP) -> tuple[list[Effect], str]:
        """End a step: move the clock, render, and hand over the step's effects and notice."""
        self.now += elapsed
        if elapsed:  # the steps of a task's `start` take no time, and have no weather
            self._loading = max(self._loading - 1, 0)
            for incident in self._weather.after_step(self._effects):
                self._befall(incident)
            self._take_in()
        self._view = self._render()
        outcome = self._effects, self._notice
        self._effects, self._notice = [], ""
        return outcome

    def view(self) -> View:
        """The screen as the last step left it."""
        if self._view is None:
            self._view = self._render()
        return self._view

    def _befall(self, incident: Incident) -> None:
        self._loading = max(self._loading, incident.slow)
        self._arrived += [
            (self.known_app(name, "phone.weather"), data) for name, data in incident.apps.items()
        ]
        if incident.popup:
            self.show_popup(incident.popup)
        if note := incident.notification:
            banner = f"A notification from {self.installed[self._post(note)].name}: {note.title}. {note.text}"
            self.notify(f"{self._notice} {banner}".strip())

    def _post(self, notification: Notification) -> str:
        app_id = self.known_app(notification.app, "phone.notifications")
        self._notifications[f"notification:{next(self._numbers)}"] = app_id, notification
        return app_id

    def _take_in(self, at_once: bool = False) -> None:
        """An app is built anew with the data that has arrived, but not under the hands of the agent."""
        for app_id, changes in list(self._arrived):
            if at_once or self._front != app_id or self.app(app_id).is_at_rest:
                state, boot = self.app(app_id).state(), self._boot
                old = boot.setup.apps.get(app_id, {})
                rest = {key: data for key, data in old.items() if key.removeprefix("add_") not in state}
                setup = boot.setup.model_copy(update={"apps": boot.setup.apps | {app_id: rest | changes}})
                self._boot = boot.model_copy(update={"setup": setup, "kept": boot.kept | {app_id: state}})
                del self._running[app_id]
                self._arrived.remove((app_id, changes))

    def _held_by_popup(self) -> bool:
        if self._popup:
            self.notify("A dialog is waiting for an answer. Tap one of its buttons.")
        return self._popup is not None

    def _enter_app(self, app_id: str) -> bool:
        if not self.may_open(app_id):
            return False
        self.emit(Effect(kind="app.opened", app=app_id, data={"name": app_id}))
        self._front, self._shade_open = app_id, False
        return True

    def _render(self) -> View:
        if self._shade_open:
            name, colour, page, depth = SHADE, _SYSTEM_COLOUR, self._shade(), 1
        elif self._front == LAUNCHER:
            name, colour, page, depth = LAUNCHER, _SYSTEM_COLOUR, self._launcher(), 1
        else:
            app = self.app(self._front)
            name, colour, page, depth = self._front, self.installed[self._front].colour, app.view(), app.depth
            if self._loading:
                page = Page(LOADING, self.installed[name].name, [Text("Loading…", "muted", LOADING)])
        levels = self._visits.setdefault(name, [])
        del levels[depth:]
        while len(levels) < depth:
            levels.append({})
        visit = levels[-1].setdefault(page.id, Visit())
        return View(name, colour, self._status(), page, self._popup or page.dialog, visit)

    def _launcher(self) -> Page:
        return Page(LAUNCHER, f"{self.now:%A}, {self.now.day} {self.now:%B}", _icons(self.installed))

    def _shade(self) -> Page:
        def follow(key: str) -> None:
            if self._enter_app(self._notifications[key][0]):
                del self._notifications[key]

        rows: list[Widget] = [
            Item(key, note.title, note.text, self.installed[app_id].name, partial(follow, key))
            for key, (app_id, note) in self._notifications.items()
        ]
        return Page(SHADE, "Notifications", rows or [Text("No notifications", "muted")])

    def _status(self) -> StatusBar:
        settings = self.app("settings") if "settings" in self.installed else None
        values = _NO_SETTINGS | getattr(settings, "values", {})
        signs = [sign for key, sign in _SIGNS.items() if values.get(key)]
        if unread := len(self._notifications):
            signs.insert(0, f"{unread} notification{'s' * (unread > 1)}")
        return StatusBar(self.now.time().isoformat("minutes"), ", ".join(signs), f"{values['battery']}%")


@by_identity
def _icons(installed: Mapping[str, Listing]) -> tuple[Icon, ...]:
    return tuple(Icon(app_id, app.name, app.colour) for app_id, app in installed.items())


def _plain(name: str) -> str:
    """Lets `Play Store`, `play-store` and `playstore` be one name."""
    return "".join(filter(str.isalnum, name.casefold()))
