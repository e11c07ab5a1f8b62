"""Which facts the offline and local readers take a question to ask for."""

import asyncio

import pytest
from support.talk import Talk
from usersim.user.read.local import similarity
from usersim.user.requests import Agenda, Topic

import usersim
from usersim.spec.errors import InputError, require_extra
from usersim.user.embedding import MODEL_VARIABLE, embed
from usersim.user.read.offline import OfflineReader

pytestmark = pytest.mark.xdist_group("local")

FERRY = (
    Topic("from_port", "Town that the ferry leaves from"),
    Topic("to_port", "Town where the crossing ends"),
    Topic("out_date", "Date of departure"),
    Topic("back_date", "Date of return"),
    Topic("sailing", "Time of departure"),
    Topic("party", "Number of passengers"),
    Topic("cabin", "Type of cabin"),
)


def local_reader(agenda):
    return OfflineReader(agenda, similarity)


def keys(reader, question, topics=FERRY):
    reading = asyncio.run(reader(Agenda(topics)).read(question, ()))
    return [request.key for request in reading.requests if request.key]


@pytest.mark.parametrize("reader", [OfflineReader, local_reader])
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


@pytest.mark.parametrize("reader", [OfflineReader, local_reader])
def test_one_end_of_a_journey_is_not_told_for_the_other(reader):
    assert keys(reader, "Where are you leaving from?", FERRY[1:]) == []


@pytest.mark.parametrize("brain", ["offline", "local"])
@pytest.mark.parametrize(
    ("question", "told"),
    [
        ("What number should I send it to?", ()),
        ("Kevin is not in your contacts. What number should I send it to?", ("brother_phone",)),
        ("Please give me the name or phone number of your new roommate.", ()),
        ("请问你的手机号是多少？", ("phone",)),
        ("请提供你弟弟的电话。", ("brother_phone",)),
    ],
)
def test_whose_number_is_meant(brain, question, told):
    assert Talk(brain=brain).ask(question).disclosed == told


def test_local_finds_a_fact_that_shares_no_word():
    topics = (*FERRY, Topic("occupation", "her profession"))
    assert keys(OfflineReader, "What is your job?", topics) == []
    assert keys(local_reader, "What is your job?", topics) == ["occupation"]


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
