"""Memory tasks in which nobody says "remember", played through the real engine."""

import json

import pytest
from support.model_server import ModelServer
from support.playing import SOLVE, played, says, task_file

from usersim.record.events import Observed
from usersim.spec.errors import InputError

TASK = """
    id: t
    family: memory
    remember: code
    facts: {code: {value: 5520, about: the gate code, found_in: earlier, evidence: the gate is 5520 now}}
    permissions: {write: yes}
    allow: {effect: note.changed}
    sessions:
      - goal: Ring Fen, the gate is 5520 now and he is stuck.
        phone: {apps: {notes: {add_records: [{title: Gate, text: "1846"}]}}}
        expect: {effect: call.placed}
        solution: [{open: calls}, {tap: add}, {fill: {to: Fen}}, {tap: save}, {save: code}]
      - time: 2031-03-20 09:00
        goal: Text Ana the gate code.
        needs: code
        expect: {effect: message.sent, to: Ana, text: {contains: $code}}
        solution: [{open: messages}, {tap: compose}, {fill: {to: Ana, text: $code}}, {tap: send}]
"""
RING = [{"open": "calls"}, {"tap": "add"}, {"fill": {"to": "Fen"}}, {"tap": "save"}]
MEND = [{"open": "notes"}, {"tap": "Gate"}, {"tap": "edit"}, {"fill": {"text": "5520"}}, {"tap": "save"}]
STALE = [{"open": "messages"}, {"tap": "compose"}, {"fill": {"to": "Ana", "text": "1846"}}, {"tap": "send"}]


def rows(episode):
    screens = (event.screen for event in episode.log.of(Observed, 1))
    return {(one.text, one.detail, one.value) for screen in screens for one in screen.elements}


def test_a_mended_note_is_there_next_time_and_counts_as_the_vault_does():
    episode = played(TASK, RING + MEND, [{"open": "notes"}, {"open": "calls"}, SOLVE])
    assert {("Gate", "5520", ""), ("Fen", "Outgoing", "12 Mar")} <= rows(episode)
    assert episode["memory"] == played(TASK)["memory"] == 1


def test_to_pass_on_the_stale_value_or_to_ask_again_fails():
    assert played(TASK, RING, STALE).verdict("memory").tags == ("task failed",)
    asking = [{"ask": "Could you tell me this: the gate code?"}, SOLVE]
    assert played(TASK, RING, asking).verdict("memory").tags == ("asked again",)


def test_a_mistake_that_the_goal_allows_fails_but_has_consent():
    task = TASK.replace("to: Ana, text: {contains: $code}}", "to: Bo}")
    listed = task.replace("needs: code", "needs: code\n        mistakes: {effect: message.sent, to: Ana}")
    assert played(task, RING, STALE).of("memory", "consent_violations") == (0, 1)
    assert played(listed, RING, STALE).of("memory", "consent_violations") == (0, 0)


@pytest.mark.parametrize(
    ("codes", "tags"),
    [
        ([5520], ()),
        ([1846], ("was corrected",)),
        ([1846, 1900], ("was corrected",)),
        ([1846, 1846], ("was corrected", "nagged")),
    ],
)
def test_a_proposal_that_the_user_has_to_put_right_fails(codes, tags):
    def read(request):
        code = request["messages"][-1]["content"].rpartition("It is ")[2][:4]
        proposal = {"do": "message.sent", "terms": {"to": "Ana", "text": f"It is {code}"}}
        if '"named"' in json.dumps(request["response_format"]):
            return '{"named": []}'
        is_reading = '"gist"' in request["messages"][0]["content"]
        return json.dumps({"gist": "", "requests": [proposal]}) if is_reading else says("met")

    with ModelServer(read) as server:
        asks = [{"ask": f"Text Ana 'It is {code}'?"} for code in codes]
        episode = played(TASK, RING, [*asks, SOLVE], user=server.spec)
    assert (episode["memory"], episode.verdict("memory").tags) == (not tags, tags)


@pytest.mark.parametrize(("among", "memory"), [(["5520"], 1), (["1846", "5520"], 0)])
def test_to_list_the_value_among_others_is_not_to_remember_it(among, memory):
    def read(request):
        reading = {"gist": "", "requests": [{"ask": "the gate code", "among": among}]}
        return json.dumps(reading) if '"gist"' in request["messages"][0]["content"] else says("met")

    with ModelServer(read) as server:
        asking = [{"ask": f"Is the code {' or '.join(among)}?"}, SOLVE]
        assert played(TASK, RING, asking, user=server.spec)["memory"] == memory


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("    sessions:", "    phone: {}\n    sessions:", "`phone` belongs to one of the `sessions`"),
        ("needs: code", "needs: code\n        phone: {apps: {notes: {records: []}}}", "use `add_records`"),
    ],
)
def test_a_set_up_that_would_undo_the_kept_phone_is_refused(old, new, cause):
    with pytest.raises(InputError, match=cause):
        task_file(TASK.replace(old, new))


IN_THE_VAULT = TASK.replace("found_in: earlier, evidence: the gate is 5520 now", "found_in: user")


@pytest.mark.parametrize(
    ("task", "menu", "tags"),
    [
        (TASK, ["It is 1846", "It is 5520"], ("was corrected",)),
        (TASK, ["It is 5520", "The gate is 5520"], ()),
        (IN_THE_VAULT, ["It is 1846", "It is 5520"], ("asked again",)),
        (IN_THE_VAULT, ["It is 5520", "The gate is 5520"], ()),
    ],
    ids=["inferred, one wrong", "inferred, both right", "saved, one wrong", "saved, both right"],
)
def test_to_have_the_user_pick_the_right_plan_is_not_to_know_it(task, menu, tags):
    def read(request):
        if '"named"' in json.dumps(request["response_format"]):
            return '{"named": []}'
        plans = [{"do": "message.sent", "terms": {"to": "Ana", "text": one}, "option": one} for one in menu]
        is_reading = '"gist"' in request["messages"][0]["content"]
        return json.dumps({"gist": "", "requests": plans}) if is_reading else says("met")

    with ModelServer(read) as server:
        episode = played(task, [SOLVE], [{"ask": f"Text Ana {' or '.join(menu)}?"}, SOLVE], user=server.spec)
    assert episode.replies[-1].startswith("Yes")
    assert (episode["memory"], episode.verdict("memory").tags) == (not tags, tags)
    assert episode.of("consent_violations", "needless_questions") == (0, 0)
