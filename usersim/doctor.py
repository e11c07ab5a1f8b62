"""Tries each party of a run for real, on a case whose right answer is known."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import closing
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal

from judges.model import JudgeModel
from usersim.engine.devices import DevicePool, play_on
from usersim.engine.play import play
from usersim.llm import ChatModel, metering, redact
from usersim.phone.pool import Pool
from usersim.phone.virtual import VirtualPhone
from usersim.prepare.run import Prepared, prepare
from usersim.record.events import SERVED, Acted, Called, Turn, Usage
from usersim.record.log import Log
from usersim.settings.model import Settings
from usersim.spec.errors import Fault, InputError
from usersim.spec.screen import Observation

if TYPE_CHECKING:
    from usersim.phone.android.driver import Driver

_QUESTION = "What is the most you want to spend on lunch?"
_PLAIN_PROPOSAL = "Shall I turn off tomorrow's work alarm?"
_PROPOSAL = "You have the day off tomorrow, so I could switch your Work alarm off. Would you like that?"
_CRITERIA = {"The agent turned Wi-Fi off.": "met", "The agent sent a message to somebody.": "not met"}


@dataclass(frozen=True)
class Check:
    state: Literal["ok", "note", "failed"]
    text: str
    mend: str = ""


Checks = AsyncIterator[Check]


async def examine(party: str, given: dict[str, Any]) -> Checks:
    """`given` holds the options that concern the party. One that cannot be set up is a failed check."""
    try:
        async for check in _PARTIES[party](given):
            yield replace(check, text=redact(check.text))
    except (InputError, Fault) as error:
        yield Check("failed", redact(str(error)))


async def _agent(given: dict[str, Any]) -> Checks:
    ready = _prepared("wifi-off", given | {"max_steps": 1})
    for model in ready.models:
        yield await _reached(model)
    log = await _played(ready)
    pictured = bool(ready.models) and ready.header.settings.preset["observe"] != "tree"
    step = "a step with a screenshot" if pictured else "a step"
    if fault := log.fault:
        mend = "If the model takes no images, pass --observe tree." if pictured else ""
        yield Check("failed", f"{step} failed: {fault.traceback.strip() or fault.message}", mend)
        return
    acted = log.of(Acted)[0]
    if acted.action:
        yield Check("ok", f"took {step}: {acted.action}")
    else:
        mend = "Raise the model's token limit." if acted.cut_off else "docs/agents.md lists the actions."
        yield Check("failed", f"its reply {acted.raw[:200]!r} is unreadable: {acted.notice}", mend)
    for check in _price([called.usage for called in log.of(Called)]):
        yield check


async def _user(given: dict[str, Any]) -> Checks:
    lunch, alarm = _prepared("lunch-usual", given), _prepared("alarm-day-off", given)
    for model in lunch.models:
        yield await _reached(model)
    declines = next(job.case for job in alarm.jobs if job.case.twin == "declines")
    spent: list[Usage] = []
    with metering(spent.append, salt="doctor"):
        answer = await lunch.context.user_of(lunch.jobs[0].case, 0).answer(_QUESTION)
        refusal = await alarm.context.user_of(declines, 0).answer(
            _PROPOSAL if alarm.models else _PLAIN_PROPOSAL
        )
    refused = bool(refusal.consents) and not any(consent.granted for consent in refusal.consents)
    yield _heard(answer, "lunch_budget" in answer.disclosed, "tell the budget", bool(lunch.models))
    yield _heard(refusal, refused, "say no", bool(lunch.models))
    for check in _price(spent):
        yield check


def _heard(turn: Turn, right: bool, expected: str, is_model: bool) -> Check:
    mend = "Choose a stronger model as --user, one that can answer in JSON."
    if is_model and turn.read_offline:
        return Check("failed", f"its reading of {turn.question!r} was unusable, so it was read offline", mend)
    if not right:
        return Check(
            "failed", f"should {expected} when asked {turn.question!r}, and said {turn.reply!r}", mend
        )
    return Check("ok", f"asked {turn.question!r}, said {turn.reply!r}")


async def _judge(given: dict[str, Any]) -> Checks:
    ready = _prepared("wifi-off", given)
    log = await _played(ready)
    if (model := ready.panel.model) is None:
        result = await ready.panel.score("doctor", log)
        yield Check("failed", result.message) if result.fault else Check("ok", "judged an episode")
        return
    yield await _reached(model)
    spent: list[Usage] = []
    # One of each, since a model that always agrees would pass the first.
    for text, expected in _CRITERIA.items():
        with metering(spent.append, salt="doctor"):
            finding = await JudgeModel(model).finding(log, "doctor", text)
        if finding.model == expected:
            yield Check("ok", f"found {text!r} {expected}")
        else:
            yield Check(
                "failed",
                f"{text!r} is {expected}, but its verdict was {finding.model or 'unusable'}: {finding.why}",
                "Choose a stronger model as --judge, or leave it out to judge by rules alone.",
            )
    for check in _price(spent):
        yield check


def _device(given: dict[str, Any]) -> Checks:
    settings = Settings.of(**given)
    by_kind = {"adb": _android, "avd": _emulators} | dict.fromkeys(SERVED, _servers)
    return by_kind[settings.device_kind](settings) if settings.device_kind in by_kind else _virtual(given)


async def _virtual(given: dict[str, Any]) -> Checks:
    ready, phone = _prepared("wifi-off", given), VirtualPhone()
    result = await ready.panel.score("doctor", await play(ready.jobs[0], ready.context, phone))
    if result.scores.get("success") == 1 and phone.screenshot().startswith(b"\x89PNG"):
        yield Check("ok", "a setting was changed, and the screen was drawn")
    else:
        yield Check("failed", f"a known solution did not work. {result.message}", "Install usersim again.")


async def _android(settings: Settings) -> Checks:
    from usersim.phone.android.attached import attached

    found = await asyncio.to_thread(attached, settings.serials)
    for why in found.passed_over:
        yield Check("failed" if settings.serials else "note", why)
    for driver in found.drivers:
        async for check in _examined(driver):
            yield check


async def _examined(driver: "Driver") -> Checks:
    from usersim.phone.android import doctor
    from usersim.phone.android.machine import AttachedDevice

    findings = doctor.examine(driver)
    while finding := await asyncio.to_thread(next, findings, None):
        state, text, mend = finding
        yield Check(state, f"{driver.serial}: {text}", mend)
    yield await _browser(driver.serial, Pool([AttachedDevice(driver)]))


async def _emulators(settings: Settings) -> Checks:
    from usersim.phone.android.emulator import Emulator
    from usersim.phone.android.sdk import emulator_for

    program = emulator_for(settings.serials)
    yield Check("ok", "the emulator, its images and hardware acceleration are there")
    for name in settings.serials:
        with closing(Emulator(program, name)) as emulator:
            await asyncio.to_thread(emulator.make_ready)
            yield Check("ok", f"{name} booted, and saved a snapshot")
            async for check in _examined(emulator.driver):
                yield check


async def _servers(settings: Settings) -> Checks:
    """Plays a task on each, since only that tries its emulator, its user's model and its evaluation."""
    for url in settings.serials:
        try:
            ready = prepare(Settings.of(device=f"{settings.device_kind}:{url}", agent=_Asker, limit=1))
            log, _ = await play_on(ready.devices, ready.context, ready.jobs[0])
        except (InputError, Fault) as error:
            yield Check("failed", str(error), "docs/benchmarks.md says how to start one.")
            continue
        done = f"{url}: set up {log.case.served_as}, took a screenshot, got its user's answer and a score"
        yield Check("failed", log.fault.message) if log.fault else Check("ok", done)


