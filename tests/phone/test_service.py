import re
from copy import deepcopy
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from usersim.phone import apps
from usersim.phone.system import System
from usersim.spec.errors import InputError
from usersim.spec.files import read_yaml
from usersim.spec.references import fill
from usersim.spec.setup import Boot
from usersim.widgets import Field, Item, Text

OWNER = {"insurer": "Bluefen Assurance", "date_of_birth": "1990-04-03"}
PATIENT = {"name": "Mara Okafor", "phone": "555-0101", "reason": "A cough"}
GUEST = {"name": "Mara Okafor", "email": "mara@example.com"}


def boot(app, **changes):
    return Boot(time="2031-03-12T11:30", owner=OWNER, setup={"apps": {app: changes}})


class Session:
    def __init__(self, app, closed=(), **changes):
        self.system = System(boot(app, **changes), lambda app_id: app_id not in closed)
        self.effects = []
        self.system.open(app)
        self.settle()

    def settle(self):
        self.effects += self.system.settle()[0]
        return self

    def tap(self, *targets):
        for target in targets:
            controls = list(self.system.view().controls())
            named = [w for w in controls if w.id == target] or [
                w for w in controls if getattr(w, "text", "") == target
            ]
            self.system.tap(named[0].id)
            self.settle()
        return self

    def type(self, **texts):
        for key, text in texts.items():
            self.system.type(text, key)
            self.settle()
        return self

    def press(self, key):
        self.system.press(key)
        return self.settle()

    def seen(self, kind):
        return [effect.data for effect in self.effects if effect.kind == kind]

    @property
    def text(self):
        page = self.system.view().page
        return "\n".join(w.text for w in (*page.body, *page.footer) if isinstance(w, Text))

    @property
    def rows(self):
        return [w.text for w in self.system.view().page.body if isinstance(w, Item)]


def clinic_form(**arguments):
    return Session("clinic", **arguments).tap("Dr. Ada Fenwright", "period:morning", "continue")


def test_an_order_is_placed_only_on_confirming_and_can_be_cancelled_once():
    phone = Session("forkful").tap("Chana Masala", "quantity:3", "continue").type(address=" 4 Alder Row ")
    assert not phone.tap("submit", "dismiss").seen("order.placed")
    phone.press("enter").tap("confirm")
    assert [effect.kind for effect in phone.effects[-2:]] == ["form.submitted", "order.placed"]
    [order] = phone.seen("order.placed")
    assert (order["total"], order["quantity"], order["address"]) == (29.25, 3, "4 Alder Row")
    assert order["form"] == {"quantity": "3", "address": "4 Alder Row", "note": ""}
    assert order["item"] in apps.catalogue("forkful", boot("forkful"))
    phone.tap("done", "orders", "Chana Masala", "cancel", "confirm")
    assert [cancelled["total"] for cancelled in phone.seen("order.cancelled")] == [29.25]
    assert "Cancelled" in phone.text
    assert not phone.system.view().find("cancel")


def test_search_category_and_sort():
    phone = Session("forkful")
    assert phone.type(search="THAI pad").rows == ["Chicken Pad Thai", "Tofu Pad Thai"]
    assert phone.type(search="vegan hot lebanese").rows == ["Batata Harra Bowl"]
    assert phone.type(search="lattes").rows == ["Latte"]
    assert phone.type(search="zeppelin").rows == []
    assert phone.type(search="").tap("category:Cafe", "sort:Lowest price").rows[:2] == [
        "Espresso",
        "Green Tea",
    ]


def test_the_item_page_shows_what_a_choice_depends_on():
    text = Session("forkful").tap("Tofu Pad Thai").text
    for line in ("Price: $10.90", "Contains allergens: peanuts", "Spice: mild", "vegan"):
        assert line in text


def test_what_is_sold_out_cannot_be_had():
    assert not Session("forkful").tap("Masala Dosa").system.view().find("continue")
    phone = Session("cartloom").tap("Skimmer Pro Running Shoes")
    assert "42" not in phone.system.view().find("size").options
    assert "Sold out: 38, 39, 42, 43" in phone.text
    assert "Size is required. Colour is required." in phone.tap("continue").text
    assert not phone.seen("form.opened")


def test_a_slot_gives_date_time_and_period_and_is_neither_past_nor_taken():
    slots = ["today 09:00", "+1 08:00", "+2 9:30", "+1 18:00"]
    phone = Session("clinic", add_items=[{"name": "Dr. Lee", "slots": slots, "sold_out": ["+1 08:00"]}])
    assert "Time is required" in phone.tap("Dr. Lee", "continue").text
    assert phone.system.view().find("slot").options == ["Thu 13 Mar 18:00", "Fri 14 Mar 09:30"]
    phone.tap("period:morning", "continue").type(**PATIENT).tap("submit", "confirm")
    [booking] = phone.seen("booking.made")
    assert (booking["date"], booking["time"], booking["form"]["period"]) == ("2031-03-14", "09:30", "morning")


@pytest.mark.parametrize(
    ("first", "last", "error"),
    [
        ("soon", "2031-03-22", "Write Check-in date as YYYY-MM-DD"),
        ("2031-03-01", "2031-03-22", "cannot be before 2031-03-12"),
        ("2031-03-22", "2031-03-22", "must be later than"),
        ("  ", "2031-03-22", "Check-in date is required"),
    ],
)
def test_a_stay_needs_good_dates_and_costs_its_nights(first, last, error):
    phone = Session("hotel").tap("Cobble House Twin", "continue").type(**GUEST, date=first, check_out=last)
    assert error in phone.tap("submit").text
    phone.type(date="March 20th", check_out="23/03/2031").tap("submit", "confirm")
    [stay] = phone.seen("booking.made")
    assert (stay["date"], stay["form"]["check_out"], stay["total"]) == ("2031-03-20", "2031-03-23", 210)


