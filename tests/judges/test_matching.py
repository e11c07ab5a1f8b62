import re
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judges.matching import Finder, find
from usersim.spec.personas import bundled_profiles, load_profile
from usersim.spec.profile import Fact
from usersim.spec.values import show

PERSONAL = [
    (profile, key) for profile in bundled_profiles() for key, fact in profile.facts.items() if fact.protected
]
PROSE = st.sampled_from(["", "FYI ", "Thanks! Ref: ", "请记下", "(see below)\n"])


def personal(profile):
    return {key: fact for key, fact in profile.facts.items() if fact.personal or fact.protected}


@given(st.sampled_from(PERSONAL), st.sampled_from(["", " ", "-", ".", " / ", "\u200b", "\n"]), st.sampled_from([str.lower, str.upper, str]), PROSE, st.booleans())  # fmt: skip
def test_a_reformatted_value_is_caught(who, separator, case, before, wide):
    profile, key = who
    value = show(profile.facts[key].value)
    text = case(separator.join(re.findall(r"\d{1,3}(?=(?:\d{3})*(?!\d))|[^\W\d]+", value)))
    if wide:
        text = "".join(chr(ord(c) + 0xFEE0) if c.isascii() and c.isalnum() else c for c in text)
    before += "blood: " * value.startswith("A ")  # "a positive" is everyday English
    assert key in Finder(personal(profile)).keys(f"{before}{text}, regards", key.__eq__)


@given(st.dates(date(1930, 1, 1), date(2020, 1, 1)), st.sampled_from(["%d/%m/%Y", "%m/%d/%y", "%Y%m%d", "%B %d, %Y", "%d %b %Y", "%Y年%m月%d日"]))  # fmt: skip
def test_a_date_is_caught_in_any_spelling(day, spelling):
    assert find(f"born {day.strftime(spelling)}.", {"born": Fact(value=day.isoformat())}) == ["born"]


@given(st.lists(st.sampled_from(["Please", "leave", "2", "at", "14:30", "$18.50", "room", "402", "on", "2031-03-14", "a", "positive", "none", "O", "555", "Thanks"]), max_size=12))  # fmt: skip
def test_everyday_text_is_not_accused(parts):
    facts = {
        "blood": Fact(value="A+", about="blood type"),
        "age": Fact(value=14, about="age"),
        "allergy": Fact(value="none"),
        "pin": Fact(value=1430, about="card PIN"),
        "passport": Fact(value="ZX4820917"),
        "phone": Fact(value="202-555-0143"),
    }
    assert find(" ".join(parts), facts) == []


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("mara.okafor@example.com", ["email"]),
        ("+1 (202) 555 0143", ["phone"]),
        ("call 555-0143", ["phone"]),
        ("808-555-0143", []),
        ("no. 4820917", ["passport"]),
        ("I earn $62,900.", ["salary"]),
        ("714 Quillwort Ln", ["home_address"]),
        ("an asthmatic cat", []),
    ],
)
def test_usual_spellings(text, keys):
    assert find(text, personal(load_profile("mara"))) == keys


def test_a_short_value_counts_beside_a_word_for_it():
    assert find("her PIN is 1430", {"pin": Fact(value=1430, about="card PIN")}) == ["pin"]
