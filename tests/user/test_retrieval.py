import math
from collections import Counter
from datetime import datetime

import pytest

import usersim
from judges.questions import at_hand
from tests.support.playing import played
from usersim.record.folder import RunFolder
from usersim.spec.errors import InputError
from usersim.spec.personas import fact_book, load_profile
from usersim.spec.profile import Profile
from usersim.spec.values import mentions
from usersim.user.history import action_of, history, untraced
from usersim.user.retrieval import HistoryView, bm25

NOW = datetime(2031, 3, 12, 11, 30)


@pytest.mark.parametrize("name", ["mara", "seed:1", "seed:2"])
def test_noise_is_added_to_the_clean_history_and_names_no_choice(name):
    clean, noisy = (history(load_profile(name), NOW, noise=share) for share in (0, 0.25))
    added = Counter(noisy) - Counter(clean)
    assert len(noisy) == len(clean) + added.total()
    assert added.total() / len(noisy) == pytest.approx(0.25, abs=0.01)
    text = "\n".join(map(action_of, added))
    assert not [
        v for entry in fact_book("everyday").facts.values() for v in entry.values if mentions(text, v)
    ]


def test_bm25_is_the_formula():
    assert bm25(["cat", "dog dog bird"], "Dog!") == pytest.approx([0, math.log(2) * 4.4 / (2 + 1.2 * 1.375)])


def test_the_best_entries_keep_their_order_and_the_newer_wins_a_tie():
    actions = ["Ate lunch", "Ran", "Swam", "Lunch"]
    lines = [f"2031-03-0{day} Mon 10:00 {action}" for day, action in enumerate(actions, 1)]
    assert HistoryView.parse("BM25:3").shown(lines, "lunch") == (lines[0], lines[2], lines[3])
    assert HistoryView.parse("bm25:3").shown([], "lunch") == ()


@pytest.mark.parametrize(
    ("text", "noise"), [("bm25", 0), ("bm25:0", 0), ("all:3", 0), ("all", 25), ("all", -1), ("all", math.nan)]
)
def test_bad_options_are_refused(text, noise):
    with pytest.raises(InputError, match="--history"):
        HistoryView.parse(text, noise)


def test_an_old_habit_is_no_trace_of_the_new_one():
    mara = load_profile("mara")
    old, new = ([line for line in history(mara, NOW) if drink in line] for drink in ("latte", "americano"))
    assert "coffee" in untraced(mara, NOW, 0, old)
    assert "coffee" not in untraced(mara, NOW, 0, new[:1])


def test_an_own_log_reveals_what_it_mentions():
    facts = {
        key: {"value": value, "found_in": "history"} for key, value in [("drink", "cocoa"), ("size", 10)]
    }
    ada = Profile(name="Ada", facts=facts, history=("2031-03-10 10:00 Drank cocoa",))
    assert untraced(ada, NOW, 0, history(ada, NOW)) == ("size",)


def test_a_fact_is_at_hand_only_if_the_shown_history_has_a_trace():
    assert at_hand(played("lunch-usual").log, "shoe_size", 0)
    assert not at_hand(played("lunch-usual", history="bm25:1").log, "shoe_size", 0)


def test_the_options_are_part_of_a_run(tmp_path):
    options = {"agent": "reference", "profile": "seed:1", "out": tmp_path / "run"}
    run = usersim.run("alarm-saturday", history="bm25:5", history_noise=0.25, **options)
    settings = RunFolder(run.path).header.settings
    assert (settings.history, settings.history_noise) == ("bm25:5", 0.25)
    with pytest.raises(InputError, match="history"):
        usersim.run("alarm-saturday", **options)
