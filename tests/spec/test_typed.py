from datetime import date

import pytest

from usersim.spec.typed import read_amount, read_date, read_time

WEDNESDAY = date(2031, 3, 12)
TIMES = {
    "07:30": [
        "7:30",
        "07:30",
        "0730",
        "730",
        "7.30am",
        "7:30 A.M.",
        "7h30",
        "07:30:00",
        "７：３０",
        "7点30分",
    ],
    "19:30": ["7:30 pm", "19.30", "1930", "19:30 PM", "7:30 in the evening"],
    "07:00": ["7", "7am", "at 7 o'clock"],
    "12:00": ["12", "noon", "12 pm", "12 noon"],
    "00:00": ["midnight", "12:00 AM", "0:00"],
    "15:00": ["15", "3 in the afternoon"],
}
DATES = {
    "2031-03-14": [
        "2031-3-14",
        "14 March",
        "March 14th, 2031",
        "3/14/2031",
        "14.03.2031",
        "Fri 14 Mar 2031",
        "Friday",
    ],
    "2031-03-13": ["Tomorrow", "Thursday, the 13th of March", "2031年3月13日"],
    "2031-03-19": ["next Wednesday"],
    "2031-04-03": ["2031/04/03", "3 April", "Apr 3"],
    "2032-01-05": ["5 January"],
}


@pytest.mark.parametrize(("text", "time"), [(text, time) for time, texts in TIMES.items() for text in texts])
def test_times(text, time):
    assert read_time(text) == time


@pytest.mark.parametrize(("text", "day"), [(text, day) for day, texts in DATES.items() for text in texts])
def test_dates(text, day):
    assert read_date(text, WEDNESDAY) == day


@pytest.mark.parametrize(
    ("text", "amount"), [("$1,200.50", 1200.5), ("12,50", 12.5), ("8 dollars", 8), (".5", 0.5)]
)
def test_amounts(text, amount):
    assert read_amount(text) == amount


@pytest.mark.parametrize("text", ["", "soon", "25:00", "7:60", "7:5", "13 am", "0 pm", "7:30 to 8:30"])
def test_what_is_no_time(text):
    with pytest.raises(ValueError, match="Enter a time"):
        read_time(text)


@pytest.mark.parametrize(
    "text",
    ["", "soon", "March", "2031-02-30", "03/04/2031", "Monday 14 March", "10:30", "14-16 March", "9" * 40],
)
def test_what_is_no_date_or_could_be_two(text):
    with pytest.raises(ValueError, match="Enter a date"):
        read_date(text, WEDNESDAY)


@pytest.mark.parametrize("text", ["", "0", "-5", "1.005", "nan", "1e9", "€5"])
def test_what_is_no_amount(text):
    with pytest.raises(ValueError, match="Enter an amount"):
        read_amount(text)
