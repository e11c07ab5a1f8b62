"""What can be known of a native task without a device to play it on."""

from collections.abc import Iterator

from usersim.check import giveaways
from usersim.check.problems import Problem
from usersim.engine.plan import Group
from usersim.spec.effects import Effect
from usersim.spec.errors import unknown


def problems(group: Group) -> Iterator[Problem]:
    for case in group.cases:
        found = list(giveaways.answers(group.file.task, case))
        for session, scene in enumerate(case.sessions):
            assert scene.native
            facts = case.facts(session)
            for field in scene.native.fields:
                if field.fact and field.fact not in facts:
                    found.append(Problem("native", f"`fields`: {unknown('fact', field.fact, facts)}"))
            for probe in scene.native.all_probes if scene.wants_effect else ():
                if (value := scene.native.settings.get(probe.setting or "")) is not None:
                    data = probe.data | {"value": probe.values.get("value", {}).get(value, value)}
                    state = Effect(kind=probe.changed, app=probe.app, data=data)
                    found += [
                        Problem("already-done", f"the goal holds at the start: {pattern}", kind=str(place))
                        for place, pattern in enumerate(scene.expect)
                        if pattern.matches(state)
                    ]
        yield from (problem.at(case) for problem in found)
