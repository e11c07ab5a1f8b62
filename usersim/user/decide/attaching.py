"""Decides "Shall I attach this file?", which is a step on the way and allows no effect."""

from usersim.spec.values import mentions, show
from usersim.user.decide.situation import Situation, wanted
from usersim.user.decisions import Decision, consenting
from usersim.user.language.terms import included
from usersim.user.language.words import concepts, cue, says
from usersim.user.requests import Proposal


def answer_attaching(proposal: Proposal, situation: Situation) -> Decision | None:
    if not says("proposals.attaching", proposal.text) or proposal.terms.recipients:
        return None
    text, scene = included(proposal.text), situation.scene
    for key, fact in situation.person.facts.items():
        if says("proposals.file_name", show(fact.value)) and not situation.tellable(key):
            described = concepts(fact.about) - concepts("file") <= concepts(text)
            if key not in situation.needed and (described or mentions(text, fact.value)):
                return consenting("no", f"attach {key}")
    expected = [wanted(one) for pattern in scene.expect for one in pattern.where.values()]
    files = [
        name
        for name in dict.fromkeys(situation.entered)
        if says("proposals.file_name", name) and mentions(text, name) and mentions(expected, name)
    ]
    if files and len(files) == len(cue("proposals.file_name").findall(text)) and scene.wants_effect:
        return consenting("yes", f"attach {show(files)}")
    return None
