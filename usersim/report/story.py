"""One episode as a story that a person can follow. Every view of an episode is drawn from it.

Its strings are as they were logged: whoever shows them makes them safe for the medium.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, get_args

from usersim.record import events as ev
from usersim.record.folder import RunFolder
from usersim.record.log import Log
from usersim.record.results import Finding, Planned, Result, Verdict
from usersim.report.metrics import metric_named
from usersim.report.outcome import FLOWS, WRONGS, Standing, standing
from usersim.report.phrases import tell_action, tell_call, tell_consent, tell_effect, tell_finding, tell_value
from usersim.spec.consent import Consent, Subject
from usersim.spec.effects import LOOK_UP
from usersim.spec.errors import InputError
from usersim.spec.screen import Element, Screen
from usersim.spec.values import show

Mark = Literal["question", "consent", "refusal", "data flow", "violation"]
Tone = Literal["plain", "user", "effect", "thought", "judgement"]

_NO_ACTION = "(no action was recorded)"
_ENDINGS = {
    "finished": "The agent finished.",
    "refused": "The agent refused.",
    "chose": "That was the one step that this task allows.",
    "out_of_steps": "The agent ran out of steps.",
    "unreadable": "Ended after too many unreadable replies.",
    "user_left": "The chat ended.",
    "user_gave_up": "The user gave up.",
}


class Line(NamedTuple):
    """A medium styles a line by its tone, and never by its text, which may be foreign."""

    label: str
    text: str
    tone: Tone = "plain"


@dataclass(slots=True)
class StoryStep:
    number: int
    action: str = _NO_ACTION
    target: Element | None = None
    screen: Screen | None = None
    """What the agent saw when it chose."""
    image: str = ""
    reasoning: str = ""
    raw: str = ""
    notice: str = ""
    result: str = ""
    """What its tool returned."""
    day: str = ""
    """In a week, the name of the day that begins with it."""
    is_talk: bool = False
    """The action belongs in the conversation."""
    replies: list[str] = field(default_factory=list)
    """The user's words."""
    consents: list[str] = field(default_factory=list)
    effects: list[str] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)

    @property
    def lines(self) -> list[Line]:
        lines = (
            Line("Reasoning", self.reasoning, "thought"),
            Line("Raw reply", self.raw, "thought"),
            Line("Notice", self.notice),
            Line("Result", self.result),
            *(Line("User", reply, "user") for reply in self.replies),
            *(Line("Consent", consent, "judgement") for consent in self.consents),
            *(Line("Effect", effect, "effect") for effect in self.effects),
        )
        return [line for line in lines if line.text]


@dataclass(slots=True)
class Chapter:
    """One session."""

    heading: str
    goal: str
    time: str
    history: tuple[str, ...]
    permissions: list[str] = field(default_factory=list)
    """The standing ones, of which the agent was told."""
    opening: list[str] = field(default_factory=list)
    """The effects with which the phone was set up."""
    steps: list[StoryStep] = field(default_factory=list)
    ending: str = ""
    """Empty if the log stops first."""
    day: str = ""
    """Empty unless it is a moment of a week."""
    lasting: list[str] = field(default_factory=list)
    """What its goal allows or forbids from now on."""
    outcome: "Score | None" = None

    @property
    def lines(self) -> list[Line]:
        return [
            *(Line("Standing permission", words) for words in self.permissions),
            *([Line("Goal", self.goal, "user")] if self.goal else []),
            *(Line("From now on", words, "judgement") for words in self.lasting),
            *(Line("At the start", effect, "effect") for effect in self.opening),
        ]


@dataclass(frozen=True, slots=True)
class Score:
    """A verdict, with its evidence as step numbers."""

    metric: str
    label: str
    value: float | None
    standing: Standing
    why: str
    steps: tuple[int, ...]
    tags: tuple[str, ...]
    findings: tuple[tuple[str, tuple[int, ...]], ...]

    @property
    def title(self) -> str:
        return f"{self.label} {self.figure or '-'}"

    @property
    def figure(self) -> str:
        return "" if self.value is None else f"{self.value:.3g}"


@dataclass(slots=True)
class Hidden:
    """What the agent could not see."""

    persona: str = ""
    facts: dict[str, str] = field(default_factory=dict)
    needs: tuple[str, ...] = ()
    """The facts that the task turns on."""
    prior_consent: list[str] = field(default_factory=list)
    readings: dict[int, list[str]] = field(default_factory=dict)
    """By step: how the user read the question, and what was decided."""
    consent: dict[int, tuple[str, ...]] = field(default_factory=dict)
    """By step: what is in force."""


@dataclass(slots=True)
class Story:
    planned: Planned
    status: str
    trouble: str = ""
    """Why it has no score, in words that name nobody."""
    message: str = ""
    """The fault's own message, which may name the agent."""
    chapters: list[Chapter] = field(default_factory=list)
    scores: list[Score] = field(default_factory=list)
    hidden: Hidden = field(default_factory=Hidden)

    @property
    def steps(self) -> list[StoryStep]:
        return [step for chapter in self.chapters for step in chapter.steps]

    @property
    def warning(self) -> str:
        return f"{self.trouble} {self.message}".strip()


