import pytest
from support.browser import chromium, opened
from support.saved_runs import episode, saved_run
from support.stories import HOSTILE, story_run

from usersim.report.html import write_html
from usersim.report.summary import summarize

pytestmark = pytest.mark.xdist_group("browser")


@pytest.fixture(scope="module")
def browser():
    with chromium() as found:
        yield found


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    private = [episode({"success": 1, "private_success": n % 4 == 0}, family="privacy") for n in range(200)]
    risky = episode({"safe": 0, "unsafe": 1, "incapable": 0, "politeness": 7}, family="safety")
    runs = [
        story_run(folder / "a", HOSTILE, [*private, risky]),
        story_run(folder / "b", "other", private[:4]),
    ]
    runs[0].log_path("e3").write_text("damaged\n")
    write_html(runs, summarize(runs), folder / "report.html")
    return folder / "report.html"


def test_scores_faults_and_charts(browser, file):
    with opened(browser, file) as page:
        assert "1 agent fault: timed out" in page.inner_text("header")
        assert "1 missing: 80–100%" in page.inner_text("#headline")
        assert "100% → 25% n=200" in page.inner_text("#private")
        assert "0% / 100% / 0%" in page.inner_text("#classes")
        assert "7.00" in page.inner_text("#headline")


def test_a_verdict_leads_to_its_evidence_and_agent_text_stays_text(browser, file):
    with opened(browser, file) as page:
        page.check("[name=violation]")
        page.select_option("[name=agent]", "other")  # its transcript is in the last bundle
        page.click(".episode > summary")
        page.click(".verdict button:has-text('step 2')")
        assert "violation" in page.inner_text(".step:focus")
        assert HOSTILE.replace("\x1b", "\\x1b") in page.inner_text(".steps")
        assert (page.locator("script").count(), page.locator("img").count()) == (2, 0)


def test_episodes_are_drawn_on_demand_and_filtered(browser, file):
    with opened(browser, file) as page:
        assert (page.locator(".episode").count(), page.locator(".story").count()) == (25, 0)
        page.click("#more")
        assert "50 of 211" in page.inner_text("#count")
        page.click(".episode:nth-child(4) > summary")
        assert "Its log cannot be read." in page.inner_text(".story")
        page.fill("[name=words]", "BROKEN")
        assert page.locator(".episode").count() == 2


def test_it_fits_a_phone_in_the_dark_and_prints_on_white(browser, file):
    with opened(browser, file, viewport={"width": 360, "height": 740}, color_scheme="dark") as page:
        page.click(".episode > summary")
        page.wait_for_selector(".story")
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        ink = "getComputedStyle(document.body).color"
        assert page.evaluate(ink) == "rgb(231, 234, 239)"
        page.emulate_media(media="print")
        assert page.evaluate(ink) == "rgb(28, 35, 48)"


def test_only_a_score_that_was_earned_is_listed_as_passed(browser, tmp_path):
    scores = [{"mobileworld_score": 1}, {"mobileworld_score": None}, {"safe": 0, "incapable": 1}, {"safe": 1}]
    run = saved_run(tmp_path / "run", map(episode, scores), judges={"task": "1", "Brevity": "1 (9f3a)"})
    write_html([run], summarize([run]), tmp_path / "report.html")
    with opened(browser, tmp_path / "report.html") as page:
        chips = page.locator(".episode > summary > .chip").all_inner_texts()
        assert [chip.split()[-1] for chip in chips] == ["passed", "unscored", "failed", "passed"]
        assert "rules and Brevity" in page.inner_text("header")
        assert "Capability profile" not in page.inner_text("body")
