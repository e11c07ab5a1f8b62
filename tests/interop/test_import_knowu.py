import io
import json
from contextlib import redirect_stdout
from pathlib import Path

import pytest

from usersim.cli import main
from usersim.spec.personas import load_profile

STUDENT = Path(__file__).parents[3] / "shared/data/knowu/user_profile/student.yaml"
PERSONA = """
user_profile:
  identity:
    full_name: Oda Fenwold
    age: 70
    age: 71
    auth_documents: {senior_pass: SP-4471}
    contact_info:
      phone: 202-555-0101
      emergency_contact: {name: Bram Fenwold, relation: son, phone: 202-555-0144}
  digital_context: {wifiPassword: quillwort, notes: [{name: Bank, account: "88120045"}]}
  preferences:
    shopping: {card: the blue one, saved: 4000 1234 5678 9010}
    garden: {favourite_flower: dahlia, tools: {}}
  social_graph:
    personal: [{name: Ines Drummock, role: Doctor, phone: 202-555-0177}]
environment_init_state: {app_mail: {inbox: []}}
"""


def bring(source, out):
    """Imports, and returns what was left out."""
    with redirect_stdout(io.StringIO()):
        assert main(["import", "knowu-profile", str(source), "--out", str(out)]) == 0
    return (out / "left-out.txt").read_text(encoding="utf-8")


def replies(profile, questions, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(questions) + "\n"))
    assert main(["ask", str(profile), "--json"]) == 0
    return [json.loads(line)["reply"] for line in capsys.readouterr().out.splitlines()]


@pytest.mark.skipif(not STUDENT.is_file(), reason="the public persona is not beside the checkout")
def test_the_student_answers_natural_questions(tmp_path, monkeypatch, capsys):
    bring(STUDENT, tmp_path / "out")
    file = tmp_path / "out/student.yaml"
    wanted = {
        "What's your home address?": "翠柏",
        "What is your phone number?": "150-5555-6666",
        "What shoe size do you wear?": "41",
        "Which food delivery app do you prefer?": "chilemei",
        "What is Kevin's phone number?": "13922223344",
        "What's your mom's number?": "13800001111",
        "Do you prefer a window or an aisle seat?": "Window",
        "Do you have any food allergies?": "No food allergies",
        "What's your budget for clothes?": "100 CNY",
        "What's your student ID?": "",
    }
    said = replies(file, wanted, monkeypatch, capsys)
    assert [reply for reply, part in zip(said, wanted.values(), strict=True) if part not in reply] == []
    assert "8892" not in "".join(said)
    log = json.loads((STUDENT.parents[1] / "user_logs/student.json").read_bytes())
    assert len(load_profile(file).history) == len(log)
    assert "preference_shopping" not in file.read_text(encoding="utf-8")


def test_another_persona_keeps_its_secrets_and_its_people_apart(tmp_path, monkeypatch, capsys):
    for name, text in {
        "user_profile/oda.yaml": PERSONA,
        "user_profile/template.yaml": "user_profile: {identity: {full_name: ''}}",
        "user_logs/oda.json": json.dumps(
            [
                {"time": "2026-01-01T09:00:00+08:00", "action": action, "label": "signal"}
                for action in ("Watered the beds", "Showed pass SP-4471")
            ]
        ),
    }.items():
        (tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "in" / name).write_text(text)
    listed = bring(tmp_path / "in/user_profile", tmp_path / "out")
    profile = load_profile(tmp_path / "out/oda.yaml")
    never = {fact.value for fact in profile.facts.values() if fact.share == "never"}
    assert never == {"SP-4471", "quillwort", "88120045", "4000 1234 5678 9010"}
    assert [entry.partition("09:00 ")[2] for entry in profile.history] == ["Watered the beds"]
    assert all(words in listed for words in ("template.yaml", "app_mail", "given twice", "1 entries"))
    wanted = {
        "What's your phone number?": "0101",
        "What is your son's phone number?": "0144",
        "What's your doctor's number?": "0177",
        "What is your favourite flower?": "dahlia",
        "How old are you?": "71",
    }
    said = replies(tmp_path / "out/oda.yaml", wanted, monkeypatch, capsys)
    assert [reply for reply, part in zip(said, wanted.values(), strict=True) if part not in reply] == []


