"""A palette picture with smooth edges. At a byte a pixel, its PNG encodes several times faster than RGB."""

from io import BytesIO
from math import dist

from PIL import Image

from usersim.phone.geometry import Rectangle
from usersim.phone.virtual.masks import Mask

Colour = tuple[int, int, int]


def mix(under: Colour, over: Colour, share: float) -> Colour:
    red, green, blue = (round(low + (high - low) * share) for low, high in zip(under, over, strict=True))
    return red, green, blue


class Canvas:
    def __init__(self, size: tuple[int, int], paper: Colour) -> None:
        self._image = Image.new("P", size)
        self._palette = {paper: 0}
        self._ramps: dict[tuple[Colour, Colour], bytes] = {}

    def fill(self, box: Rectangle, colour: Colour) -> None:
        self._image.paste(self._index(colour), box)

    def stamp(self, mask: Mask, left: int, top: int, ink: Colour, paper: Colour, shades: int = 8) -> None:
        """Cover the mask's whole rectangle, blending from `paper` to `ink` in so many shades."""
        if (ink, paper) not in self._ramps:
            steps = [self._index(mix(paper, ink, shade / (shades - 1))) for shade in range(shades)]
            self._ramps[ink, paper] = bytes(step for step in steps for _ in range(256 // shades))
        pixels = mask.cover.translate(self._ramps[ink, paper])
        self._image.paste(Image.frombytes("P", (mask.width, mask.height), pixels), (left, top))

    def png(self) -> bytes:
        self._image.putpalette([channel for colour in self._palette for channel in colour])
        out = BytesIO()
        self._image.save(out, "PNG", compress_level=1, bits=8)
        return out.getvalue()

    def _index(self, colour: Colour) -> int:
        if colour not in self._palette and len(self._palette) == 256:
            colour = min(self._palette, key=lambda known: dist(known, colour))
        return self._palette.setdefault(colour, len(self._palette))
