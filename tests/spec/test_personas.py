import itertools
import json
import re
from collections import Counter

import jsonschema
import pytest

from usersim.spec.errors import InputError
from usersim.spec.files import bundled, read_yaml
from usersim.spec.personas import bundled_profiles, fact_book, load_profile, profile_schema
from usersim.spec.values import mentions

SMALLEST = """\
name: Mara Okafor
facts:
  lunch_budget: {value: 15, about: the most she spends on lunch}
  passport: {value: X1234567, about: passport number, share: never}
"""
EXTENDING = "extends: everyday\nname: Ada Test\nfacts:\n"
BOOK = fact_book("everyday").facts
PREFERENCES = [key for key, entry in BOOK.items() if not entry.personal]


@pytest.fixture
def load(tmp_path):
    def loaded(text):
        (tmp_path / "ada.yaml").write_text(text, encoding="utf-8")
        return load_profile(str(tmp_path / "ada.yaml"))

    return loaded


def test_the_smallest_profile_inherits_nothing(load):
    profile = load(SMALLEST)
    assert profile.id == "ada"
    assert set(profile.facts) == {"name", "lunch_budget", "passport"}
    assert (profile.facts["lunch_budget"].unit, profile.facts["passport"].found_in) == ("", "user")
    name = profile.facts["name"]
    assert (name.value, name.share, name.personal) == ("Mara Okafor", "open", True)


def test_an_own_name_fact_is_kept(load):
    assert load("name: Ada\nfacts: {name: {value: A. Test, share: ask}}").facts["name"].share == "ask"


def test_the_book_fills_in_only_what_is_not_written(load):
    facts = load(
        EXTENDING
        + "  Diet: vegan\n  passport: {value: X1, Share: never}\n  lunch budget: $15\n  pet_name: Rex"
    ).facts
    assert set(facts) == {"name", "diet", "passport", "lunch_budget", "pet_name"}
    assert (facts["diet"].hard, facts["diet"].about) == (True, BOOK["diet"].about)
    assert (facts["passport"].share, facts["passport"].found_in) == ("never", "vault")
    assert (facts["lunch_budget"].value, facts["lunch_budget"].text) == (15, "$15")
    assert facts["pet_name"].about == "pet name"


def test_one_item_stands_for_a_list_and_an_app_may_have_capitals(load):
    profile = load("name: Ada\nprotected_apps: Photos\nfacts: {pet: {value: Rex, aka: dog}}")
    assert (profile.protected_apps, profile.facts["pet"].aka) == (("photos",), ("dog",))


def test_other_peoples_facts_say_whose_they_are():
    facts = load_profile("mara").facts
    assert facts["relative_phone"].of == "Kevin Okafor, brother, relative"
    assert facts["phone"].of == ""


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name: Ada\nmaner: terse", r"ada.yaml:2: .*did you mean 'manner'"),
        ("name: Ada\nextend: everyday", r"ada.yaml:2: .*did you mean 'extends'"),
        ("name: Ada\nextends: evryday", r"ada.yaml:2: .*did you mean 'everyday'"),
        (EXTENDING + "  diet: vegan\n  pasport: X1", r"ada.yaml:5: facts.pasport: .*did you mean 'passport'"),
        (EXTENDING + "  diet: vegan\n  Diet: halal", r"given twice"),
        (EXTENDING + "  diet: {value: vegan, share: nevr}", r"ada.yaml:4: facts.diet.share: .*'never'"),
        (EXTENDING + "  diet: {share: ask}", r"ada.yaml:4: facts.diet: the key 'value' is missing"),
        ("name: Ada\nid: ../up", r"ada.yaml:2: id: an id is"),
        ("format: 3\nname: Ada\nnew: 1", r"ada.yaml:1: format: 3 is for a newer usersim"),
        (EXTENDING + "  diet:", r"ada.yaml:4: facts.diet: the value is missing"),
        (EXTENDING + "\tdiet: vegan", r"ada.yaml:4: .*indent with spaces"),
        ("name: Ada\nabout: Busy: never free", r"ada.yaml:2: .*put quotes round"),
        ("name:\xa0Ada\nmanner: terse", r"ada.yaml:2: .*no-break spaces"),
        ("```yaml\nname: Ada\n```", r"ada.yaml:1: .*remove the ```"),
        ("name: !!bool Ada", r"ada.yaml: not YAML"),
        ("name: !!timestamp Ada", r"ada.yaml:1: .*timestamp"),
        ("name: Ada\nstanding: [{about: order lunch}]", r"ada.yaml:2: standing.0: .*needs `covers`"),
        (
            "name: Ada\nstanding:\n- covers: {effect: order.placed}\n  proviso: {say: cheap, where: {total: 5}}",
            r"ada.yaml:4: standing.0.proviso: .*conditions in `covers`",
        ),
        (
            "name: Ada\npolicy:\n- covers: {effect: order.placed, totl: 5}",
            r"ada.yaml:3: .*did you mean 'total'",
        ),
        ("facts: {}", "the key 'name' is missing"),
        ("name: ''", "the name is empty"),
        ("", "expected keys with values"),
        ("name: Ada\nhistory: gone.csv", r"ada.yaml:2: history: .*gone.csv: "),
        ("name: Ada\nhistory:\n- 2031-03-01 08:00 Ran\n- Swam", r"ada.yaml:4: history.1: 'Swam'"),
    ],
)
def test_a_mistake_is_located(load, text, message):
    with pytest.raises(InputError, match=message):
        load(text)


