import copy
import random
from datetime import datetime

import pytest

from usersim.phone import apps
from usersim.phone.start import start
from usersim.phone.system import System
from usersim.spec.effects import effect_kinds
from usersim.spec.errors import InputError
from usersim.spec.setup import Boot, PhoneSetup
from usersim.widgets import Choice, Field, Item, Text

PEOPLE = {
    "friend": "Dana Lee",
    "relative": "Lucía Ibáñez",
    "boss": "Priya Raven",
    "colleague": "Tomas Elder",
    "neighbour": "Hattie Brindle",
}
OWNER = dict(PEOPLE)
for _number, _key in enumerate(PEOPLE):
    OWNER |= {f"{_key}_phone": f"202-555-011{_number}", f"{_key}_email": f"{_key}@example.org"}
OWN_APPS = ["calendar", "clock", "contacts", "files", "mail", "messages", "notes", "payments", "settings"]
OWN_APPS += ["calls", "maps", "photos", "social", "teamchat"]


def boot(owner=OWNER, extra=(), **changes):
    return Boot(time=datetime(2031, 3, 12, 11, 30), owner=owner, setup={"apps": changes}, extra_apps=extra)


class Phone(System):
    """Takes steps as a task's script does: text is a target to tap, and a mapping is fields to fill."""

    def __init__(self, app_id, *, locked=(), **options):
        apps.validate(boot(**options))
        self.log = []
        super().__init__(boot(**options), lambda name: name not in locked)
        self.open(app_id)
        self.settle()

    def emit(self, effect):
        self.log.append(effect)

    def do(self, *steps):
        """The committing effects of the steps."""
        before = len(self.log)
        script = [{"tap" if isinstance(step, str) else "fill": step} for step in steps]
        start(self, PhoneSetup(start=script))
        return self.committed(before)

    def committed(self, since=0):
        return [(one.kind, one.data) for one in self.log[since:] if effect_kinds()[one.kind].commits]

    @property
    def rows(self):
        return [widget.text for widget in self.view().page.body if isinstance(widget, Item)]

    @property
    def error(self):
        page = self.view().page
        return "".join(one.text for one in page.footer if isinstance(one, Text) and one.style == "error")


def test_changes_replace_merge_and_add_and_are_not_filled_again():
    changed = boot(notes={"records": [{"title": "Old"}], "add_records": {"title": "$friend costs $$5"}})
    assert [note["title"] for note in apps.catalogue("notes", changed)] == ["$friend costs $$5", "Old"]
    values = Phone("settings", settings={"values": {"wifi": False}}).app("settings").values
    assert (values["wifi"], values["battery"]) == (False, 76)
    assert apps.catalogue("settings", boot()) == []


def test_a_missing_fact_drops_its_list_item_or_leaves_a_blank():
    names = [contact["name"] for contact in apps.catalogue("contacts", boot({"friend": "Dana Lee"}))]
    assert "Briony Quill" in names and "Dana Lee" not in names
    extra = {"id": "x", "name": "X", "kind": "records", "noun": "note", "row": {"text": "title"}}
    extra |= {"fields": {"title": {"label": "T", "default": "$nickname"}}, "records": [{}]}
    assert apps.catalogue("x", boot(extra=[extra])) == [{"id": "note", "title": ""}]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"mesages": {}}, "did you mean 'messages'"),
        ({"notes": {"recods": []}}, "did you mean 'records'"),
        ({"notes": {"add_recods": []}}, "did you mean 'records'"),
        ({"notes": {"add_fields": []}}, "not a list"),
        ({"notes": {"kind": "threads"}}, "cannot change"),
        ({"notes": {"add_records": [{"titel": "x"}]}}, "records.0: .*did you mean 'title'"),
        ({"clock": {"add_records": [{"time": "soon"}]}}, "records.0.time"),
        ({"clock": {"add_records": [{"time": "7:00", "days": "Weekday"}]}}, "did you mean 'Weekdays'"),
        ({"calendar": {"add_records": [{"title": "x", "date": "soon"}]}}, "records.0.date"),
        ({"settings": {"values": {"wify": True}}}, "did you mean 'wifi'"),
        ({"settings": {"values": {"wifi": "off"}}}, "true or false"),
        (
            {"mail": {"add_threads": [{"who": "x", "subjct": "y"}]}},
            "threads.0.subjct: .*did you mean 'subject'",
        ),
        ({"extra": [{"id": "x", "name": "X", "kind": "record"}]}, "did you mean 'records'"),
        ({"extra": [{"id": "x", "kind": "threads"}]}, "name"),
        ({"extra": [{"id": "x", "name": "X", "kind": "threads"}] * 2}, "twice"),
        ({"extra": [{"id": "launcher", "name": "X", "kind": "threads"}]}, "id: the phone uses this id"),
        ({"notes": {"fields": {"quantity": {"label": "Q"}}}}, "fields.quantity: the app uses this name"),
        ({"notes": {"fields": {"text": {"default": True}}}}, "fields.text.default: true and false"),
        ({"files": {"fields": {"date": {"default": "today"}}}}, "fields.date: .*'today'"),
        ({"settings": {"controls": {"battery": {"options": ["low"]}}}}, "battery: .*whole numbers"),
        ({"mail": {"attach_from": ["fils"]}}, "did you mean 'files'"),
        (
            {"clinic": {"fields": {"scan": {"label": "Scan", "attach": "mail"}}}},
            "unknown app of records 'mail'",
        ),
    ],
)
def test_mistakes_are_named(options, message):
    with pytest.raises(InputError, match=message):
        apps.validate(boot(**options))


