import json
from pathlib import Path

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st

from usersim.engine.plan import select
from usersim.spec.errors import InputError
from usersim.spec.files import read_yaml
from usersim.spec.suite import load_task, load_tasks

SCHEMAS = Path(__file__).parents[2] / "schemas"
TASK = """\
id: mine
family: personalized
goal: Set my alarm.
needs: [wake_time]
expect:
  - effect: alarm.added
    time: $wake_time
    enabled: true
"""


def refusal(tmp_path, text):
    path = tmp_path / "mine.yaml"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    with pytest.raises(InputError) as raised:
        select([path], [], [])
    return str(raised.value).replace(str(path), "FILE")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("needs:", "neads:", "FILE:4: neads: unknown key 'neads'; did you mean 'needs'?"),
        ("personalized", "personalised", "FILE:2: family: unknown value 'personalised'; did you mean 'personalized'?"),
        ("alarm.added", "alarm.add", "FILE:6: expect.0.effect: unknown effect 'alarm.add'; did you mean 'alarm.added'?"),
        ("enabled:", "enabeld:", "FILE:8: expect.0.enabeld: unknown field of alarm.added 'enabeld'; did you mean 'enabled'?"),
        ("$wake_time", "{at_mots: 7}", "FILE:7: expect.0.time: unknown operator 'at_mots'; did you mean 'at_most'?"),
        ("$wake_time", "$wake_tiem", "FILE:7: unknown fact 'wake_tiem'; did you mean 'wake_time'?"),
        ("[wake_time]", "[waketime]", "FILE:4: unknown fact 'waketime'; did you mean 'wake_time'?"),
        ("$wake_time", "{lacks: }", "FILE:7: expect.0.time: give `lacks` a value"),
        ("needs: [wake_time]", "protected_apps: [fotos]", "FILE:4: protected_apps: unknown app 'fotos'; did you mean 'photos'?"),
        ("id: mine\n", "", "FILE:1: the key 'id' is missing"),
        ("needs: [wake_time]", "goal: Twice.", "FILE:4: the key 'goal' is given twice"),
    ],
)  # fmt: skip
def test_a_mistake_is_named_with_its_place_and_the_nearest_name(tmp_path, old, new, message):
    assert refusal(tmp_path, TASK.replace(old, new)) == message


def test_a_task_with_no_checks_does_not_load(tmp_path):
    assert "no checks" in refusal(tmp_path, TASK.partition("expect")[0])
    only_looks = TASK.partition("expect")[0] + "expect: {effect: app.opened}"
    assert "no checks" in refusal(tmp_path, only_looks)


def test_restraint_needs_a_twin_that_rewards_action(tmp_path):
    alone = "id: a\nfamily: proactive\ntrigger: Dusk.\nstance: silent\noffer: {about: x}\nexpect: {effect: note.added}"
    assert "needs `twins`" in refusal(tmp_path, alone)


def test_an_unknown_app_is_named(tmp_path):
    assert "did you mean 'clock'" in refusal(tmp_path, TASK + "phone: {apps: {clok: {}}}")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a: !!python/object/apply:os.getcwd []", "constructor"),
        ("a: " + "[" * 500 + "]" * 500, "limit"),
        ("a: &a [x, x]\n" + "".join(f"{c}: &{c} [{f'*{b}, ' * 9}]\n" for b, c in zip("abcdefghi", "bcdefghij", strict=True)), "limit"),
        ("a: &a [*a]", "limit"),
        ("#" * 5_000_000, "limit"),
        ("goal: Zoë".encode("cp1252"), "save the file as UTF-8"),
        ("", "expected keys"),
        ("- a", "expected keys"),
    ],
    ids=["code", "deep", "aliases", "cycle", "large", "legacy", "empty", "list"],
)  # fmt: skip
def test_files_that_are_no_task_are_refused(tmp_path, text, cause):
    assert cause in refusal(tmp_path, text)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_like_a_clean_one(tmp_path, encoding):
    (tmp_path / "a.yaml").write_text(TASK)
    (tmp_path / "b.YML").write_bytes(
        TASK.replace("family: p", "Family: P").replace("\n", "\r\n").encode(encoding)
    )
    assert load_task(tmp_path / "a.yaml").task == load_task(tmp_path / "b.YML").task


def test_a_key_that_overrules_a_merged_one_is_not_given_twice(tmp_path):
    (tmp_path / "a.yaml").write_text("a: &a {x: 1}\nb: {inner: &b {<<: *a, x: 2}}\nc: {<<: *b}")
    assert read_yaml(tmp_path / "a.yaml") == {"a": {"x": 1}, "b": {"inner": {"x": 2}}, "c": {"x": 2}}


def test_scalars_stay_as_written(tmp_path):
    (tmp_path / "a.yaml").write_text("[no, on, 7:30, 0123, +15550100, 2031-03-12, 15, 1.5, true]")
    assert read_yaml(tmp_path / "a.yaml") == [
        "no",
        "on",
        "7:30",
        "0123",
        "+15550100",
        "2031-03-12",
        15,
        1.5,
        True,
    ]


@given(st.integers(0, len(TASK)), st.integers(0, 12), st.text(" \n:-[]{}$&*!#'\"a1", max_size=6))
def test_no_edit_gives_anything_but_a_task_or_a_message(tmp_path_factory, start, length, text):
    path = tmp_path_factory.getbasetemp() / "edited.yaml"
    path.write_text(TASK[:start] + text + TASK[start + length :])
    try:
        assert select([path], ["mara"], [])[0]
    except InputError as error:
        assert str(path) in str(error)


def test_tasks_are_chosen_by_id_glob_file_or_folder(tmp_path):
    (tmp_path / "mine.yaml").write_text(TASK)
    for selector in (tmp_path, tmp_path / "mine.yaml", tmp_path / "m*.yaml"):
        assert [file.task.id for file in load_tasks([selector])] == ["mine"]
    assert {"lunch-usual", "lunch-spelled-out"} <= {
        file.task.id for file in load_tasks(["lunch-*", "lunch-usual"])
    }
    with pytest.raises(InputError, match="did you mean 'lunch-usual'"):
        load_tasks(["lunch-usal"])


def test_the_schemas_accept_the_suite():
    validator = jsonschema.Draft202012Validator(json.loads((SCHEMAS / "task.json").read_bytes()))
    for file in load_tasks():
        validator.validate(read_yaml(file.path))
    assert not validator.is_valid({"id": "a", "family": "general", "gaol": "x"})
