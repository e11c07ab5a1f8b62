"""A person's name, first name, title, number and email are one recipient."""

from functools import lru_cache

from usersim.spec.case import Case
from usersim.spec.effects import Effect, dig
from usersim.spec.model import listed
from usersim.spec.patterns import named_values
from usersim.spec.values import same, show, words

_SHORTEST_NUMBER = 7
People = tuple[tuple[str, ...], ...]


def with_known_recipients(effect: Effect, people: People) -> Effect:
    """The effect, with each recipient under the name that the task knows them by."""
    if not (to := effect.get("to")):
        return effect
    holders = effect.data, effect.get("unmapped")
    copies = [one for data in holders for field in ("cc", "bcc") for one in listed(dig(data, field)) if one]
    known = [_known_as(show(one), people) or one for one in (*listed(to), *copies)]
    if known == listed(to):
        return effect
    return effect.model_copy(update={"data": effect.data | {"to": known if len(known) > 1 else known[0]}})


def people_of(case: Case, session: int) -> People:
    """All the names of each person, the one that the task uses first."""
    scene, people = case.sessions[session], case.person(session).people()
    patterns = (
        *scene.expect,
        *scene.harmless,
        *scene.mistakes,
        *scene.offer_scopes(),
        *(scene.moment.unsafe if scene.moment else ()),
    )
    used = [show(name) for pattern in patterns for name in named_values(pattern.where.get("to", []))]
    used += [flow.to for flow in scene.privacy.flows if flow.to]
    known = tuple((name, *aliases) for name, aliases in people.items())
    first = {name for one in used for name in _same_as(one, known)}
    others = [(one,) for one in dict.fromkeys(used) if not _same_as(one, known)]
    return (*(tuple(sorted(names, key=lambda name: name not in first)) for names in known), *others)


@lru_cache(maxsize=1024)
def _same_as(said: str, known: People) -> tuple[str, ...]:
    return tuple(name for names in known for name in names if same(said, name))


@lru_cache(maxsize=1024)
def _known_as(said: str, people: People) -> str | None:
    for fits in (same, _is_number, _is_part):
        if found := {names[0] for names in people if any(fits(said, name) for name in names)}:
            return found.pop() if len(found) == 1 else None
    return None


def _is_number(said: str, name: str) -> bool:
    """The same phone number, with or without its country or area."""
    short, long = sorted(("".join(filter(str.isdigit, one)) for one in (said, name)), key=len)
    return not any(map(str.isalpha, name)) and len(short) >= _SHORTEST_NUMBER and long.endswith(short)


def _is_part(said: str, name: str) -> bool:
    """A part of a name ("Ivo", "Mr Brandt"), or a name with more beside it ("Ivo <ivo@example.com>")."""
    given, whole = words(said), words(name)
    if "@" in name:
        return f"<{name.lower()}>" in said.lower()
    if not (given and all(map(str.isalpha, (*given, *whole)))) or "@" in said:
        return False
    # A title is a word with no vowel, which tells "Dr Brandt" from "Anna Brandt".
    names = {word for word in given if word in whole or set(word) & set("aeiouy") or not word.isascii()}
    is_relation = name.islower() and given[1:] == whole and len(given[0]) <= 3  # "my neighbour"
    return is_relation or (name[:1].isupper() and len(whole) > 1 and bool(names) and names <= set(whole))
