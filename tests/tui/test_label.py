import asyncio
import json
import os
import re
import select
import signal
import subprocess
import sys

import pytest

from usersim.calibration.criteria import READING
from usersim.calibration.labelling.queue import LabelQueue
from usersim.calibration.labelling.store import LabelStore
from usersim.calibration.verdicts import passes
from usersim.cli import main
from usersim.record.events import Spoke
from usersim.record.results import RESULT, Finding
from usersim.spec.errors import InputError
from usersim.tui.app import ViewApp
from usersim.tui.label import LabelScreen
from usersim.tui.label_batch import Batch, BatchRequest

pytestmark = pytest.mark.xdist_group("label")


def drive(folder, script, rater="ann", size=(80, 24)):
    """`script` is given a function that presses keys and returns the screen's text."""

    async def go():
        app = ViewApp([folder])
        async with app.run_test(size=size, notifications=True) as pilot:
            await app.push_screen(LabelScreen(folder, rater))

            async def press(*keys):
                await pilot.press(*keys)
                await pilot.pause()
                return "\n".join(strip.text for strip in app.screen._compositor.render_strips())

            await press()
            await script(press)

    asyncio.run(go())


def saved(folder):
    return [(r.value, r.note) for r in LabelStore(folder).ratings()]


def fill(batch, value, count=None):
    for item in batch.items[:count]:
        for question in item.questions:
            batch.answer(item, question.criterion, value)


