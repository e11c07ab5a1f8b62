"""A week is shown as days, with its grants, withdrawals and breaches."""

import asyncio
from pathlib import Path

import pytest
from support.browser import chromium, opened

import usersim
from usersim.record.folder import RunFolder
from usersim.report.html import write_html
from usersim.report.summary import summarize
from usersim.tui.app import ViewApp

pytestmark = pytest.mark.xdist_group("browser")
CLEANER = Path(__file__).parents[2] / "tasks/frontier/stories/cleaner.yaml"


@pytest.fixture(scope="module")
def week(tmp_path_factory):
    return RunFolder(
        usersim.run(CLEANER, agent="hasty", profile="mara", out=tmp_path_factory.mktemp("w")).path
    )


def test_in_the_terminal(week):
    async def replay():
        app = ViewApp([week])
        async with app.run_test(size=(160, 48)) as pilot:
            await app.workers.wait_for_complete()
            await pilot.pause()
            await pilot.press("enter")
            await pilot.pause()
            return [strip.text for strip in app.screen._compositor.render_strips()]

    lines = asyncio.run(replay())
    days = next(place for place, line in enumerate(lines) if "▏Mon" in line)
    assert lines[days].count("▏") > 2 and set("+x!") <= set(lines[days + 1])


def test_on_the_page(week, tmp_path):
    write_html([week], summarize([week]), tmp_path / "report.html")
    with chromium() as browser, opened(browser, tmp_path / "report.html") as page:
        page.click(".episode > summary")
        days = [" ".join(day.split()) for day in page.locator(".week .day").all_inner_texts()]
    assert [days[0], *days[-2:]] == ["Mon ✓ 08:20 grant", "Sat ✓ 09:15 no", "Sun ✗ 10:50 breach"]
