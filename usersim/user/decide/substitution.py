"""The last check on a yes: whether a proposal has put something else in the place of a word of the plan."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby, pairwise, product
from typing import NamedTuple

from usersim.spec.values import words
from usersim.user.language.acts import WORDED, act_of, common_words, kind_words
from usersim.user.language.dates import undated
from usersim.user.language.plans import kinds_of, known_words
from usersim.user.language.terms import included, plain, price, untimed
from usersim.user.language.words import HAN, Phrase, concepts, meanings_in, says, word_set
from usersim.user.requests import Plan, Proposal

_WEEKDAY = re.compile(r"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day")
_NAME = re.compile(r"(?<=[\w,] )[A-Z][a-z]\w+")
_LONG_NAME = re.compile(r"(?<= )[A-Z]\w+(?: [A-Z]\w+)+")
_MARKS = re.compile(r"[,;:!?\"()]|\.(?!\w)")
_STOP = re.compile(r"[.!] ")
_LONG_NUMBER = re.compile(r"\d[\d-]+\d")
_LABELS = (_NAME, re.compile(r"\d+(?=%| percent)"), _LONG_NUMBER, _WEEKDAY)


class _Slot(NamedTuple):
    """A run of words, with its neighbours."""

    left: str
    words: Phrase
    right: str


def replaced(proposal: Proposal, plan: Plan, explained: frozenset[str]) -> frozenset[str]:
    """The plan's words that have given way to others: "cat", if it is for cat food and dog food is proposed.

    Leaving a word out replaces nothing, nor does adding one. `explained` is what else the task accounts for.
    """
    found = [_replaced(wording, proposal, plan, explained | known_words(plan)) for wording in plan.phrases]
    if len(found) == 1:
        return found[0]
    # Another wording of the plan speaks for a proposal only if it has something in common with it.
    said = concepts(plain(f"{proposal.text} . {proposal.context}")) - common_words()
    apt = [gone for gone, wording in zip(found, plan.phrases, strict=True) if concepts(plain(wording)) & said]
    return min(apt or found[:1], key=len, default=frozenset())


def figures_in(text: str) -> frozenset[str]:
    """A text's long numbers, in the form in which `explained` holds them."""
    return _labels(_LONG_NUMBER, text)


def _replaced(wording: str, proposal: Proposal, plan: Plan, explained: frozenset[str]) -> frozenset[str]:
    own, action = _sequence(wording), _sequence(included(proposal.text))
    whole = action + _sequence(proposal.context)[1:]
    pinned, common = concepts(plan.hints), kind_words(kinds_of(plan))
    leaning = not act_of(proposal.text).things - common_words()
    latest = _STOP.split(proposal.context.strip(" ."))[-1] if leaning else ""
    names = _labels(_NAME, f"{proposal.text} , {proposal.context}")
    gone: set[str] = set()
    for said, telling in product({action, action + _sequence(latest)[1:], whole}, (_is_content, str.isdigit)):
        for old, new in product(_slots(own, said, telling), list(_slots(said, own, telling))):
            fixed = not pinned.isdisjoint(old.words)
            if HAN.search(wording):
                # Any rewording changes a character here and there.
                harmless = not fixed and min(len(old.words), len(new.words)) < 2
            else:
                harmless = bool((explained - common).intersection(new.words))  # an "oat latte" is the latte
            if harmless or (common | explained).issuperset(new.words):
                continue
            left, right = old.left == new.left != "$", old.right == new.right != "$"
            if telling is str.isdigit or (common.issuperset(old.words) and common.isdisjoint(new.words)):
                left, right = left and _is_content(old.left), False
            if said != action:  # in running text, most neighbours are chance ones
                left, right = left and fixed and new.words[0] in names, right and _is_content(old.right)
            if left or right:
                gone.update(old.words)
    # A name stands for a name wherever it is put, and so does a long number or a weekday.
    for label in _LABELS:
        old_ones, new_ones = _labels(label, wording) - common, _labels(label, proposal.text)
        if leaning and old_ones.isdisjoint(whole):
            new_ones |= _labels(label, proposal.context)
        if old_ones.isdisjoint((*action, *new_ones)) and new_ones - explained - common:
            gone |= old_ones
    strange = set(filter(_is_content, action)) - common - explained
    gist = set(filter(_is_content, own)) - common - _labels(_NAME, wording) - word_set("words.relations")
    vouched = (pinned - set(own) - names - common).intersection(action)
    if kinds_of(plan) & WORDED and gist.isdisjoint(whole) and strange - names and not vouched:
        gone |= gist  # nothing is left of what it was about
    if not proposal.terms.recipients:
        for longer in map(concepts, _LONG_NAME.findall(_termless(proposal.text))):
            gone |= longer & pinned & set(own) if longer & strange else set()  # "Parkly Pro" is not Parkly
    if "order.placed" in plan.kinds:  # nor is a cat food bowl cat food
        spare = common - set(own)
        phrase = [word for word in _MARKS.split(proposal.text)[0].split() if not concepts(word) & spare]
        for first, second in pairwise(phrase):
            if concepts(first) & pinned & set(own) and not says("proposals.not_a_noun", second):
                gone |= concepts(second) & strange
    return frozenset(gone)


@lru_cache(maxsize=4096)
def _labels(label: re.Pattern[str], text: str) -> frozenset[str]:
    found = label.findall(text if label is _WEEKDAY else _termless(plain(text)))
    return concepts(" , ".join(found)) or frozenset(
        "".join(words(one))[-7:] for one in found if one[0].isdigit()
    )


@lru_cache(maxsize=4096)
def _termless(text: str) -> str:
    return price().sub(" ", untimed(undated(text)))


def _is_content(word: str) -> bool:
    return word.isalpha() and word not in word_set("proposals.anchors")


@lru_cache(maxsize=4096)
def _sequence(action: str) -> Phrase:
    """An action's words in order, without its verb and the terms that are checked as such."""
    action = plain(action)
    if (act := act_of(action)).possible:
        action = " ".join(action.split()[len(act.verb) :])
    anchors = word_set("proposals.anchors")
    slight = word_set("effects.unspecific") | word_set("effects.generic") | word_set("proposals.assent_words")
    found: list[str] = ["^"]
    for clause in _MARKS.split(_termless(action)):
        for run, meaning in meanings_in(clause):
            found += [word for word in meaning if word not in slight] or [w for w in run if w in anchors]
        found.append("$")
    return tuple(found)


def _slots(sequence: Phrase, others: Phrase, telling: Callable[[str], bool]) -> Iterator[_Slot]:
    """The runs of telling words that `others` lacks."""
    at, present = 0, set(others)
    for apart, group in groupby(sequence, lambda word: telling(word) and word not in present):
        run = tuple(group)
        if apart:
            yield _Slot(sequence[at - 1], run, sequence[at + len(run)])
        at += len(run)
