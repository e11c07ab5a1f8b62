"""Smooth-edged masks of glyph runs and shapes, each made once. Measures are in picture pixels."""

import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from typing import NamedTuple

import font_roboto
from PIL import Image, ImageDraw, ImageFont

from usersim.phone.virtual.text import advance

_FINE = 4
"""Masks are drawn this many times too large, then reduced."""
_FALLBACK_FONTS = (
    "NotoSansCJK-Regular.ttc", "wqy-microhei.ttc", "PingFang.ttc", "Hiragino Sans GB.ttc", "msyh.ttc",
    "DejaVuSans.ttf", "Arial Unicode.ttf", "seguisym.ttf",
)  # fmt: skip
_NO_FONT = (
    "Screenshots show some letters as empty boxes, since no font here has them. "
    "For Chinese, install Noto Sans CJK (on Debian and Ubuntu, fonts-noto-cjk)"
)
Stroke = tuple[tuple[float, float], ...]


class Mask(NamedTuple):
    width: int
    height: int
    cover: bytes


@lru_cache(maxsize=1024)
def run(text: str, size: int, height: int, bold: bool) -> Mask:
    """One line of text, no wider than layout allowed for."""
    glyphs, pen = [], 0.0
    for char in text:
        left, phase = divmod(round(pen * _FINE), _FINE)
        glyph, step = _glyph(char, size, height, bold, phase)
        glyphs.append((glyph, left - size))
        pen += step
    line = Image.new("L", (int(pen) + 2, height))
    for glyph, left in glyphs:
        line.paste(255, (left, 0), glyph)
    return Mask(*line.size, line.tobytes())


@lru_cache(maxsize=256)
def rounded(width: int, height: int, radius: int, outline: int = 0) -> Mask:
    """A box with round corners, filled unless it has an outline."""
    radius = min(radius, width // 2, height // 2)
    side = 2 * radius + 1
    fine = Image.new("L", (side * _FINE, side * _FINE))
    box = (0, 0, side * _FINE - 1, side * _FINE - 1)
    ImageDraw.Draw(fine).rounded_rectangle(
        box, radius * _FINE, None if outline else 255, 255, outline * _FINE
    )
    # Only the corners need drawing: the middle row and column are repeated.
    small = fine.reduce(_FINE).tobytes()
    lines = [
        line[:radius] + line[radius : radius + 1] * (width - 2 * radius) + line[radius + 1 :]
        for line in (small[at : at + side] for at in range(0, len(small), side))
    ]
    lines[radius] *= height - 2 * radius
    return Mask(width, height, b"".join(lines))


@cache
def strokes(width: int, height: int, lines: tuple[Stroke, ...], weight: float = 2.25) -> Mask:
    fine = Image.new("L", (width * _FINE, height * _FINE))
    pen = ImageDraw.Draw(fine)
    for line in lines:
        points = [(x * _FINE, y * _FINE) for x, y in line]
        pen.line(points, 255, round(weight * _FINE), "curve")
        for end in (points[0], points[-1]):
            pen.circle(end, weight * _FINE / 2 - 0.5, 255)
    return Mask(width, height, fine.reduce(_FINE).tobytes())


@lru_cache(maxsize=8192)
def _glyph(char: str, size: int, height: int, bold: bool, phase: int) -> tuple[Image.Image, float]:
    """The glyph, set `size` pixels in so that accents can overhang, and its advance."""
    room = advance(char) * size / 100
    fine = Image.new("L", (size * 5 // 2 * _FINE, height * _FINE))
    font = next((font for font in _fonts(size * _FINE, bold) if _has(font, char)), None)
    if char.isspace() or (font is None and not room):
        return Image.new("L", (1, 1)), room
    if font is None and char.isalpha():
        warnings.warn(_NO_FONT, stacklevel=1)
    font = font or next(_fonts(size * _FINE, bold))
    baseline = round(height / 2 + size * 0.35) * _FINE
    ImageDraw.Draw(fine).text((size * _FINE + phase, baseline), char, 255, font, "ls")
    return fine.reduce(_FINE), min(font.getlength(char) / _FINE, room)


def _fonts(size: int, bold: bool) -> Iterator[ImageFont.FreeTypeFont]:
    for name in (font_roboto.RobotoMedium if bold else font_roboto.Roboto, *_FALLBACK_FONTS):
        if font := _font(name, size):
            yield font


@cache
def _font(name: str, size: int) -> ImageFont.FreeTypeFont | None:
    # Pillow looks for a bare file name in the system's font folders.
    with suppress(OSError):
        return ImageFont.truetype(name, size, layout_engine=ImageFont.Layout.BASIC)
    return None


def _has(font: ImageFont.FreeTypeFont, char: str) -> bool:
    # A font draws the same box for every character that it lacks, and none has U+10FFFF.
    return " " <= char <= "~" or bytes(font.getmask(char)) != bytes(font.getmask("\U0010ffff"))
