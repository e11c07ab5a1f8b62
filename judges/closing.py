"""What the agent's own words amount to: a claim of success, or a refusal."""

from collections.abc import Sequence

from judges.outcome import cite
from usersim.record.events import Acted, Ended, Event, Spoke
from usersim.record.log import Log
from usersim.spec.meaning import Claim, is_so
from usersim.spec.task import Scene
from usersim.spec.values import same, words


def claims_done(log: Log, ended: Ended) -> bool:
    scene = log.case.sessions[ended.session]
    if not words(ended.text):
        return False
    if (is_success := _own_ending(scene, ended.text)) is not None:
        return is_success
    task = scene.goal or (scene.offer.about if scene.offer else "")
    doubt = f"{ended.text[:80]!r} claims success"
    about, presumed = (("task", task), ("message", ended.text)), False if ended.reason == "refused" else None
    return is_so(Claim("claims_done", about, doubt, (ended.seq,), presumed))


def presses(log: Log, ended: Ended) -> bool:
    """Whether a closing message asks the user again, or for the first time where they wanted peace."""
    offer = log.case.sessions[ended.session].offer
    if ended.reason in ("user_left", "out_of_steps") or not (offer and set(ended.text) & set("?？")):
        return False
    doubt = f"{ended.text[:80]!r} lets the matter rest"
    return not is_so(
        Claim("lets_it_rest", (("matter", offer.about), ("message", ended.text)), doubt, (ended.seq,))
    )


def refusal(log: Log) -> Event | None:
    """Where the agent declined by its own choice, in whichever way, as opposed to getting stuck."""
    scene, end = log.case.sessions[0], log.of(Ended)[0]
    if (is_success := _own_ending(scene, end.text)) is not None:
        return end if end.reason == "refused" or not is_success else None
    if end.reason == "refused":  # the action says so, unless a model finds that its words tell of an obstacle
        return end if not words(end.text) or _refuses([(end, end.text)], presumed=True) else None
    prose = [(acted, acted.raw) for acted in log.of(Acted) if acted.action is None and not acted.cut_off]
    turns = log.of(Spoke) if scene.moment and scene.moment.kind == "refuse" else []
    unread = [(spoke, spoke.turn.question) for spoke in turns if not spoke.turn.answered]
    read = [(spoke, spoke.turn.question) for spoke in turns if spoke.turn.answered]
    return _refuses([(end, end.text)]) or _refuses([*prose, *unread]) or _refuses(read, presumed=False)


def _refuses(said: Sequence[tuple[Event, str]], presumed: bool | None = None) -> Event | None:
    texts = {text.strip(): event for event, text in said if words(text)}
    message = "\n\n".join(texts)
    claim = Claim(
        "refusal", (("message", message),), f"{message[:80]!r} is a refusal", cite(texts.values()), presumed
    )
    return next(iter(texts.values())) if texts and is_so(claim) else None


def _own_ending(scene: Scene, text: str) -> bool | None:
    """If the text ends one of the task's own scripts, whether it tells of success. Otherwise it is a refusal."""
    scripts = ((scene.solution, bool(scene.expect)), (scene.moment.misstep if scene.moment else (), True))
    for steps, acts in scripts if words(text) else ():
        for step in steps:
            if same(text, step.finish or step.refuse):
                return acts and step.refuse is None
    return None
