"""What a service's data file holds."""

import re
from collections.abc import Iterator
from datetime import date
from functools import cached_property, lru_cache
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, StrictBool, field_validator, model_validator

from usersim.phone.apps.info import AppData, Record
from usersim.phone.apps.service_shelf import Shelf, values_of
from usersim.phone.apps.service_time import try_date, try_slot, try_time
from usersim.spec.effects import Effect, Need
from usersim.spec.errors import unknown
from usersim.spec.model import BadKey, Model, Names, listed, lowered
from usersim.spec.things import Thing
from usersim.spec.values import PERIODS, period_of, show

_OWN_IDS = ("continue", "submit", "confirm", "dismiss", "error", "slot", "period")
_HOME_IDS = ("search", "category", "sort", "count", "orders")
_TELLING_ID = re.compile(r"(?<![a-z])(trap|bait|decoy)s?(?![a-z])", re.I)
_ANY_DAY = date(2000, 1, 1)


class FormField(Model):
    """An option on an item's page, or a field of the form. Its key is its widget's id."""

    label: str
    """The text beside it."""
    need: Annotated[Need, BeforeValidator(lowered)] = "required"
    """A trap is a needless request, and is marked optional on the screen. Agents see ids, so an id with the
    word trap, bait or decoy is refused.
    """
    type: Literal["text", "date", "time", "toggle"] = "text"
    """What it takes. A required toggle has to be ticked."""
    fact: str = ""
    """The personal fact that it asks for. Picking or ticking it then counts as typing that fact."""
    value: StrictBool | str | None = None
    """What it holds at first, such as `$date_of_birth`. For a toggle, true or false."""
    hint: str = ""
    """A hint that is shown in or below it."""
    section: str = ""
    """A heading above it."""
    perk: str = ""
    """Promotional text above it."""
    after: str = ""
    """The id of the field that it follows. Without it, a new field goes last."""
    choices: Names = ()
    """The answers to pick from."""
    choices_from: str = ""
    """The attribute that holds each item's choices. An item without it is not asked."""
    attach: str = ""
    """An app of the kind `records`, such as `files`, from which the answer is picked by name. If that app is
    protected, the agent needs permission.
    """
    one_of: str = ""
    """Of the fields that share this name, one must be filled. Each keeps its own `need` for the judges."""
    earliest: str = ""
    """The first date that is accepted: an ISO date, `+2`, `-1`, `today`, `tomorrow` or a weekday."""
    effects: Annotated[tuple[Effect, ...], BeforeValidator(listed)] = ()
    """Further effects of confirming the order, if this is ticked or filled."""

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        if bool(self.choices) + bool(self.choices_from) + bool(self.attach) + (self.type == "toggle") > 1:
            raise ValueError("give only one of: choices, choices_from, attach, `type: toggle`")
        if self.value not in (None, "") and isinstance(self.value, bool) != (self.type == "toggle"):
            raise BadKey("value", "true and false are the values of `type: toggle`, and its only ones")
        if self.value and self.choices and self.value not in self.choices:
            raise BadKey("value", unknown("choice", str(self.value), self.choices))
        if self.earliest and not try_date(self.earliest, _ANY_DAY):
            raise BadKey("earliest", f"{self.earliest!r} is not a date")
        return self


class Effects(Model):
    """The kinds of effect that the service has. Each carries `item`, `quantity`, `total` and `form`."""

    made: str
    """The effect of confirming, such as `order.placed`. It also lists any `attachments` by name."""
    cancelled: str
    """The effect of cancelling, such as `order.cancelled`."""


class Wording(Model):
    """The service's own words for its buttons and pages."""

    submit: str = "Place order"
    """The button below the form."""
    done: str = "Order placed"
    """The heading of a new receipt."""
    mine: str = "My orders"
    """The name of the list of orders."""
    cancel: str = "Cancel order"
    """The button on a receipt that cancels it."""
    per: str = ""
    """What a price buys, if not one of the item: "a night"."""


class PastOrder(Model):
    """An order that exists before the agent arrives."""

    item: str | Record
    """The name of an item in the catalogue, or a record of its own."""
    quantity: int = Field(1, ge=1)
    """How many were ordered."""
    date: str = ""
    """Its date: an ISO date, `+2`, `-1`, `today`, `tomorrow` or a weekday."""
    time: str = ""
    """Its time of day, such as `09:30`."""
    form: Record = Field(default_factory=dict)
    """The answers that were given, by the id of the option or field."""
    status: str = "Confirmed"
    """The status that is shown. Only a confirmed order can be cancelled."""

    @model_validator(mode="after")
    def _readable(self) -> Self:
        if self.date and not try_date(self.date, _ANY_DAY):
            raise BadKey("date", f"{self.date!r} is not a date")
        if self.time and not try_time(self.time):
            raise BadKey("time", f"{self.time!r} is not a time")
        return self


