"""Times, dates and amounts as they are typed and shown. A ValueError's message is for the screen."""

import re
import unicodedata
from datetime import date, datetime, timedelta

from usersim.spec.values import number

HINTS = {"time": "HH:MM", "date": "YYYY-MM-DD"}

_TIME = re.compile(
    r"(?:at )?(\d{1,2}?)(?: ?[:.h点 ]? ?([0-5]\d)(?::00|分)?)?"
    r" ?(?:h|hrs|点|o['’]?clock)? ?(?:([ap])\.? ?(?:m\.?)?)?"
)
_TIME_WORDS = {
    r"(12(:00)? )?\b(noon|midday)": "12pm",
    r"(12(:00)? )?midnight": "12am",
    r"in the morning": "am",
    r"in the (afternoon|evening)|tonight": "pm",
}
_DAYS_AWAY = {"yesterday": -1, "today": 0, "tonight": 0, "tomorrow": 1, "day after tomorrow": 2}
_YEAR_FIRST = re.compile(r"(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?)日?")
_WEEKDAY = re.compile(r"\b(mon|tue|wed|thu|fri|sat|sun)(?:s|r|rs|(?:s|nes|rs|ur)?day)?\b[.,]?")
_RECENT = timedelta(days=31)


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).lower().split())


def read_time(text: str) -> str:
    """HH:MM from `7`, `7:30 pm`, `19.30`, `0730` or `noon`."""
    plain = _plain(text)
    for spoken, written in _TIME_WORDS.items():
        plain = re.sub(spoken, written, plain)
    if match := _TIME.fullmatch(plain):
        hour, half = int(match[1]), match[3]
        if half and 1 <= hour <= 12:
            return f"{hour % 12 + 12 * (half == 'p'):02}:{match[2] or '00'}"
        if hour < 24 and half in (None, "p" if hour > 12 else "a"):
            return f"{hour:02}:{match[2] or '00'}"
    raise ValueError("Enter a time such as 18:30 or 6:30 pm.")


def read_date(text: str, today: date) -> str:
    """An ISO date from `2031-03-14`, `14 March`, `3/14/2031`, `tomorrow` or `Friday`."""
    try:
        return _date(re.sub(r"\b(on|the|this) ", "", _plain(text)), today).isoformat()
    except (ValueError, OverflowError):
        raise ValueError(f"Enter a date such as {today.isoformat()} or {today.day} {today:%B}.") from None


def _date(text: str, today: date) -> date:
    from dateutil.parser import parse

    if text in _DAYS_AWAY:
        return today + timedelta(_DAYS_AWAY[text])
    if match := _YEAR_FIRST.fullmatch(text):
        return date(*map(int, match.groups()))
    if weekday := _WEEKDAY.fullmatch(text.removeprefix("next ")):
        start = today + timedelta(text.startswith("next "))
        week = (start + timedelta(days) for days in range(7))
        return next(day for day in week if f"{day:%a}".lower() == weekday[1])
    if len(text) > 60:
        raise ValueError(text)
    # What the text leaves out comes from the default, so two defaults show what that is.
    rest = _WEEKDAY.sub("", text)
    one, other = (parse(rest, default=datetime(*day), ignoretz=True) for day in ((2000, 1, 1), (2004, 3, 2)))
    either_way = re.match(r"\W*\d\d?[-/. ]\d", rest) and one.month != one.day <= 12  # 03/04
    is_range = one.year == other.year and str(one.year) not in rest and re.search("[a-z]", rest)  # 14-16 May
    if one.day != other.day or either_way or is_range:
        raise ValueError(text)
    year = one.year if one.year == other.year else today.year
    found = date(year, one.month if one.month == other.month else today.month, one.day)
    if one.year != other.year and found < today - _RECENT:
        found = found.replace(year=year + 1)
    if (weekday := _WEEKDAY.search(text)) and weekday[1] != f"{found:%a}".lower():
        raise ValueError(text)
    return found


def read_amount(text: str) -> float:
    """Dollars from `12`, `$1,200.50`, `12,50` or `12 dollars`."""
    plain = re.sub(r"usd|dollars?|us(?=\$)|\$", "", _plain(text)).strip()
    plain = re.sub(r"^\.", "0.", re.sub(r"^(\d+),(\d\d)$", r"\1.\2", plain))
    amount = number(plain) if plain[:1].isdigit() else None
    if not amount or round(amount, 2) != amount:
        raise ValueError("Enter an amount in dollars, such as 12.50.")
    return amount


def dollars(amount: float) -> str:
    return f"${amount:,.2f}"
