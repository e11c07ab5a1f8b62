"""Points and rectangles, in pixels."""

Point = tuple[int, int]
Rectangle = tuple[int, int, int, int]
"""Left, top, right and bottom."""


def holds(rectangle: Rectangle, x: int, y: int) -> bool:
    left, top, right, bottom = rectangle
    return left <= x < right and top <= y < bottom


def nearest(rectangle: Rectangle, x: int, y: int) -> Point:
    """The point itself, or the nearest one on the rectangle's edge."""
    left, top, right, bottom = rectangle
    return min(max(x, left), right), min(max(y, top), bottom)


def middle(rectangle: Rectangle) -> Point:
    left, top, right, bottom = rectangle
    return (left + right) // 2, (top + bottom) // 2


def area(rectangle: Rectangle) -> int:
    left, top, right, bottom = rectangle
    return max(right - left, 0) * max(bottom - top, 0)