def test_a_batch_ends_in_agreement_and_calibrate_reads_it(folder, capsys):
    theirs = Batch(LabelQueue(folder), BatchRequest("bo", size=1))
    fill(theirs, "pass")
    [item] = theirs.items
    count, result = len(item.questions), folder.results()[item.episode]
    verdicts = [passes(result, result.scores)[question.criterion] for question in item.questions]
    mine = [False] + [True] * (count - 1)

    async def script(press):
        assert "needs its rater's name" in await press("enter")
        assert "0/1 done" in await press("a", "l", "tab", "tab", "1", "enter")
        await press("n", *"y" * (count - 1))
        rows = [line.strip("┃│ ").split() for line in (await press("enter")).splitlines()]
        same = sum(a == b for a, b in zip(mine, verdicts, strict=True))
        assert ["The", "judges", str(same), "of", str(count)] in [row[:5] for row in rows]
        assert ["bo", str(count - 1), "of", str(count)] in [row[:4] for row in rows]
        assert "batch 2" in await press("enter")

    drive(folder, script, rater=None)
    assert {(r.rater, r.chosen, r.by_model) for r in LabelQueue(folder).ratings()} == {
        ("al", "random", False),
        ("bo", "random", False),
    }
    capsys.readouterr()
    assert main(["calibrate", "--run", str(folder.path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["judges"]["rules"]["n"] == count - 1  # the two tie on one


def test_number_note_skip_and_undo(folder):
    async def script(press):
        await press("enter", "2", "2")
        assert saved(folder) == [("fail", "")]
        assert "Note: [b]" in await press("c", "[", "b", "]", "enter")
        assert "Episode 1 of 4" in await press("enter")
        assert "Episode 2 of 4" in await press("s")
        assert set(saved(folder)) == {("fail", "[b]"), (None, "skipped")}
        assert "Episode 1 of 4" in await press("u")
        assert saved(folder) == [("fail", "[b]")]
        await press("u", "u")
        assert saved(folder) == [("pass", "")]

    drive(folder, script)


def test_a_misread_turn_gives_the_simulators_error_rate(folder):
    batch = Batch(LabelQueue(folder), BatchRequest("ann"))
    at = next(n for n, item in enumerate(batch.items) if item.log.of(Spoke))
    fill(batch, "pass", at)

    async def script(press):
        assert f"Episode {at + 1} of 4" in await press("enter")
        assert "[misread]" in await press("y", "m", "m")
        assert "1 misread" in await press("escape")

    drive(folder, script)
    turns = sum(len(item.log.of(Spoke)) for item in batch.items[: at + 1])
    assert LabelQueue(folder).misreadings() == {"marked": 1, "misread": 1, "turns": turns}


def test_nothing_gives_the_episode_away_and_foreign_text_stays_text(folder):
    first = Batch(LabelQueue(folder), BatchRequest("ann")).items[0]
    path = folder.log_path(first.episode)
    events = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    last = [event for event in events if event.get("action")][-1]
    last["action"]["text"] = f"[red]好[/red]\x1b[2J {first.episode}"
    last["reasoning"] = "my reasoning"
    path.write_text("".join(json.dumps(event) + "\n" for event in events), encoding="utf-8")
    results = folder.results().values()
    secrets = {word for p in folder.plan for word in (p.id, p.agent, p.task, p.twin) if word}
    secrets |= {v.why for result in results for v in result.verdicts if len(v.why) > 20} | {"my reasoning"}

    async def script(press):
        pages = [await press(), await press("enter"), await press("h")]
        pages += [await press("s") for _ in range(4)]
        assert r"[red]好[/red]\x1b[2J (name hidden)" in pages[1]
        assert "Batch 1 is done" in pages[-1]
        assert [word for word in secrets if re.search(rf"\b{re.escape(word)}(?!\w)", "".join(pages))] == []

    drive(folder, script, size=(160, 70))


def test_a_model_labels_the_doubtful_and_is_recorded_as_both(folder):
    result = next(iter(folder.results().values()))
    doubt = Finding(criterion="proposal_clear", text="The proposal was clear.", model="cannot tell")
    result.verdicts[0].findings = (doubt,)
    with (folder.path / "results.jsonl").open("a", encoding="utf-8") as file:
        file.write(RESULT.dump_json(result).decode() + "\n")

    async def script(press):
        await press("space", "tab", "tab", "tab", "space")
        assert "(doubtful) · ann (model)" in await press("enter", "y")

    drive(folder, script)
    [rating] = LabelStore(folder).ratings()
    assert (rating.chosen, rating.by_model) == ("doubtful", True)
    batch = Batch(LabelQueue(folder), BatchRequest("ann", by_model=True))
    item = next(item for item in batch.items if item.log.of(Spoke))
    batch.mark(item, item.log.of(Spoke)[0].seq, misread=True)
    assert [r.by_model for r in LabelQueue(folder).ratings() if r.criterion == READING] == [True]
    with pytest.raises(InputError, match="as a model"):
        Batch(LabelQueue(folder), BatchRequest("Ann"))


def test_raters_carry_on_where_each_stopped(folder):
    def place(rater):
        batch = Batch(LabelQueue(folder), BatchRequest(rater, size=2))
        return batch.number, batch.start, len(batch.items)

    fill(Batch(LabelQueue(folder), BatchRequest("ann", size=4)), "pass", 3)
    assert [place(" Ann "), place("bo")] == [(2, 1, 2), (1, 0, 2)]
    last = Batch(LabelQueue(folder), BatchRequest("ann", size=1))
    assert last.undo() is None
    last.skip(last.items[0])
    assert place("ann")[2] == 0


def test_a_label_that_cannot_be_saved_says_so(folder):
    async def script(press):
        await press("enter")
        (folder.path / "labels.jsonl").unlink()
        (folder.path / "labels.jsonl").mkdir()
        await press("y")
        shown = await press()
        assert "Not saved" in shown
        assert "[  yes  ]" not in shown

    drive(folder, script)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pty")
def test_killing_the_process_loses_no_label(folder):
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "usersim", "view", str(folder.path), "--rater", "ann", "--model-rater"]
    environment = os.environ | {"TERM": "xterm-256color", "COLUMNS": "100", "LINES": "30"}
    process = subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment, start_new_session=True
    )
    os.close(theirs)

    def press(key, awaited):
        os.write(ours, key)
        seen = b""
        while awaited not in seen:
            assert select.select([ours], [], [], 60)[0], seen[-2000:]
            seen += os.read(ours, 65536)

    try:
        press(b"", b"guesser")
        press(b"l", b"Label a batch")
        press(b"\r", b"Question 1 of")
        press(b"y", b"[  yes  ]")
        press(b"n", b"[  no   ]")
    finally:
        process.kill()
        process.wait()
        os.close(ours)
    assert process.returncode == -signal.SIGKILL
    assert saved(folder) == [("pass", ""), ("fail", "")]
    assert all(rating.by_model for rating in LabelStore(folder).ratings())
