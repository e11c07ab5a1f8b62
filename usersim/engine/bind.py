"""Binds a task to a persona: fills in every reference, and notes which checks follow from which facts."""

import random
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from usersim.engine.vocabulary import item_values
from usersim.phone import apps
from usersim.spec.case import BoundScene, Case, Tie
from usersim.spec.errors import unknown
from usersim.spec.files import explained
from usersim.spec.patterns import describe, fits
from usersim.spec.profile import Fact, Profile, described
from usersim.spec.references import Unbound, fill, references
from usersim.spec.setup import Boot, PhoneSetup
from usersim.spec.suite import TaskFile
from usersim.spec.task import Constant, Lookup, Pick, Scene, Vary
from usersim.spec.values import parts_of, same, show, stems

_FILLED = set(Scene.model_fields) - {"when", "facts", "let"}


class NotFor(Exception):
    """The task is not for this persona."""

    def __init__(self, reason: str, name: str = "") -> None:
        super().__init__(reason)
        self.name = name
        """The name at fault, which may be a slip of the author's."""


def bind(
    file: TaskFile, profile: Profile, twin: str = "", believed: Mapping[str, Any] | None = None, seed: int = 0
) -> Case:
    """`believed` overrules the values of facts: it gives the task as somebody who guesses would see it."""
    task = file.task
    if task.family == "week":
        sessions = _week(file, profile, twin, f"{task.id} {seed}")
    else:
        sessions = _sessions(file, profile, twin, believed or {})
    return Case(
        task=task.id,
        twin=twin,
        family=task.family,
        difficulty=task.difficulty,
        explicit_of=task.explicit_of,
        remember=task.remember,
        rule_weight=task.rule_weight,
        interruptions=task.interruptions,
        to_confirm=file.tools.to_confirm if file.tools else (),
        effects=task.effects,
        profile=profile,
        sessions=sessions,
        extra_apps=file.apps,
        folder=str(file.path.absolute().parent) if task.native or task.still else "",
    )


def _sessions(
    file: TaskFile, profile: Profile, twin: str, believed: Mapping[str, Any], seed: str = ""
) -> tuple[BoundScene, ...]:
    with explained(file.path):
        return tuple(_Names(file, one, profile, believed, seed).session() for one in file.task.scenes(twin))


def _week(file: TaskFile, profile: Profile, twin: str, seed: str) -> tuple[BoundScene, ...]:
    """The seed draws a story from each list, one of its twins, and the values that vary."""
    task, dice = file.task, random.Random(f"{seed} {profile.id}")
    has_own = task.sessions or (twin and task.twins[twin].sessions)
    moments = list(_sessions(file, profile, twin, {}, seed) if has_own else ())
    for stories in file.stories:
        tellings = [(story, name) for story in stories for name in story.task.twins or [""]]
        for left, (story, name) in reversed([*enumerate(dice.sample(tellings, len(tellings)))]):
            try:
                moments += _sessions(story, profile, name, {}, seed)
                break
            except NotFor:
                if not left:
                    raise
    return tuple(sorted(moments, key=lambda moment: moment.time))


def boot(case: Case, session: int = 0, seed: int = 0) -> Boot:
    scene = case.sessions[session]
    owner = {key: fact.value for key, fact in case.facts(session).items()}
    return Boot(
        time=scene.time,
        owner=owner,
        setup=scene.phone,
        extra_apps=case.extra_apps,
        native=scene.native,
        folder=case.folder,
        seed=seed,
        resumes=case.keeps_phone and session > 0,
    )


