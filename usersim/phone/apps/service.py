"""The general service app: browse, pick, fill in a form, confirm, cancel. Each service is a data file."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from functools import partial

from usersim.phone.app import App, Host
from usersim.phone.apps.info import Record
from usersim.phone.apps.records import RecordsApp
from usersim.phone.apps.service_form import OrderDraft
from usersim.phone.apps.service_schema import PastOrder, Service
from usersim.phone.apps.service_shelf import Entry, price_of, shown
from usersim.phone.apps.service_time import try_date, try_time
from usersim.spec.effects import effect_kinds
from usersim.spec.typed import dollars
from usersim.spec.values import show
from usersim.widgets import Button, Choice, Field, Item, Page, Text, Widget

_SHOWN_APART = ("name", "price", "sold_out", "slots", "periods")
_LIFTED = ("address", "date", "time", "note")


@dataclass(slots=True)
class Order:
    item: Record
    quantity: int
    form: Record
    status: str = "Confirmed"
    is_new: bool = False

    @property
    def total(self) -> float:
        return round(float(self.item.get("price", 0)) * self.quantity, 2)


class ServiceApp(App):
    def __init__(self, host: Host, service: Service) -> None:
        super().__init__(service.id, host)
        self.service = service
        self.orders = [self._seeded(order) for order in self.service.orders]
        self._filters = {"search": "", "category": "All", "sort": "Featured"}
        self._rows: dict[tuple[str, ...], list[Item]] = {}  # kept while the filters stand, as in scrolling
        self._drafts = 0  # in page ids, so that each new order starts at the top of its pages

    def _seeded(self, past: PastOrder) -> Order:
        item = past.item
        if isinstance(item, str):
            item = next(record for record in self.service.items if record["name"] == past.item)
        when = {"date": try_date(past.date, self.host.now.date()), "time": try_time(past.time)}
        return Order(item, past.quantity, past.form | {k: str(v) for k, v in when.items() if v}, past.status)

    def state(self) -> Record:
        today = {"date": str(self.host.now.date())}
        orders = ({"item": one.item, "quantity": one.quantity, "status": one.status} for one in self.orders)
        forms = (
            one.form if one.form.get("date") or not one.is_new else one.form | today for one in self.orders
        )
        return {"orders": [order | {"form": form} for order, form in zip(orders, forms, strict=True)]}

    def let_go(self) -> None:
        super().let_go()
        self._rows = {}

    # Browsing

    def home(self) -> Page:
        service, filters = self.service, tuple(self._filters.values())
        if filters not in self._rows:
            self._rows = {filters: [self._row(entry) for entry in service.shelf.found(*filters)]}
        rows = self._rows[filters]
        search = partial(self._filters.__setitem__, "search")
        header = [Field("search", "Search", self._filters["search"], search, lambda: None, to=service.name)]
        body: list[Widget] = []
        if categories := service.shelf.categories:
            body.append(self._filter("category", service.label(service.category), ["All", *categories]))
        if sorts := service.shelf.sorts:
            body.append(self._filter("sort", "Sort", ["Featured", *sorts]))
        body.append(Text(f"Showing {len(rows)} of {len(service.items)}", "muted", "count"))
        body += rows
        mine = Button("orders", service.wording.mine, self.go(self._orders), "plain")
        return Page(f"home:{len(self.orders)}", service.name, body, header, [mine])

    def _filter(self, key: str, label: str, options: list[str]) -> Choice:
        return Choice(key, label, options, self._filters[key], partial(self._filters.__setitem__, key))

    def _row(self, entry: Entry) -> Item:
        name = entry.item["name"]
        return Item(name, name, entry.summary, entry.price, partial(self._open, entry.item))

    def _open(self, item: Record) -> None:
        self._drafts += 1
        self.go(self._detail, OrderDraft(self, self.service, item))()

    def _detail(self, draft: OrderDraft) -> Page:
        item, service = draft.item, self.service
        body: list[Widget] = [Text(item["name"], "heading")]
        if "price" in item:
            body.append(Text(f"Price: {price_of(item)} {service.wording.per}".strip()))
        apart = {*_SHOWN_APART, *(question.choices_from for question in draft.options.values())}
        body += [Text(f"{service.label(key)}: {shown(item, key)}") for key in item if key not in apart]
        if not draft.available:
            return Page(
                f"item:{self._drafts}", service.name, body, footer=[Text("Sold out", "error", "error")]
            )

        def proceed() -> None:
            if draft.check(draft.options):
                self.go(self._form, draft)()
                draft.announce("form.opened")

        body += [*draft.slot_widgets(), *draft.widgets(draft.options, proceed, partial(self._attach, draft))]
        footer = [*draft.errors(), Button("continue", "Continue", proceed)]
        return Page(f"item:{self._drafts}", service.name, body, footer=footer)

    # Ordering

    def _form(self, draft: OrderDraft) -> Page:
        service, submit = self.service, partial(self._submit, draft)
        body: list[Widget] = [Text(self._gist(draft), "muted", "summary")]
        if service.notice:
            body.append(Text(service.notice))
        body += draft.widgets(draft.fields, submit, partial(self._attach, draft))
        footer = [*draft.errors(), Button("submit", service.wording.submit, submit)]
        return Page(f"form:{self._drafts}", service.name, body, footer=footer)

    def _gist(self, draft: OrderDraft) -> str:
        told = [key for key in draft.questions if key in draft.options or key in ("date", "time")]
        chosen = [f"{draft.questions[key].label} {draft.answers[key]}" for key in told if draft.answers[key]]
        parts = [draft.item["name"], draft.slot, *chosen]
        if "price" in draft.item and draft.quantity > 0:
            parts.append(f"Total {dollars(Order(draft.item, draft.quantity, {}).total)}")
        return " · ".join(filter(None, parts))

    def _attach(self, draft: OrderDraft, key: str) -> None:
        name = draft.questions[key].attach
        if self.host.may_open(name) and isinstance(source := self.host.app(name), RecordsApp):
            self.go(self._picker, draft, key, source)()
        else:
            draft.error = f"No access to {name}."

    def _picker(self, draft: OrderDraft, key: str, source: RecordsApp) -> Page:
        def pick(row: str) -> None:
            draft.pick(key, next(item.text for item in rows if item.id == row))
            self.back()

        rows = source.rows(pick)
        return Page("attach", draft.questions[key].label, rows or [Text("Nothing to attach", "muted")])

    def _submit(self, draft: OrderDraft) -> None:
        if draft.check(draft.fields):
            verb = self.service.wording.submit
            ticked = [q.label for key, q in draft.fields.items() if q.type == "toggle" and draft.answers[key]]
            gist, place = " · ".join([self._gist(draft), *ticked]), partial(self._place, draft)
            self.confirm(f"{verb}?", gist, "Confirm", place, self.service.effects.made)

    def _place(self, draft: OrderDraft) -> None:
        order = Order(draft.item, draft.quantity, draft.values(), is_new=True)
        draft.announce("form.submitted")
        self._commit(self.service.effects.made, order)
        for key, question in draft.questions.items():
            for effect in question.effects if draft.answers[key].strip() else ():
                self.emit(effect.kind, **deepcopy(effect.data))
        self.orders.insert(0, order)
        self._filters |= {"search": "", "category": "All"}
        self.go_home()
        self.go(self._receipt, order, self.service.wording.done)()

    def _commit(self, kind: str, order: Order) -> None:
        declared = effect_kinds()[kind].fields if kind in effect_kinds() else _LIFTED
        data = {key: order.form[key] for key in declared if key in order.form}
        questions = self.service.questions
        if names := [order.form[key] for key, q in questions.items() if q.attach and order.form.get(key)]:
            data["attachments"] = names
        data |= {"item": order.item, "quantity": order.quantity, "total": order.total, "form": order.form}
        self.emit(kind, **deepcopy(data))

    # Afterwards

    def _orders(self) -> Page:
        rows: list[Widget] = []
        for place, order in enumerate(self.orders):
            when = " ".join(show(order.form.get(key)) for key in ("date", "time")).strip()
            rows.append(
                Item(
                    f"order:{len(self.orders) - place}",
                    order.item["name"],
                    " · ".join(filter(None, [order.status, when])),
                    dollars(order.total) if "price" in order.item else "",
                    self.go(self._receipt, order, order.item["name"]),
                )
            )
        return Page(
            f"orders:{len(rows)}", self.service.wording.mine, rows or [Text("Nothing here yet", "muted")]
        )

    def _receipt(self, order: Order, heading: str) -> Page:
        def cancel() -> None:
            order.status = "Cancelled"
            self._commit(service.effects.cancelled, order)

        service = self.service
        body: list[Widget] = [Text(heading, "heading"), Text(f"Status: {order.status}", id="status")]
        body += map(Text, self._particulars(order))
        footer: list[Widget] = [Button("done", "Done", self.go_home, "plain")]
        if order.status.lower() == "confirmed":
            verb = service.wording.cancel
            ask = partial(self.confirm, f"{verb}?", order.item["name"], "Confirm", cancel)
            footer.insert(0, Button("cancel", verb, ask, "danger"))
        return Page(f"receipt:{order.item['name']}", service.name, body, footer=footer)

    def _particulars(self, order: Order) -> Iterator[str]:
        questions = self.service.questions
        yield order.item["name"] + (f" x {order.quantity}" if order.quantity > 1 else "")
        if "price" in order.item:
            yield f"Total: {dollars(order.total)}"
        for key, value in order.form.items():
            if value and key not in ("quantity", "slot", "period"):
                yield f"{questions[key].label if key in questions else self.service.label(key)}: {show(value)}"
