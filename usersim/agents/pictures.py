"""The screenshot as a model is shown it, and the space that its coordinates are in."""

from io import BytesIO

from usersim.agents.preset import Preset
from usersim.spec.screen import Observation

# Within these, providers do not resize a picture, so the pixels that a model names are those that we sent.
_LONG_SIDE, _SHORT_SIDE, _PIXELS, _PATCH = 1568, 768, 1_000_000, 28
_MAX_SIDE, _MAX_BYTES = 2400, 2_000_000
"""A screenshot past either is shrunk on any grid."""
_MARK = "#c2005a"


def _fitted(screen: tuple[int, int]) -> tuple[int, int]:
    width, height = screen
    scale = min(1, _LONG_SIDE / max(screen), _SHORT_SIDE / min(screen), (_PIXELS / (width * height)) ** 0.5)
    across, down = (max(1, round(side * scale) // _PATCH) * _PATCH for side in screen)
    return across, down


def grid_size(preset: Preset, screen: tuple[int, int]) -> tuple[int, int]:
    if isinstance(preset.grid, str):
        return _fitted(screen) if preset.grid == "image" else (1, 1)
    return preset.grid or (1000, 1000)


def picture(observation: Observation, preset: Preset) -> bytes:
    from PIL import Image, ImageDraw, ImageFont

    png, screen = observation.screenshot(), observation.screen.size
    resize = preset.grid == "image" or max(screen) > _MAX_SIDE or len(png) > _MAX_BYTES
    if not png or not (resize or preset.marks):
        return png
    image = Image.open(BytesIO(png)).convert("RGB")
    if resize:
        image = image.resize(_fitted(screen), Image.Resampling.LANCZOS)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(max(12, min(image.size) // 36))
    scales = (image.width / screen[0], image.height / screen[1]) * 2
    for element in observation.elements if preset.marks else ():
        left, top, right, bottom = (
            max(0, edge * scale) for edge, scale in zip(element.bounds, scales, strict=True)
        )
        if left < right and top < bottom:
            pen.rectangle((left, top, right, bottom), outline=_MARK)
            corner, label = (right - 2, top + 2), str(element.index)  # text begins at the left
            box = pen.textbbox(corner, label, font, anchor="rt")
            pen.rectangle((box[0] - 3, top, right, box[3] + 1), fill=_MARK)
            pen.text(corner, label, "white", font, anchor="rt")
    out = BytesIO()
    image.save(out, "PNG")
    return out.getvalue()
