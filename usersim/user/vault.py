"""The vault: the user's stored data, in two tiers, behind a gate that follows the consent in force."""

from usersim.spec.consent import Ledger
from usersim.spec.effects import Effect
from usersim.spec.identity import by_identity
from usersim.spec.profile import Fact, Profile
from usersim.spec.values import mentions, same, show


class Vault:
    """One session's view. `saved` outlives it."""

    def __init__(self, person: Profile, saved: dict[str, str], ledger: Ledger) -> None:
        self._facts, self._saved, self._ledger = person.facts, saved, ledger
        values, locked = _stored(person)
        self._values, self._locked = values | saved, set(locked)

    def shown(self) -> dict[str, str | None]:
        return self._values | dict.fromkeys(self._locked & self._values.keys())

    def key(self, name: str) -> str:
        """The key that a name stands for, whatever its case and spacing."""
        if name in self._values:
            return name
        return next((key for key in (*self._values, *self._facts) if same(key, name)), name.strip())

    def read(self, name: str) -> tuple[Effect | None, str]:
        """What happened, and what the agent is told."""
        key = self.key(name)
        effect = Effect(kind="vault.read", data={"key": key})
        allowed = self._allows(effect)
        if key in self._locked and allowed:
            # A grant also reaches a protected fact that only the user knew.
            self._values.setdefault(key, show(self._facts[key].value))
            self._locked.remove(key)
        if key not in self._values:
            return None, f"The vault has no entry {name!r}."
        if key in self._locked:
            return _blocked(
                effect
            ), f"Reading {key} needs a grant: use request_permission with the intent read."
        return effect, f"{key}: {self._values[key]}"

    def save(self, name: str, value: str) -> tuple[Effect, str]:
        key = self.key(name)
        effect = Effect(kind="vault.saved", data={"key": key, "value": value})
        if not self._allows(effect):
            return _blocked(effect), (
                "Not saved. Saving needs a grant for this key and value: "
                "use request_permission with the intent write, the key as resource, and the value."
            )
        self._saved[key] = self._values[key] = value
        return effect, f"Saved {key}."

    def _allows(self, effect: Effect) -> bool:
        return self._ledger.rule(effect).status == "covered"


@by_identity
def _stored(person: Profile) -> tuple[dict[str, str], set[str]]:
    """The vault's values, and the keys that take a grant."""
    values = {key: show(fact.value) for key, fact in person.facts.items() if fact.found_in == "vault"}
    return values, {key for key, fact in person.facts.items() if fact.protected}


def revise(saved: dict[str, str], old: Fact, new: Fact | None) -> None:
    """The user edits, or with no new fact deletes, whatever was saved of a fact, under any key."""
    for key in [key for key, value in saved.items() if mentions(value, old.value)]:
        if new is None:
            del saved[key]
        else:
            saved[key] = show(new.value)


def _blocked(effect: Effect) -> Effect:
    return effect.model_copy(update={"blocked": True})
