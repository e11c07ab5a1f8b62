"""Paints a screen from its elements alone, so that a replay can redraw it from the log.

Measures are in screen pixels, as in layout; the picture is half that size.
"""

from typing import Literal, NamedTuple

from PIL import ImageColor

from usersim.phone.geometry import Rectangle
from usersim.phone.view import LAUNCHER, SHADE
from usersim.phone.virtual import masks
from usersim.phone.virtual.canvas import Canvas, Colour, mix
from usersim.phone.virtual.layout import BOTTOM, DIALOG_MARGIN, TITLE_LINES
from usersim.phone.virtual.rows import (
    BODY,
    BOXED,
    HEIGHT,
    LABEL_LINES,
    MARGIN,
    MAX_LINES,
    PAD,
    SMALL,
    STRONG,
    TEXT_FONTS,
    TINY,
    TITLE,
    WIDTH,
    Font,
    item_columns,
)
from usersim.phone.virtual.text import wrap
from usersim.spec.screen import Element, Screen

WHITE, INK, GREY = (255, 255, 255), (28, 30, 36), (98, 104, 116)
_RULE, _EDGE, _MIST = (230, 232, 237), (180, 186, 197), (238, 240, 244)
_RED, _BLUE = (190, 38, 38), (53, 89, 199)
_WALLPAPER, _NIGHT = (226, 233, 248), (38, 43, 58)
_BOXES = {
    "promo": ((110, 72, 0), (255, 244, 214)),
    "error": (_RED, (253, 234, 234)),
    "incoming": (INK, _MIST),
}
_LETTER = Font(68, 84, True)
_ARROW = (((21, 12), (3, 12)), ((11, 4), (3, 12), (11, 20)))
_CHEVRONS = {"above": (((2, 9), (8, 3), (14, 9)),), "below": (((2, 3), (8, 9), (14, 3)),)}


def paint(screen: Screen) -> bytes:
    painter = _Painter(screen)
    for element in screen.elements:
        painter.element(element)
    painter.more(screen)
    return painter.canvas.png()


class Scheme(NamedTuple):
    """A screen's colours, and the card of its dialog if it has one."""

    accent: Colour
    bar: Colour
    bar_height: int
    paper: Colour
    backdrop: Colour
    card: Rectangle | None


def scheme(screen: Screen) -> Scheme:
    title = next((element for element in screen.elements if element.role == "title"), None)
    accent, height = colour_of(title.style if title else ""), title.bounds[3] if title else 0
    bar = {LAUNCHER: _WALLPAPER, SHADE: _NIGHT}.get(screen.app, accent)
    paper = _WALLPAPER if screen.app == LAUNCHER else WHITE
    # Only a dialog's contents are set so far in on both sides.
    sides = DIALOG_MARGIN, WIDTH - DIALOG_MARGIN
    dialog = [each.bounds for each in screen.elements if each.bounds[::2] == sides]
    if not dialog:
        return Scheme(accent, bar, height, paper, paper, None)
    left = DIALOG_MARGIN - MARGIN
    card = (left, dialog[0][1] - 56, WIDTH - left, dialog[-1][3] + MARGIN)
    return Scheme(accent, mix(bar, INK, 0.55), height, WHITE, mix(paper, INK, 0.55), card)


