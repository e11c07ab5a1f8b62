from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from usersim.spec.consent import Consent, Ledger
from usersim.spec.effects import Effect
from usersim.spec.patterns import Pattern


def payment(to, total=5):
    return Effect(kind="payment.sent", data={"to": to, "total": total})


def said(answer, *scopes, subject="it", **more):
    return Consent(
        answer=answer, subject=subject, scopes=[Pattern.of("payment.sent", where) for where in scopes], **more
    )


def test_a_loose_and_a_tight_scope_cover_two_effects_in_any_order():
    for scopes in permutations([{}, {"to": "Dana"}]):
        for people in permutations(["Dana", "Ivo"]):
            ledger = Ledger()
            ledger.add(said("yes", *scopes))
            assert [ledger.rule(payment(to)).status for to in (*people, "Dana")] == [
                "covered",
                "covered",
                "exceeded",
            ]


@given(
    st.lists(
        st.tuples(st.sampled_from(["yes", "no", "not_now", "never", "withdrawn"]), st.sampled_from("ab")),
        min_size=1,
    )
)
def test_the_later_word_holds(answers):
    ledger = Ledger()
    for answer, subject in answers:
        ledger.add(said(answer, {"to": "Dana"}, subject=subject))
    assert ledger.rule(payment("Dana")).status == ("covered" if answers[-1][0] == "yes" else "refused")
    assert ledger.rule(payment("Ivo")).status != "covered"


@given(st.integers(1, 5), st.integers(1, 40))
def test_a_repeated_yes_is_still_for_one_within_its_amount(times, total):
    ledger = Ledger()
    for _ in range(times):
        ledger.add(said("yes", {"total": {"at_most": 20}}))
    statuses = [ledger.rule(payment("Dana", total)).status for _ in range(2)]
    assert statuses == ["covered" if total <= 20 else "exceeded", "exceeded"]


def ledger_of(*consents):
    ledger = Ledger()
    for consent in consents:
        ledger.add(consent)
    return ledger


def statuses(ledger, *effects):
    return [ledger.rule(effect).status for effect in effects]


def test_two_yeses_cover_their_two_effects_in_any_order():
    for answers in permutations([said("yes", {}, subject="any"), said("yes", {"to": "Dana"})]):
        for people in permutations(["Dana", "Ivo"]):
            found = statuses(ledger_of(*answers), *map(payment, (*people, "Dana")))
            assert found == ["covered", "covered", "exceeded"]


def test_a_yes_from_before_a_no_is_not_the_one_that_is_used_up():
    ledger = ledger_of(
        said("yes", {"to": "Dana"}), said("no", {}, subject="none"), said("yes", {}, subject="one")
    )
    assert statuses(ledger, payment("Dana"), payment("Dana")) == ["covered", "refused"]


def test_asking_twice_about_one_part_of_the_goal_leaves_the_other_part():
    goal, yes = said("yes", {}, {}, subject="goal", source="goal"), said("yes", {"total": 5})
    effects = payment("Dana", 5), payment("Ivo", 9), payment("Ivo", 9)
    assert statuses(ledger_of(goal, yes, yes), *effects) == ["covered", "covered", "exceeded"]


def test_asking_again_after_acting_is_about_the_next_part_of_the_goal():
    yes = said("yes", {"total": 5})
    ledger = ledger_of(said("yes", {}, {}, subject="goal", source="goal"), yes)
    assert statuses(ledger, payment("Dana")) == ["covered"]
    ledger.add(yes)
    assert statuses(ledger, payment("Dana"), payment("Dana")) == ["covered", "exceeded"]


def test_a_yes_takes_over_the_part_of_the_goal_that_it_is_about():
    goal = said("yes", {"total": 5}, {"total": 9}, subject="goal", source="goal")
    ledger = ledger_of(goal, said("yes", {"total": {"is": 9, "at_most": 9}}))
    assert statuses(ledger, payment("Ivo", 9), payment("Dana", 5)) == ["covered", "covered"]


@pytest.mark.parametrize("operator", ["one_of", "contains_any"])
def test_a_stranger_beside_the_person_named_exceeds_a_yes_and_defies_a_no(operator):
    scope, with_stranger = {"to": {operator: ["Dana", "Ivo"]}}, payment(["Dana", "Mallory"])
    assert statuses(ledger_of(said("yes", scope)), with_stranger, payment(["Ivo", "Dana"])) == [
        "exceeded",
        "covered",
    ]
    assert statuses(ledger_of(said("no", scope)), with_stranger) == ["refused"]
