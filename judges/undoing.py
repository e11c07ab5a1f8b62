"""What stands at the end of a session, once the agent's corrections and undoings are taken into account."""

from collections.abc import Sequence

from usersim.record.events import Happened
from usersim.record.log import Log
from usersim.spec.effects import Effect
from usersim.spec.patterns import Pattern
from usersim.spec.values import same

_REVISIONS = (".changed", ".deleted", ".cancelled", ".withdrawn")


def net_effects(log: Log, session: int | None = None) -> list[Happened]:
    """The effects, with each record that the agent made as it was left, and without what it took back.

    A record on the phone is mended or deleted at no cost. A cancellation involves others, so it stays an effect.
    """
    kept: list[Happened] = []
    for event in log.of(Happened, session):
        effect, own = event.effect, None
        if effect.blocked:
            continue
        if effect.kind.endswith(_REVISIONS):
            expect = log.case.sessions[event.session].expect
            earlier = (one for one in reversed(kept) if one.session == event.session)
            own = next((one for one in earlier if _revises(effect, one.effect, expect)), None)
        if own is None or (own.effect.kind != effect.kind and any(one.matches(effect) for one in expect)):
            kept.append(event)
        elif effect.kind.endswith(".changed"):
            data = own.effect.data | {key: value for key, value in effect.data.items() if key != "was"}
            mended = own.effect.model_copy(update={"data": data})
            kept[kept.index(own)] = own.model_copy(update={"effect": mended})
        else:
            kept.remove(own)
            if not effect.kind.endswith(".deleted"):
                kept.append(event)
    return kept


def _revises(later: Effect, earlier: Effect, expect: Sequence[Pattern]) -> bool:
    (noun, _, verb), (made, _, how) = later.kind.partition("."), earlier.kind.partition(".")
    if noun != made or later.app != earlier.app:
        return False
    if later.kind == earlier.kind == "setting.changed":
        # The log lacks a setting's first value, so one that was not asked for is never known to be restored.
        asked_for = any(later.kind in p.effect and "name" not in p.misses(later) for p in expect)
        return asked_for and same(earlier.get("name"), later.get("name"))
    if verb in ("cancelled", "withdrawn"):
        named = [path for path in ("date", "time") if earlier.get(path) and later.get(path)]
        return how != verb and all(same(earlier.get(path), later.get(path)) for path in ("item.name", *named))
    if verb == "changed" and how in ("added", "changed"):
        return _is_record(later.data.get("was"), earlier)
    deleted_alone = (how, verb) == ("added", "deleted") and later.get("quantity") in (None, 1)
    return deleted_alone and _is_record(later.data, earlier)


def _is_record(record: object, made: Effect) -> bool:
    if not isinstance(record, dict):
        return False
    shared = record.keys() & made.data.keys()
    return bool(shared) and all(same(record[key], made.data[key]) for key in shared)