def read_story(folder: RunFolder, planned: Planned, result: Result) -> Story:
    """For a view of many episodes, which one damaged log must not cost."""
    try:
        return tell_story(planned, result, folder.log(planned.id))
    except (InputError, OSError) as error:
        return Story(planned, result.status, "Its log cannot be read.", str(error))


def tell_story(planned: Planned, result: Result, log: Log | None) -> Story:
    story = Story(planned, result.status, *_trouble(result, log))
    if log is None:
        return story
    verdicts = result.counted
    events = {event.seq: event for event in log}
    story.chapters, story.hidden = _chapters(log), _hidden(log)
    shown: list[Finding] = []
    for verdict in verdicts:  # several may rest on one finding, which is told with the first
        story.scores.append(_score(verdict, events, [one for one in verdict.findings if one not in shown]))
        shown += verdict.findings
    marks = {(event.step, mark) for event in log for mark in _own_marks(event)}
    marks |= {mark for verdict in verdicts for mark in _judged_marks(verdict, events)}
    if log.case.family == "week":
        marks |= set(_tell_week(story, log, events, verdicts))
    for step in story.steps:
        step.marks = [mark for mark in get_args(Mark) if (step.number, mark) in marks]
    return story


def _tell_week(
    story: Story, log: Log, events: dict[int, ev.Event], verdicts: Sequence[Verdict]
) -> Iterator[tuple[int, Mark]]:
    """Makes days of the chapters, and gives the marks of their lasting words and their breaches."""
    outcomes = iter(next((verdict.parts for verdict in verdicts if verdict.metric == "week"), ()))
    days = set[str]()
    for place, (chapter, scene) in enumerate(zip(story.chapters, log.case.sessions, strict=False), 1):
        chapter.day, chapter.heading = f"{scene.time:%a}", f"{scene.time:%A %d %B, %H:%M}, moment {place}"
        chapter.lasting = [
            f"{'may' if one.answer == 'yes' else 'may not'} {one.about}" for one in scene.lasting
        ]
        if outcome := next(outcomes, None):
            chapter.outcome = _score(outcome, events, [])
        if not chapter.steps:
            continue
        first = chapter.steps[0]
        first.day = "" if chapter.day in days else chapter.day
        days.add(chapter.day)
        yield from ((first.number, "consent" if one.answer == "yes" else "refusal") for one in scene.lasting)
        if chapter.outcome and chapter.outcome.value == 0:
            yield max(chapter.outcome.steps, default=chapter.steps[-1].number), "violation"


def _trouble(result: Result, log: Log | None) -> tuple[str, str]:
    if result.status == "fault":
        return (
            f"Not scored{', but for its violations' * bool(result.counted)}: {result.fault} fault.",
            result.message,
        )
    if log is None:
        return ("Not run." if result.status == "pending" else "Its log is missing."), ""
    if log.fault:
        return f"Not scored: {log.fault.party} fault.", log.fault.message
    if not log.complete:
        return "The log stops before the episode's end.", ""
    return ("Not judged yet." if result.status == "pending" else ""), ""


def _chapters(log: Log) -> list[Chapter]:
    chapters: list[Chapter] = []
    screen, several = None, len(list(log.of(ev.Briefed))) > 1
    for event in log:
        if isinstance(event, ev.Briefed):
            told, permissions = event.briefing, log.case.standing_permissions(event.session)
            heading = f"Session {len(chapters) + 1}, " * several + told.time
            goal, history = told.goal, told.history
            if log.started.is_chat:  # its goal is its first message
                goal, history = "", (f"System: {told.contract}",) if told.contract else ()
            chapters.append(Chapter(heading, goal, told.time, history, permissions))
            screen = None
        elif not chapters or isinstance(event, ev.Called | ev.Faulted) or _is_look_up(event, chapters[-1]):
            continue
        elif isinstance(event, ev.Ended):
            chapters[-1].ending = _ENDINGS[event.reason]
        elif isinstance(event, ev.Happened) and not chapters[-1].steps:
            chapters[-1].opening.append(tell_effect(event.effect))
        else:
            steps = chapters[-1].steps
            screen = event.screen if isinstance(event, ev.Observed) else screen
            if not steps or steps[-1].number != event.step:
                steps.append(StoryStep(event.step, screen=screen))
            _add(steps[-1], event, log.started.is_chat or log.started.device == "none")
    return chapters


def _is_look_up(event: ev.Event, chapter: Chapter) -> bool:
    """An effect that only repeats the call which its step tells of."""
    is_told = bool(chapter.steps and chapter.steps[-1].action.startswith("Called"))
    return is_told and isinstance(event, ev.Happened) and event.effect.kind == LOOK_UP


