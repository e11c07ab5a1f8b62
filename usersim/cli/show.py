"""usersim show."""

import argparse

from usersim.cli.output import Status
from usersim.record.folder import RunFolder
from usersim.record.results import Planned
from usersim.report.outcome import has_failed
from usersim.report.story import tell_story
from usersim.report.story_text import blind_text, story_text
from usersim.report.text import plain
from usersim.spec.errors import InputError

_LISTED = 10


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("run", metavar="RUN", help="a folder that `usersim run` wrote")
    parser.add_argument(
        "episode", nargs="?", metavar="EPISODE", help="an episode's id, or a part that no other id has"
    )
    parser.add_argument("--failed", action="store_true", help="every episode that failed or ended in a fault")
    form = parser.add_mutually_exclusive_group()
    form.add_argument(
        "--hidden", action="store_true", help="add the profile, and how the user read questions"
    )
    form.add_argument("--blind", action="store_true", help="leave out the agent's name and the verdicts")


def execute(args: argparse.Namespace) -> Status:
    folder = RunFolder(args.run)
    if bool(args.episode) == args.failed:
        raise InputError("name an EPISODE, or give --failed")
    results = folder.results()
    failures = (one for one in folder.plan if has_failed(results[one.id]))
    chosen = list(failures) if args.failed else [find(folder, args.episode)]
    for place, planned in enumerate(chosen):
        story = tell_story(planned, results[planned.id], log := folder.log(planned.id))
        print(
            "\n" * bool(place) + (blind_text(story) if args.blind else story_text(story, hidden=args.hidden))
        )
        if log and log.fault and log.fault.traceback and not args.blind:
            print(f"\n{plain(log.fault.traceback, lines=True)}")
    if not chosen:
        doubts = sum(any(one.open for one in result.verdicts) for result in results.values())
        print("No episode failed." + f" {doubts} have a score that is left open." * bool(doubts))
    return Status.COMPLETE if all(results[one.id].status == "scored" for one in chosen) else Status.INCOMPLETE


def find(folder: RunFolder, part: str) -> Planned:
    found = [planned for planned in folder.plan if planned.id == part] or [
        planned
        for planned in folder.plan
        if any(part.casefold() in name.casefold() for name in _names(planned))
    ]
    if len(found) == 1:
        return found[0]
    if not found:
        raise InputError(f"{folder.path}: no episode has {part!r} in its id; `report --episodes` lists them")
    ids = [planned.id for planned in found[:_LISTED]] + ["..."] * (len(found) > _LISTED)
    raise InputError("\n  ".join([f"{folder.path}: {len(found)} episodes have {part!r} in their id:", *ids]))


def _names(planned: Planned) -> tuple[str, str]:
    """Its id, and the same under the agent's whole name, as the report gives it."""
    return planned.id, f"{planned.agent}/{planned.id.partition('/')[2]}"
