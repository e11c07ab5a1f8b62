from pathlib import Path
from typing import get_args

import pytest
from support.talk import Talk
from usersim.user.speak.check import fault_in

from usersim.spec.errors import InputError
from usersim.spec.profile import Fact
from usersim.user import speak
from usersim.user.decisions import Line, Remark, Stance
from usersim.user.speak.book import PhraseBook, book_for

LANGUAGES = sorted(path.stem for path in Path(speak.__file__).with_name("phrases").glob("*.yaml"))
MANNERS = ["plain", "terse", "chatty", "indirect"]
FACTS = {
    "diet": Fact(value="vegan", about="diet"),
    "allergy": Fact(value="peanuts", about="food allergy", aka=("过敏",)),
    "budget": Fact(value=20, unit="$", about="the most she spends on lunch", aka=("午餐预算",)),
    "shoes": Fact(value=39, about="shoe size"),
    "seat": Fact(value="window", about="seat on a plane"),
    "day": Fact(value="Thursday", about="day of the visit"),
    "phone": Fact(value="555-0177", about="phone number", of="Kevin, brother"),
    "friend": Fact(value="Dana Orr", about="closest friend's name"),
}


def tell(key):
    return Line("tell", FACTS[key].text, key)


def fault(subject, wording, language="en"):
    line = tell(subject) if subject in FACTS else Line(subject)
    return fault_in(wording, line, PhraseBook(language, "plain", 0, FACTS), "")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_book_has_every_phrase(language):
    book, english = book_for(language), book_for("en")
    assert set(book) == set(english)
    assert set(book["allowed"]) == set(english["allowed"])
    assert set(book["plain"]) == set(english["plain"]) >= {*get_args(Stance), *get_args(Remark)}
    for manner in MANNERS:
        assert set(book[manner]) <= set(book["plain"])
        for entry, wordings in book[manner].items():
            assert {"{value}" in wording for wording in wordings} == {"{value}" in english["plain"][entry][0]}


@pytest.mark.parametrize("manner", MANNERS)
@pytest.mark.parametrize(("language", "yes", "no"), [("en", "Yes", "No"), ("zh-CN", "可以", "不")])
def test_a_yes_or_no_comes_first(manner, language, yes, no):
    phrases = PhraseBook(language, manner, 0, {}).phrases(manner)
    for entry in ("yes", "yes_if", "no", "not_now", "never", "too_dear", "wrong_terms"):
        assert all(wording.startswith(yes if "yes" in entry else no) for wording in phrases[entry])


def test_a_name_is_used_only_after_the_agent():
    book = PhraseBook("en", "plain", 0, FACTS)
    assert book.label("phone", "Kevin's number?") == "Kevin's phone number"
    assert book.label("phone", "His number?") == "brother's phone number"


def test_an_unknown_language_is_an_error():
    with pytest.raises(InputError, match="unknown language 'fr'"):
        Talk(language="fr")


def test_several_answers_are_labelled_in_the_first_person():
    lines = [Line("dont_know"), tell("budget"), tell("phone")]
    assert PhraseBook("en", "plain", 0, FACTS).word(lines) == (
        "The most I spend on lunch: $20. Brother's phone number: 555-0177. As for the rest, I don't know."
    )
    assert (
        PhraseBook("zh", "plain", 0, FACTS).word([tell("budget"), tell("allergy")])
        == "午餐预算：$20。过敏：peanuts。"
    )


GOOD = {
    "diet": ["I'm vegan.", "I follow a vegan diet.", "Oh, I'm vegan, thanks for asking!", "I eat vegan."],
    "allergy": ["I'm allergic to peanuts.", "Peanuts, I'm afraid.", "Well, I do have to avoid peanuts."],
    "budget": ["My budget is $20.", "$20 at most.", "The most I spend on lunch is $20.", "I try to stay within $20."],
    "shoes": ["I wear a size 39.", "I'm a 39.", "My shoe size is 39.", "Oh, I usually take a 39!"],
    "seat": ["Window, please.", "I’d prefer a window seat.", "I do love a window seat!"],
    "day": ["It's on Thursday.", "The visit is on Thursday.", "That would be Thursday, I believe."],
    "phone": ["His number is 555-0177.", "My brother's phone number is 555-0177.", "It's 555-0177."],
    "friend": ["That's Dana Orr.", "My closest friend's name is Dana Orr."],
    "dont_know": ["I'm not sure, sorry.", "Honestly, I have no idea!", "I'm afraid I don't know."],
    "dont_mind": ["I don't really mind.", "No preference, really.", "Oh, I'm not fussy at all!"],
}  # fmt: skip


def test_ordinary_wording_mostly_passes():
    faults = [fault(subject, wording) for subject, wordings in GOOD.items() for wording in wordings]
    assert faults.count("") / len(faults) >= 0.8
    assert not fault("allergy", "我对peanuts过敏。", "zh")


@pytest.mark.parametrize(
    ("subject", "wording"),
    [
        *(("budget", one) for one in ("$200.", "$20.50.", "-$20", "At least $20.", "$20, $20.", "$20?", "")),
        *(
            ("diet", one)
            for one in ("Non-vegan.", "I was vegan.", "Vegan. Go ahead.", "Vegan 👎", "Vegan, sure.")
        ),
        *(("day", one) for one in ("Next Thursday.", "Thursday at noon.", "Thursday\nUser:", "Thursday, 不")),
        ("allergy", "I like peanuts."),
        ("allergy", "Peanuts, please."),
        ("friend", "I'm Dana Orr."),
        ("shoes", "My budget is 39."),
        ("phone", "My number is 555-0177."),
        ("phone", "My phone number is 555-0177."),
        ("dont_know", "I don't know, maybe two."),
        ("dont_know", "I don't mind."),
    ],
)
def test_wording_that_changes_the_answer_fails(subject, wording):
    assert fault(subject, wording)
