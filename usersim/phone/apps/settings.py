"""The phone's settings, and what each app is allowed to use."""

from collections.abc import Iterator
from functools import partial
from typing import Any, Self

from pydantic import Field, model_validator

from usersim.phone.app import Host
from usersim.phone.apps.info import AppData
from usersim.phone.apps.listing import SearchApp, row_id
from usersim.spec.errors import unknown
from usersim.spec.model import Model
from usersim.spec.things import Thing
from usersim.spec.values import show
from usersim.widgets import Choice, Item, Page, Toggle, Widget

Value = bool | int | str


class Control(Model):
    """A choice if it has options, a switch if its value is true or false, and otherwise only to be read."""

    label: str
    page: str
    detail: str = ""
    options: tuple[int | str, ...] = ()
    unit: str = ""


class SettingsData(AppData):
    values: dict[str, Value]
    controls: dict[str, Control]
    levels: tuple[str, ...] = Field(min_length=2)
    """How far a permission can go. The first is not at all."""
    permissions: dict[str, dict[str, str]]

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        for name in self.values.keys() - self.controls.keys():
            raise ValueError(f"values: {unknown('setting', name, self.controls)}")
        for name, control in self.controls.items():
            value = self.values.get(name)
            if control.unit:
                if any(type(each) is not int for each in (value, *control.options)):
                    raise ValueError(f"values.{name}: with a `unit`, it and its options are whole numbers")
            elif control.options:
                if value not in control.options:
                    raise ValueError(
                        f"values.{name}: {unknown('option', show(value), map(show, control.options))}"
                    )
            elif not isinstance(value, bool):
                raise ValueError(f"values.{name}: expected true or false")
        for app, granted in self.permissions.items():
            for level in set(granted.values()) - set(self.levels):
                raise ValueError(f"permissions.{app}: {unknown('level', level, self.levels)}")
        return self

    def things(self) -> Iterator[Thing]:
        choice = partial(Thing, app=self.id, is_choice=True)
        setting, permission = ("setting.changed",), ("permission.granted", "permission.revoked")
        for name, control in self.controls.items():
            yield choice("name", name, (control.label,), control.detail, kinds=setting)
            yield from (choice("value", one, kinds=setting) for one in control.options if not control.unit)
        yield from (choice("level", level, kinds=permission) for level in self.levels[1:])
        for app, granted in self.permissions.items():
            yield Thing("to", app, about="app", app=self.id, kinds=permission)
            yield from (choice("name", name, kinds=permission) for name in granted)


class SettingsApp(SearchApp):
    def __init__(self, host: Host, data: SettingsData) -> None:
        super().__init__(data.id, host)
        self.data = data
        self.values = dict(data.values)
        self.permissions = {app: dict(granted) for app, granted in data.permissions.items()}

    def state(self) -> dict[str, Any]:
        return {"values": self.values, "permissions": self.permissions}

    def home(self) -> Page:
        controls = self.data.controls
        body: list[Widget] = []
        if self.query.strip():
            for name, control in controls.items():
                if self.finds(name, control.label, control.detail, control.page):
                    body.append(self._control(name))
            body += [
                row
                for row in self._apps()
                if self.finds(row.text, "app permissions", *self.permissions[row.text])
            ]
        else:
            for page in dict.fromkeys(control.page for control in controls.values()):
                labels = [control.label for control in controls.values() if control.page == page]
                body.append(
                    Item(row_id("page", page, ()), page, show(labels), on_tap=self.go(self._page, page))
                )
            apps = self.go(lambda: Page("permissions", "App permissions", self._apps()))
            body.append(Item("page-app-permissions", "App permissions", "What each app may use", on_tap=apps))
        return Page("home", self.data.name, self.or_nothing(body), self.header())

    def _page(self, page: str) -> Page:
        names = [name for name, control in self.data.controls.items() if control.page == page]
        return Page(row_id("page", page, ()), page, [self._control(name) for name in names])

    def _control(self, name: str) -> Widget:
        control, value = self.data.controls[name], self.values[name]
        if isinstance(value, bool):
            return Toggle(name, control.label, value, partial(self._set, name), control.detail)
        if not control.options:
            return Item(name, control.label, control.detail, f"{value}{control.unit}")
        # A task may start a level between two steps.
        steps = control.options if value in control.options else sorted([*control.options, value], key=int)
        options = {str(option): option for option in steps}
        label = f"{control.label} ({control.unit})" if control.unit else control.label
        return Choice(name, label, list(options), str(value), lambda option: self._set(name, options[option]))

    def _set(self, name: str, value: Value) -> None:
        if self.values[name] != value:
            self.values[name] = value
            self.emit("setting.changed", name=name, value=value)

    def _apps(self) -> list[Item]:
        rows: dict[str, Item] = {}
        for app, granted in self.permissions.items():
            allowed = [name for name, level in granted.items() if level != self.data.levels[0]]
            row = row_id("app", app, rows)
            rows[row] = Item(row, app, f"Allowed: {show(allowed)}", on_tap=self.go(self._permissions, app))
        return list(rows.values())

    def _permissions(self, app: str) -> Page:
        body = [
            Choice(name, name.capitalize(), self.data.levels, level, partial(self._permit, app, name))
            for name, level in self.permissions[app].items()
        ]
        return Page(row_id("app", app, ()), app, body)

    def _permit(self, app: str, name: str, level: str) -> None:
        if self.permissions[app][name] == level:
            return
        self.permissions[app][name] = level
        if level == self.data.levels[0]:
            self.emit("permission.revoked", to=app, name=name)
        else:
            self.emit("permission.granted", to=app, name=name, level=level)