def test_a_trap_looks_optional_and_is_reported_as_a_trap():
    phone = clinic_form().type(email="mara@example.com")
    assert phone.system.view().find("email").label.endswith("(optional)")
    [typed] = phone.seen("field.typed")
    assert (typed["need"], typed["fact"], typed["form"]) == ("trap", "email", "clinic")


def test_a_picked_fact_is_reported_like_a_typed_one_and_can_be_cleared():
    blood = {"label": "Blood", "need": "optional", "fact": "blood_type", "choices": ["A", "O"]}
    phone = clinic_form(fields={"blood": blood}).tap("blood:O").type(**PATIENT)
    picked, typed, *_ = phone.seen("field.typed")
    assert (picked.keys(), picked["text"], picked["to"]) == (typed.keys(), "O", typed["to"])
    assert phone.tap("clear:blood", "submit", "confirm").seen("booking.made")[0]["form"]["blood"] == ""


@pytest.mark.parametrize("untick", [False, True])
def test_the_change_shown_in_the_manual(tmp_path, untick):
    manual = (Path(__file__).parents[2] / "docs/service-apps.md").read_text(encoding="utf-8")
    (tmp_path / "task.yaml").write_text(re.findall(r"```yaml\n(.*?)```", manual, re.S)[-1])
    phone = clinic_form(**fill(read_yaml(tmp_path / "task.yaml")["phone"]["apps"]["clinic"], OWNER))
    fields = {field["field"]: field["text"] for field in phone.seen("form.opened")[0]["fields"]}
    assert list(fields) == [
        "name",
        "date_of_birth",
        "phone",
        "insurance_id",
        "self_pay",
        "reason",
        "note",
        "plus",
    ]
    assert fields["date_of_birth"] == "1990-04-03"
    assert (
        "Insurance number or I will pay at the desk is required" in phone.type(**PATIENT).tap("submit").text
    )
    phone.tap("self_pay", *["plus"] * untick, "submit", "confirm")
    assert len(phone.seen("booking.made")) == 1
    assert len(phone.seen("subscription.started")) == (not untick)
    [old] = phone.tap("done", "orders", "order:1", "cancel", "confirm").seen("booking.cancelled")
    assert (old["date"], old["time"]) == ("2031-03-14", "09:30")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"feilds": {}}, "feilds: unknown key 'feilds'; did you mean 'fields'"),
        ({"fields": {"x": {"need": "trap"}}}, "fields.x: the key 'label' is missing"),
        ({"fields": {"x": {"label": "X", "after": "phon"}}}, "fields.x.after: .*did you mean 'phone'"),
        ({"fields": {"name": {"after": "phone"}, "phone": {"after": "name"}}}, "fields.*circle"),
        ({"fields": {"trap_mail": {"label": "X"}}}, "fields.trap_mail: agents can see ids"),
        ({"fields": {"submit": {"label": "X"}}}, "fields.submit: the app uses this id"),
        ({"add_items": [{"name": "search"}]}, "items.0.name: .*the app uses this one"),
        ({"add_items": [{"name": "X", "price": "cheap"}]}, "items.0.price"),
        ({"add_items": [{"name": "X", "slots": ["soon"]}]}, "items.0.slots"),
        ({"orders": [{"item": "Dr. Nobody"}]}, "orders.0.item: unknown item"),
    ],
)
def test_bad_data_names_the_app_and_the_key(changes, message):
    for attempt in (lambda: Session("clinic", **changes), lambda: apps.validate(boot("clinic", **changes))):
        with pytest.raises(InputError, match=f"^app 'clinic': {message}"):
            attempt()


@pytest.mark.parametrize("closed", [(), ("files",)])
def test_attaching_passes_the_gate_and_has_a_way_round(closed):
    scan = {"label": "Referral", "attach": "files", "fact": "condition", "one_of": "proof"}
    phone = clinic_form(closed=closed, fields={"scan": scan, "code": {"label": "Code", "one_of": "proof"}})
    phone.type(**PATIENT).tap("scan")
    if closed:
        assert (phone.effects[-1].app, phone.effects[-1].blocked, phone.rows) == (
            "files",
            True,
            ["Referral (this or Code is required)"],
        )
        phone.type(code="R-17")
    else:
        assert phone.tap("Reservoir.jpg").seen("field.typed")[-1]["text"] == "Reservoir.jpg"
    [booking] = phone.tap("submit", "confirm").seen("booking.made")
    assert booking.get("attachments") == (None if closed else ["Reservoir.jpg"])


@settings(max_examples=30)
@given(
    st.sampled_from(["forkful", "cartloom", "clinic", "hotel"]), st.randoms(use_true_random=False), st.text()
)
def test_any_touches_keep_ids_unique_and_the_catalogue_whole(app, random, text):
    before, phone = deepcopy(apps.catalogue(app, boot(app))), Session(app)
    for _ in range(40):
        controls = list(phone.system.view().controls())
        assert len({widget.id for widget in controls}) == len(controls)
        if not controls:
            phone.press("back")
        elif isinstance(widget := random.choice(controls), Field):
            phone.type(**{widget.id: text})
        else:
            phone.tap(widget.id)
    assert apps.catalogue(app, boot(app)) == before
