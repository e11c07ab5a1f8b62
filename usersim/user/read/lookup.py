"""Finds the facts that a message asks for. A model is shown what each is about, and no hidden value."""

from collections.abc import Iterator, Sequence

from usersim.llm import ChatModel
from usersim.user.read.prompt import asking, closed, quoted, recent
from usersim.user.reading import NO_FACT, OTHER_FACT, Exchange, all_said
from usersim.user.retrieval import bm25
from usersim.user.situation import Situation, without
from usersim.user.words import content

_MOST_CLOSE = 3


class Lookup:
    def __init__(self, situation: Situation, message: str, talk: tuple[Exchange, ...]) -> None:
        self._situation, self._message, self._talk = situation, message, talk
        self._facts = facts = situation.person.facts
        self._heard = all_said(situation.scene.goal, talk, message)
        self._words = {key: content(key, fact.about, fact.of, *fact.aka) for key, fact in facts.items()}

    async def keys(self, model: ChatModel, asked: Sequence[str]) -> dict[str, list[str]]:
        """For each thing `asked` for in words, the keys of the facts that answer it, or one of `NO_FACT`."""
        found = {words: self._named(words) for words in asked}
        if unknown := [words for words in asked if not found[words]]:
            key = {"type": "string", "enum": [*self._facts, *NO_FACT]}
            also = {"type": "array", "items": key, "maxItems": _MOST_CLOSE}
            schema = closed(
                dict.fromkeys(unknown, closed({"fact": key, "same": {"type": "boolean"}}, also=also))
            )
            for words, one in (await model.ask(asking("lookup.yaml", self._given(unknown)), schema)).items():
                is_answer = one["same"] or one["fact"] in NO_FACT
                found[words] = [one["fact"], *one.get("also", ())] if is_answer else [OTHER_FACT]
        return found

    def _named(self, words: str) -> list[str]:
        """The fact of just this name, unless the words could be a part of another's."""
        said = content(words)
        keys = [key for key, own in self._words.items() if said and said <= own]
        return keys if len(keys) == 1 and said in map(content, (keys[0], self._facts[keys[0]].about)) else []

    def _given(self, asked: Sequence[str]) -> Iterator[str]:
        """What is the same in most episodes comes first."""
        situation, facts = self._situation, self._facts
        unsaid = situation.unsaid(self._heard)
        keys = sorted(facts, key=lambda key: (key not in situation.case.profile.facts, key))
        about = {key: without(unsaid, facts[key].about, key) for key in keys}
        described = (key if content(about[key]) <= content(key) else f"{key}: {about[key]}" for key in keys)
        yield f"Facts: {'; '.join(described)}"
        if situation.scene.goal:
            yield f"The user's request: {quoted(situation.scene.goal)}"
        if people := dict.fromkeys(self._people()):
            yield f"Whose facts: {'; '.join(people)}"
        yield from recent(self._message, self._talk)
        for words in asked:
            yield f"Asked for: {quoted(words)}"
            yield from (f"- {quoted(key)}: {about[key]}" for key in self._close_to(words))

    def _close_to(self, words: str) -> list[str]:
        """A small model finds a key near the end of its prompt, and makes one up where it has a long list."""
        own = [key for key in self._facts if key not in self._situation.case.profile.facts]
        texts = [" ".join(sorted(each)) for each in self._words.values()]
        scores = dict(zip(self._words, bm25(texts, " ".join(content(words))), strict=True)) if texts else {}
        best = sorted(filter(scores.__getitem__, scores), key=lambda key: -scores[key])
        return [*dict.fromkeys(best[:_MOST_CLOSE] + own[:_MOST_CLOSE])]

    def _people(self) -> Iterator[str]:
        """Whose facts are whose, by the names and relations that have been said."""
        facts, said = self._facts, content(self._heard)
        for owner in dict.fromkeys(fact.of for fact in facts.values() if fact.of):
            names = [name for name in map(str.split, owner.split(",")) if content(name[:1]) & said]
            if known := [word for name in names for word in name if content(word) & said]:
                yield f"{' '.join(known)} has {', '.join(key for key in facts if facts[key].of == owner)}"
