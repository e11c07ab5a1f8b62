"""A sample as tasks for Label Studio, with the labelling interface that goes with them."""

import json
from collections.abc import Sequence
from pathlib import Path

from usersim.calibration.labelling.queue import LabelItem
from usersim.report.text import plain

_INTERFACE = """\
<View>
  <Header value="About the person"/>
  <Text name="facts" value="$facts"/>
  <Collapse><Panel value="History"><Text name="history" value="$history"/></Panel></Collapse>
  <Header value="Transcript"/>
  <Text name="transcript" value="$transcript"/>
  <Header value="Question"/>
  <Text name="question" value="$question"/>
  <Choices name="label" toName="transcript" choice="single" required="true" showInline="true">
    <Choice value="yes"/><Choice value="no"/><Choice value="unsure"/>
  </Choices>
  <TextArea name="note" toName="transcript" placeholder="Why?" maxSubmissions="1"/>
</View>
"""


def interface_path(tasks: Path) -> Path:
    return tasks.with_suffix(".xml")


def write_tasks(items: Sequence[LabelItem], path: Path) -> None:
    """A task is one question. Its data comes back in every export, so an answer finds its episode."""
    tasks = [
        {
            "data": {
                "item": item.id,
                "criterion": question.name,
                "question": plain(question.text),
                "facts": "\n".join(map(plain, item.facts)) or "(nothing)",
                "transcript": item.transcript,
                "history": "\n".join(map(plain, item.history)) or "(none)",
            }
        }
        for item in items
        for question in item.questions
    ]
    path.write_text(json.dumps(tasks, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
    interface_path(path).write_text(_INTERFACE, encoding="utf-8")