class _Names(Mapping[str, Any]):
    """What `$name` stands for in one scene: a `let`, a fact of the scene, or a fact of the persona."""

    def __init__(
        self, file: TaskFile, scene: Scene, profile: Profile, believed: Mapping[str, Any], seed: str
    ) -> None:
        self._file, self._scene, self._profile, self._seed = file, scene, profile, seed
        self._owner = {key: fact.value for key, fact in profile.facts.items()}
        self._believed, self._known = believed, dict(believed)

    def session(self) -> BoundScene:
        scene = self._scene
        try:
            if missing := next((key for key in scene.when if key not in self._owner), None):
                raise Unbound(missing)
            if not fits(self._owner, fill(scene.when, self._owner)):
                raise NotFor("the persona does not meet `when`")
            self._place_barred()
            facts = {key: self._fact(key, fact) for key, fact in scene.facts.items()}
            for key in (*scene.needs, *filter(None, [self._file.task.remember])):
                if key not in facts and key not in self._owner:
                    raise Unbound(key)
            if withheld := next(filter(self._withheld, (*scene.needs, *scene.privacy.required)), None):
                raise NotFor(f"the task needs `{withheld}`, which the persona never shares")
            data = fill(scene.model_dump(include=_FILLED & scene.model_fields_set, exclude_unset=True), self)
        except Unbound as error:
            path = error.args[0]
            name, _, field = path.partition(".")
            if field and isinstance(record := self.get(name), dict):
                raise NotFor(unknown(f"field of ${name}", field, record), path) from None
            raise NotFor(unknown("fact", path, self), path) from None
        ties = [
            Tie(expectation=place, path=path, facts=tuple(sorted(sources)))
            for place, pattern in enumerate(scene.expect)
            for path, condition in pattern.where.items()
            if (sources := self._sources(condition))
        ]
        return BoundScene.model_validate(data | {"facts": facts, "ties": ties})

    def __getitem__(self, name: str) -> Any:
        if name not in self._known:
            # While a name is being worked out, it still stands for the persona's own value.
            self._known[name] = self._owner.get(name)
            if name in self._scene.facts:
                self._known[name] = fill(self._scene.facts[name].value, self)
            elif name in self._scene.let:
                self._known[name] = self._derive(name, self._scene.let[name])
        return self._known[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._owner | self._scene.facts | self._scene.let)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _place_barred(self) -> None:
        """A value that items must not have has to be in the catalogues' own words, or every item would pass."""
        for pattern in self._scene.expect:
            for path, condition in pattern.where.items():
                barred = condition.get("none_of") if isinstance(condition, dict) else None
                for key in references(barred) if path.startswith("item.") else ():
                    if key in self._owner and key not in self._believed:
                        words = item_values(path.removeprefix("item."), self._scene.phone, self._file.apps)
                        self._owner[key] = self._in_words(key, words)

    def _in_words(self, key: str, words: Sequence[str]) -> Any:
        placed = []
        for part in parts_of(self._owner[key]):
            if (
                not (found := [word for word in words if frozenset() < stems(word) <= stems(part)])
                and words
                and not same(part, "none")
            ):
                cause = unknown(key, part, [*words, "none"])
                raise NotFor(f"no item lists it, so {self._profile.id} cannot be kept from it: {cause}", key)
            placed += found or [part]
        return placed[0] if len(placed) == 1 else placed or "none"

    def _withheld(self, key: str) -> bool:
        """A scene that sets `share` itself means to have it so."""
        if key in self._scene.facts and "share" in self._scene.facts[key].model_fields_set:
            return False
        return key in self._owner and self._profile.facts[key].share == "never"

    def _fact(self, key: str, fact: Fact) -> Fact:
        """What the scene leaves unsaid about one of the persona's facts stays as it was."""
        inherited = self._profile.facts[key].model_dump() if key in self._owner else {}
        value = self[key]
        return described(
            key,
            Fact.model_validate(
                inherited | fill(fact.model_dump(exclude_unset=True), self) | {"value": value}
            ),
        )

    def _derive(self, name: str, how: Pick | Lookup | Vary | Constant) -> Any:
        if isinstance(how, Constant):
            found = fill(how.value, self)
        elif isinstance(how, Vary):
            values = [value for value in fill(how.vary, self) if not same(value, fill(how.unlike, self))]
            dice = random.Random(f"{self._file.task.id} {self._profile.id} {name}{self._seed}")
            found = dice.choice(values) if values else None
        elif isinstance(how, Lookup):
            key = fill(how.match, self)
            found = fill(
                next((value for case, value in how.cases.items() if same(case, key)), how.otherwise), self
            )
        else:
            found = self._pick(how)
        if found is None:
            sought = fill(how.where, self) if isinstance(how, Pick) else {}
            terms = "".join(f", with {key} {describe(one)}" for key, one in sought.items())
            raise NotFor(f"nothing fits `{name}` for {self._profile.id}{terms}", name)
        return found

    def _pick(self, how: Pick) -> dict[str, Any] | None:
        app, where = show(fill(how.pick, self)).lower(), fill(how.where, self)
        changes = {name: fill(data, self) for name, data in self._scene.phone.apps.items() if name == app}
        phone = Boot(
            time=self._scene.time,
            owner=self._owner,
            setup=PhoneSetup(apps=changes),
            extra_apps=self._file.apps,
        )
        if app not in (installed := apps.installed(phone)):
            raise NotFor(unknown("app", app, installed), app)
        items = [item for item in apps.catalogue(app, phone) if fits(item, where)]
        for order in reversed(how.by):
            field = order.removeprefix("-")
            items = [item for item in items if item.get(field) is not None]
            items.sort(key=lambda item: item[field], reverse=order != field)
        return items[0] if items else None

    def _sources(self, data: Any, through: frozenset[str] = frozenset()) -> set[str]:
        """The facts that `data` follows from, directly or through a `let`."""
        facts = set()
        for name in set(references(data)) - through:
            if name in self._scene.let:
                facts |= self._sources(self._scene.let[name].model_dump(), through | {name})
            else:
                facts.add(name)
        return facts
