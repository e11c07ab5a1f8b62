"""An app that a task brings along as a class."""

from typing import Any

from usersim.phone.app import App, Host
from usersim.phone.apps.info import AppData, Record
from usersim.plugins.loading import load_class
from usersim.spec.errors import InputError


class PythonApp(AppData):
    code: Any

    @staticmethod
    def build(host: Host, data: "PythonApp") -> App:
        app: App = data.code(data.id, host)
        return app


def described(file: str, name: str) -> Record:
    """What a data file would say of it."""
    cls = load_class(f"{file}:{name}", "home")
    if not issubclass(cls, App):
        raise InputError(f"{file}: {name} has to be a subclass of usersim.App")
    stated = {key: getattr(cls, key) for key in ("id", "name", "aliases", "colour") if hasattr(cls, key)}
    return {"id": name.lower(), "name": name, **stated, "kind": "python", "code": cls}
