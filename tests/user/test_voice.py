import asyncio
import re
from pathlib import Path
from typing import get_args

import pytest
from support.model_server import ModelServer
from support.talk import Talk

from usersim.llm import ChatModel
from usersim.spec.effects import effect_kinds
from usersim.spec.errors import InputError
from usersim.spec.profile import Fact, Profile
from usersim.user import speak
from usersim.user.decisions import Line, Remark, Said, Stance
from usersim.user.speak.book import PhraseBook, book_for
from usersim.user.speak.voice import ModelVoice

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


def book_of(language="en", manner="plain"):
    return PhraseBook(Profile(name="Ada", language=language, manner=manner, facts=FACTS), effect_kinds(), 0)


def fault(subject, wording, language="en"):
    with ModelServer(wording) as server:
        voice = ModelVoice(ChatModel(server.spec, "user", cache=False), book_of(language))
        speech = asyncio.run(voice.speak([tell(subject) if subject in FACTS else Line(subject)], ""))
    assert server.requests[0]["max_tokens"] > 2000  # room for a reasoning model's thinking
    assert (speech.text == wording) != bool(speech.replaced)
    return speech.replaced


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_book_has_every_phrase(language):
    book, english = book_for(language), book_for("en")
    assert set(book) == set(english)
    assert set(book["plain"]) == set(english["plain"]) >= {*get_args(Stance), *get_args(Remark)}
    for manner in MANNERS:
        for entry, wordings in book[manner].items():
            blanks = {
                tuple(re.findall(r"{\w+}", wording)) for wording in (*wordings, *english["plain"][entry])
            }
            assert len(blanks) == 1


@pytest.mark.parametrize("manner", MANNERS)
@pytest.mark.parametrize(("language", "yes", "no"), [("en", "Yes", "No"), ("zh-CN", "可以", "不")])
@pytest.mark.parametrize("act", ["yes", "no", "not_now", "never", "not_that", "too_dear", "wrong_term"])
def test_a_yes_or_no_comes_first(manner, language, yes, no, act):
    reply = book_of(language, manner).word([tell("shoes"), Line(act, about=(Said("order.placed"),))])
    assert reply.startswith(yes if act == "yes" else no)


@pytest.mark.parametrize("kind", [kind for kind, entry in effect_kinds().items() if entry.commits])
def test_chinese_has_no_english_in_it(kind):
    said = Said(kind, (("total", "12"), ("enabled", "off"), ("odd_term", "7")))
    lines = [Line("yes", about=(said,), words="do the thing"), Line("which", term="odd_term"), tell("budget")]
    assert not re.search("[A-Za-z]", book_of("zh").word(lines))


def test_a_name_is_used_only_after_the_agent():
    book = book_of()
    assert book.label("phone", "Kevin's number?") == "Kevin's phone number"
    assert book.label("phone", "His number?") == "brother's phone number"


def test_an_unknown_language_is_an_error():
    with pytest.raises(InputError, match="unknown language 'fr'"):
        Talk(language="fr")


def test_several_answers_are_labelled_in_the_first_person():
    lines = [Line("dont_know"), tell("budget"), tell("phone")]
    assert book_of().word(lines) == (
        "The most I spend on lunch: $20. Brother's phone number: 555-0177. As for the rest, I don't know."
    )
    assert book_of("zh").word([tell("budget"), tell("allergy")]) == "午餐预算：$20。过敏：peanuts。"


@pytest.mark.parametrize(
    ("subject", "wording", "language"),
    [
        ("diet", "Oh, my diet is vegan, thanks for asking!", "en"),
        ("budget", "The most I spend on lunch is $20.", "en"),
        ("phone", "My brother's phone number is 555-0177.", "en"),
        ("day", "That would be Thursday, I think.", "en"),
        ("dont_know", "I'm afraid I don't know.", "en"),
        ("budget", "我的午餐预算是$20。", "zh"),
    ],
)
def test_ordinary_wording_passes(subject, wording, language):
    assert not fault(subject, wording, language)


def test_a_reply_in_another_language_is_replaced():
    assert fault("budget", "That would be $20.", "zh")


@pytest.mark.parametrize(
    ("subject", "wording"),
    [
        *(("budget", one) for one in ("$200.", "$20.50.", "-$20", "At least $20.", "$20, $20.", "$20?")),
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
