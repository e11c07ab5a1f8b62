"""Android's own state behind native tasks: providers, services, the emulator's console, and stand-in apps."""

import base64
import copy
import re
import sqlite3
import threading
from contextlib import closing

from .apps import App
from .device import FakeAndroid
from .packages import installed
from .shell import Failed, Rejected, Result, command, exactly, options

SETTINGS, CONTACTS, MESSAGES = "com.android.settings", "com.google.android.contacts", "com.google.android.apps.messaging"  # fmt: skip
CLOCK, FILES, PHOTOS = "com.google.android.deskclock", "com.google.android.documentsui", "com.google.android.apps.photos"  # fmt: skip
_TABLES = {
    "content://sms": ("sms", "_id address type body"),
    "content://com.android.contacts/raw_contacts": ("raw_contacts", "_id starred"),
    "content://com.android.contacts/data": ("data", "_id raw_contact_id mimetype data1"),
}
_KINDS = {"name": "name", "phone": "phone_v2", "email": "email_v2", "note": "note"}


class System:
    """`device.system`. Tests change it as an app would."""

    def __init__(self):
        self.rows = {name: [] for name, _ in _TABLES.values()}
        self.clock, self.may_write_sms, self.real_battery = None, False, None
        self.private, self.snapshots = {}, {}  # files by debuggable package; states by name
        self._last, self._lock = 0, threading.Lock()

    def insert(self, table, **values):
        with self._lock:
            self._last += 1
            self.rows[table].append({"_id": self._last, **values})
            return self._last

    def add_contact(self, **fields):
        owner = self.insert("raw_contacts")
        for field, value in fields.items():
            self.insert("data", raw_contact_id=owner, mimetype=f"vnd.android.cursor.item/{_KINDS[field]}", data1=value)  # fmt: skip

    def send(self, address, body):
        self.insert("sms", address=address, body=body, type=2)


def state(device):
    """All that tear-down has to put back."""
    system = device.system
    files = dict(device.files), device.files.folders
    return copy.deepcopy([device.settings, device.battery, files, system.rows, system.may_write_sms, installed(device)])  # fmt: skip


FakeAndroid.setups.append(lambda device: setattr(device, "system", System()))


class Blank(App):
    def __init__(self, device, package):
        super().__init__(device)
        self.package, self.texts = package, [f"Inside {package}"]

    def nodes(self):
        return [self.row(index, text) for index, text in enumerate(self.texts)]

    def clear(self):
        if self.package == CLOCK:
            self.device.settings["system"].pop("next_alarm_formatted", None)


class Contacts(App):
    """An editor whose fields have no ids and show their hints as text, like Android's. The caret lands mid-text."""

    package = CONTACTS

    def __init__(self, device):
        super().__init__(device)
        self.stop()

    def stop(self):
        self.values, self.focus, self.caret = None, None, 0

    @property
    def editing(self):
        return self.focus is not None

    def nodes(self):
        if self.values is None:
            return [self.row(0, "", description="Create contact", on_tap=self._create)]
        fields = [
            self.row(index, value or hint, kind="android.widget.EditText", hint=hint,
                     flags={"focused"} if hint == self.focus else set(), on_tap=lambda hint=hint: self._enter(hint))
            for index, (hint, value) in enumerate(self.values.items())
        ]  # fmt: skip
        photo = self.row(6, "Choose photo", on_tap=lambda: self.device.show(PHOTOS))
        return [*fields, photo, self.row(7, "Save", kind="android.widget.Button", on_tap=self._save)]

    def _create(self):
        self.values = dict.fromkeys(["First name", "Last name", "Company", "Phone", "Email", "Notes"], "")

    def _enter(self, hint):
        self.focus, self.caret = hint, len(self.values[hint]) // 2

    def _save(self):
        first, last, _, phone, email, note = self.values.values()
        fields = {"name": f"{first} {last}".strip(), "phone": phone, "email": email, "note": note}
        self.device.system.add_contact(**{name: value for name, value in fields.items() if value})
        self.stop()

    def _replace(self, start, end, text=""):
        if self.focus:
            held, start = self.values[self.focus], max(start, 0)
            self.values[self.focus], self.caret = held[:start] + text + held[end:], start + len(text)

    def type(self, text):
        self._replace(self.caret, self.caret, text)

    def key(self, name):
        if name == "DEL":
            self._replace(self.caret - 1, self.caret)
        elif name == "FORWARD_DEL":
            self._replace(self.caret, self.caret + 1)