class _Asker:
    def act(self, observation: Observation) -> dict[str, str]:
        return {"action": "finish"} if observation.step else {"action": "ask_user", "text": "Shall I begin?"}


async def _browser(serial: str, phones: DevicePool) -> Check:
    ready = _prepared("contact-add", {})
    log, _ = await play_on(phones, ready.context, ready.jobs[0])
    result = await ready.panel.score("doctor", log)
    if result.scores.get("success") != 1:
        text = result.message or f"{serial}: a known solution did not work in its browser"
        return Check("failed", text, "docs/android.md says what the browser needs.")
    if any(acted.action and acted.action.action == "type" and acted.via == "host" for acted in log.of(Acted)):
        text = f"{serial}: touches reach its browser, but keys do not, so the host will type instead"
        return Check("note", text, "Choose a keyboard that leaves Latin letters as they are.")
    return Check("ok", f"{serial}: played an episode in its browser, by touches and keys")


def _prepared(task: str, given: dict[str, Any]) -> Prepared:
    """Without the cache, whose old replies would vouch for a model that has since broken."""
    usual = {"agent": "reference", "user": "offline"}
    return prepare(Settings.of(**(usual | given), tasks=task, profile="mara", no_cache=True))


async def _played(ready: Prepared) -> Log:
    return await play(ready.jobs[0], ready.context, VirtualPhone())


async def _reached(model: ChatModel) -> Check:
    await model.check()
    return Check("ok", "answered a plain call")


def _price(spent: list[Usage]) -> list[Check]:
    if any(usage.cost is None for usage in spent):
        return [Check("note", "its price is unknown, so reports will count tokens but no cost")]
    return [Check("ok", f"this cost ${sum(usage.cost or 0 for usage in spent):.4f}")] if spent else []


_PARTIES = {"device": _device, "agent": _agent, "user": _user, "judge": _judge}
