"""A service's dates, times and slots. What cannot be read is None."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from usersim.spec.typed import read_date, read_time


def try_date(text: str, today: date) -> date | None:
    """Also a number of days from today: `+2`, `-1`."""
    if re.fullmatch(r"[+-][0-9]{1,4}|0", text := text.strip()):
        return today + timedelta(int(text))
    with suppress(ValueError):
        return date.fromisoformat(read_date(text, today)) if text else None
    return None


def try_time(text: str) -> str | None:
    with suppress(ValueError):
        return read_time(text)
    return None


def try_slot(text: str, today: date) -> datetime | None:
    """A date and a time: `+1 09:00`, `2031-03-13 09:00`."""
    before, _, after = text.strip().rpartition(" ")
    day, clock = try_date(before, today), try_time(after)
    return datetime.combine(day, time.fromisoformat(clock)) if day and clock else None


def slot_text(slot: datetime) -> str:
    return f"{slot:%a} {slot.day} {slot:%b %H:%M}"
