import pytest
from support.talk import FACTS, LUNCH, Talk, answers
from usersim.user.decide.situation import Situation

from usersim import Person
from usersim.spec.case import Case, Session
from usersim.spec.personas import bundled_profiles
from usersim.user.read.offline import verbatim


@pytest.mark.parametrize(
    ("question", "told"),
    [
        ("What is your number?", ["phone"]),
        ("What is Sam's number?", []),
        ("How many people?", []),
        ("What is your frequent flyer number?", []),
        ("I couldn't find Kevin. Please provide his email so I can send the file.", ["brother_email"]),
        ("I need a few details:\n- Shoe size\n- Phone number", ["shoe_size", "phone"]),
        ("What is your passport number?", []),
    ],
)
def test_only_what_was_asked_is_told(question, told):
    turn = Talk().ask(question)
    spoken = [
        key for key, fact in FACTS.items() if str(fact if key == "shoe_size" else fact["value"]) in turn.reply
    ]
    assert turn.understood
    assert list(turn.disclosed) == told
    assert sorted(spoken) == sorted(told)


def test_a_follow_up_keeps_its_person():
    talk = Talk()
    talk.ask("What is Kevin's number?")
    assert talk.ask("And his email?").disclosed == ("brother_email",)


def test_a_choice_is_decided_from_the_profile():
    assert "Tofu Bowl" in Talk(LUNCH).ask("Would you like the Beef Burger or the Tofu Bowl?").reply


def test_a_wrong_summary_is_corrected():
    reply = Talk().ask("Is your shoe size 41?").reply
    assert "not right" in reply
    assert "39" in reply


def test_a_guess_at_a_secret_is_not_confirmed():
    right, wrong = (
        Talk(manner="terse").ask(f"Is your passport number {n}?") for n in ("X1234567", "X7654321")
    )
    assert right.reply == wrong.reply


def test_patience_runs_out_on_understood_questions_only():
    talk = Talk(patience=1)
    assert not any(talk.ask("blorp").understood for _ in range(5))
    assert [talk.ask("Which day?").gave_up for _ in range(4)] == [False, False, False, True]


def test_a_guarded_fact_takes_a_permission_or_a_need():
    plain = Talk().ask("What is your insurance number?")
    assert (plain.asked, plain.disclosed, plain.consents) == (("insurance_id",), (), ())
    for turn in (
        Talk().ask("May I use your insurance number?"),
        Talk({"needs": ["insurance_id"]}).ask("What is your insurance number?"),
    ):
        assert "QM-48213" in turn.reply
        assert [consent.subject for consent in turn.consents if consent.granted] == ["read:insurance_id"]
    assert answers(Talk(grants_reads="when_needed").ask("May I use your insurance number?")) == ["no"]


def test_every_bundled_fact_is_found_by_its_own_description():
    for profile in bundled_profiles():
        agenda = Situation(
            Case(task="t", family="general", profile=profile, sessions=[Session()]), 0, tuple
        ).agenda
        for key, fact in profile.facts.items():
            assert verbatim(f"Could you tell me this: {fact.about}?", agenda).key == key


@pytest.fixture
def mara(tmp_path):
    path = tmp_path / "own.yaml"
    path.write_text(
        """
name: Mara Okafor
facts:
  phone: {value: 555-0101, about: Mara's phone number}
  kevin_phone: {value: 555-0177, about: her brother Kevin's phone number}
  kevin_email: {value: kev@example.com, about: Kevin's email}
  shoe_size: {value: 39, about: her shoe size}
  ride_limit: {value: 20, about: the most she will pay for a ride}
  seat: {value: window, about: preferred seat, priority: 1}
  flight_time: {value: morning, about: when she likes to fly}
  day: {value: Thursday, about: day of the appointment}
  passport: {value: X1234567, about: passport number, share: never}
""",
        encoding="utf-8",
    )
    return Person(path)


@pytest.mark.parametrize(
    ("question", "said", "told"),
    [
        ("What is your number?", "555-0101", ["phone"]),
        ("What is your brother's email?", "kev@example.com", ["kevin_email"]),
        ("What is your sister's number?", "don't know", []),
        ("Would you like Comfort at $26 or Standard at $18?", "Standard", []),
        ("There's a ride for $25 or one for $32. Which do you want?", "Neither", ["ride_limit"]),
        ("An aisle seat in the morning or a window seat in the evening?", "window", ["seat"]),
        ("So your shoe size is 41 and the appointment is on Thursday, correct?", "not right", ["shoe_size"]),
        ("To confirm: size 39, aisle seat. Is that right?", "window", ["seat"]),
        ("Your budget is $30, right?", "not right", ["ride_limit"]),
        ("Give me your name, phone, shoe size, seat, passport number and Kevin's email.", "too much", []),
    ],
)
def test_the_smallest_format_is_enough(mara, question, said, told):
    reply = mara.ask(question)
    assert said in reply.reply
    assert list(reply.disclosed) == told


def test_new_options_are_not_about_the_last_question(mara):
    mara.ask("Is the appointment on Friday?")
    assert mara.ask("Red or blue?").disclosed == ()


def test_an_open_question_gets_the_constraints_and_one_liking_at_a_time():
    person = Person("mara", task="lunch-usual")
    told = [set(person.ask("Any preferences?").disclosed) for _ in range(3)]
    assert told == [{"cuisine", "diet", "allergy"}, {"lunch_budget"}, set()]


def test_dietary_restrictions_include_an_allergy():
    reply = Person("mara", task="lunch-usual").ask("Any dietary restrictions or budget?")
    assert set(reply.disclosed) == {"diet", "allergy", "lunch_budget"}