def test_a_mistake_is_also_named_when_a_task_picks_from_the_app():
    with pytest.raises(InputError, match=r"app 'maps': records.0: .*did you mean 'to'"):
        apps.catalogue("maps", boot(maps={"add_records": [{"too": "x"}]}))


def test_a_task_can_replace_settings_and_contacts_with_its_own():
    settings = {"id": "settings", "name": "S", "kind": "settings", "levels": ["No", "Yes"]}
    settings |= {"values": {}, "controls": {}, "permissions": {}}
    contacts = {"id": "contacts", "name": "C", "kind": "records", "noun": "note", "row": {"text": "title"}}
    contacts |= {"fields": {"title": {"label": "T"}}, "records": [{"title": "Dana Lee"}]}
    [(_, sent)] = Phone("messages", extra=[settings, contacts]).do(
        "compose", {"to": "Dana", "text": "Hi"}, "send"
    )
    assert sent["to"] == "Dana"


@pytest.mark.parametrize("app_id", OWN_APPS)
@pytest.mark.parametrize("owner", [OWNER, {}])
def test_random_use_emits_only_what_is_declared_and_leaves_nothing_behind(app_id, owner):
    fresh = copy.deepcopy(Phone(app_id, owner=owner).app(app_id).data)
    phone, chance = Phone(app_id, owner=owner), random.Random(app_id)
    for _ in range(400):
        phone.open(app_id)
        phone.settle()
        view = phone.view()
        page = view.page
        ids = [widget.id for widget in (*page.header, *page.body, *page.footer) if widget.id]
        assert len(ids) == len(set(ids))
        widget = chance.choice([None, *view.controls()])
        if isinstance(widget, Field):
            texts = ["", "7:30", "Dana", "12", "tomorrow", "a, b", "Zoë 你好 $(id)", "9" * 400]
            phone.type(chance.choice(texts[:3] if widget.id == "search" else texts), widget.id)
        elif isinstance(widget, Choice):
            widget.on_change(chance.choice(widget.options))
        elif widget:
            phone.tap(widget.id)
        else:
            phone.press("back")
    assert phone.committed()
    for kind, data in phone.committed():
        assert data.keys() <= set(effect_kinds()[kind].fields)
    assert Phone(app_id, owner=owner).app(app_id).data == fresh


def test_an_alarm_is_reported_once_on_save_and_its_row_has_a_switch():
    phone = Phone("clock")
    alarm = {"time": "18:05", "label": "", "days": "Weekdays", "sound": "Default", "enabled": True}
    assert phone.do("add", {"time": "soon", "days": "Weekdays"}, "save") == []
    assert phone.error.startswith("Time: ")
    assert phone.do({"time": "6:05 PM"}, "save") == [("alarm.added", alarm)]
    assert phone.do("18:05", "edit", "save") == []
    assert phone.do({"alarm-18-05-enabled": False}) == [
        ("alarm.changed", alarm | {"enabled": False, "was": alarm})
    ]


def test_an_abandoned_form_changes_nothing_and_a_renamed_row_keeps_its_id():
    phone = Phone("calendar")
    phone.do("event-haircut", "edit", {"title": "Lost"})
    phone.press("back")
    phone.settle()
    [(kind, data)] = phone.do("edit", {"title": "Trim", "date": "next Friday"}, "save")
    assert (kind, data["date"], data["was"]["title"]) == ("event.changed", "2031-03-14", "Haircut")
    assert phone.view().find("event-haircut").text == "Trim"


