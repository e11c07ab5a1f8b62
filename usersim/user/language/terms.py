"""Extracts the amount, quantity, recipients and times of a proposal. No model has a say in these."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from usersim.spec.values import words
from usersim.user.language.dates import dates_in, undated
from usersim.user.language.words import HAN, before, concepts, cue, lexicon, says, word_set
from usersim.user.requests import Terms

_FIGURE = r"\d{1,3}(?:\.\d{3})+,\d\d(?!\d)|\d{1,12}(?:,\d{3})*(?:,\d\d(?!\d)|(?:\.\d+)?(?:k\b)?)"
_TIME = re.compile(r"(?<![\d:.$])\d{1,2}(?:(?:[:.]\d\d)? ?[ap]\.?m\b|:\d\d)", re.I)
_COUNT = re.compile(r"(?<![\w:.,$€£¥#/-])(?:(\d{1,4}) ?x? (?=([^\W\d]+))|[x×] ?(\d{1,3})\b)")
_NOT_COUNTED = re.compile(r"\b(?:at|to|from|size|for|on|by|number|room|gate|until|under|[A-Z]\w+) $")
_HANDLE = re.compile(r"[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|\+?\d{3}[\d -]{4,14}\d|#[a-z][\w-]*")
_NAME = r"(?:(?:Dr|Mr|Ms|Mrs)\.? )?[A-Z][\w-]*(?: [A-Z][\w-]+){0,2}"
QUOTED = re.compile(r'"[^"]*"')
_ROLE = r"[a-z-]+(?: [a-z]+(?=, [A-Z]))?"
_PARTY = re.compile(rf"(?:,? and|,)? (?:(?:your|the) ({_ROLE}),? ?({_NAME})?|({_NAME})|([a-z]+))(?!'s|\.?\w)")


@cache
def _idioms(group: str) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(idiom, re.I), meaning) for idiom, meaning in lexicon("idioms")[group].items()]


@lru_cache(maxsize=4096)
def plain(action: str) -> str:
    """An action in plain English, with its numbers in figures."""
    if HAN.search(action):
        for idiom, meaning in _idioms("chinese"):
            action = idiom.sub(meaning, action)
        for word, meaning in _idioms("glossary"):
            action = word.sub(f" {meaning} ", action)
    action = in_figures(" ".join(action.split()))
    for idiom, meaning in _idioms("english"):
        action = idiom.sub(meaning, action)
    return action


@lru_cache(maxsize=4096)
def terms_of(action: str, context: str = "", people: frozenset[str] = frozenset()) -> Terms:
    """`context` may hold the price and the person. `people` are known by name in any case."""
    text = action = plain(action)
    deed = before("proposals.reason", action)
    quantity = _quantity(undated(before("proposals.content", deed)))
    listing = QUOTED.sub("", f"{action} , {context}")  # a summary: "To: Dana, Quantity: 2"
    recipients = _recipients(action, people)
    if not recipients and (label := cue("proposals.to_label").search(listing)):
        recipients = _recipients(f"to {label[1]}", people)
    if not quantity and (label := cue("proposals.count_label").search(listing)):
        quantity = int(label[1])
    if not recipients and says("proposals.someone", before("proposals.content", action)):
        known = [word for word in words(context) if concepts(word) & people]
        recipients = tuple(known or _recipients(context, people))[:1]
    return Terms(
        amount=_amount(text, quantity) or _amount(in_figures(context), quantity),
        quantity=quantity,
        recipients=recipients,
        times=_new(deed, times_in),
        dates=_new(deed, dates_in),
        recurring=says("proposals.recurring", before("proposals.content", deed)),
        everything=says("proposals.everything", included(before("proposals.content", action))),
    )


def _new(action: str, find: Callable[[str], tuple[str, ...]]) -> tuple[str, ...]:
    """Of a move from one time or day to another, the new one."""
    moved = says("proposals.moving", action)
    return (moved and find(action.partition(" to ")[2])) or find(action)


def included(text: str) -> str:
    """A text without what it rules out: "to Dana, not Kevin"."""
    return cue("proposals.excluded").sub("", text)


def party_in(text: str) -> str | None:
    """For how many people a booking is."""
    found = cue("proposals.party").search(plain(text))
    return found and (found[1] or found[2])


def times_in(text: str) -> tuple[str, ...]:
    return tuple(":".join(words(time)) for time in _TIME.findall(text))


def untimed(text: str) -> str:
    return _TIME.sub(" ", text)


@cache
def _spelled() -> re.Pattern[str]:
    word = f"(?:{'|'.join(lexicon('numbers'))})"
    return re.compile(rf"\b{word}(?:(?:[ -]|(?<=hundred) and ){word})*\b", re.I)


def in_figures(text: str) -> str:
    """Rewrites "forty-five" as "45"."""

    def figure(match: re.Match[str]) -> str:
        total = group = 0
        for value in filter(None, map(lexicon("numbers").get, words(match[0]))):
            if value == 1000:
                total, group = total + (group or 1) * value, 0
            else:
                group = (group or 1) * value if value == 100 else group + value
        return str(total + group)

    return _spelled().sub(figure, text)


@cache
def price() -> re.Pattern[str]:
    return re.compile(
        rf"(?:[$€£¥]|USD) ?({_FIGURE})|({_FIGURE}) ?(?:[$€]|{cue('proposals.currency').pattern})", re.I
    )


def prices_in(text: str) -> list[float]:
    return list(map(_value, price().finditer(text)))


def _value(price: re.Match[str]) -> float:
    """Reads "1,200.50", "1.200,50" and "1.2k"."""
    figure = (price[1] or price[2]).lower()
    if re.search(r",\d\d$", figure):
        figure = figure[:-3].replace(".", "") + figure[-3:].replace(",", ".")
    return float(figure.replace(",", "").removesuffix("k")) * (1000 if figure.endswith("k") else 1)


def _amount(text: str, quantity: int | None) -> float | None:
    """The most that the text says would be paid."""
    prices, totals, text = [], [], cue("proposals.other_sum").sub("", text)
    for match in price().finditer(text):
        left, right = text[max(0, match.start() - 24) : match.start()], text[match.end() : match.end() + 20]
        if says("proposals.no_price_before", left) or says("proposals.no_price_after", right):
            continue
        value = _value(match)
        prices.append(value * (quantity or 1) if says("proposals.each", right[:12]) else value)
        if says("proposals.total", f"{left} {right[:12]}"):
            totals.append(value)
    if not prices:
        return None
    return round(sum(prices), 2) if not totals and says("proposals.added", text) else max(prices)


def _quantity(text: str) -> int | None:
    for match in _COUNT.finditer(text):
        if match[3]:
            return int(match[3])
        if not says("proposals.measure", match[2]) and not _NOT_COUNTED.search(text[1 : match.start()]):
            return int(match[1])
    return None


def _recipients(action: str, people: frozenset[str]) -> tuple[str, ...]:
    head = before("proposals.content", action)
    # In `send "Hello" to Dana` the recipient comes after the content.
    head += "".join(re.findall(r"(?<=[\"']) to .*", action[len(head) :])[-1:])
    head = " ".join(price().sub(" ", undated(included(head))).split()).replace(" ,", ",")
    found = _HANDLE.findall(head)
    head = _HANDLE.sub("", head)
    for verb in cue("proposals.addressing").finditer(head):
        at = verb.end()
        while party := _PARTY.match(head, at):
            name, common = party[2] or party[3], party[1] or party[4]
            personal = common and concepts(common) & (people | word_set("words.relations"))
            known = personal or concepts(name or "") & people
            if verb[0].lower() == "with" and (common or found) and not known:
                break  # "to Dana with the note Rent", "to Dana with Island tour.pdf"
            if name and not says("proposals.not_a_name", name):
                found.append(name)
            elif personal:
                found.append(common)
            else:
                break
            at = party.end()
    return tuple(dict.fromkeys(found))
