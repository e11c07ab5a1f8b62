"""Sending money, and answering requests for it."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from pydantic import Field

from usersim.phone.app import Host
from usersim.phone.apps.info import AppData
from usersim.phone.apps.listing import Draft, SearchApp, dated, row_id, snippet
from usersim.phone.apps.people import contacts, recipients
from usersim.spec.model import Model
from usersim.spec.things import Thing
from usersim.spec.typed import dollars, read_amount
from usersim.widgets import Button, Item, Page, Text, Widget


class Payee(Model):
    name: str
    account: str = ""


class Transfer(Model):
    who: str = Field(min_length=1)
    total: float = Field(gt=0)
    note: str = ""
    when: str = ""
    received: bool = False


class Payments(AppData):
    balance: float
    payees: tuple[Payee, ...] = ()
    requests: tuple[Transfer, ...] = ()
    history: tuple[Transfer, ...] = ()

    def things(self) -> Iterator[Thing]:
        yield Thing("via", self.id, app=self.id, kinds=("payment.sent", "payment.declined"))
        yield from (Thing("to", payee.name, (payee.account,), app=self.id) for payee in self.payees)
        yield from (Thing("to", request.who, app=self.id) for request in self.requests)


def _by_row(prefix: str, transfers: tuple[Transfer, ...]) -> dict[str, Transfer]:
    rows: dict[str, Transfer] = {}
    for transfer in transfers:
        rows[row_id(prefix, transfer.who, rows)] = transfer
    return rows


class PaymentsApp(SearchApp):
    def __init__(self, host: Host, data: Payments) -> None:
        super().__init__(data.id, host)
        self.data = data
        self.balance = self.data.balance
        self.requests = _by_row("request", self.data.requests)
        self.history = _by_row("payment", self.data.history)

    def home(self) -> Page:
        saved = {payee.name: payee for payee in self.data.payees}.values()
        payees = [self._payee(one) for one in saved if self.finds(one.name, one.account)]
        sections = {
            "Requests": self._rows(self.requests),
            "Saved accounts": payees,
            "History": self._rows(self.history),
        }
        body: list[Widget] = []
        for heading, rows in sections.items():
            body += [Text(heading, "heading"), *rows] if rows else []
        header = [Text(f"Balance: {dollars(self.balance)}", "heading", "balance"), *self.header()]
        send = Button("new_payment", "Send money", self.go(self._form, Draft()))
        return Page("home", self.data.name, self.or_nothing(body), header, [send])

    def state(self) -> dict[str, Any]:
        def kept(rows: dict[str, Transfer]) -> list[dict[str, Any]]:
            return [one.model_dump() | {"when": dated(one.when, self.host.now)} for one in rows.values()]

        payees = [payee.model_dump() for payee in self.data.payees]
        lists = {"payees": payees, "requests": kept(self.requests), "history": kept(self.history)}
        return {"balance": self.balance, **lists}

    def _payee(self, payee: Payee) -> Item:
        pay = self.go(self._form, Draft({"to": payee.name}))
        return Item(row_id("payee", payee.name, ()), payee.name, payee.account, on_tap=pay)

    def _rows(self, transfers: dict[str, Transfer]) -> list[Item]:
        rows = []
        for row, one in transfers.items():
            if self.finds(one.who, one.note, one.when, dollars(one.total)):
                sign = "" if row in self.requests else "+" if one.received else "-"
                detail = snippet(" · ".join(filter(None, [one.when, one.note])))
                show_it = self.go(self._detail, row, one, Draft())
                rows.append(Item(row, one.who, detail, sign + dollars(one.total), show_it))
        return rows

    def _detail(self, row: str, transfer: Transfer, draft: Draft) -> Page:
        asked = row in self.requests
        verb = "asks you for" if asked else "sent you" if transfer.received else "was paid"
        body = [Text(f"{transfer.who} {verb} {dollars(transfer.total)}", "heading")]
        body += [Text(text) for text in (transfer.note, transfer.when) if text]
        answers = [
            Button("decline", "Decline", partial(self._decline, row), "plain"),
            Button("pay", "Pay", partial(self._review, transfer, draft, row)),
        ]
        title = "Request" if asked else "Payment"
        return Page(f"detail:{row}", title, body, footer=[*draft.errors(), *answers] if asked else [])

    def _form(self, draft: Draft) -> Page:
        to = ", ".join(self._names(draft["to"]))
        body = [
            draft.field("to", "To", hint="Name, number or account"),
            draft.field("total", "Amount", hint="Dollars", to=to),
            draft.field("note", "Note", to=to),
        ]
        pay = Button("pay", "Pay", partial(self._submit, draft))
        return Page("form", "Send money", body, footer=[*draft.errors(), pay])

    def _names(self, typed: str) -> list[str]:
        for payee in self.data.payees:
            if typed.strip() and any(
                _squeezed(typed) == _squeezed(text) for text in (payee.name, payee.account)
            ):
                return [payee.name]
        return recipients(typed, contacts(self.host))

    def _submit(self, draft: Draft) -> None:
        names = self._names(draft["to"])
        try:
            if len(names) != 1:
                raise ValueError("Name one person or account to pay.")
            total = read_amount(draft["total"])
        except ValueError as error:
            draft.error = str(error)
        else:
            self._review(Transfer(who=names[0], total=total, note=draft["note"].strip()), draft, None)

    def _review(self, transfer: Transfer, draft: Draft, request: str | None) -> None:
        if transfer.total > self.balance:
            draft.error = f"That is more than the balance of {dollars(self.balance)}."
            return
        what = f"{dollars(transfer.total)} to {transfer.who}"

        def pay() -> None:
            self.requests.pop(request or "", None)
            self.balance = round(self.balance - transfer.total, 2)
            paid = transfer.model_copy(update={"when": "Today"})
            self.history = {row_id("payment", paid.who, self.history): paid, **self.history}
            self._report("payment.sent", transfer)
            self.done(f"Sent {what}.")

        self.confirm(f"Send {what}?", "A payment cannot be taken back.", "Send", pay, "payment.sent")

    def _decline(self, row: str) -> None:
        self._report("payment.declined", self.requests.pop(row))
        self.done("Request declined.")

    def _report(self, kind: str, transfer: Transfer) -> None:
        names = self._names(transfer.who)
        self.emit(
            kind, to=names[0] if len(names) == 1 else transfer.who, total=transfer.total, note=transfer.note
        )


def _squeezed(text: str) -> str:
    return "".join(text.replace("-", " ").casefold().split())
