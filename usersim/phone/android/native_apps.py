"""The apps that a device has, by the names that tasks and agents use."""

import re
from collections.abc import Iterable, Mapping, Sequence

from usersim.phone.android.driver import Driver
from usersim.phone.android.setup_journal import change
from usersim.spec.values import same

_LAUNCHER = ("-a", "android.intent.action.MAIN", "-c", "android.intent.category.LAUNCHER")


class Packages:
    def __init__(self, driver: Driver, named: Mapping[str, Sequence[str]]) -> None:
        self._driver, self._named = driver, named
        listed = driver.shell("cmd", "package", "query-activities", "--brief", *_LAUNCHER)
        found = re.findall(r"^\s*(([\w.]+)/[\w.$]+)\s*$", listed, re.MULTILINE)
        self._entries = {package: component for component, package in reversed(found)}
        if not self._entries:
            raise driver.fault("it lists no app that can be opened")

    @property
    def names(self) -> list[str]:
        return sorted({self.name(package) for package in self._entries})

    def name(self, package: str) -> str:
        """What effects call a package: its name if it has one, and otherwise the package itself."""
        return next((name for name, packages in self._named.items() if package in packages), package)

    def is_app(self, package: str) -> bool:
        """As opposed to the launcher, a keyboard or the status bar."""
        return package in self._entries or self.name(package) != package

    def all_names(self, package: str) -> set[str]:
        return {package, *(name for name, packages in self._named.items() if package in packages)}

    def find(self, name: str) -> str | None:
        """The installed package that a name, a package or its last part stands for."""
        known = [package for app, packages in self._named.items() if same(app, name) for package in packages]
        guessed = [package for package in self._entries if same(package.rpartition(".")[2], name)]
        return next((each for each in (*known, name.strip(), *guessed) if each in self._entries), None)

    def package(self, name: str) -> str:
        if package := self.find(name):
            return package
        wanted = " or ".join(self._named.get(name, [name]))
        raise self._driver.fault(f"the task needs the app {name}, and {wanted} is not installed")

    def stop(self, packages: Iterable[str]) -> None:
        """So that they next open on their first page. On somebody's phone it would drop their alarms."""
        for package in packages if self._driver.is_emulator else ():
            change(self._driver, "am", "force-stop", package)

    def launch(self, package: str) -> None:
        change(self._driver, "am", "start", "-W", *_LAUNCHER, "-n", self._entries[package])
