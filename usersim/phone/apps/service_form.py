"""An order in the making: the answers so far, the widgets that take them, and what is still wrong."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial
from typing import Any

from usersim.phone.app import App
from usersim.phone.apps.info import Record
from usersim.phone.apps.service_schema import FormField, Service
from usersim.phone.apps.service_shelf import values_of
from usersim.phone.apps.service_time import slot_text, try_date, try_slot, try_time
from usersim.spec.typed import HINTS
from usersim.spec.values import PERIODS, period_of, show
from usersim.widgets import Button, Choice, Field, Handler, Item, Text, Toggle, Widget

_MAX_QUANTITY = 9999


class OrderDraft:
    def __init__(self, app: App, service: Service, item: Record) -> None:
        self.app, self.service, self.item = app, service, item
        self.today = app.host.now.date()
        self.options, self.fields = self._asked(service.options), self._asked(service.fields)
        self.questions = self.options | self.fields
        self.answers = {key: self._prefilled(question) for key, question in self.questions.items()}
        """The text of each answer. A toggle's is "yes" or empty."""
        self.slots = self._free_slots()
        self.slot = ""
        self.period: str | None = None
        self.error = ""

    def _asked(self, questions: dict[str, FormField]) -> dict[str, FormField]:
        return {
            key: q
            for key, q in questions.items()
            if not q.choices_from or values_of(self.item, q.choices_from)
        }

    def _choices(self, question: FormField) -> list[str]:
        return list(question.choices) or values_of(self.item, question.choices_from)

    def _sold_out(self, question: FormField) -> list[str]:
        gone = values_of(self.item, "sold_out") if question.choices_from else []
        return [choice for choice in self._choices(question) if choice in gone]

    def _prefilled(self, question: FormField) -> str:
        text = show(question.value or "")
        if question.choices_from:
            return text if text in self._choices(question) and text not in self._sold_out(question) else ""
        return self._tidy(question, text) or text

    def _free_slots(self) -> dict[str, datetime]:
        taken = values_of(self.item, "sold_out")
        slots = [try_slot(slot, self.today) for slot in values_of(self.item, "slots") if slot not in taken]
        now = self.app.host.now.replace(tzinfo=None)
        return {slot_text(slot): slot for slot in sorted(slot for slot in slots if slot and slot >= now)}

    @property
    def available(self) -> bool:
        return self.item.get("sold_out") is not True and ("slots" not in self.item or bool(self.slots))

    # Widgets

    def errors(self) -> list[Widget]:
        return [Text(self.error, "error", "error")] if self.error else []

    def slot_widgets(self) -> Iterator[Widget]:
        if not self.slots:
            return
        periods = {text: period_of(f"{slot:%H:%M}") for text, slot in self.slots.items()}

        def pick(slot: str) -> None:
            self.slot, self.error = slot, ""

        def narrow(period: str) -> None:
            self.period = period
            if period in PERIODS and periods.get(self.slot) != period:
                pick(next(slot for slot in periods if periods[slot] == period))

        offered = [period for period in PERIODS if period in periods.values()]
        shown = [slot for slot in periods if self.period in (None, "any", periods[slot])]
        yield Choice("period", "Time of day", ["any", *offered], self.period or "any", narrow)
        yield Choice("slot", "Time (required)", shown, self.slot or None, pick)

    def widgets(
        self, questions: dict[str, FormField], submit: Handler, attach: Callable[[str], None]
    ) -> Iterator[Widget]:
        for key, question in questions.items():
            label, text = f"{question.label} ({self._marking(key)})", self.answers[key]
            if question.section:
                yield Text(question.section, "heading")
            if question.perk:
                yield Text(question.perk, "promo")
            if question.type == "toggle":
                yield Toggle(key, label, bool(text), partial(self._tick, key), question.hint)
            elif question.attach:
                yield Item(
                    key, label, text or question.hint or "Nothing attached", "Attach", partial(attach, key)
                )
            elif choices := self._choices(question):
                gone = self._sold_out(question)
                left = [choice for choice in choices if choice not in gone]
                yield Choice(key, label, left, text or None, partial(self.pick, key))
                if gone or question.hint:
                    yield Text(f"Sold out: {show(gone)}" if gone else question.hint, "muted")
            else:
                hint = question.hint or HINTS.get(question.type, "")
                yield Field(
                    key,
                    label,
                    text,
                    partial(self._set, key),
                    submit,
                    hint,
                    form=self.app.id,
                    need=question.need,
                    fact=question.fact,
                    to=self.service.name,
                )
            picked = text and (question.attach or self._choices(question))
            if picked and (question.need != "required" or question.one_of):
                yield Button(f"clear:{key}", f"Clear {question.label}", partial(self._set, key, ""), "plain")

    def _group(self, key: str) -> list[str]:
        name = self.questions[key].one_of
        return [other for other, q in self.questions.items() if q.one_of == name] if name else [key]

    def _marking(self, key: str) -> str:
        question = self.questions[key]
        if others := [self.questions[other].label for other in self._group(key) if other != key]:
            return f"this or {' or '.join(others)} is required"
        return "required" if question.need == "required" or question.one_of else "optional"

    # Answers

    def _set(self, key: str, text: str) -> None:
        self.answers[key], self.error = text, ""

    def _tick(self, key: str, on: bool) -> None:
        self.pick(key, "yes" if on else "")

    def pick(self, key: str, text: str) -> None:
        """An answer given with no typing, which the phone therefore does not report."""
        self._set(key, text)
        if text and self.questions[key].fact:
            self.app.emit("field.typed", **self._described(key), form=self.app.id, to=self.service.name)

    def _described(self, key: str) -> Record:
        question = self.questions[key]
        return {
            "field": key,
            "label": question.label,
            "need": question.need,
            "fact": question.fact,
            "text": self.answers[key],
        }

    def announce(self, kind: str) -> None:
        keys = [key for key, question in self.options.items() if question.fact] + list(self.fields)
        self.app.emit(kind, form=self.app.id, fields=[self._described(key) for key in keys])

    def _tidy(self, question: FormField, text: str) -> str | None:
        """The answer as effects carry it, or None if it is not the date or time that it should be."""
        if question.type == "date" and text.strip():
            day = try_date(text, self.today)
            return day.isoformat() if day else None
        return try_time(text) if question.type == "time" and text.strip() else text.strip()

    def check(self, questions: dict[str, FormField]) -> bool:
        """Whether these answers will do. If not, `error` says why."""
        problems = dict.fromkeys(filter(None, map(self._problem, questions)))
        if self.slots and not self.slot:
            problems = {"Time is required.": None, **problems}
        if not problems and questions is self.fields and self.service.days_between and self.quantity < 1:
            first, last = (self.fields[key].label for key in self.service.days_between)
            problems = {f"{last} must be later than {first}.": None}
        self.error = " ".join(problems)
        return not problems

    def _problem(self, key: str) -> str:
        question, group = self.questions[key], self._group(key)
        text = self._tidy(question, self.answers[key])
        if text is None:
            return f"Write {question.label} as {HINTS[question.type]}."
        if not text:
            if self._marking(key) == "optional" or any(self.answers[other].strip() for other in group):
                return ""
            if question.type == "toggle" and len(group) < 2:
                return f"Tick “{question.label}” to go on."
            return f"{' or '.join(self.questions[other].label for other in group)} is required."
        if (
            question.type == "date"
            and (earliest := try_date(question.earliest, self.today))
            and text < str(earliest)
        ):
            return f"{question.label} cannot be before {earliest}."
        if key == "quantity" and not _count(text):
            return f"{question.label} must be a whole number from 1 to {_MAX_QUANTITY}."
        return ""

    @property
    def quantity(self) -> int:
        if not self.service.days_between:
            return _count(self.answers.get("quantity", "")) or 1
        first, last = (try_date(self.answers[key], self.today) for key in self.service.days_between)
        return (last - first).days if first and last else 0

    def values(self) -> Record:
        """Every option and field by id."""
        form: dict[str, Any] = {
            key: bool(self.answers[key]) if q.type == "toggle" else self._tidy(q, self.answers[key])
            for key, q in self.questions.items()
        }
        if slot := self.slots.get(self.slot):
            form |= {"slot": f"{slot:%Y-%m-%d %H:%M}", "date": f"{slot:%Y-%m-%d}", "time": f"{slot:%H:%M}"}
            form["period"] = period_of(form["time"])
        return form


def _count(text: str) -> int:
    text = text.strip()
    return int(text) if text.isdecimal() and len(text) <= len(str(_MAX_QUANTITY)) else 0
