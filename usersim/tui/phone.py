"""The phone's screen as text, drawn from its elements, with the action's target marked."""

from rich.cells import cell_len, chop_cells
from rich.text import Text
from textual.widgets import Static

from usersim.report.story import StoryStep
from usersim.report.text import plain
from usersim.spec.screen import Element, Screen

_TARGET = "▶"

_STYLES = {"title": "bold", "heading": "bold underline"}
_MOST_CHARACTERS = 400  # of one element: a phone would cut it short too


class PhoneView(Static):
    """Fills the space that it is given, and scrolls with the wheel where the screen is taller."""

    DEFAULT_CSS = """
    PhoneView {
        width: 36;
        height: 1fr;
        border: round $foreground 50%;
        border-title-color: $foreground;
        border-subtitle-color: $foreground;
        &.-absent { display: none; }
    }
    """

    def __init__(self, step: StoryStep | None = None) -> None:
        super().__init__()
        self._step = step
        self._shift = 0

    def show(self, step: StoryStep | None) -> None:
        self._step, self._shift = step, 0
        screen = step.screen if step else None
        self.border_title = Text(plain(screen.app) if screen else "phone")
        more = [] if screen is None else ["↑"] * screen.more_above + ["↓"] * screen.more_below
        self.border_subtitle = f"scrolls {''.join(more)}" if more else ""
        self.refresh()

    def on_mount(self) -> None:
        self.show(self._step)

    def on_mouse_scroll_down(self) -> None:
        self.slide(2)

    def on_mouse_scroll_up(self) -> None:
        self.slide(-2)

    def slide(self, lines: int) -> None:
        self._shift += lines
        self.refresh()

    def render(self) -> Text:
        step, (width, height) = self._step, self.content_size
        if step is None or step.screen is None or not step.screen.elements:
            has = "Only a picture" if step and step.image else "No screen"
            return Text(f"{has} was recorded.", "italic")
        lines, focus = phone_lines(step.screen, step.target, width)
        start = _start(len(lines), focus, height)
        top = max(0, min(start + self._shift, len(lines) - height))
        self._shift = top - start
        return Text("\n", no_wrap=True).join(_window(lines, top, height))


def phone_lines(screen: Screen, target: Element | None, width: int) -> tuple[list[Text], int]:
    """Lines no wider than `width`, and which of them holds the target (the first, if none does)."""
    lines: list[Text] = []
    focus = 0
    width = max(width, 10)
    for row in _rows(screen.elements):
        line = Text()
        for element in row:
            aimed = target is not None and (element.index, element.bounds) == (target.index, target.bounds)
            first, *rest = _element(element, aimed, width, alone=len(row) == 1)
            if line and line.cell_len + first.cell_len > width:
                lines.append(line)
                line = Text()
            focus = len(lines) if aimed else focus
            line.append_text(first)
            if rest:
                lines += [line, *rest]
                line = Text()
        lines += [line] if line else []
        if any(element.role == "title" for element in row):
            lines.append(Text("─" * width, "dim"))
    return lines, focus


def _start(count: int, focus: int, height: int) -> int:
    """From the top if the target is then in sight, else with the target in the middle."""
    return 0 if focus < height - 2 else max(0, min(focus - height // 2, count - height))


def _window(lines: list[Text], top: int, height: int) -> list[Text]:
    shown, below = lines[top : top + height], len(lines) - top - height
    if height > 3 and top:
        shown[0] = Text(f" ⋮ {top + 1} lines above", "dim")
    if height > 3 and below > 0:
        shown[-1] = Text(f" ⋮ {below + 1} lines below", "dim")
    return shown


def _rows(elements: tuple[Element, ...]) -> list[list[Element]]:
    """Elements that stand side by side share a row, and so does a whole grid of icons."""
    rows: list[list[Element]] = []
    for element in elements:
        last = rows[-1][-1].bounds if rows else None
        beside = last and last[1] <= element.center[1] < last[3] and element.bounds[0] >= last[2]
        if beside or (rows and element.role == rows[-1][-1].role == "icon"):
            rows[-1].append(element)
        else:
            rows.append([element])
    return rows


def _element(element: Element, aimed: bool, width: int, *, alone: bool) -> list[Text]:
    label, detail, value = _words(element)
    room = width - 2
    if value and alone and (gap := room - cell_len(label) - cell_len(value)) > 0:
        parts = [label + " " * gap + value]
    else:
        parts = _wrapped(f"{label} {value}".strip(), room)
    style = "bold reverse" if aimed else _STYLES.get(element.role, "dim" if element.style == "status" else "")
    lines = [
        Text.assemble(_TARGET if aimed and not number else " ", (part, style))
        for number, part in enumerate(parts)
    ]
    if detail and element.role == "option" and len(parts) == 1 and cell_len(f"{parts[0]}  {detail}") <= room:
        lines[0].append(f"  {detail}", "dim")
    elif detail:
        tone = style if element.role == "field" else "dim"
        lines += [Text.assemble("   ", (part, tone)) for part in _wrapped(detail, room - 2)]
    return lines


def _words(element: Element) -> tuple[str, str, str]:
    """Its first line, its second line, and what stands at the right."""
    text, detail, value = (
        plain(part[:_MOST_CHARACTERS]) + "…" * (len(part) > _MOST_CHARACTERS)
        for part in (element.text, element.detail, element.value)
    )
    if element.style == "status":
        return text.removeprefix("Status bar "), "", f"{detail} {value}".strip()
    match element.role:
        case "field":
            held = value or (detail and f"({detail})")
            return f"{text or 'field'}:", f"[{held}{'▏' * element.focused}".ljust(12, "_") + "]", ""
        case "toggle":
            return f"{'[x]' if element.checked else '[ ]'} {text}", detail, value
        case "option":
            return f"{'(•)' if element.checked else '( )'} {text}", detail, value
        case "button" | "icon":
            return f"[{text or detail or element.role}]", text and detail, value
        case "image":
            return f"(image) {text}", detail, value
        case "item":
            return f"· {text}", detail, value
    return text, detail, value


def _wrapped(text: str, width: int) -> list[str]:
    """Measured in cells, which `textwrap` does not do."""
    lines = [""]
    for word in (piece for whole in text.split(" ") for piece in chop_cells(whole, width)):
        if lines[-1] and cell_len(lines[-1]) + 1 + cell_len(word) > width:
            lines.append(word)
        else:
            lines[-1] += f" {word}" if lines[-1] else word
    return lines
