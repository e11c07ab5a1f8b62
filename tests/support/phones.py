"""Toy apps, and a way to work a phone by hand in tests."""

from datetime import datetime
from types import SimpleNamespace

from usersim.phone import apps as bundled
from usersim.phone.app import App
from usersim.phone.virtual import VirtualPhone
from usersim.spec.actions import Action
from usersim.spec.setup import Boot
from usersim.widgets import Button, Choice, Field, Item, Page, Text, Toggle

NOON = datetime(2031, 3, 12, 11, 30)


class Shop(App):
    def __init__(self, app_id, host):
        super().__init__(app_id, host)
        self.values = {"search": "", "size": None, "gift": False}
        self.error = ""

    def field(self, name, **more):
        return Field(name, name.title(), self.values.get(name, ""), self.setter(name), **more)

    def setter(self, name):
        return lambda value: self.values.update({name: value})

    def home(self):
        names = [name for number in range(60) if self.values["search"] in (name := f"Lamp {number}")]
        rows = [Item(name.lower(), name, "Brass, with a linen shade", "$24.00", self.order) for name in names]
        search = self.field("search", hint="Lamps", on_enter=lambda: self.emit("searched"))
        return Page("list", "Lamps", rows, header=[search])

    def order(self):
        self.emit("form.opened", form="order")
        self.go(self.form)()

    def form(self):
        body = [
            *([Text(self.error, "error")] if self.error else []),
            Text("Delivery", "heading"),
            self.field("name", form="order", need="required", fact="name", to="Lamp Shop"),
            Choice("size", "Size", ["Small", "Large", "42"], self.values["size"], self.setter("size")),
            Toggle("gift", "Gift wrap", self.values["gift"], self.setter("gift"), "Paper and ribbon"),
            Text("Add your birthday for 10% off!", "promo"),
            *(self.field(f"line{number}", form="order") for number in range(20)),
        ]
        return Page("form", "Order", body, footer=[Button("buy", "Buy now", self.buy)])

    def buy(self):
        if self.values.get("name"):
            self.confirm("Place the order?", "It costs $24.00.", "Pay", lambda: self.emit("order.placed"))
        else:
            self.error = "A name is needed."


class Settings(App):
    def __init__(self, app_id, host):
        super().__init__(app_id, host)
        self.values = {"wifi": True, "do_not_disturb": False, "airplane_mode": False, "battery": 64}

    def home(self):
        quiet = self.values["do_not_disturb"]
        toggle = Toggle("quiet", "Do not disturb", quiet, lambda on: self.values.update(do_not_disturb=on))
        return Page("home", "Settings", [toggle])


class Toys:
    """A shop, settings, a bank, and an app called `page` that shows what it is given."""

    def __init__(self, body=(), **pinned):
        self.built = []
        self.body = list(body)

        def showing(app):
            return Page("page", "Page", self.body, **pinned)

        shown = type("Shown", (App,), {"home": showing})
        self.kinds = {"shop": Shop, "settings": Settings, "bank": shown, "page": shown}

    def installed(self, boot):
        names = {"shop": "Lamp Shop", "settings": "Settings", "bank": "Penny Bank", "page": "Page"}
        aliases = {"bank": ("银行", "money", "shop")}
        return {
            app_id: SimpleNamespace(name=name, aliases=aliases.get(app_id, ()), colour="#0b7a6b")
            for app_id, name in names.items()
        }

    def build(self, app_id, boot, host):
        self.built.append(app_id)
        return self.kinds[app_id](app_id, host)


def now(coroutine):
    """The result of a coroutine that never waits, as none of the virtual phone's do."""
    try:
        coroutine.send(None)
    except StopIteration as stop:
        return stop.value
    raise AssertionError("the virtual phone waited")


class Hand:
    """A virtual phone that has been reset, with the bundled apps unless given others."""

    def __init__(self, apps=bundled, *, locked=(), owner=None, **setup):
        self.phone = VirtualPhone(apps)
        boot = Boot(time=NOON, owner=owner or {}, setup=setup)
        self.arrival = now(self.phone.reset(boot, lambda app_id: app_id not in locked))

    @property
    def screen(self):
        return now(self.phone.observe())

    @property
    def ids(self):
        return [element.id for element in self.screen.elements if element.id]

    def __getitem__(self, widget_id):
        return {element.id: element for element in self.screen.elements}[widget_id]

    def do(self, action, **fields):
        return now(self.phone.perform(Action(action=action, **fields)))

    def tap(self, widget_id):
        return self.do("tap", element=self[widget_id].index)

    def type(self, widget_id, text):
        return self.do("type", element=self[widget_id].index, text=text)

    def pages(self, direction="down"):
        """Each screen from here to the end."""
        yield self.screen
        while self.screen.more_below if direction == "down" else self.screen.more_above:
            self.do("scroll", direction=direction)
            yield self.screen