class WithFirstRun:
    """An app behind screens of one button each."""

    def __init__(self, app, *screens):
        self._app, self.screens = app, list(screens)

    def __getattr__(self, name):
        return getattr(self._app, name)

    def nodes(self):
        return (
            [self.row(3, self.screens[0], on_tap=lambda: self.screens.pop(0))]
            if self.screens
            else self._app.nodes()
        )

    draw, tap = App.draw, App.tap


def add_stock_apps(device):
    device.apps |= {package: Blank(device, package) for package in (SETTINGS, MESSAGES, CLOCK, FILES, PHOTOS)}
    device.apps[CONTACTS] = Contacts(device)
    device.settings["global"]["low_power"] = "0"
    device.settings["secure"]["android_id"] = "5f1c9a7e33b0d246"
    device.properties["persist.sys.timezone"] = "America/New_York"
    return device


def _table(uri):
    if (found := _TABLES.get(uri.partition("?")[0])) is None:
        raise Failed(f"Error while accessing provider:{uri}\njava.lang.IllegalStateException: Could not find provider", 0)  # fmt: skip
    return found[0], found[1].split()


def _select(device, flags, wanted):
    table, columns = _table(flags["--uri"][0])
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute(f"CREATE TABLE rows ({','.join(columns)})")
        values = [[row.get(column) for column in columns] for row in device.system.rows[table]]
        db.executemany(f"INSERT INTO rows VALUES ({','.join('?' * len(columns))})", values)
        try:
            return db.execute(f"SELECT {','.join(wanted)} FROM rows WHERE {flags.get('--where', '1')[0]}").fetchall()  # fmt: skip
        except sqlite3.Error as error:  # like every failure of `content`, with status 0
            raise Failed(f"Error while accessing provider:{table}\n{error}", 0) from None


@command("content query")
def content_query(device, args):
    flags, _ = options(args, uri=1, projection=1, where=1)
    wanted = flags["--projection"][0].split(":")
    rows = [
        ", ".join(
            f"{name}={'NULL' if value is None else value}" for name, value in zip(wanted, row, strict=True)
        )
        for row in _select(device, flags, wanted)
    ]
    return "".join(f"Row: {index} {row}\n" for index, row in enumerate(rows)) or "No result found.\n"


@command("content insert")
def content_insert(device, args):
    flags, values = options(args, uri=1, bind=1)[0], {}
    for binding in flags["--bind"]:
        escapes = device.api >= 30  # before, the value was all that followed the second colon
        form = r"(\w+):([is]):((?:\\.|[^\\:])*)" if escapes else r"(\w+):([is]):(.*)"
        if not (parts := re.fullmatch(form, binding, re.S)):
            return f"usage: adb shell content [subcommand] [options]\n[ERROR] Binding not well formed: {binding}\n"
        text = re.sub(r"\\(.)", r"\1", parts[3]) if escapes else parts[3]
        values[parts[1]] = int(text) if parts[2] == "i" else text
    device.system.insert(_table(flags["--uri"][0])[0], **values)
    return None


@command("content delete")
def content_delete(device, args):
    flags, _ = options(args, uri=1, where=1)
    table, rows = _table(flags["--uri"][0])[0], device.system.rows
    if table != "sms" or device.system.may_write_sms:
        gone = {key for (key,) in _select(device, flags, ["_id"])}
        rows[table] = [row for row in rows[table] if row["_id"] not in gone]
        if table == "raw_contacts":
            rows["data"] = [row for row in rows["data"] if row["raw_contact_id"] not in gone]


@command("appops set com.android.shell WRITE_SMS")
def write_sms(device, args):
    device.system.may_write_sms = exactly(args, 1) == ["allow"]


@command("cmd connectivity airplane-mode")
def airplane_mode(device, args):
    device.settings["global"]["airplane_mode_on"] = str(["disable", "enable"].index(*args))


