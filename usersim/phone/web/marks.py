"""Finds the page in a screenshot, by two small striped marks in its opposite corners.

The middle stripe changes with each frame, so finding them also shows that the picture is not of the last one.
"""

import re
from dataclasses import dataclass
from io import BytesIO
from itertools import combinations
from math import dist
from statistics import fmean
from typing import NamedTuple

from PIL import Image

from usersim.phone.geometry import Point, Rectangle, nearest
from usersim.phone.virtual.canvas import Colour
from usersim.phone.virtual.rows import HEIGHT, WIDTH
from usersim.spec.errors import Fault

STRIPE = 24
MARKS = (48, 4, 48 + 5 * STRIPE, 18), (WIDTH - 48 - 5 * STRIPE, HEIGHT - 22, WIDTH - 48, HEIGHT - 8)
# Corners of the colour cube, which a display's colour profile cannot turn into one another.
_MAGENTA, _YELLOW = (255, 0, 255), (255, 255, 0)
_TICKS = (0, 0, 0), (255, 255, 255), (0, 0, 255)
_LIT = 200
"""High enough that the marks go out under the dimming behind one of the phone's own dialogs."""
_FAR = 10**6
_SLACK = 0.015
"""How far the scales measured across and down may differ."""


@dataclass(frozen=True, slots=True)
class Placement:
    """Where the page lies on a screen of this size."""

    size: Point
    left: float
    top: float
    scale: float

    def on_screen(self, x: int, y: int) -> Point:
        return round(self.left + x * self.scale), round(self.top + y * self.scale)

    def on_page(self, x: int, y: int) -> Point:
        # An agent's number may be too large for a float.
        x, y = nearest((-_FAR, -_FAR, _FAR, _FAR), x, y)
        return round((x - self.left) / self.scale), round((y - self.top) / self.scale)

    def bounds(self, rectangle: Rectangle) -> Rectangle:
        return (*self.on_screen(*rectangle[:2]), *self.on_screen(*rectangle[2:]))


def stripes(serial: int) -> list[Colour]:
    return [_MAGENTA, _YELLOW, _TICKS[serial % len(_TICKS)], _YELLOW, _MAGENTA]


def locate(png: bytes, serial: int) -> Placement | None:
    """None unless both marks of this frame are in sight."""
    try:
        image = Image.open(BytesIO(png))
        image.load()
    except (OSError, SyntaxError) as error:
        raise Fault("device", f"the screenshot cannot be read: {error}") from None
    swatch = Image.new("RGB", (3, 1))
    swatch.putdata(stripes(serial)[:3])
    outer, inner, tick = (b"\\x%02x" % shade for shade in _shades(swatch))
    # Between two stripes there may be one blended pixel.
    pattern = b"%b%b.?%b{2,}[^%b]?(%b{2,})[^%b]?%b{2,}.?%b%b" % (
        outer, outer, inner, tick, tick, tick, inner, outer, outer
    )  # fmt: skip
    ticks: list[list[_Run]] = []
    for match in re.finditer(pattern, _shades(image), re.DOTALL):
        row, left = divmod(match.start(1), image.width)
        run = _Run(left + len(match[1]) / 2, row + 0.5, len(match[1]))
        if above := next((runs for runs in ticks if dist(runs[-1][:2], run[:2]) < 2), None):
            above.append(run)
        else:
            ticks.append([run])
    # The coloured fringes of text can pass for a mark, but not for two of the right size and distance.
    middles = [_Run(*map(fmean, zip(*runs, strict=True))) for runs in ticks]
    return next(filter(None, (_between(*pair, image.size) for pair in combinations(middles, 2))), None)


class _Run(NamedTuple):
    """One row of a middle stripe."""

    x: float
    y: float
    width: float


def _between(near: _Run, far: _Run, size: Point) -> Placement | None:
    (x, y), (far_x, far_y) = ((fmean(mark[::2]), fmean(mark[1::2])) for mark in MARKS)
    scale = (far.y - near.y) / (far_y - y)
    is_upright = abs((far.x - near.x) / (far_x - x) - scale) < _SLACK * scale
    if is_upright and all(abs(tick.width - STRIPE * scale) <= 2.5 for tick in (near, far)):
        return Placement(size, near.x - x * scale, near.y - y * scale, scale)
    return None


def _shades(image: Image.Image) -> bytes:
    """A byte a pixel, which tells which of its red, green and blue are lit."""
    image = image if image.mode in ("RGB", "RGBA") else image.convert("RGB")
    return image.point(([0] * _LIT + [255] * (256 - _LIT)) * len(image.mode)).convert("L").tobytes()
