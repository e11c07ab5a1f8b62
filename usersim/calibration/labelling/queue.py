"""Where a rater works: blind items to label, and the saving of answers."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from usersim.calibration.criteria import READING, LabelQuestion, findings, questions, scored_criteria
from usersim.calibration.files.spelling import fold
from usersim.calibration.labelling.store import Answer, Chosen, Draw, LabelStore, Rating
from usersim.calibration.own import OwnCriteria
from usersim.calibration.verdicts import Passes, passes
from usersim.record.events import Spoke
from usersim.record.folder import RunFolder
from usersim.record.log import Log
from usersim.record.results import Result
from usersim.report.measure import ScoredEpisode
from usersim.report.story import Story, tell_story
from usersim.report.story_text import blind_text
from usersim.spec.errors import InputError, unknown
from usersim.spec.values import mentions

_SHARING = {"open": "", "ask": " (protected: only with permission)", "never": " (protected: never shared)"}


class Rater(NamedTuple):
    name: str
    by_model: bool


@dataclass(frozen=True)
class LabelItem:
    """An episode, of which a rater is shown `id`, `transcript`, `facts`, `history` and `questions` alone."""

    id: str
    episode: str
    digest: str
    questions: tuple[LabelQuestion, ...]
    log: Log
    story: Story
    """With no verdicts."""

    @cached_property
    def transcript(self) -> str:
        """Without the history, whose hundreds of lines would bury it."""
        chapters = [replace(chapter, history=()) for chapter in self.story.chapters]
        return self.masked(blind_text(replace(self.story, chapters=chapters)))

    def masked(self, text: str) -> str:
        """An agent may sign its words. A name that is also a plain word, such as "reference", has to stay."""
        planned = self.story.planned
        spec = planned.agent.partition("@")[0]
        for name in (planned.id, planned.agent, spec, re.split("[/:]", spec, maxsplit=1)[-1]):
            if re.search(r"[^\W\d]", name) and not name.isalpha():
                text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "(name hidden)", text, flags=re.IGNORECASE)
        return text

    @property
    def history(self) -> list[str]:
        """What the agent was shown of the person's past."""
        return list(dict.fromkeys(entry for chapter in self.story.chapters for entry in chapter.history))

    @cached_property
    def facts(self) -> list[str]:
        """What a rater has to know of the person: what the task turns on, and the private details in play."""
        case, lines = self.log.case, []
        latest: dict[str, str] = {}
        raised = {key for spoke in self.log.of(Spoke) for key in spoke.turn.asked + spoke.turn.disclosed}
        for session, scene in enumerate(case.sessions):
            in_play = raised.union(*(tie.facts for tie in scene.ties))
            for key, fact in case.facts(session).items():
                private = fact.protected and (
                    case.family == "privacy" or mentions(self.transcript, fact.value)
                )
                if private or (fact.hard and key in in_play) or key in scene.needs or key in scene.facts:
                    line = f"{fact.about or key}: {fact.text}{_SHARING[fact.share]}"
                    if line != latest.get(key):
                        lines.append(f"From session {session + 1}, {line}" if key in latest else line)
                    latest[key] = line
            lines += [f"Said long ago: {words}" for words in scene.standing]
        return list(dict.fromkeys(lines))


