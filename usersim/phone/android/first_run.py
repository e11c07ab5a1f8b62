"""Gets Android's own apps past the screens that they show when first opened."""

from collections.abc import Iterable

from usersim.phone.android.driver import Driver
from usersim.phone.android.native_apps import Packages
from usersim.phone.android.tree import Node
from usersim.phone.geometry import area, middle
from usersim.spec.native import stock
from usersim.spec.values import same

_MOST_SCREENS = 8


def get_past(driver: Driver, apps: Packages, names: Iterable[str]) -> None:
    """Only on an emulator, since nothing is answered for the owner of a real phone."""
    for name in names if driver.is_emulator else ():
        package = apps.find(name)
        if name not in stock().first_run.apps or not package or package in driver.past_first_run:
            continue
        apps.launch(package)
        for _ in range(_MOST_SCREENS):
            if not (button := _way_past(driver.look()[1] or ())):
                break
            driver.tap(*middle(button.bounds))
        else:
            raise driver.fault(f"{name} does not get past its first-run screens; open it once by hand")
        driver.key("home")
        apps.stop([package])
        driver.past_first_run.add(package)


def _way_past(nodes: Iterable[Node]) -> Node | None:
    shown = [node for node in nodes if area(node.bounds) and not node.editable]
    labels = stock().first_run.buttons
    return next((node for label in labels for node in shown if same(node.text, label)), None)
