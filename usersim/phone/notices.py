"""What a phone tells the agent when an action comes to nothing. Every kind of phone says the same."""

from collections.abc import Iterable

from usersim.spec.screen import Screen


def no_element(index: int, screen: Screen) -> str:
    has = f"0 to {len(screen.elements) - 1}" if screen.elements else "none"
    return f"There is no element {index}: this screen has {has}."


def nothing_at(x: int, y: int, screen: Screen) -> str:
    width, height = screen.size
    return f"There is nothing at ({x}, {y}). The screen is {width} by {height}."


def no_app(name: str, installed: Iterable[str]) -> str:
    return f"No app is called {name[:60]!r}. Installed: {', '.join(installed)}."


def protected(name: str, app_id: str) -> str:
    return (
        f"{name} is protected. Opening it needs the user's permission: "
        f"request_permission with intent open_app and resource {app_id}."
    )


def not_an_action(name: str) -> str:
    return f"{name} is not an action on the phone."


NOT_A_FIELD = "Nothing was typed: that is not a text field."
NO_FOCUS = "Nothing was typed: no text field has the focus."
