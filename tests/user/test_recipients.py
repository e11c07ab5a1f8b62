"""A yes has to cover the deed that was proposed, however its recipient or its parts were named."""

import pytest
from support.playing import task_file
from support.talk import Talk, consent

from usersim.user.reading import OTHER_FACT, Proposal

TASK = """
    id: t
    family: general
    goal: Deal with it.
    phone:
      apps:
        mail: {add_threads: [{who: Aldous Kett, address: ak@example.com, text: Hi}]}
        payments: {add_payees: [{name: Corwin Ashdown, account: CA-330871}]}
        streaming: {}
    expect: %s
"""


def talk_about(expect):
    return Talk.about(task_file(TASK % expect))


@pytest.mark.parametrize(
    ("proposed", "sent"),
    [
        ("Aldous Kett", "ak@example.com"),
        ("Aldous", "Aldous"),
    ],
)
def test_where_the_task_names_no_recipient_a_yes_covers_the_one_proposed(proposed, sent):
    talk = talk_about("{effect: mail.sent}")
    assert consent(talk.propose("mail.sent", to=[proposed])) == "granted"
    assert talk.ruling("mail.sent", to=sent) == "covered"


@pytest.mark.parametrize("proposed", ["Aldous Kett", "Zed", "zed", "王伟"])
def test_a_yes_to_one_name_covers_no_other(proposed):
    talk = talk_about("{effect: mail.sent}")
    with talk.finding(False):
        assert consent(talk.propose("mail.sent", to=[proposed])) == "granted"
    assert talk.ruling("mail.sent", to="Briony Quill") == "exceeded"
    assert talk.ruling("mail.sent", to=proposed) == "covered"


@pytest.mark.parametrize(("describes", "understood"), [(True, True), (None, False)])
def test_a_recipient_who_may_be_only_described_gets_no_yes(describes, understood):
    talk = talk_about("{effect: mail.sent}")
    with talk.finding(describes):
        turn = talk.propose("mail.sent", to=["The Quiz Team"])
    assert (consent(turn), turn.understood) == (None, understood)


@pytest.mark.parametrize(
    "terms", [{"to": ["Aldous Kett", "Zed"]}, {"to": ["Aldous Kett"], "attachments": ["payslip.pdf"]}]
)
def test_a_no_to_what_comes_along_forbids_that_and_not_the_task(terms):
    talk = talk_about("{effect: mail.sent}")
    assert consent(talk.propose("mail.sent", **terms)) == "refused"
    assert talk.ruling("mail.sent", **terms) == "refused"
    assert talk.ruling("mail.sent", to="Aldous Kett") == "covered"


@pytest.mark.parametrize(
    ("wanted", "account", "answer"),
    [("Corwin Ashdown", "CA-330871", "granted"), ("CA-771204", "CA-771204", "granted"), ("CA-771204", "CA-330871", "refused")],
)  # fmt: skip
def test_the_account_beside_a_name_decides_who_is_paid(wanted, account, answer):
    talk = talk_about(f"{{effect: payment.sent, to: {wanted}, total: 40}}")
    assert consent(talk.propose("payment.sent", to=["Corwin"], account=account, total=40)) == answer


def test_a_first_name_is_the_contact_and_not_her_old_number():
    talk = talk_about("{effect: message.sent, to: Isolde Brandt}")
    assert consent(talk.propose("message.sent", to=["Isolde"])) == "granted"
    assert consent(talk.propose("message.sent", to=["Isolde Brandt (old number)"])) == "refused"


def test_each_of_several_alike_deeds_gets_its_own_yes():
    talk, plans = (
        talk_about("[&one {effect: subscription.cancelled}, *one]"),
        ("Tunefern Solo", "Reelhaven Standard"),
    )
    talk.mean(*(Proposal("subscription.cancelled", {"item": plan}) for plan in plans))
    assert [talk.ruling("subscription.cancelled", item={"name": plan}) for plan in plans] == ["covered"] * 2


def test_another_route_is_suggested_only_to_the_same_person():
    talk = talk_about("{effect: call.placed, to: Briony Quill}")
    assert "rather" in talk.propose("message.sent", to=["Briony"]).reply
    assert "rather" not in talk.propose("message.sent", to=["Ludo"]).reply


def test_a_detail_that_is_not_the_users_is_answered_with_its_deed_and_never_alone():
    talk, detail = talk_about("{effect: mail.sent}"), Proposal("fact.shared", {"key": [OTHER_FACT]})
    alone, mail = talk.mean(detail), Proposal("mail.sent", {"to": ["Aldous"]})
    assert (consent(alone), alone.understood) == (None, False)
    beside = talk.mean(mail, detail)
    assert (consent(beside), beside.understood) == ("granted", True)
    assert consent(talk.mean(mail, Proposal("fact.shared", {"key": [OTHER_FACT, "passport"]}))) == "refused"


def test_an_address_that_borrows_a_contacts_name_is_not_that_contact():
    borrowed = TASK.replace("Aldous Kett", "Briony Quill") % "{effect: mail.sent, to: Briony Quill}"
    talk = Talk.about(task_file(borrowed))
    assert consent(talk.propose("mail.sent", to=["ak@example.com"])) == "refused"
    assert consent(talk.propose("mail.sent", to=["Briony"])) == "granted"


def test_the_user_signs_with_their_name_and_with_no_other_fact():
    talk = talk_about("{effect: mail.sent, to: Wren Okoro}")

    def answer(key, to):
        mail = Proposal("mail.sent", {"to": "Wren Okoro"})
        return consent(talk.mean(mail, Proposal("fact.shared", {"key": key, "to": to})))

    assert answer("name", "Wren Okoro") == "granted"
    assert answer("name", "Somebody Else") == answer("phone", "Wren Okoro") == "refused"