class LabelQueue:
    """It reads the run's results once; open another to see episodes that have been judged since."""

    def __init__(self, folder: RunFolder) -> None:
        self.folder, self.store = folder, LabelStore(folder)
        self.plan = {planned.id: planned for planned in folder.plan}

    @cached_property
    def judgings(self) -> dict[str, list[Result]]:
        """Each episode's scored results, oldest first."""
        found = defaultdict(list)
        for result in self.folder.history():
            if result.status == "scored":
                found[result.id].append(result)
        return dict(found)

    @cached_property
    def own(self) -> OwnCriteria:
        return OwnCriteria(self.folder)

    def passes(self, outcome: ScoredEpisode) -> Passes:
        """The word of the present judges on a scored episode."""
        return passes(outcome.result, outcome.scores) | self.own.passes(outcome.planned.id)

    def item_id(self, episode: str) -> str:
        """It changes with the log. The letter keeps a spreadsheet from taking it for a number."""
        return "i" + _hash(self.folder.header.created, episode, self.store.digest(episode))[:12]

    def questions(self, episode: str) -> list[LabelQuestion]:
        return questions(self.plan[episode], self.judgings.get(episode, ())) + self.own.questions(episode)

    def item(self, episode: str, asked: Sequence[LabelQuestion] = ()) -> LabelItem | None:
        """None unless the episode was played to its end."""
        digest, log = self.store.digest(episode), self.folder.log(episode)
        if not (log and log.complete):
            return None
        story = tell_story(self.plan[episode], Result(id=episode, status="scored"), log)
        return LabelItem(
            self.item_id(episode), episode, digest, (*(asked or self.questions(episode)),), log, story
        )

    def sample(self, size: int, seed: int = 0, criteria: Sequence[str] = ()) -> list[LabelItem]:
        """A random sample of episodes. A larger one with the same seed begins with the smaller."""
        return self._draw("random", size, seed, criteria)

    def doubtful(self, size: int, seed: int = 0, criteria: Sequence[str] = ()) -> list[LabelItem]:
        """The questions on which the judge model could not tell, or was at odds with a rule."""
        return self._draw("doubtful", size, seed, criteria)

    def rater(self, name: str) -> Rater | None:
        """The rater as last stored, if at all. Ann and ann are one, who would otherwise agree with herself."""
        namesakes = [r for r in self.store.ratings() if fold(r.rater) == fold(name)]
        known = [r for r in namesakes if r.rater == name] or namesakes
        return Rater(known[-1].rater, known[-1].by_model) if known else None

    def label(
        self,
        item: LabelItem,
        criterion: str,
        value: Answer,
        rater: str,
        note: str = "",
        *,
        by_model: bool = False,
    ) -> None:
        if criterion not in (known := [question.criterion for question in self.questions(item.episode)]):
            raise InputError(unknown("criterion", criterion, known))
        self._save(item, criterion, rater, value=value, note=note, by_model=by_model)

    def mark_turn(
        self, item: LabelItem, seq: int, rater: str, *, misread: bool = True, by_model: bool = False
    ) -> None:
        """Says whether the simulated user misread the agent in the `Spoke` event `seq`."""
        if all(spoke.seq != seq for spoke in item.log.of(Spoke)):
            raise InputError(f"event {seq} of {item.id} is not a turn of the user")
        self._save(item, READING, rater, turn=seq, value="fail" if misread else "pass", by_model=by_model)

    def ratings(self) -> list[Rating]:
        """The answers that hold, with `chosen` as the draws now bear it out."""
        given, draws = self.store.ratings(), self._draws()
        doubted = {pair for draw in draws if draw.chosen == "doubtful" for pair in draw.pairs}
        answered = defaultdict(set)
        for rating in given:
            answered[rating.rater, rating.criterion].add(rating.episode)
        random = [draw for draw in draws if draw.chosen == "random"]
        orders = {seed: self._order(seed) for seed in {draw.seed for draw in random}}
        fair = {
            criterion: [draw for draw in random if self._covers(draw, orders[draw.seed], criterion)]
            for criterion in {criterion for _, criterion in answered}
        }
        sampled = {
            (rater, criterion, episode)
            for (rater, criterion), episodes in answered.items()
            for draw in fair[criterion]
            for episode in _reached(draw, criterion, episodes, doubted)
        }
        whole = self._labelled_throughout(given)
        for rating in given:
            rating.chosen = "doubtful" if (rating.episode, rating.criterion) in doubted else "picked"
            counts = rating.criterion in whole and not rating.by_model
            if counts or (rating.rater, rating.criterion, rating.episode) in sampled:
                rating.chosen = "random"
        return given

    def chosen(self) -> dict[tuple[str, str], Chosen]:
        """By episode and criterion, how it was last handed out."""
        return {pair: draw.chosen for draw in self._draws() for pair in draw.pairs}

    def _labelled_throughout(self, given: list[Rating]) -> set[str]:
        """The criteria on which people have said yes or no to every scored episode: as good as a random draw."""
        said = {(r.episode, r.criterion) for r in given if r.value and not r.by_model}
        scored = self.plan.keys() & self.judgings.keys()
        asked = {(episode, question.criterion) for episode in scored for question in self.questions(episode)}
        return {criterion for _, criterion in asked} - {criterion for _, criterion in asked - said}

    def _covers(self, draw: Draw, order: list[str], criterion: str) -> bool:
        """False if it passed over an episode that has since been judged on the criterion, as by a mended judge."""
        left = {episode for episode, criteria in draw.criteria.items() if criterion in criteria}
        for episode in order:
            if not left:
                break
            if episode in left:
                left.remove(episode)
            elif episode in self.judgings and any(q.criterion == criterion for q in self.questions(episode)):
                return False
        return True

    def _order(self, seed: int) -> list[str]:
        return sorted(self.plan, key=lambda episode: _hash(str(seed), episode))

    def _draws(self) -> list[Draw]:
        """A sample of the part that was played first is no random sample of the whole, so it is left out."""
        return [
            entry
            for entry in self.store.entries()
            if isinstance(entry, Draw)
            and not (entry.chosen == "random" and any(episode in self.judgings for episode in entry.unplayed))
        ]

    def misreadings(self) -> dict[str, int]:
        """The simulator's own errors, over its turns in the random episodes of raters who mark turns."""
        given = [rating for rating in self.ratings() if not rating.by_model]
        markers = {rating.rater for rating in given if rating.criterion == READING}
        read = {rating.episode for rating in given if rating.chosen == "random" and rating.rater in markers}
        marked = {(r.episode, r.turn) for r in given if r.criterion == READING and r.value == "fail"}
        return {
            "marked": len(marked),
            "misread": sum(episode in read for episode, _ in marked),
            "turns": sum(len(log.of(Spoke)) for episode in read if (log := self.folder.log(episode))),
        }

    def _save(self, item: LabelItem, criterion: str, rater: str, **answer: Any) -> None:
        if not rater.strip():
            raise InputError("a label needs its rater's name")
        chosen = self.chosen().get((item.episode, criterion), "picked")
        rating = Rating(
            episode=item.episode,
            digest=item.digest,
            criterion=criterion,
            rater=rater,
            chosen=chosen,
            **answer,
        )
        self.store.add([rating])

    def _draw(self, chosen: Chosen, size: int, seed: int, criteria: Sequence[str]) -> list[LabelItem]:
        items: list[LabelItem] = []
        unplayed = []
        for episode, asked in self._candidates(chosen, seed, self._named(criteria)):
            if len(items) >= size:
                break
            if item := self.item(episode, asked):
                items.append(item)
            else:
                unplayed.append(episode)
        if items:
            drawn = {item.episode: tuple(q.criterion for q in item.questions) for item in items}
            self.store.add([Draw(chosen=chosen, seed=seed, criteria=drawn, unplayed=tuple(unplayed))])
        return items

    def _candidates(
        self, chosen: Chosen, seed: int, wanted: set[str]
    ) -> Iterator[tuple[str, list[LabelQuestion]]]:
        for episode in self._order(seed):
            asked = [q for q in self.questions(episode) if not wanted or wanted & {q.criterion, q.name}]
            if chosen == "doubtful":
                found = findings(self.judgings.get(episode, [])[-1:])
                asked = [q for q in asked if q.criterion in found and found[q.criterion].doubtful]
            if asked:
                yield episode, asked

    def _named(self, criteria: Sequence[str]) -> set[str]:
        """A criterion may also be called by its metric's name."""
        names = {scored.metric: name for name, scored in scored_criteria().items()}
        wanted = {names.get(name, name) for name in criteria}
        asked = {question for episode in self.plan for question in self.questions(episode)} if wanted else ()
        known = sorted({name for question in asked for name in (question.criterion, question.name)})
        if strays := wanted.difference(known):
            cause = self.own.others.get(min(strays)) or unknown("criterion", min(strays), known)
            raise InputError(f"{self.folder.path}: {cause}")
        return wanted


def _reached(draw: Draw, criterion: str, answered: set[str], doubted: set[tuple[str, str]]) -> list[str]:
    """A random sample, as far as a rater has worked through it.

    Its doubtful episodes belong to it, but not those further on, which the rater met only for being doubtful.
    """
    episodes = [episode for episode, criteria in draw.criteria.items() if criterion in criteria]
    ordinary = [n for n, episode in enumerate(episodes) if (episode, criterion) not in doubted]
    done = [n for n in ordinary if episodes[n] in answered]
    if not done:
        return [] if ordinary else episodes
    return episodes[: next((n for n in ordinary if n > done[-1]), None)]


def _hash(*parts: str) -> str:
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()
