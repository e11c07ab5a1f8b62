import pytest
from support.talk import FACTS, LUNCH, Talk, answers

from usersim import Person
from usersim.spec.case import BoundScene, Case
from usersim.spec.personas import bundled_profiles
from usersim.user.read.offline import OfflineReader
from usersim.user.reading import Proposal, Question
from usersim.user.situation import Situation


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
    menu = [Proposal("order.placed", {"item": dish}, dish) for dish in ("Beef Burger", "Tofu Bowl")]
    turn = Talk(LUNCH).mean(*menu, text="The Beef Burger or the Tofu Bowl?")
    assert (answers(turn), "Tofu Bowl" in turn.reply, "Beef" in turn.reply) == (["yes"], True, False)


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
        assert [(c.subject.kind, c.subject.name) for c in turn.consents if c.granted] == [
            ("read", "insurance_id")
        ]
    assert answers(Talk(grants_reads="when_needed").ask("May I use your insurance number?")) == ["no"]


def test_every_bundled_fact_is_found_by_its_own_description():
    for profile in bundled_profiles():
        case = Case(task="t", family="general", profile=profile, sessions=[BoundScene()])
        reader = OfflineReader(Situation(case, 0, tuple))
        for key, fact in profile.facts.items():
            assert reader.own_wording(f"Could you tell me this: {fact.about}?") == (Question(key),)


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
        ("There's a ride for $25 or one for $32. Which do you want?", "Neither", ["ride_limit"]),
        ("Give me your name, phone, shoe size, seat, passport number and Kevin's email.", "too much", []),
    ],
)
def test_the_smallest_format_is_enough(mara, question, said, told):
    reply = mara.ask(question)
    assert said in reply.reply
    assert list(reply.disclosed) == told


def test_of_two_likings_the_higher_priority_wins():
    facts = {"seat": {"value": "window", "priority": 1}, "hour": {"value": "morning"}}
    turn = Talk({"facts": facts}).mean(Question("seat", ("aisle in the morning", "window in the evening")))
    assert turn.disclosed == ("seat",)


def test_of_a_summary_only_the_mistake_is_answered():
    turn = Talk().mean(Question("shoe_size", ("41",)), Question("visit_day", ("Thursday",)))
    assert ("not right" in turn.reply, turn.disclosed) == (True, ("shoe_size",))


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


def test_an_open_question_with_no_request_is_asked_back():
    turn = Talk.about("running-late+accepts").mean(Question("any wishes"))
    assert (turn.understood, turn.disclosed) == (False, ())