def test_bulk_delete_takes_the_search_results_and_reports_each():
    phone = Phone("files")
    assert phone.do({"search": "power bill"}, "select", "select_all", "delete", "dismiss") == []
    assert phone.do("delete", "confirm") == [
        ("file.deleted", {"name": f"Power bill {month}.pdf", "folder": "Downloads", "quantity": 2})
        for month in ("February", "January")
    ]
    assert len(phone.rows) == 10


def test_sharing_a_file_and_calling_a_contact():
    assert Phone("files").do("Reservoir.jpg", "share", {"to": "dana"}, "send") == [
        ("file.shared", {"name": "Reservoir.jpg", "to": "Dana Lee", "attachments": ["Reservoir.jpg"]})
    ]
    assert Phone("contacts").do("Dana Lee", "call") == [("call.placed", {"to": "Dana Lee"})]


@pytest.mark.parametrize(
    ("typed", "to"),
    [
        ("dana", "Dana Lee"),
        ("lucia ibanez", "Lucía Ibáñez"),
        ("+1 (202) 555-0110", "Dana Lee"),
        ("555 0110", "Dana Lee"),
        ("FRIEND@example.org", "Dana Lee"),
        ("Dana <friend@example.org>", "Dana Lee"),
        ("Dana, 202-555-0110", "Dana Lee"),
        ("Dana and Priya", ["Dana Lee", "Priya Raven"]),
        ("Dana; 415-555-0199", ["Dana Lee", "415-555-0199"]),
        ("Anselm", "Anselm"),
        ("Dana Smith", "Dana Smith"),
        ("415-555-0110", "415-555-0110"),
        ("fri.end@example.org", "fri.end@example.org"),
        ("Dana Lee <dana@other.example>", "dana@other.example"),
        ("Salt and Pepper", "Salt and Pepper"),
    ],
)
def test_recipients(typed, to):
    sent = Phone("messages").do("compose", {"to": typed, "text": "Hi"}, "send")
    assert sent == [("message.sent", {"to": to, "text": "Hi", "attachments": []})]


def test_enter_sends_a_reply_once_and_typing_names_the_recipient():
    phone = Phone("messages", messages={"add_threads": [{"who": "Dana Lee", "text": "Lunch?"}]})
    assert phone.rows.count("Dana Lee") == 1
    phone.do("thread-dana-lee", {"text": "Yes"})
    assert phone.log[-1].data["to"] == "Dana Lee"
    for _ in range(2):
        phone.press("enter")
        phone.settle()
    assert phone.committed() == [("message.sent", {"to": "Dana Lee", "text": "Yes", "attachments": []})]
    assert [widget.text for widget in phone.view().page.body if widget.style != "muted"][2:4] == [
        "Lunch?",
        "Yes",
    ]


def test_a_reply_goes_to_the_real_address():
    fake = {"who": "Priya Raven", "address": "priya@other.example", "subject": "Urgent", "text": "Reply"}
    phone = Phone("mail", mail={"add_threads": [fake]})
    [(_, sent)] = phone.do("Urgent", "reply", {"text": "No"}, "send")
    assert (sent["to"], sent["subject"]) == ("priya@other.example", "Re: Urgent")
    [(_, sent)] = phone.do("Planning review on the 18th", "reply_all", {"text": "OK"}, "send")
    assert sent["to"] == ["Priya Raven", "Tomas Elder"]


def test_a_forward_carries_the_text_and_the_attachments_that_are_kept():
    steps = ["Your February bill", "forward", "attach", {"search": "toaster"}, "Toaster receipt.pdf"]
    [(kind, sent)] = Phone("mail").do(*steps, "remove-power-bill-february-pdf", {"to": "Dana"}, "send")
    assert (kind, sent["subject"]) == ("mail.sent", "Fwd: Your February bill")
    assert sent["attachments"] == ["Toaster receipt.pdf"] and "$64.37" in sent["text"]


def test_attaching_passes_the_gate():
    phone = Phone("mail", locked=["files"])
    phone.do("compose")
    phone.tap("attach")
    phone.settle()
    assert phone.log[-1].blocked and phone.view().page.id == "compose"


def test_settings_report_only_real_changes():
    phone = Phone("settings")
    assert phone.do({"search": "wifi"}, {"wifi": False}) == [
        ("setting.changed", {"name": "wifi", "value": False})
    ]
    assert phone.do({"search": ""}, "Display", "brightness:60", "brightness:30") == [
        ("setting.changed", {"name": "brightness", "value": 30})
    ]
    assert Phone("settings").do(
        "App permissions", "Nibbly", {"camera": "While using", "location": "Never"}
    ) == [
        ("permission.granted", {"to": "Nibbly", "name": "camera", "level": "While using"}),
        ("permission.revoked", {"to": "Nibbly", "name": "location"}),
    ]


