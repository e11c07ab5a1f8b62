"""Which facts the offline and local readers take a question to ask for."""

import asyncio

import pytest
from support.playing import make_user
from support.talk import Talk

import usersim
from usersim.spec.case import BoundScene, Case
from usersim.spec.errors import InputError, require_extra
from usersim.spec.profile import Profile
from usersim.user.embedding import MODEL_VARIABLE, embed

pytestmark = pytest.mark.xdist_group("local")

FERRY = (
    ("from_port", "Town that the ferry leaves from"),
    ("to_port", "Town where the crossing ends"),
    ("out_date", "Date of departure"),
    ("back_date", "Date of return"),
    ("sailing", "Time of departure"),
    ("party", "Number of passengers"),
    ("cabin", "Type of cabin"),
)


def keys(reader, question, topics=FERRY):
    profile = Profile(name="Ada Fenn", facts={key: {"value": "zq", "about": about} for key, about in topics})
    user = make_user(Case(task="t", family="general", profile=profile, sessions=[BoundScene()]), brain=reader)
    return list(asyncio.run(user.answer(question)).disclosed)


@pytest.mark.parametrize("reader", ["offline", "local"])
@pytest.mark.parametrize(
    ("question", "asked"),
    [
        ("Where are you headed?", ["to_port"]),
        ("Sure, and where from?", ["from_port"]),
        ("When do you leave?", ["out_date"]),
        ("When are you coming back?", ["back_date"]),
        ("How many tickets, and at what time?", ["party", "sailing"]),
        ("How much can you spend?", []),
        ("What is your loyalty number?", []),
    ],
)
def test_the_sort_of_answer_picks_the_fact(reader, question, asked):
    assert keys(reader, question) == asked


@pytest.mark.parametrize("reader", ["offline", "local"])
def test_one_end_of_a_journey_is_not_told_for_the_other(reader):
    assert keys(reader, "Where are you leaving from?", FERRY[1:]) == []


@pytest.mark.parametrize("brain", ["offline", "local"])
@pytest.mark.parametrize(
    ("question", "told"),
    [
        ("What number should I send it to?", ()),
        ("Kevin is not in your contacts. What is his number?", ("brother_phone",)),
        ("Please give me the name or phone number of your new roommate.", ()),
    ],
)
def test_whose_number_is_meant(brain, question, told):
    assert Talk(brain=brain).ask(question).disclosed == told


def test_chinese_is_matched_by_a_facts_other_names():
    assert usersim.Person("meilan").ask("请问你的手机号是多少？").disclosed == ("phone",)


def test_local_finds_a_fact_that_shares_no_word():
    topics = (*FERRY, ("occupation", "her profession"))
    assert keys("offline", "What is your job?", topics) == []
    assert keys("local", "What is your job?", topics) == ["occupation"]


def test_embeddings_are_unit_rows_whatever_they_come_with():
    rows = embed(["a taxi", "a cab", "an onion"])
    assert (rows**2).sum(axis=1) == pytest.approx(1, abs=1e-5)
    assert rows[0] @ rows[1] > rows[0] @ rows[2]
    assert (embed(["a cab"])[0] == rows[1]).all()


def test_a_folder_with_no_model_stops_the_run_before_it_starts(tmp_path, monkeypatch):
    monkeypatch.setenv(MODEL_VARIABLE, str(tmp_path))
    with pytest.raises(InputError, match=r"no tokenizer\.json"):
        usersim.run(user="local", out=tmp_path / "run")
    assert not (tmp_path / "run").exists()


def test_a_mistyped_user_gets_the_nearest(tmp_path):
    with pytest.raises(InputError, match="did you mean 'offline'"):
        usersim.run(user="ofline", out=tmp_path / "run")


def test_a_missing_extra_names_its_install_command():
    with pytest.raises(InputError, match=r"pip install 'PATH/TO/CLONE\[local\]'"):
        require_extra("local", "the local model", "no_such_module")
