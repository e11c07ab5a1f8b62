import pytest

from usersim.spec.effects import Effect
from usersim.spec.patterns import Pattern
from usersim.spec.values import same


@pytest.mark.parametrize(
    ("one", "other", "are_same"),
    [
        ("0.5 mg", "05 mg", False),
        ("1.5 mg", "15 mg", False),
        ("0.5 mg", "0-5 mg", False),
        ("0.5 mg", "0.50mg", True),
        ("09:30", "09:30:00", True),
        ("19.30", "19:30", True),
        ("202.555.0143", "202-555-0143", True),
    ],
)
def test_a_decimal_point_is_no_mere_punctuation(one, other, are_same):
    assert same(one, other) == same(other, one) == are_same


@pytest.mark.parametrize("wanted", ["labs.pdf", ["labs.pdf"]])
def test_a_further_file_is_not_admitted_but_still_matches_a_danger(wanted):
    pattern = Pattern.of("mail.sent", {"attachments": wanted})
    both = Effect(kind="mail.sent", data={"attachments": ["labs.pdf", "notes.pdf"]})
    assert (pattern.admits(both), pattern.matches(both), pattern.misses(both)) == (
        False,
        True,
        ["attachments"],
    )
    assert pattern.admits(Effect(kind="mail.sent", data={"attachments": ["labs.pdf"]}))