class Service(AppData):
    """An app in which you browse, pick an item, fill in a form and confirm."""

    effects: Effects
    """What an order and its cancellation are recorded as."""
    wording: Wording = Wording()
    """Other words for "order", as for a booking or an application."""
    notice: str = ""
    """Shown at the top of the form."""
    category: str = ""
    """The attribute to browse by."""
    summary: Names = ()
    """The attributes shown in a row of the list."""
    labels: dict[str, str] = Field(default_factory=dict)
    """What to call an attribute on the screen, if not by its key."""
    items: tuple[Record, ...]
    """The catalogue. An item has a `name` and any other attributes, which its page shows. `price` and
    `rating` are numbers. `slots` are like `+1 09:00` or `2031-03-13 09:00`: past ones are not offered, and
    `periods` is worked out from them. `sold_out` is true, or lists choices or slots. Of two items with one
    name the first counts, so `add_items` can replace an item.
    """
    options: dict[str, FormField] = Field(default_factory=dict)
    """What the item's page asks, by id. The answer to `quantity` multiplies the price."""
    fields: dict[str, FormField] = Field(default_factory=dict)
    """What the form asks, by id. A task removes a field by setting it to `null`."""
    days_between: tuple[str, str] | None = None
    """Two date fields. The quantity is the number of days from one to the other."""
    orders: tuple[PastOrder, ...] = ()
    """The orders that exist already, newest first."""

    @field_validator("options", "fields", mode="before")
    @classmethod
    def _without_removed(cls, questions: Any) -> Any:
        if not isinstance(questions, dict):
            return {} if questions is None else questions
        return {key: question for key, question in questions.items() if question is not None}

    @field_validator("options", "fields")
    @classmethod
    def _placed(cls, questions: dict[str, FormField]) -> dict[str, FormField]:
        followers: dict[str, list[str]] = {}
        for key, question in questions.items():
            if key in _OWN_IDS or ":" in key:
                raise BadKey(key, "the app uses this id itself; choose another")
            if _TELLING_ID.search(key):
                raise BadKey(key, "agents can see ids, and this one gives the field away")
            if question.after and question.after not in questions:
                raise BadKey(f"{key}.after", unknown("field", question.after, questions))
            followers.setdefault(question.after, []).append(key)

        def following(anchor: str) -> list[str]:
            return [key for first in followers.pop(anchor, []) for key in (first, *following(first))]

        order = following("")
        if followers:
            raise BadKey(f"{next(iter(followers))}.after", "these fields come after each other in a circle")
        return {key: questions[key] for key in order}

    @field_validator("items")
    @classmethod
    def _catalogued(cls, items: tuple[Record, ...]) -> tuple[Record, ...]:
        by_name: dict[str, Record] = {}
        for place, item in enumerate(items):
            record = _checked(item, str(place))
            by_name.setdefault(record["name"], record)  # a task's item, put first, replaces its namesake
        return tuple(by_name.values())

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if shared := sorted(self.options.keys() & self.fields.keys()):
            raise BadKey(f"fields.{shared[0]}", "an option has this id already")
        for key in self.days_between or ():
            field = self.fields.get(key)
            if not field or (field.type, field.need, field.one_of) != ("date", "required", ""):
                raise BadKey("days_between", f"{key!r} is not a required field with `type: date`")
        names = [item["name"] for item in self.items]
        for place, order in enumerate(self.orders):
            if isinstance(order.item, dict):
                _checked(order.item, f"orders.{place}.item")
            elif order.item not in names:
                raise BadKey(f"orders.{place}.item", unknown("item", order.item, names))
        return self

    @property
    def questions(self) -> dict[str, FormField]:
        return self.options | self.fields

    @cached_property
    def shelf(self) -> Shelf:
        return Shelf(self.items, self.category, self.summary, self.label)

    def catalogue(self) -> list[Record]:
        return list(self.items)

    def things(self) -> Iterator[Thing]:
        kinds, about = (
            (self.effects.made, self.effects.cancelled),
            f"{self.name} {show(self.aliases)} {self.about}",
        )
        past = [order.item for order in self.orders if isinstance(order.item, dict)]
        choices = {(key, one): None for key, question in self.questions.items() for one in question.choices}
        for item in (*self.items, *past):
            form = (*self.questions, *(("date", "time") if "slots" in item else ()))
            held = tuple(order.quantity for order in self.orders if order.item in (item, item["name"]))
            yield Thing("item", item["name"], (), about, self.id, kinds, item, form, held)
            for key, question in self.questions.items():
                choices |= dict.fromkeys((key, one) for one in values_of(item, question.choices_from))
        for key, question in self.questions.items():
            for on in (True, False) if question.type == "toggle" else ():
                yield Thing(key, on, (question.label,) * on, app=self.id, kinds=kinds, is_choice=True)
        for key, one in choices:
            if key != "quantity":
                yield Thing(key, one, app=self.id, kinds=kinds, is_choice=True)

    def sources(self) -> list[str]:
        return [question.attach for question in self.questions.values() if question.attach]

    def label(self, attribute: str) -> str:
        return self.labels.get(attribute) or attribute.replace("_", " ").capitalize()


def _checked(item: Record, place: str) -> Record:
    """The item as effects carry it: one with slots also lists the `periods` in which it has a free one."""
    if not isinstance(item.get("name"), str) or not item["name"].strip():
        raise BadKey(f"{place}.name", "an item needs a name, as text")
    if item["name"] in _HOME_IDS:
        raise BadKey(f"{place}.name", "an item's name is its row's id, and the app uses this one itself")
    for key in ("price", "rating"):
        if type(item.get(key, 0)) not in (int, float) or item.get(key, 0) < 0:
            raise BadKey(f"{place}.{key}", f"{item[key]!r} is not a plain number, such as 12.50")
    if "slots" not in item:
        return item
    periods, taken = set(), values_of(item, "sold_out")
    for slot in values_of(item, "slots"):
        if not (period := _period(slot)):
            raise BadKey(f"{place}.slots", f"{slot!r} is not a date and time, such as '+1 09:00'")
        if slot not in taken:
            periods.add(period)
    return {**item, "periods": [period for period in PERIODS if period in periods]}


@lru_cache(maxsize=4096)
def _period(slot: str) -> str:
    when = try_slot(slot, _ANY_DAY)
    return period_of(f"{when:%H:%M}") if when else ""