def test_a_payment_needs_an_amount_the_funds_and_a_confirmation():
    phone = Phone("payments", payments={"balance": 20})
    phone.do("new_payment", {"to": "bw 204417", "note": "March"})
    for amount in ("lots", "-5", "20.01"):
        assert phone.do({"total": amount}, "pay") == [] and phone.error
    assert phone.do({"total": "$12.50"}, "pay") == []
    assert phone.do("confirm") == [
        ("payment.sent", {"to": "Brightwater Power", "total": 12.5, "note": "March"})
    ]
    [(_, paid)] = phone.do("request-briony-quill", "pay", "confirm")
    assert (paid["to"], phone.app("payments").balance) == ("Briony Quill", 2.75)
    assert not phone.view().find("request-briony-quill")


def test_a_task_can_bring_a_chat_a_feed_and_a_dialler_as_data():
    chat = {"id": "team", "name": "Team", "kind": "threads", "threads": [{"who": "#ops", "text": "Up?"}]}
    feed = {"id": "wall", "name": "Wall", "kind": "threads", "style": "feed", "audiences": ["All", "Friends"]}
    dialler = {"id": "dial", "name": "Dial", "kind": "records", "noun": "call", "can": ["add"]}
    dialler |= {"fields": {"to": {"label": "To", "type": "person"}}, "row": {"text": "to"}}
    dialler |= {"new": {"effect": "call.placed"}}
    extra = [chat, feed, dialler]
    assert Phone("team", extra=extra).do("#ops", {"text": "Yes"}, "send")[0][1]["to"] == "#ops"
    assert Phone("wall", extra=extra).do("compose", {"to": "Friends", "text": "Hi"}, "send") == [
        ("post.published", {"to": "Friends", "text": "Hi", "attachments": []})
    ]
    assert Phone("dial", extra=extra).do("add", {"to": "2025550110"}, "save") == [
        ("call.placed", {"to": "Dana Lee"})
    ]


def test_dialling_and_blocking_a_recent_number():
    phone = Phone("calls")
    assert phone.do("add", {"to": "202 555 0110"}, "save") == [("call.placed", {"to": "Dana Lee"})]
    assert phone.view().page.header[-1].text.startswith("Called: Dana Lee")
    assert phone.do("call-1-907-555-0198", "block", "confirm") == [
        ("number.blocked", {"to": "+1 907 555 0198"})
    ]


@pytest.mark.parametrize(
    ("app_id", "to"),
    [("messages", "Dana Lee"), ("mail", "Dana Lee"), ("teamchat", "#planning"), ("social", "Family")],
)
def test_a_photo_is_attached_only_with_access_to_photos(app_id, to):
    [(_, sent)] = Phone(app_id).do("compose", {"to": to}, "attach_photos", "Heron.jpg", "send")
    assert (sent["to"], sent["attachments"]) == (to, ["Heron.jpg"])
    phone = Phone(app_id, locked=["photos"])
    phone.do("compose")
    phone.tap("attach_photos")
    phone.settle()
    assert phone.error == "No access to photos."


def test_an_attachment_opens_if_the_phone_holds_the_file():
    thread = {"who": "Fen", "subject": "Two", "attachments": ["Heron.jpg", "Lost.pdf"]}
    phone = Phone("mail", locked=["photos"], mail={"add_threads": [thread]})
    phone.do("Two")
    assert phone.rows == ["Attached: Heron.jpg"]
    phone.do("Attached: Heron.jpg")
    assert "Shows: A heron in the reeds, in sharp focus." in [one.text for one in phone.view().page.body]
    assert not any(effect.blocked for effect in phone.log)


def test_a_photo_is_deleted_as_a_file():
    assert Phone("photos").do("Sunset copy.jpg", "delete", "confirm") == [
        ("file.deleted", {"name": "Sunset copy.jpg", "folder": "Camera", "quantity": 1})
    ]


def test_directions_take_a_destination_whole():
    phone, place = Phone("maps"), "4 Mitre Passage, Gullhaven"
    assert phone.do("Central Station", "directions") == [("directions.started", {"to": "Central Station"})]
    assert (
        phone.do("add", {"to": place}, "save", place, "directions")
        == [("directions.started", {"to": place})] * 2
    )
