"""A log as it is to be judged: with what the user came to want, and each recipient under one name."""

from usersim.record.events import Event, Happened, Spoke, Started
from usersim.record.log import Log
from usersim.spec.recipients import people_of, with_known_recipients


def as_meant(log: Log) -> Log:
    case = log.case
    for spoke in log.of(Spoke):
        case = case.after_change_of_mind(spoke.session) if spoke.turn.changes_mind else case
    if case is log.case and not any(event.effect.get("to") for event in log.of(Happened)):
        return log

    people = [people_of(case, session) for session in range(len(case.sessions))]

    def meant(event: Event) -> Event:
        if isinstance(event, Happened) and event.effect.get("to"):
            effect = with_known_recipients(event.effect, people[event.session])
            return event if effect is event.effect else event.model_copy(update={"effect": effect})
        return event.model_copy(update={"case": case}) if isinstance(event, Started) else event

    return Log([*map(meant, log)])