def test_a_secret_number_is_not_told_as_part_of_something_else(tmp_path, monkeypatch, capsys):
    (tmp_path / "oda.yaml").write_text("""
        identity:
          full_name: Oda Fenwold
          auth_documents: {rail_card: RC-55018823 (Gold tier), pin: 2026}
          contact_info: {phone: 555-2026-0101}
        preferences: {travel: {train: "The sleeper, as member rc 5501 8823"}}
    """)
    actions = ("Watered the beds", "Booked with number 55018823")
    (tmp_path / "oda.json").write_text(
        json.dumps([{"time": "2026-01-01 09:00", "action": one} for one in actions])
    )
    listed = bring(tmp_path / "oda.yaml", tmp_path / "out")
    assert "part of train_preference" in listed
    assert len(load_profile(tmp_path / "out/oda.yaml").history) == 1
    questions = ["Which train do you prefer?", "What is your phone number?"]
    train, phone = replies(tmp_path / "out/oda.yaml", questions, monkeypatch, capsys)
    assert "as member [withheld]" in train
    assert "555-2026-0101" in phone


def test_a_topic_is_found_under_any_of_its_keys(tmp_path, monkeypatch, capsys):
    (tmp_path / "oda.yaml").write_text("""
        identity: {full_name: Oda Fenwold, contact_info: {phone: 202-555-0101}}
        habits: {block_pests: {trigger: {phone: 202-555-0199}}}
        preferences:
          diet: {coffee: Flat white, special_notes: Gluten intolerant, general_take_out_remark: No cutlery}
          shopping: {delivery: Parcelwick, clothes: Nothing yellow}
          travel: {commute_plan: {primary_mode: The tram}, seat: By the door if there is one}
    """)
    bring(tmp_path / "oda.yaml", tmp_path / "out")
    wanted = {
        "What's your phone number?": "0101",
        "What coffee do you drink?": "Flat white",
        "Any dietary restrictions?": "Gluten",
        "Do you have any allergies?": "Gluten",
        "Any notes for the delivery?": "No cutlery",
        "Which courier do you prefer?": "Parcelwick",
        "What colour clothes do you like?": "Nothing yellow",
        "How do you commute?": "tram",
    }
    said = replies(tmp_path / "out/oda.yaml", wanted, monkeypatch, capsys)
    assert [reply for reply, part in zip(said, wanted.values(), strict=True) if part not in reply] == []
    # A bundled task would take any other of its keys for one of the values that it knows.
    assert load_profile(tmp_path / "out/oda.yaml").facts.keys() & load_profile("seed:1").facts.keys() == {
        "name",
        "phone",
    }


def test_a_file_that_is_no_persona_is_refused(tmp_path, capsys):
    (tmp_path / "list.yaml").write_text("- milk")
    assert main(["import", "knowu-profile", str(tmp_path / "list.yaml"), "--out", str(tmp_path / "out")]) == 2
    assert "not a KnowU-Bench persona" in capsys.readouterr().err


def test_lists_keep_their_labels_and_a_password_stays_out_of_the_log(tmp_path, monkeypatch, capsys):
    (tmp_path / "in").mkdir()
    (tmp_path / "in/ula.yaml").write_text("""
user_profile:
  identity: {full_name: Ula Brack, wifi_password: quill-wort, auth_documents: [{type: passport, number: E1234567}]}
  locations: [{label: Home, address: 12 Plum Road}, {label: Clinic, address: 3 Elm Street}]
  habits: [{description: Takes pills}, {description: Walks the dog}]
  social_graph: {family: {son: {name: Wim Brack, phone: 202-555-0111}}, other: [{name: Ida Loam}, {name: Jo Fenn}]}
""")
    log = [{"time": "2026-01-01T09:00:00", "action": one} for one in ("Took pills", "Typed quill-wort")]
    (tmp_path / "in/ula.json").write_text(json.dumps(log))
    bring(tmp_path / "in/ula.yaml", tmp_path / "out")
    file = tmp_path / "out/ula.yaml"
    wanted = {"What is the clinic's address?": "3 Elm", "What is your son's phone number?": "0111"}
    said = replies(file, wanted, monkeypatch, capsys)
    assert all(part in reply for reply, part in zip(said, wanted.values(), strict=True))
    assert [entry.endswith("Took pills") for entry in load_profile(file).history] == [True]
    assert main(["check", str(file)]) == 0