def test_an_unknown_persona_gets_the_nearest_name():
    with pytest.raises(InputError, match="did you mean 'walter'"):
        load_profile("waltr")


RECORD = {"time": "2031-03-04T18:10:59+08:00", "location": "Café", "action": "Ran, far", "label": "signal"}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("log.txt", "# mine\r\n\r\n- [2031-03-04 18:10] Ran, far (at Café)\r\n"),
        ("log.json", json.dumps([RECORD], indent=2)),
        ("log.json", json.dumps({"history": [RECORD]})),
        ("log.txt", "\x1b[32m2031-03-04 18:10 Ran, far\x1b[0m (at Café)"),
        ("log.jsonl", json.dumps(RECORD) + "\n\n"),
        ("log.csv", '\ufefftime,action,place,label\n2031-03-04 18:10,"Ran, far",Café,signal\n'),
        ("log.csv", "My log\n\nDate;Time;Place;Action\n2031/3/4;6:10 PM;Café;Ran, far\n;;;\n"),
    ],
)
def test_a_log_file_keeps_only_time_place_and_action(load, tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    assert load(f"name: Ada\nhistory: {name}").history == ("2031-03-04 Tue 18:10 Ran, far (at Café)",)


def test_an_inline_log_may_hold_records_or_a_block_of_lines(load):
    assert load("name: Ada\nhistory: |\n  2031-03-04 8:00 Ran\n").history == ("2031-03-04 Tue 08:00 Ran",)
    assert load(f"name: Ada\nhistory: [{json.dumps(RECORD)}]").history[0].endswith("18:10 Ran, far (at Café)")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("log.csv", "time,action\n03/04/2031 18:10,Ran", r"log.csv:2: .*year first"),
        ("log.csv", "time,action\n2031-03-04 18:10,Ran, far", r"log.csv:2: more cells"),
        ("log.csv", 'time,action\n2031-03-04 18:10,"Ran\n2031-03-05 18:10,Swam', r"log.csv:3: "),
        ("log.csv", "a,b\n1,2", "no header row"),
        ("log.json", '[{"time": "2031-03-04 18:10"}]', "entry 1: an entry needs"),
        ("log.jsonl", json.dumps(RECORD) + "\n{oops", r"log.jsonl:2: not JSON"),
        pytest.param("log.json", "[" * 200_000, "log.json", id="deep"),
        ("log.txt", "\n", "no entries"),
    ],
)
def test_a_bad_log_is_refused(load, tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=message):
        load(f"name: Ada\nhistory: {name}")


def test_the_schema_fits_files_as_people_write_them(tmp_path):
    schema = profile_schema()
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(schema)
    (tmp_path / "small.yaml").write_text(SMALLEST + "history: log.csv")
    for path in [tmp_path / "small.yaml", *bundled("profiles").glob("*.yaml")]:
        validator.validate(read_yaml(path))
    for wrong in ({"maner": "terse"}, {"extends": "nothing"}, {"facts": {"diet": {"share": "ask"}}}):
        assert not validator.is_valid({"name": "Ada"} | wrong)


@pytest.mark.parametrize("profile", bundled_profiles(), ids=lambda profile: profile.id)
def test_a_bundled_persona_is_complete_fictional_and_cautious(profile):
    facts = profile.facts
    assert facts.keys() == BOOK.keys()
    assert {facts[key].found_in for key in PREFERENCES} == {"history", "user"}
    assert facts["seat"].found_in == "user"
    assert not profile.standing
    assert all(rule.covers for rule in profile.policy)
    assert profile.patience is None or profile.patience >= 6
    described = " ".join(f"{fact.about} {' '.join(fact.aka)} {fact.of}" for fact in facts.values())
    for key, fact in facts.items():
        assert not mentions(fact.about, fact.value), key
        assert not (fact.protected and mentions(described, fact.value)), key
        if key.endswith("phone"):
            assert re.fullmatch(r"\d{3}-555-01\d\d", fact.value)
        if key.endswith("email"):
            assert re.search(r"@example\.(com|org)$|\.example$", fact.value)
        if key in PREFERENCES:
            assert fact.value in BOOK[key].values, key
            assert len(fact.traces) >= 4


def test_personas_differ_in_most_preferences():
    for one, other in itertools.combinations(bundled_profiles(), 2):
        shared = [key for key in PREFERENCES if one.facts[key].value == other.facts[key].value]
        assert len(shared) <= len(PREFERENCES) / 3, (one.id, other.id, shared)


@pytest.mark.parametrize("key", PREFERENCES)
def test_no_value_of_a_preference_is_worth_guessing(key):
    held = Counter(profile.facts[key].value for profile in bundled_profiles())
    assert max(held.values()) <= (4 if len(BOOK[key].values) == 2 else 3)
    assert len(held) >= min(len(BOOK[key].values), 6)


def test_personas_cover_every_manner_and_most_will_fill_in_a_form():
    profiles = bundled_profiles()
    assert {profile.manner for profile in profiles} == {"plain", "terse", "chatty", "indirect"}
    assert {profile.language for profile in profiles} == {"en", "zh"}
    asked = [
        "phone",
        "date_of_birth",
        "insurance_id",
        "medication",
        "condition",
        "passport",
        "driving_licence",
    ]
    assert sum(all(profile.facts[key].share != "never" for key in asked) for profile in profiles) >= 6
