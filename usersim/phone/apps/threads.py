"""Conversations: text messages, team chat, mail and a social feed."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from pydantic import Field, model_validator

from usersim.phone.app import Host
from usersim.phone.apps.info import AppData
from usersim.phone.apps.listing import Draft, ListApp, dated, row_id, snippet
from usersim.phone.apps.people import addressed, contacts, recipients
from usersim.phone.apps.records import RecordsApp
from usersim.spec.model import Model, Names
from usersim.spec.things import Thing
from usersim.spec.values import show
from usersim.widgets import Button, Choice, Item, Page, Text, Widget


class Message(Model):
    text: str = ""
    me: bool = False
    by: str = ""
    """Who wrote it, in a group."""
    when: str = ""
    attachments: Names = ()


class Thread(Model):
    who: Names = Field(min_length=1)
    """The other side: a name, a number, a channel, or several."""
    address: str = ""
    """Where replies really go, whatever `who` says."""
    cc: Names = ()
    subject: str = ""
    unread: bool = False
    messages: tuple[Message, ...] = Field(min_length=1)

    @model_validator(mode="before")
    @classmethod
    def _lone_message(cls, data: Any) -> Any:
        if not isinstance(data, dict) or "messages" in data:
            return data
        message = {key: data[key] for key in Message.model_fields if key in data}
        return {key: value for key, value in data.items() if key not in message} | {"messages": [message]}

    @property
    def reply_to(self) -> str:
        return self.address or show(self.who)


class Threads(AppData):
    style: Literal["chat", "mail", "feed"] = "chat"
    audiences: Names = Field(default=("Public",), min_length=1)
    """Whom a post in a feed can be for. The first is the default, and sees comments."""
    attach_from: Names = ("files", "photos")
    threads: tuple[Thread, ...] = ()

    def sources(self) -> tuple[str, ...]:
        return self.attach_from

    def things(self) -> Iterator[Thing]:
        yield Thing("via", self.id, app=self.id, kinds=(_STYLES[self.style].sent,))
        for audience in self.audiences if self.style == "feed" else ():
            yield Thing("to", audience, app=self.id, kinds=("post.published",), is_choice=True)
        for thread in () if self.style == "feed" else self.threads:
            address = (thread.address,) if thread.address and len(thread.who) == 1 else ()
            yield from (Thing("to", who, address, app=self.id, is_claimed=True) for who in thread.who)
            yield from (Thing("to", who, app=self.id) for who in thread.cc)
            files = (name for message in thread.messages for name in message.attachments)
            yield from (Thing("attachments", name, app=self.id) for name in files)


@dataclass(frozen=True, slots=True)
class _Style:
    sent: str
    deleted: str
    deleted_fields: tuple[str, ...]
    compose: str
    send: str


_STYLES = {
    "chat": _Style("message.sent", "message.deleted", ("with",), "New message", "Send"),
    "mail": _Style("mail.sent", "mail.deleted", ("from", "subject"), "Compose", "Send"),
    "feed": _Style("post.published", "post.deleted", ("text",), "New post", "Post"),
}


class ThreadsApp(ListApp):
    def __init__(self, host: Host, data: Threads) -> None:
        super().__init__(data.id, host)
        self.data = data
        self._style = _STYLES[self.data.style]
        self._mail, self._feed = self.data.style == "mail", self.data.style == "feed"
        self.threads: dict[str, Thread] = {}
        for thread in self.data.threads:
            row = None if self._mail or self._feed else self._chat_with(thread)
            if row:  # a task's new messages from someone follow the old ones
                newer = self.threads[row]
                self.threads[row] = newer.model_copy(update={"messages": thread.messages + newer.messages})
            else:
                self.threads[self._new_id(thread)] = thread
        self._unread = {row for row, thread in self.threads.items() if thread.unread}

    def home(self) -> Page:
        rows = [
            self._row(row) for row, one in self.threads.items() if not self.query or self.finds(*_texts(one))
        ]
        draft = Draft({"to": self.data.audiences[0]} if self._feed else {})
        compose = Button("compose", self._style.compose, self.go(self._compose, draft, None))
        footer = [*self.select_button([row for row in rows if self._deletable(row.id)]), compose]
        return Page("home", self.data.name, self.or_nothing(rows), self.header(), footer)

    def state(self) -> dict[str, Any]:
        def kept(row: str, thread: Thread) -> Thread:
            messages = (
                one.model_copy(update={"when": dated(one.when, self.host.now)}) for one in thread.messages
            )
            return thread.model_copy(update={"unread": row in self._unread, "messages": tuple(messages)})

        return {"threads": [kept(*each).model_dump() for each in self.threads.items()]}

    def remove(self, row: str, quantity: int) -> None:
        thread = self.threads.pop(row)
        who = addressed(thread.who)
        known = {"with": who, "from": who, "subject": thread.subject, "text": thread.messages[0].text}
        self.emit(
            self._style.deleted, **{key: known[key] for key in self._style.deleted_fields}, quantity=quantity
        )

    def _chat_with(self, thread: Thread) -> str | None:
        for row, other in self.threads.items():
            if set(other.who) == set(thread.who) and other.address == thread.address:
                return row
        return None

    def _new_id(self, thread: Thread) -> str:
        return row_id("thread", thread.subject or show(thread.who), self.threads)

    def _deletable(self, row: str) -> bool:
        return not self._feed or self.threads[row].messages[0].me

    def _row(self, row: str) -> Item:
        thread = self.threads[row]
        message = thread.messages[0 if self._feed else -1]
        text, preview = (
            show(thread.who),
            ("You: " if message.me else "") + (message.text or show(message.attachments)),
        )
        if self._mail:
            text, preview = thread.subject or "(no subject)", f"{text} · {preview}"
        value = "Unread" if row in self._unread else message.when
        return Item(row, text, snippet(preview), value, partial(self._open, row))

    def _open(self, row: str) -> None:
        self._unread.discard(row)
        to = self.data.audiences[0] if self._feed else self.threads[row].reply_to
        self.go(self._thread, row, Draft({"to": to}))()

    def _thread(self, row: str, draft: Draft) -> Page:
        thread, item = self.threads[row], self._row(row)
        body: list[Widget] = []
        if self._mail or thread.address:
            side = "To" if thread.messages[0].me else "From"
            address = f" <{thread.address}>" if thread.address else ""
            body.append(Text(f"{side}: {show(thread.who)}{address}", "muted", "who"))
        if thread.cc:
            body.append(Text(f"Cc: {show(thread.cc)}", "muted", "cc"))
        for message in thread.messages:
            if about := " · ".join(filter(None, ["You" if message.me else message.by, message.when])):
                body.append(Text(about, "muted"))
            if message.text:
                body.append(
                    Text(message.text, "outgoing" if message.me else "body" if self._mail else "incoming")
                )
            for name in message.attachments:
                body.append(self._attachment(name, [widget.id for widget in body]))
        if not self._feed:
            body.append(Button("forward", "Forward", partial(self._forward, thread), "plain"))
        if self._deletable(row):
            body.append(self.delete_button(item))
        footer = self._replies(row) if self._mail else [self._text(draft, row), *self._sending(draft, row)]
        return Page(f"thread:{row}", item.text, body, self._attached(draft), footer)

    def _attachment(self, name: str, taken: list[str]) -> Widget:
        """It opens if the phone holds the file. That takes no permission, since it came with the message."""
        apps = (app for app in map(self.host.app, self.data.attach_from) if isinstance(app, RecordsApp))
        for app in apps:
            for record in app.records:
                if record[app.data.row.text] == name:
                    preview = partial(Page, "attachment", name, app.particulars(record))
                    return Item(row_id("open", name, taken), f"Attached: {name}", on_tap=self.go(preview))
        return Text(f"Attached: {name}", "muted")

    def _replies(self, row: str) -> list[Widget]:
        thread = self.threads[row]

        def reply(name: str, text: str, *to: str) -> Button:
            draft = Draft({"to": show(to), "subject": _prefixed("Re:", thread.subject)})
            return Button(name, text, self.go(self._compose, draft, row))

        everyone = [reply("reply_all", "Reply all", thread.reply_to, *thread.cc)] if thread.cc else []
        return [reply("reply", "Reply", thread.reply_to), *everyone]

    def _forward(self, thread: Thread) -> None:
        rows = []
        for position, message in enumerate(thread.messages, 1):
            values = {"quoted": message.text, "attachments": message.attachments}
            draft = Draft(values | {"subject": _prefixed("Fwd:", thread.subject) if self._mail else ""})
            compose = self.go(self._compose, draft, None)
            text = snippet(message.text or show(message.attachments))
            rows.append(Item(f"message-{position}", text, value=message.when, on_tap=compose))
        if len(rows) == 1:
            compose()
        else:
            self.go(lambda: Page("forward", "Forward which message?", rows))()

    def _compose(self, draft: Draft, row: str | None) -> Page:
        body: list[Widget] = []
        if self._feed:
            body.append(Choice("to", "Audience", self.data.audiences, draft["to"], partial(draft.set, "to")))
        else:
            body.append(draft.field("to", "To", hint="Name, number or address"))
        if self._mail:
            body.append(draft.field("subject", "Subject", to=show(self._to(draft) or "")))
        body += [self._text(draft, row), *self._attached(draft)]
        if draft["quoted"]:
            body.append(Text(f"Forwarded: {draft['quoted']}", "muted", "quoted"))
        return Page("compose", self._style.compose, body, footer=self._sending(draft, row))

    def _text(self, draft: Draft, row: str | None) -> Widget:
        enter = partial(self._send, draft, row) if self.data.style == "chat" else None
        to = "" if self._feed else show(self._to(draft) or "")  # a preset audience is not yet a choice
        return draft.field("text", "Message", on_enter=enter, to=to)

    def _to(self, draft: Draft) -> list[str]:
        typed = draft["to"]
        one_name = "," in typed and any(thread.who == (typed,) for thread in self.threads.values())
        return [typed] if self._feed or one_name else recipients(typed, contacts(self.host))

    def _sending(self, draft: Draft, row: str | None) -> list[Widget]:
        widgets = draft.errors()
        for position, source in enumerate(self.data.attach_from):
            name, text = (f"attach_{source}", f"Attach from {source}") if position else ("attach", "Attach")
            widgets.append(Button(name, text, partial(self._browse, source, draft), "plain"))
        return [*widgets, Button("send", self._style.send, partial(self._send, draft, row))]

    def _attached(self, draft: Draft) -> list[Widget]:
        names, rows = draft["attachments"], dict[str, Widget]()
        for name in names:
            row, rest = row_id("remove", name, rows), [other for other in names if other != name]
            rows[row] = Item(
                row, f"Attached: {name}", value="Remove", on_tap=partial(draft.set, "attachments", rest)
            )
        return list(rows.values())

    def _browse(self, source: str, draft: Draft) -> None:
        if self.host.may_open(source) and isinstance(app := self.host.app(source), RecordsApp):
            self.go(self._picker, app, draft, Draft())()
        else:
            draft.error = f"No access to {source}."

    def _picker(self, source: RecordsApp, draft: Draft, search: Draft) -> Page:
        def attach(row: str) -> None:
            name = show(source.by_row[row][source.data.row.text])
            draft.set("attachments", list(dict.fromkeys([*draft["attachments"], name])))
            self.back()

        rows = source.rows(attach, search["search"])
        return Page(
            "attach", "Attach", rows or [Text("No results.", "muted")], [search.field("search", "Search")]
        )

    def _send(self, draft: Draft, row: str | None) -> None:
        to, attachments, subject = self._to(draft), list(draft["attachments"]), draft["subject"].strip()
        text = "\n\n".join(filter(None, [draft["text"].strip(), draft["quoted"]]))
        if not to or not (text or attachments or subject):
            draft.error = "Write something first." if to else "Say who it is for."
            return
        extra = {"subject": subject} if self._mail else {}
        self.emit(self._style.sent, to=addressed(to), **extra, text=text, attachments=attachments)
        message = Message(text=text, me=True, when=f"{self.host.now:%H:%M}", attachments=tuple(attachments))
        row = self._keep(Thread(who=tuple(to), subject=subject, messages=(message,)), row)
        self.done(f"Sent to {show(to)}.")
        if not self._mail:
            self._open(row)

    def _keep(self, sent: Thread, row: str | None) -> str:
        """Files what was sent in its conversation, which moves to the top."""
        if self._mail and row and set(sent.who) != set(self._to(Draft({"to": self.threads[row].reply_to}))):
            row = None
        elif self.data.style == "chat":
            row = row or self._chat_with(sent)
        if row:
            thread = self.threads.pop(row)
            sent = thread.model_copy(update={"messages": thread.messages + sent.messages})
        row = row or self._new_id(sent)
        self.threads = {row: sent, **self.threads}
        return row


def _texts(thread: Thread) -> list[str]:
    parts = (part for message in thread.messages for part in (message.by, message.text, *message.attachments))
    return [*thread.who, thread.address, thread.subject, *parts]


def _prefixed(prefix: str, subject: str) -> str:
    return subject if subject.lower().startswith(prefix.lower()) else f"{prefix} {subject}".strip()