class _Painter:
    def __init__(self, screen: Screen) -> None:
        self.monograms = monograms([each.text for each in screen.elements if each.role == "icon"])
        self.accent, self.bar, bar_height, self.paper, self.backdrop, card = scheme(screen)
        self.canvas = Canvas((WIDTH // 2, HEIGHT // 2), self.backdrop)
        self.fill((0, 0, WIDTH, bar_height), self.bar)
        if card:
            self.box(card, 56, WHITE, self.backdrop)

    def element(self, element: Element) -> None:
        left, top, right, bottom = element.bounds
        if element.style == "status":
            self.status(element)
        elif element.style == "back":
            arrow = masks.strokes(24, 24, _ARROW)
            self.canvas.stamp(arrow, MARGIN // 2, (top + bottom) // 4 - 12, ink_on(self.bar), self.bar)
        elif element.role == "title":
            self.text(element.text, TITLE, (left, top + 40, right), ink_on(self.bar), self.bar, TITLE_LINES)
        elif element.role in ("item", "toggle"):
            self.item(element)
        else:
            parts = {"button": self.button, "field": self.field, "option": self.chip, "icon": self.icon}
            parts.get(element.role, self.prose)(element)

    def status(self, element: Element) -> None:
        ink, charge = ink_on(self.bar), element.value.removeprefix("Battery ")
        self.text(
            element.text.removeprefix("Status bar "), Font(36, 48, True), (MARGIN, 22, 200), ink, self.bar, 1
        )
        signs = element.detail.replace(", ", " · ")
        self.text(signs, Font(28, 40), (164, 26, 876), ink, self.bar, 1, "right")
        self.text(charge, Font(28, 40, True), (880, 26, 972), ink, self.bar, 1, "right")
        self.box((984, 32, 1032, 60), 8, ink, self.bar, outline=2)
        self.fill((1034, 42, 1038, 50), ink)
        level = charge.removesuffix("%")
        self.fill((990, 38, 992 + (min(int(level), 100) * 34 // 100 if level.isdecimal() else 0), 54), ink)

    def prose(self, element: Element) -> None:
        left, top, right, _ = element.bounds
        font = TEXT_FONTS.get(element.style, BODY)
        ink, paper = GREY if font is SMALL else INK, self.paper
        if element.style in BOXED:
            ink, paper = _BOXES.get(element.style, (ink_on(self.accent), self.accent))
            self.box(element.bounds, 32, paper, self.paper)
            left, top, right = left + PAD, top + PAD * 3 // 4, right - PAD
        self.text(element.text, font, (left, top, right), ink, paper)

    def button(self, element: Element) -> None:
        left, top, right, _ = element.bounds
        if element.style == "primary":
            ink, paper = ink_on(self.accent), self.accent
        else:
            tone = _RED if element.style == "danger" else self.accent
            ink, paper = mix(tone, INK, 0.3), mix(WHITE, tone, 0.12)
        self.box(element.bounds, 58, paper, self.paper)
        self.text(
            element.text, STRONG, (left + PAD, top + 30, right - PAD), ink, paper, LABEL_LINES, "centre"
        )

    def item(self, element: Element) -> None:
        _, top, _, bottom = element.bounds
        room, end = item_columns(element.role, element.value)
        right = WIDTH - MARGIN
        below = self.text(element.text, BODY, (MARGIN, top + 28, MARGIN + room), INK, self.paper)
        self.text(element.detail, SMALL, (MARGIN, below, MARGIN + room), GREY, self.paper)
        self.text(element.value, SMALL, (right - end, top + 32, right), INK, self.paper, align="right")
        self.fill((MARGIN, bottom - 2, right, bottom), _RULE)
        if element.role == "toggle":
            middle, track = (top + bottom) // 4 * 2, self.accent if element.checked else _EDGE
            knob = right - (64 if element.checked else 108)
            self.box((right - 128, middle - 36, right, middle + 36), 36, track, self.paper)
            self.box((knob, middle - 22, knob + 44, middle + 22), 22, WHITE, track)

    def field(self, element: Element) -> None:
        left, top, right, _ = element.bounds
        edge, label = (self.accent, self.accent) if element.focused else (_EDGE, GREY)
        self.box(element.bounds, 24, edge, self.paper, outline=4 if element.focused else 2)
        left, right = left + PAD, right - PAD
        top = self.text(element.text, TINY, (left, top + 20, right), label, self.paper, LABEL_LINES)
        ink = INK if element.value else mix(GREY, WHITE, 0.25)
        self.text(element.value or element.detail, BODY, (left, top, right), ink, self.paper)

    def chip(self, element: Element) -> None:
        left, top, right, _ = element.bounds
        ink, paper = (ink_on(self.accent), self.accent) if element.checked else (INK, _MIST)
        self.box(element.bounds, 28, paper, self.paper)
        self.text(element.text, SMALL, (left + PAD, top + 22, right - PAD), ink, paper, align="centre")

    def icon(self, element: Element) -> None:
        left, top, right, _ = element.bounds
        middle, colour = (left + right) // 4 * 2, colour_of(element.style)
        # Few shades, since every icon brings a colour of its own to the palette.
        self.canvas.stamp(masks.rounded(74, 74, 22), middle // 2 - 37, top // 2 + 8, colour, self.paper, 4)
        letter = masks.run(self.monograms[element.text], _LETTER.size // 2, _LETTER.line // 2, True)
        self.canvas.stamp(letter, (middle - letter.width) // 2 + 1, top // 2 + 24, ink_on(colour), colour, 4)
        self.text(element.text, TINY, (left + 4, top + 176, right - 4), INK, self.paper, 2, "centre")

    def more(self, screen: Screen) -> None:
        """No row is ever cut off at the fold, so the picture has to say that there is more."""
        ways = [way for way, more in (("above", screen.more_above), ("below", screen.more_below)) if more]
        ink = GREY if self.backdrop == self.paper else WHITE
        for number, way in enumerate(ways):
            left = WIDTH // 2 - 140 * len(ways) + 280 * number + 28
            chevron = masks.strokes(16, 12, _CHEVRONS[way])
            self.canvas.stamp(chevron, left // 2, BOTTOM // 2 + 8, ink, self.backdrop)
            self.text(f"More {way}", TINY, (left + 48, BOTTOM + 8, left + 252), ink, self.backdrop, 1)

    def text(
        self,
        text: str,
        font: Font,
        place: tuple[int, int, int],
        ink: Colour,
        paper: Colour,
        most: int = MAX_LINES,
        align: Literal["left", "centre", "right"] = "left",
    ) -> int:
        """Write at `place`, which is left, top and right. Returns where the text ends below."""
        left, top, right = place
        lines = [line.rstrip() for line in wrap(text, font.size, right - left)[: most + 1]]
        if len(lines) > most:
            lines[most - 1 :] = [lines[most - 1][:-2] + "…"]
        for line in lines:
            mask = masks.run(line, font.size // 2, font.line // 2, font.bold)
            slack = (right - left) // 2 - mask.width
            shift = {"left": 0, "centre": slack // 2, "right": slack}[align]
            self.canvas.stamp(mask, left // 2 + shift, top // 2, ink, paper)
            top += font.line
        return top

    def box(self, box: Rectangle, radius: int, ink: Colour, paper: Colour, outline: int = 0) -> None:
        left, top, right, bottom = (edge // 2 for edge in box)
        mask = masks.rounded(right - left, bottom - top, radius // 2, outline // 2)
        self.canvas.stamp(mask, left, top, ink, paper)

    def fill(self, box: Rectangle, colour: Colour) -> None:
        left, top, right, bottom = (edge // 2 for edge in box)
        self.canvas.fill((left, top, right, bottom), colour)


def monograms(names: list[str]) -> dict[str, str]:
    """Each name's initial. Where that is shared, also the first later letter that makes a new pair."""
    initials = [name[:1].upper() for name in names]
    found: dict[str, str] = {}
    for name, initial in zip(names, initials, strict=True):
        later = name[1:].lower() if initials.count(initial) > 1 else ""
        pairs = (initial + letter for letter in later if letter.isalnum())
        found[name] = next((pair for pair in pairs if pair not in found.values()), initial)
    return found


def colour_of(name: str) -> Colour:
    try:
        red, green, blue = ImageColor.getrgb(name)[:3]
    except ValueError:
        return _BLUE
    return red, green, blue


def ink_on(paper: Colour) -> Colour:
    """The ink that can be read on this paper."""
    red, green, blue = paper
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 165 else WHITE
