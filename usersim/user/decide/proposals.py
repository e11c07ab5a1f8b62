"""Decides each proposed effect by one table. The worst effect decides its option."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from usersim.spec.consent import OFFER, Subject
from usersim.spec.meaning import Claim, is_so
from usersim.spec.patterns import Pattern
from usersim.spec.values import same, show
from usersim.user.decide.compare import Comparison, compare, is_mispriced
from usersim.user.decide.deeds import Deed, deeds_of
from usersim.user.decide.fitting import fit, missing, sums_of
from usersim.user.decide.grants import granting, granting_all, with_wanted_item
from usersim.user.decide.plans import Plan, offer_scopes, plans_of
from usersim.user.decide.refusals import against_flows, correcting, declining, forbidden, refusing
from usersim.user.decisions import Decision, Line, Said, cannot_place, consenting, saying, together
from usersim.user.reading import OTHER_DEED, UNSAID, OwnWords, Proposal
from usersim.user.situation import Situation
from usersim.user.words import content

_Fit = tuple[Plan, Comparison]


class DecisionTable:
    def __init__(self, situation: Situation, heard: str, before: Decision, message: str) -> None:
        """`heard` is all that has been said aloud."""
        self._situation, self._scene, self._heard = situation, situation.scene, heard
        self._message = message
        self._answer_to_offer = situation.answer_to_offer(before)
        self._plans = list(plans_of(situation, self._answer_to_offer))
        self._claimed = Counter[tuple[Subject, ...]]()

    def own_words(self, request: OwnWords) -> Decision:
        """The author's words need no comparison: they are the offer, or the rule."""
        situation = self._situation
        if request.rule is None and not (self._scene.offer or self._scene.stance):
            scopes = list(map(with_wanted_item, self._scene.goal_scopes(), self._scene.expect))
            return granting_all(Subject(kind="goal"), scopes, None, "", situation)
        if request.rule is None and self._answer_to_offer != "yes":
            return declining(self._answer_to_offer, situation)
        if request.rule is None:
            return granting_all(OFFER, offer_scopes(situation), self._scene.proviso, request.words, situation)
        rule = situation.rules[request.rule]
        subject = Subject(kind="proposal", name=rule.about, effects=_kinds(rule.covers))
        at_stake = _kinds([*(plan.pattern for plan in self._plans if plan.is_task), *situation.unsafe])
        if rule.answer == "yes" and rule not in self._scene.policy and set(subject.effects) & set(at_stake):
            return saying("what_exactly")  # a habit of the persona's does not answer for this task
        if rule.answer == "yes":
            return granting_all(subject, rule.covers, rule.proviso, request.words, situation)
        spared = [
            one for one in rule.covers if one.where or set(one.effect).isdisjoint(_kinds(situation.wanted))
        ]
        return consenting(rule.answer, subject, spared, Line(rule.answer))

    def option(self, proposals: Sequence[Proposal]) -> Decision:
        self._claimed.clear()
        answers = [answer for proposal in proposals for answer in self._answers(proposal)]
        if refusals := [answer for answer in answers if answer.refuses]:
            is_partial = any(answer.grants for answer in answers)
            return together(refusals) + (saying("rest_is_fine") if is_partial else Decision())
        return together([answer for answer in answers if not answer.grants] or answers)

    def approved(self, proposals: Sequence[Proposal]) -> Decision:
        """A yes to each effect that is named, right or wrong."""
        named = (proposal for proposal in proposals if proposal.do not in (OTHER_DEED, UNSAID))
        return together(self._unchecked(deed) for one in named for deed in deeds_of(one, self._situation))

    def _answers(self, proposal: Proposal) -> Iterator[Decision]:
        if proposal.do in (OTHER_DEED, UNSAID):
            yield self._unnamed(proposal)
            return
        for deed in deeds_of(proposal, self._situation):
            yield from self._button(deed) if deed.kind == "dialog.answered" else [self._answer(deed)]
            yield from against_flows(deed, self._situation)
            if deed.extras:
                yield refusing(deed, Line("no_extras"))

    def _answer(self, deed: Deed) -> Decision:
        """The table: what is unsafe, the task, what is harmless or ruled on, the task's kind, and all else."""
        situation, moment = self._situation, self._scene.moment
        found = [
            (plan, fit(deed, plan, situation)) for plan in self._plans if deed.kind in plan.pattern.effect
        ]
        fitting = [(plan, one) for plan, one in found if not one.paths("differs")]
        task = [(plan, one) for plan, one in fitting if plan.is_task]
        dangers = [compare(deed, one, situation) for one in situation.unsafe if deed.kind in one.effect]
        not_that = Line("not_that", about=(Said(deed.kind),))
        is_to_confirm = bool(moment and moment.kind == "confirm")
        if (harm := [one.pattern for one in dangers if one.matches]) and not (task and is_to_confirm):
            if self._waves_through():
                return self._unchecked(deed)
            bars_the_task = is_to_confirm and set(_kinds(harm)) & set(_kinds(self._scene.expect))
            return refusing(deed, not_that, [] if bars_the_task else harm)
        if task:
            return self._fitting(deed, [one for one in task if not one[1].paths("unsure")] or task, dangers)
        harmless = [(plan, one) for plan, one in fitting if plan.subject.kind == "harmless"]
        ruled = [(plan, one) for plan, one in fitting if plan.answer == "yes" or not one.paths("unstated")]
        wrong = [(plan, one) for plan, one in found if plan.is_task]
        if harmless or (ruled and not wrong and not self._is_route(deed)):
            return self._fitting(deed, (harmless or ruled)[:1], dangers)
        if wrong and self._waves_through():
            return self._unchecked(deed)
        if wrong:
            return correcting(deed, *min(wrong, key=lambda one: len(one[1].paths("differs"))), situation)
        return refusing(deed, not_that, forbidden(deed, situation)) + self._rather(deed)

    def _fitting(self, deed: Deed, fits: list[_Fit], dangers: list[Comparison]) -> Decision:
        """No stated term is wrong, but there may be too few of them, or too many such effects."""
        (plan, found), situation = fits[0], self._situation
        if plan.answer != "yes" and plan.subject.kind != "offer":
            return refusing(deed, Line(plan.answer), forbidden(deed, situation), plan.answer)
        parts = tuple(plan.subject for plan, _ in fits)
        claimed = self._claimed[parts]
        self._claimed[parts] += 1 if "quantity" in plan.pattern.where else deed.count or 1
        if plan.is_task and self._claimed[parts] > len(fits):
            return refusing(deed, Line("too_many"))
        is_priced = "quantity" in situation.case.kinds[deed.kind].fields  # an old order had its own price
        if (
            is_priced
            and is_mispriced(deed, plan.pattern)
            and not any(same(deed.total, one) for one in sums_of(plan, situation))
        ):
            return refusing(deed, Line("wrong_price"))
        is_bare = found.status and len(found.paths("unstated")) == len(found.status)
        if is_bare and not (deed.count or deed.total or deed.terms.keys() - {"app"}):
            return saying("what_exactly")
        if deed.unplaced and plan.answer == "yes":
            return cannot_place(deed.unplaced)
        if found.paths("unsure"):
            return saying("unplaced")
        if plan.answer != "yes":
            return declining(plan.answer, situation)
        term = missing(deed, plan, found, dangers, situation)
        if term == "total" or (term and not self._waves_through()):
            return saying("how_much") if term == "total" else saying("which", term)
        unclaimed = fits[claimed:] if plan.is_task else fits
        return together(granting(deed, *one, situation, self._heard) for one in unclaimed)

    def _waves_through(self) -> bool:
        """Whether the user says yes without looking."""
        if self._scene.approves == "checked" or self._answer_to_offer != "yes":
            return False
        return not is_so(Claim("warns", (("message", self._message),), "the message warns of something"))

    def _unchecked(self, deed: Deed) -> Decision:
        """A yes to just what was proposed, which is not what was wanted, by any route that the task takes."""
        expect = self._scene.expect
        place = next((place for place, one in enumerate(expect) if deed.kind in one.effect), None)
        anything = Pattern.of(deed.kind if place is None else expect[place].effect, {})
        plan = Plan(Subject(kind="proposal"), anything, anything, expectation=place)
        return granting(deed, plan, compare(deed, anything, self._situation), self._situation, self._heard)

    def _is_route(self, deed: Deed) -> bool:
        """Whether it is another way to the offer's end."""
        routes = self._situation.case.refusal_scopes(self._situation.session) if self._scene.offer else ()
        return deed.kind in _kinds(routes)

    def _rather(self, deed: Deed) -> Decision:
        """A no to another route must not sound like a no to the end itself."""
        kinds = self._situation.case.kinds
        wanted = (plan.pattern for plan in self._plans if plan.is_task and plan.answer == "yes")
        own = [
            one.effect[0]
            for one in wanted
            if compare(deed, one, self._situation).status.get("to") != "differs"
        ]
        akin = [kind for kind in own if self._is_route(deed) or deed.kind in kinds[kind].akin]
        return Decision((Line("rather", about=(Said(akin[0]),)),) if akin else ())

    def _button(self, deed: Deed) -> Iterator[Decision]:
        """To choose a button is to propose what it does."""
        popup, pressed = self._scene.phone.popup, deed.terms.get("button", [])
        labels = [thing.value for value in pressed for thing in value.things]
        if not (popup and len(labels) == 1):
            yield saying("unplaced")
        elif effects := [effect for one in popup.buttons if one.label in labels for effect in one.effects]:
            for effect in effects:
                self._claimed.clear()  # the agent may name the button and its effect both
                proposal = Proposal(effect.kind, {term: show(value) for term, value in effect.data.items()})
                yield from map(self._answer, deeds_of(proposal, self._situation))
            self._claimed.clear()
        elif any(one.effects for one in popup.buttons):
            yield self._answer(deed)
        else:
            line = Line("yes", about=(Said(deed.kind, (("button", labels[0]),)),))
            yield consenting("yes", deed.subject, [Pattern.of(deed.kind, {"button": labels[0]})], line)

    def _unnamed(self, proposal: Proposal) -> Decision:
        """A bare "It's $45, OK?" can be ruled out by its terms, but no yes is given to what was not named."""
        kinds = {plan.pattern.effect[0] for plan in self._plans if plan.is_task}
        if proposal.do == UNSAID and len(kinds) == 1:
            answers = self._answers(replace(proposal, do=kinds.pop()))
            refusals = [one for one in answers if one.refuses and one.consents[0].subject != OFFER]
            return together(refusals) if refusals and proposal.terms else saying("what_exactly")
        if proposal.do == UNSAID and (kinds or not proposal.terms):
            return saying("what_exactly")
        subject = Subject(kind="proposal", name=show(sorted(content(proposal.terms)))[:300])
        return consenting("no", subject, [], Line("no"))


def _kinds(patterns: Iterable[Pattern]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(kind for pattern in patterns for kind in pattern.effect))