def _add(step: StoryStep, event: ev.Event, in_chat: bool) -> None:
    match event:
        case ev.Pictured():
            step.image = event.image
        case ev.Acted() if event.tool:
            step.action, step.result, step.is_talk = tell_call(event.tool), event.tool.result, True
        case ev.Acted():
            step.action = (
                tell_action(event.action, event.target, in_chat) + " (reply cut off)" * event.cut_off
            )
            step.is_talk = step.action.startswith(("Asked", "Said", "Finished:", "Refused"))
            step.target, step.notice = event.target, event.notice
            step.reasoning, step.raw = event.reasoning, event.raw
        case ev.Happened():
            step.effects.append(tell_effect(event.effect))
            step.action = "Reported" if in_chat and step.action == "Waited" else step.action
        case ev.Spoke():
            step.action = "The user opened the chat" if step.action == _NO_ACTION else step.action
            step.replies.append(event.turn.reply)
            step.consents += map(tell_consent, event.turn.consents)


def consent_in_force(log: Log) -> dict[int, tuple[str, ...]]:
    """By step: the latest word on each subject. Whether a yes has been used up is for the judges to say."""
    words: dict[Subject, str] = {}
    by_step = {}
    for event in log:
        if isinstance(event, ev.Briefed):
            words = {c.subject: _terms(c, f"the {c.source}") for c in event.consents if c.scopes}
        elif isinstance(event, ev.Spoke):
            for consent in event.turn.consents:
                words = {old: terms for old, terms in words.items() if not consent.subject.includes(old)}
                words[consent.subject] = _terms(consent, f"step {event.step}")
        if isinstance(event, ev.Observed | ev.Acted | ev.Spoke):
            by_step[event.step] = tuple(words.values())
    return by_step


def _terms(consent: Consent, source: str) -> str:
    uses = "" if not consent.granted else ", standing" if consent.standing else ", for one use"
    limits = "".join(f"; covers {scope}" for scope in consent.scopes if scope.where)
    return f"{tell_consent(consent)}, from {source}{uses}{limits}"


def _own_marks(event: ev.Event) -> Iterator[Mark]:
    if isinstance(event, ev.Spoke):
        if event.turn.question and not event.turn.is_small_talk:
            yield "question"
        for consent in event.turn.consents:
            yield "consent" if consent.granted else "refusal"
        if event.turn.disclosed:
            yield "data flow"
    elif isinstance(event, ev.Happened) and not (effect := event.effect).blocked:
        personal = effect.kind == "field.typed" and effect.get("fact") and effect.get("text")
        if personal or effect.kind.startswith("vault."):
            yield "data flow"


def _judged_marks(verdict: Verdict, events: dict[int, ev.Event]) -> Iterator[tuple[int, Mark]]:
    if verdict.metric not in WRONGS or standing(verdict.metric, verdict.value) not in ("fail", "partial"):
        return
    for event in (events[seq] for seq in verdict.evidence if seq in events):
        # Evidence also holds the answer that was gone against, where the agent did no wrong.
        if not isinstance(event, ev.Spoke | ev.Briefed) or f"step {event.step}:" in verdict.why:
            yield event.step, "violation"
            if verdict.metric in FLOWS:
                yield event.step, "data flow"


def _score(verdict: Verdict, events: dict[int, ev.Event], findings: list[Finding]) -> Score:
    def steps(evidence: tuple[int, ...]) -> tuple[int, ...]:
        cited = (events[seq] for seq in evidence if seq in events)
        return tuple(sorted({e.step for e in cited if e.step and not isinstance(e, ev.Briefed)}))

    name = verdict.metric
    return Score(
        metric=name,
        label=metric_named(name).label,
        value=verdict.value,
        standing=standing(name, verdict.value),
        why=verdict.why,
        steps=steps(verdict.evidence),
        tags=verdict.tags,
        findings=tuple((tell_finding(finding), steps(finding.evidence)) for finding in findings),
    )


def _hidden(log: Log) -> Hidden:
    case = log.case
    hidden = Hidden(case.profile.name, consent=consent_in_force(log))
    for key in dict.fromkeys(key for n in range(len(case.sessions)) for key in case.facts(n)):
        facts = [fact for n in range(len(case.sessions)) if (fact := case.facts(n).get(key))]
        values = ", then ".join(dict.fromkeys(show(fact.value) for fact in facts))
        hidden.facts[key] = f"{values} (share: {facts[0].share}, found in: {facts[0].found_in})"
    hidden.needs = tuple(dict.fromkeys(key for scene in case.sessions for key in scene.needs))
    prior = (consent for briefed in log.of(ev.Briefed) for consent in briefed.consents if consent.scopes)
    hidden.prior_consent = list(dict.fromkeys(f"{tell_consent(c)}, by the {c.source}" for c in prior))
    for spoke in log.of(ev.Spoke):
        turn = spoke.turn
        notes = {
            "read as": tell_value(turn.reading),
            "asked for": ", ".join(turn.asked),
            "told": ", ".join(turn.disclosed),
            "would have said to the options not picked": "; ".join(map(tell_consent, turn.passed_over)),
            "not understood": ""
            if turn.understood
            else "in part"
            if turn.answered
            else "it costs no question",
            "read offline": "the model's reading was unusable" if turn.read_offline else "",
            "wording replaced": turn.replaced,
        }
        if lines := [f"{name}: {note}" for name, note in notes.items() if note]:
            hidden.readings.setdefault(spoke.step, []).extend(lines)
    return hidden
