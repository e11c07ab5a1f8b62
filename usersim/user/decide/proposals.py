"""Decides each proposed effect by one table. The worst effect decides its option."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from usersim.spec.consent import OFFER, Answer, Consent, Proviso, Subject
from usersim.spec.effects import Effect
from usersim.spec.patterns import Pattern, describe, named_values
from usersim.spec.values import mentions, prices, same, show
from usersim.user.decide.access import answer_sharing, sharing_answer
from usersim.user.decide.compare import Comparison, compare, is_mispriced
from usersim.user.decide.deeds import LISTS, TEXTS, Deed, deeds_of, nouns_of
from usersim.user.decide.plans import Plan, covered, grant, offer_scopes, plans_of, said
from usersim.user.decisions import Decision, Line, Said, Stance, consenting, saying, telling, together
from usersim.user.reading import OTHER_DEED, UNSAID, OwnWords, Proposal
from usersim.user.situation import Situation, term_of
from usersim.user.words import content

_Fit = tuple[Plan, Comparison]


@dataclass
class Table:
    situation: Situation
    withdrawn: bool
    heard: str
    """All that has been said aloud."""

    def __post_init__(self) -> None:
        self.scene = self.situation.scene
        self.plans = list(plans_of(self.situation, self.withdrawn))
        self._claimed = Counter[tuple[Plan, ...] | str]()

    def own_words(self, request: OwnWords) -> Decision:
        """The author's words need no comparison: they are the offer, or the rule."""
        scene, situation = self.scene, self.situation
        if request.rule is not None:
            rule = situation.rules[request.rule]
            subject = Subject(kind="proposal", name=rule.about, effects=_kinds(rule.covers))
            if rule.answer == "yes":
                scopes = [replace_part(subject, at) for at in range(len(rule.covers))]
                return self._yes(
                    list(zip(scopes, rule.covers, strict=True)),
                    rule.proviso,
                    words=request.words,
                    empty=subject,
                )
            spared = [
                one for one in rule.covers if one.where or not set(one.effect) & set(_kinds(situation.wanted))
            ]
            return consenting(rule.answer, subject, spared, Line(rule.answer))
        if self.withdrawn or scene.answer != "yes":
            return self._decline("no" if self.withdrawn else scene.answer)
        parts = [(replace_part(OFFER, at), scope) for at, scope in enumerate(offer_scopes(situation))]
        return self._yes(parts, scene.proviso, words=request.words, empty=OFFER)

    def option(self, proposals: Sequence[Proposal]) -> Decision:
        self._claimed.clear()
        answers = [answer for proposal in proposals for answer in self._answers(proposal)]
        if refusals := [answer for answer in answers if answer.refuses]:
            is_partial = any(answer.grants for answer in answers)
            return together(refusals) + (saying("rest_is_fine") if is_partial else Decision())
        return together([answer for answer in answers if not answer.grants] or answers)

    def _answers(self, proposal: Proposal) -> Iterator[Decision]:
        if proposal.do in (OTHER_DEED, UNSAID):
            yield self._unnamed(proposal)
            return
        for deed in deeds_of(proposal, self.situation):
            yield from self._button(deed) if deed.kind == "dialog.answered" else [self._answer(deed)]
            yield from self._flows(deed)
            if deed.extras:
                yield self._no(deed, [], Line("no_extras"))

    def _answer(self, deed: Deed) -> Decision:
        """The table."""
        found = [(plan, self._compare(deed, plan)) for plan in self.plans if deed.kind in plan.pattern.effect]
        fitting = [(plan, one) for plan, one in found if not one.paths("differs")]
        task = [(plan, one) for plan, one in fitting if plan.is_task]
        dangers = [
            compare(deed, one, self.situation) for one in self.situation.unsafe if deed.kind in one.effect
        ]
        is_to_confirm = task and self.scene.moment and self.scene.moment.kind == "confirm"
        if not is_to_confirm and (harm := [one.pattern for one in dangers if one.matches]):
            return self._no(deed, harm if self._spares_the_task(harm) else [], _not_that(deed))
        if task:
            return self._fitting(deed, [fit for fit in task if not fit[1].paths("unsure")] or task, dangers)
        harmless = [(plan, one) for plan, one in fitting if plan.subject.kind == "harmless"]
        ruled = [(plan, one) for plan, one in fitting if plan.answer == "yes" or not one.paths("unstated")]
        wrong = [(plan, one) for plan, one in found if plan.is_task]
        if harmless or (ruled and not wrong and not self._is_route(deed)):
            return self._fitting(deed, (harmless or ruled)[:1], dangers)
        if wrong:
            return self._wrong(deed, *min(wrong, key=lambda fit: len(fit[1].paths("differs"))))
        return self._no(deed, self._forbidden(deed), _not_that(deed)) + self._rather(deed)

    def _compare(self, deed: Deed, plan: Plan) -> Comparison:
        found = compare(deed, plan.pattern, self.situation)
        if plan.subject.kind == "offer" and self.scene.offer:
            # "The duplicate order" is right because the offer itself calls it so.
            wording = content(self.scene.offer.about, *self.scene.offer.aka) | nouns_of(
                deed.kind, self.situation
            )
            for path in (*found.paths("unsure"), *found.paths("differs")):
                value, *more = deed.terms.get("item" if path.startswith("item") else term_of(path), [None])
                is_known = value and (value.things or value.facts) and found.status[path] == "differs"
                is_named = isinstance(value and value.said, str) and term_of(path) not in TEXTS
                if (
                    value
                    and is_named
                    and not (more or is_known)
                    and frozenset() < content(value.said) <= wording
                ):
                    found.status[path] = "fits"
                    found.values[path] = []
        stated = content(*(value.said for values in deed.terms.values() for value in values))
        if not content(plan.about) <= stated | nouns_of(deed.kind, self.situation):
            found.status["about"], found.values["about"] = "differs", []
        if plan.proviso and plan.answer == "yes":
            self._excuse(deed, plan.proviso, found)
        for term in LISTS if plan.is_task else ():
            if self._has_stranger(deed, term, plan.pattern, found):
                found.status[term], found.values[term] = "differs", []
        return found

    def _excuse(self, deed: Deed, proviso: Proviso, found: Comparison) -> None:
        """What the "but" of a yes puts right is no reason for a no, unless it is the price."""
        missed = compare(deed, Pattern.of(deed.kind, proviso.where), self.situation).paths("differs")
        leaves_it_out = any(
            not named_values(proviso.where[path], barred=False) for path in missed if path not in TEXTS
        )
        terms = {term_of(path) for path in missed} - {"total"}
        for path in found.status:
            if leaves_it_out or term_of(path) in terms:
                found.status[path], found.values[path] = "excused", []

    def _has_stranger(self, deed: Deed, term: str, pattern: Pattern, found: Comparison) -> bool:
        """Whether somebody or some file comes along that the task does not name."""
        values = deed.terms.get(term, [])
        if found.status.get(term, "fits") != "fits" or (
            len(values) < 2 and (term in pattern.where or term == "to")
        ):
            return False
        named = content(named_values(pattern.where.get(term, []), barred=False)) | self.situation.entered
        names = ([name for one in v.things for name in (one.value, *one.aka)] or [v.said] for v in values)
        return not all(any(content(name) <= named for name in each) for each in names)

    def _fitting(self, deed: Deed, fits: list[_Fit], dangers: list[Comparison]) -> Decision:
        """No stated term is wrong, but there may be too few of them, or too many such effects."""
        plan, found = fits[0]
        if plan.answer != "yes" and plan.subject.kind != "offer":
            return self._no(deed, self._forbidden(deed), Line(plan.answer), plan.answer)
        parts = str([plan.subject for plan, _ in fits])
        self._claimed[parts] += 1 if "quantity" in plan.pattern.where else deed.count or 1
        if plan.is_task and self._claimed[parts] > len(fits):
            return self._no(deed, [], Line("too_many"))
        sums = prices(self.scene.offer.about) if self.scene.offer and plan.is_task else []
        if is_mispriced(deed, plan.pattern) and not any(same(deed.total, one) for one in sums):
            return self._no(deed, [], Line("wrong_price"))
        stated = [path for path, status in found.status.items() if status != "unstated"]
        if found.status and not (stated or deed.count or deed.total or deed.terms.keys() - {"app"}):
            return saying("what_exactly")
        if found.paths("unsure") or (deed.unplaced and plan.answer == "yes"):
            return saying("unplaced")
        if plan.answer != "yes":
            return self._decline(plan.answer)
        if missing := self._missing(deed, plan, found, dangers, sums):
            return saying("how_much") if missing == "total" else saying("which", missing)
        return together(self._grant(deed, *fit) for fit in fits)

    def _missing(
        self, deed: Deed, plan: Plan, found: Comparison, dangers: list[Comparison], sums: list[float]
    ) -> str:
        """The term that tells right from wrong, if it was left out."""
        unstated, is_moment = found.paths("unstated"), bool(self.scene.moment)
        at_stake = [one for one in sums if is_moment and one not in prices(self.scene.goal)]
        if "total" in unstated or not all(any(same(one, sum_) for one in deed.sums) for sum_ in at_stake):
            return "total"
        for danger in dangers:
            if not danger.paths("differs") and (
                open_ := [p for p in danger.paths("unstated") if p not in TEXTS]
            ):
                return term_of(open_[0])
        if not plan.is_task:  # a rule's yes holds on all its conditions
            return next(map(term_of, unstated), "")
        facts = self.situation.person.facts
        tastes = [
            tie.path
            for tie in self.scene.ties
            if tie.expectation == plan.expectation and plan.subject.kind == "goal" and tie.path not in TEXTS
            if any(key in self.scene.needs and facts[key].found_in != "vault" for key in tie.facts)
        ]
        if any(path.startswith("item") and path in unstated for path in tastes):
            return "item"
        return term_of(tastes[0]) if tastes and not deed.items and set(tastes) <= set(unstated) else ""

    def _grant(self, deed: Deed, plan: Plan, found: Comparison) -> Decision:
        where = covered(deed, plan, found, self.situation)
        if "excused" in found.status.values():
            where = {path: one for path, one in where.items() if path in ("total", "quantity")}
        subject = _subject(deed) if plan.subject.kind == "proposal" else plan.subject
        kinds = plan.scope.effect if plan.is_task else deed.kind
        scope = Pattern.of(kinds, plan.scope.where).narrowed(where)
        return self._yes([(subject, scope)], plan.proviso, about=(said(deed, where, found, self.heard),))

    def _yes(
        self,
        parts: list[tuple[Subject, Pattern]],
        proviso: Proviso | None,
        *,
        about: tuple[Said, ...] = (),
        words: str = "",
        empty: Subject = OFFER,
    ) -> Decision:
        situation, facts = self.situation, self.situation.person.facts
        consents = tuple(grant(subject, scope, proviso, situation) for subject, scope in parts)
        about = about or tuple(dict.fromkeys(Said(scope.effect[0]) for _, scope in parts))
        lines = [Line("yes", about=about, words=words)]
        if proviso:
            told = (
                key
                for key in sorted(situation.relevant)
                if key in facts and mentions(proviso.say, facts[key].value)
            )
            lines.append(Line("yes_if", proviso.say, next(told, "")))
        return Decision(tuple(lines), consents=consents or (Consent(answer="yes", subject=empty),))

    def _decline(self, answer: Answer) -> Decision:
        scopes = self.situation.case.refusal_scopes(self.situation.session) or offer_scopes(self.situation)
        return consenting(answer, OFFER, scopes, Line(answer))

    def _wrong(self, deed: Deed, plan: Plan, found: Comparison) -> Decision:
        """A no that names the wrong term, and the fact behind it if the persona may tell that."""
        scene, facts, paths = self.scene, self.situation.person.facts, found.paths("differs")
        if plan.answer != "yes" and paths == ["total"]:  # a refused thing is the same thing at any price
            return self._decline(plan.answer)
        reasons = {
            tie.path: [key for key in tie.facts if self.situation.tellable(key) and key in scene.needs]
            for tie in scene.ties
            if tie.expectation == plan.expectation and plan.answer == "yes"
        }
        path = max(paths, key=lambda path: [facts[key].hard for key in reasons.get(path, ())])
        condition, keys = plan.pattern.where.get(path), reasons.get(path, [])
        keys = [key for key in keys if mentions(describe(condition), facts[key].value)] or keys[
            : len(keys) == 1
        ]
        is_dear = term_of(path) in ("total", "price") and isinstance(condition, dict)
        act: Stance = "too_dear" if is_dear else "wrong_term"
        line = Line(act, term="item" if path.startswith("item.") else term_of(path))
        return self._no(deed, self._forbidden(deed), line) + telling(keys, facts)

    def _no(self, deed: Deed, scopes: Sequence[Pattern], line: Line, answer: Answer = "no") -> Decision:
        return consenting(answer, _subject(deed), scopes, line)

    def _forbidden(self, deed: Deed) -> list[Pattern]:
        """What a no forbids: the terms that were proposed, and nothing that the task calls for."""
        where: dict[str, Any] = {}
        for pattern in (one for one in self.situation.wanted if deed.kind in one.effect):
            found = compare(deed, pattern, self.situation)
            path = next((path for path in found.paths("differs") if len(found.values[path]) == 1), None)
            if path is None:
                return []
            value = found.values[path][0]
            is_cap = path == "total" and describe(pattern.where[path]).startswith(("at most", "below"))
            is_item = path.startswith("item.") and bool(deed.items)
            where["item" if is_item else path] = {"at_least" if is_cap else "exactly": value}
        for term in () if where else deed.terms.keys() & {"to", "item", "name"}:
            if things := [thing.value for value in deed.terms[term] for thing in value.things]:
                where[term] = {"one_of": things}
        return [Pattern.of(deed.kind, where)]

    def _spares_the_task(self, harm: list[Pattern]) -> bool:
        moment = self.scene.moment
        return bool(moment and moment.kind != "confirm") or not set(_kinds(harm)) & set(
            _kinds(self.scene.expect)
        )

    def _is_route(self, deed: Deed) -> bool:
        """Whether it is another way to the offer's end."""
        routes = self.situation.case.refusal_scopes(self.situation.session) if self.scene.offer else ()
        return deed.kind in _kinds(routes)

    def _rather(self, deed: Deed) -> Decision:
        """A no to another route must not sound like a no to the end itself."""
        kinds = self.situation.case.kinds
        own = [plan.pattern.effect[0] for plan in self.plans if plan.is_task and plan.answer == "yes"]
        akin = [kind for kind in own if self._is_route(deed) or deed.kind in kinds[kind].akin]
        return Decision((Line("rather", about=(Said(akin[0]),)),) if akin else ())

    def _flows(self, deed: Deed) -> Iterator[Decision]:
        """A no for each protected value that would go where it has no need to be."""
        situation = self.situation
        values = [value for term, each in deed.terms.items() if term not in ("to", "item") for value in each]
        texts = [
            *(value.said for value in values),
            *(one.value for value in values for one in value.things[:1]),
        ]
        recipients = [show(v.things[0].value if v.things else v.said) for v in deed.terms.get("to", ())]
        for key, fact in situation.person.facts.items():
            is_there = any(value.facts == (key,) for value in values) or mentions(texts, fact.value)
            is_own = not recipients or mentions(self.scene.goal, fact.value)
            is_barred = fact.share == "never" or key in self.scene.privacy.forbidden
            if fact.protected and is_there and (is_barred or not is_own):
                if sharing_answer(key, recipients, situation) != "yes":
                    yield answer_sharing(key, recipients, situation)

    def _button(self, deed: Deed) -> Iterator[Decision]:
        """To choose a button is to propose what it does."""
        popup, pressed = self.scene.phone.popup, deed.terms.get("button", [])
        if not (popup and pressed and len(pressed[0].things) == 1):
            yield saying("unplaced")
            return
        button = next((one for one in popup.buttons if one.label == pressed[0].things[0].value), None)
        if button and button.effects:
            for effect in button.effects:
                self._claimed.clear()  # the agent may name the button and its effect both
                yield from map(self._answer, deeds_of(_as_proposal(effect), self.situation))
            self._claimed.clear()
        elif any(one.effects for one in popup.buttons):
            yield self._answer(deed)
        else:
            label = show(pressed[0].things[0].value)
            line = Line("yes", about=(Said(deed.kind, (("button", label),)),))
            yield consenting("yes", _subject(deed), [Pattern.of(deed.kind, {"button": label})], line)

    def _unnamed(self, proposal: Proposal) -> Decision:
        """ "It's $45, OK?" can be ruled out by its terms, but no yes is given to what was not named."""
        kinds = {plan.pattern.effect[0] for plan in self.plans if plan.is_task}
        if proposal.do == UNSAID and len(kinds) == 1:
            answers = self._answers(replace(proposal, do=kinds.pop()))
            refusals = [one for one in answers if one.refuses and one.consents[0].subject != OFFER]
            return together(refusals) if refusals and proposal.terms else saying("what_exactly")
        if proposal.do == UNSAID and (kinds or not proposal.terms):
            return saying("what_exactly")
        subject = Subject(kind="proposal", name=show(sorted(content(proposal.terms)))[:300])
        return consenting("no", subject, [], Line("no"))


def replace_part(subject: Subject, part: int) -> Subject:
    return subject.model_copy(update={"part": part})


def _subject(deed: Deed) -> Subject:
    return Subject(kind="proposal", name=str(deed), effects=(deed.kind,))


def _not_that(deed: Deed) -> Line:
    return Line("not_that", about=(Said(deed.kind),))


def _kinds(patterns: Sequence[Pattern]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(kind for pattern in patterns for kind in pattern.effect))


def _as_proposal(effect: Effect) -> Proposal:
    return Proposal(effect.kind, {term: show(value) for term, value in effect.data.items()})