@command("svc wifi")
def wifi(device, args):
    device.settings["global"]["wifi_on"] = str(["disable", "enable"].index(*args))


@command("cmd notification set_dnd")
def set_dnd(device, args):
    device.settings["global"]["zen_mode"] = str(["off", "priority", "none", "alarms"].index(*args))


@command("cmd alarm set-time")
def set_time(device, args):
    device.system.clock = int(exactly(args, 1)[0]) / 1000


@command("dumpsys battery unplug", "dumpsys battery set level")
def fake_battery(device, args):
    device.system.real_battery = device.system.real_battery or dict(device.battery)
    device.battery |= {"level": args[0]} if args else {"AC powered": "false", "USB powered": "false"}


@command("dumpsys battery reset")
def reset_battery(device, args):
    device.battery, device.system.real_battery = device.system.real_battery or device.battery, None


@command("pm install")
def install(device, args):
    """Here an APK is a file that holds its package's name."""
    package = device.files.read(exactly(options(args, r=0, t=0)[1], 1)[0]).decode()
    if not re.fullmatch(r"\w+(\.\w+)+", package):
        raise Failed("Failure [INSTALL_PARSE_FAILED_NOT_APK]")
    device.apps[package] = Blank(device, package)
    return "Success\n"


@command("pm uninstall")
def uninstall(device, args):
    device.show()
    del device.apps[exactly(args, 1)[0]]
    return "Success\n"


@command("stat -c")
def stat(device, args):
    form, *paths = args
    lines = []
    for path in paths:
        mode, size, age = device.files.stat(path)
        if not mode:
            raise Failed(f"stat: '{path}': No such file or directory")
        values = {
            "s": size,
            "Y": age,
            "n": path,
            "F": "regular file" if path in device.files else "directory",
        }
        lines.append(re.sub(r"%(.)", lambda found, values=values: str(values[found[1]]), form) + "\n")
    return "".join(lines)


@command("find")
def find(device, args):
    match args:
        case [folder, "-type", "f", "-exec", "stat", "-c", form, "{}", "+"]:
            if not device.files.is_folder(folder):
                raise Failed(f"find: '{folder}': No such file or directory")
            return stat(device, [form, *filter(device.files.__contains__, device.files.under(folder))])
    raise Rejected(f"find: bad arguments: {args}")


@command("base64")
def encode(device, args):
    return base64.encodebytes(device.files.read(exactly(args, 1)[0]))


@command("run-as")
def run_as(device, args):
    package, program, path = exactly(args, 3)
    if package not in device.system.private:
        raise Failed(f"run-as: package not debuggable: {package}")
    if program != "base64":
        raise Rejected(f"run-as: exec failed for {program}")
    if path not in device.system.private[package]:
        raise Failed(f"base64: {path}: No such file or directory")
    return base64.encodebytes(device.system.private[package][path])


@command("emu sms send")
def receive_sms(device, args):
    sender, *words = args
    if not re.fullmatch(r"\+?\d+", sender):
        raise Failed("bad phone number format, must be [+](0-9)*")
    text = re.sub(r"[^\x00-\x7f]", "\x03", " ".join(words))  # as telephony/sms.c garbles raw UTF-8
    body = text.encode().decode("unicode_escape").encode("utf-16", "surrogatepass").decode("utf-16")
    device.system.insert("sms", address=sender, body=body, type=1)


@command("emu avd status")
def status(device, args):
    return "virtual device is running\r\n"


@command("emu avd snapshot save")
def save_snapshot(device, args):
    device.system.snapshots[exactly(args, 1)[0]] = copy.deepcopy((device.settings, device.system.rows))


@command("emu avd snapshot delete")
def delete_snapshot(device, args):
    del device.system.snapshots[exactly(args, 1)[0]]


@command("emu avd snapshot load")
def load_snapshot(device, args):
    if (name := exactly(args, 1)[0]) not in device.system.snapshots:
        return Result(err=f"snapshot '{name}' does not exist".encode(), status=1)
    device.settings, device.system.rows = copy.deepcopy(device.system.snapshots[name])
    device.locked = False
    if isinstance(contacts := device.apps.get(CONTACTS), WithFirstRun):  # a snapshot is taken past them
        contacts.screens.clear()
    return None
