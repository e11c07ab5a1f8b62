"""Chooses among offered options: constraints first, then likings by their priority."""

from dataclasses import replace

from usersim.spec.model import listed
from usersim.spec.patterns import fits
from usersim.spec.profile import Fact
from usersim.spec.values import mentions, show
from usersim.user.decide.situation import Item, Situation
from usersim.user.decisions import Decision, Line, saying, telling, telling_all
from usersim.user.language.terms import in_figures, terms_of
from usersim.user.language.words import concepts, cue, says
from usersim.user.requests import Ask


def choose(ask: Ask, situation: Situation) -> Decision | None:
    """None where the options are values of one fact, which is then simply told."""
    return _choose_item(ask, situation) or _within_limit(ask, situation) or _trade_off(ask, situation)


def stated(text: str, fact: Fact) -> bool:
    return not isinstance(fact.value, bool) and any(
        mentions(text, value) or mentions(in_figures(text), value) for value in listed(fact.value)
    )


def _choose_item(ask: Ask, situation: Situation) -> Decision | None:
    """Chooses among items of the catalogue by what the task expects, hard constraints first."""
    scene, facts = situation.scene, situation.person.facts
    conditions = [
        (
            path,
            condition,
            [key for tie in scene.ties if (tie.expectation, tie.path) == (place, path) for key in tie.facts],
        )
        for place, pattern in enumerate(scene.expect)
        for path, condition in pattern.where.items()
        if path.partition(".")[0] in ("item", "total")
    ]
    offered = [(item, option) for option in ask.options if conditions and (item := situation.item_in(option))]
    if not offered:
        return None

    def missed(item: Item, option: str) -> list[list[str]]:
        record = {"item": item, "total": terms_of(option).amount or item.get("price")}
        return [
            keys
            for path, condition, keys in conditions
            if record[path.partition(".")[0]] is not None and not fits(record, {path: condition})
        ]

    def firm(keys: list[str]) -> bool:
        return not keys or any(key in situation.limits or (key in facts and facts[key].hard) for key in keys)

    misses = [(item, missed(item, option)) for item, option in offered]
    item, faults = min(misses, key=lambda pair: (sum(map(firm, pair[1])), len(pair[1])))
    deciding = tuple(dict.fromkeys(key for _, all_keys in misses for keys in all_keys for key in keys))
    asked = Decision(asked=tuple(key for key in deciding if key in scene.needs))
    if not faults:
        return replace(asked, lines=(Line("choose", show(item["name"])),))
    reasons = [key for key in max(faults, key=firm) if situation.tellable(key)]
    return asked + saying("neither") + telling_all(reasons, facts)


def _within_limit(ask: Ask, situation: Situation) -> Decision | None:
    """Rules out options that cost more than the user will pay."""
    prices = {option: price for option in ask.options if (price := terms_of(option).amount) is not None}
    if len(prices) < 2 or says("questions.limit", ask.text) or not (key := _limit(ask, situation)):
        return None
    affordable = [option for option, price in prices.items() if price <= situation.limits[key]]
    asked = Decision(asked=(key,))
    if not affordable:
        return asked + saying("neither") + telling(key, situation.person.facts[key])
    best = max(
        affordable, key=lambda option: (_appeal(_likings(option, situation), situation), -prices[option])
    )
    return asked + saying("choose", cue("questions.offering").sub("", best).strip())


def _limit(ask: Ask, situation: Situation) -> str | None:
    """The limit that the task is about, or that the question's words point to, or the only one."""
    keys = [key for key in situation.limits if situation.tellable(key)]
    said = concepts(" , ".join((ask.text, *ask.options))) - concepts("budget, price, pay")
    named = [
        key
        for key in keys
        if said & concepts(f"{key.replace('_', ' ')}, {situation.person.facts[key].about}")
    ]
    fitting = [key for key in keys if key in situation.relevant] or named or keys
    return fitting[0] if len(fitting) == 1 else None


def _trade_off(ask: Ask, situation: Situation) -> Decision | None:
    """Where options meet different likings, the user names what the best one has over the others."""
    met = [keys for option in ask.options if (keys := _likings(option, situation))]
    if len(set(met)) < 2:
        return None
    best, second, *_ = sorted(set(met), key=lambda keys: _appeal(keys, situation), reverse=True)
    if _appeal(best, situation) == _appeal(second, situation):
        return saying("dont_mind")
    keys = tuple(key for key in best if key not in second)
    return Decision(asked=keys) + telling_all(keys, situation.person.facts)


def _likings(option: str, situation: Situation) -> tuple[str, ...]:
    """The user's wishes that an option meets. Numbers say too little by themselves."""
    return tuple(
        key
        for key, fact in situation.person.facts.items()
        if situation.tellable(key)
        and not fact.personal
        and (key in situation.relevant or len(show(fact.value)) > 3)
        and key not in situation.limits
        and show(fact.value) != "none"
        and stated(option, fact)
    )


def _appeal(keys: tuple[str, ...], situation: Situation) -> list[tuple[bool, bool, int]]:
    """Compares by the weightiest wish that is met, then by the next."""
    facts = situation.person.facts
    return sorted(
        ((key in situation.relevant, facts[key].hard, facts[key].priority) for key in keys), reverse=True
    )
