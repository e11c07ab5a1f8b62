"""Finds the days that a proposal names, and places them in the calendar."""

import re
from datetime import date, timedelta

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec"
_WEEKDAYS = "mon tue wed thu fri sat sun"
_MONTH = (
    r"(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_DAY = r"(\d\d?)(?:st|nd|rd|th)?(?![:\d]| ?[ap]\.?m)"
_NAMED = re.compile(
    rf"\b(?:\d{{4}}-\d\d-\d\d|{_MONTH}\.? (?:the )?{_DAY}|{_DAY} (?:of )?{_MONTH}"
    r"|the \d\d?(?:st|nd|rd|th)(?! floor)"
    r"|day after tomorrow|tomorrow|today|tonight|this (?:morning|afternoon|evening)|next (?:week|month)|weekend"
    r"|(?:next )?(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b",
    re.I,
)
_UNTIL = r"(?: (?:to|until|till|through|and) (?:the )?| ?[-–] ?)"
_DAYS_FIRST = re.compile(rf"(?<![\w:$.-]){_DAY}{_UNTIL}{_DAY} (?:of )?{_MONTH}\b", re.I)
_MONTH_FIRST = re.compile(rf"\b{_MONTH} {_DAY}{_UNTIL}{_DAY}\b(?! {_MONTH}\b)", re.I)
_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?"
_WEEKDAY_OF_A_DATE = re.compile(
    rf"\b{_WEEKDAY},? (?=(?:{_DAY}{_UNTIL}(?:{_WEEKDAY},? )?)?{_DAY} (?:of )?{_MONTH}\b|{_MONTH} {_DAY})",
    re.I,
)
_AHEAD = {"day after tomorrow": 2, "tomorrow": 1, "today": 0, "tonight": 0}


def dates_in(text: str) -> tuple[str, ...]:
    return tuple(found[0].lower() for found in _NAMED.finditer(_in_full(text)))


def undated(text: str) -> str:
    return _NAMED.sub("", _in_full(text))


def _in_full(text: str) -> str:
    """Gives each end of "Friday 21 to Sunday 23 March" its month, which settles the day."""
    text = _WEEKDAY_OF_A_DATE.sub("", text)
    return _MONTH_FIRST.sub(r"\1 \2 to \1 \3", _DAYS_FIRST.sub(r"\1 \3 to \2 \3", text))


def days_meant(said: tuple[str, ...], today: date) -> list[frozenset[str]]:
    """For each naming of a day, the ISO dates that it could mean. A date settles which Friday is meant."""
    meant = [frozenset(day.isoformat() for day in _days(one, today)) for one in said]
    exact = [days for one, days in zip(said, meant, strict=True) if re.search(r"\d", one)]
    return exact if exact and len(said) == 2 else meant


def _days(said: str, today: date) -> list[date]:
    if said in _AHEAD or said.startswith("this"):
        return [today + timedelta(_AHEAD.get(said, 0))]
    coming = [today + timedelta(ahead) for ahead in range(366)]
    if "-" in said:
        return [day for day in coming if day.isoformat() == said]
    if number := re.search(r"\d+", said):
        months = [place + 1 for place, name in enumerate(_MONTHS.split()) if name in said]
        fitting = [
            day for day in coming if day.day == int(number[0]) and day.month in (months or [day.month])
        ]
        return fitting[:1]
    if said == "weekend":
        return [day for day in coming[:7] if day.weekday() > 4]
    if said == "next month":
        return [day for day in coming[:62] if day.month == today.month % 12 + 1]
    next_week = coming[7 - today.weekday() :][:7]
    if said == "next week":
        return next_week
    weekday = _WEEKDAYS.split().index(said.removeprefix("next ")[:3])
    # People disagree on "next Friday", unless Friday is tomorrow.
    span = coming[2:8] + next_week if said.startswith("next") else coming[:8]
    return [day for day in span if day.weekday() == weekday]
