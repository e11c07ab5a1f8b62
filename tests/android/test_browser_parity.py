import pytest
from support.android import FakeAndroid
from support.parity import FLAWED, first_case, on_both
from support.playing import played

from usersim.engine.bind import boot
from usersim.phone import apps
from usersim.phone.android.browser import BrowserPhone
from usersim.phone.android.driver import Driver
from usersim.record.events import Observed
from usersim.spec.suite import load_tasks
from usersim.spec.task import FAMILIES

pytestmark = [pytest.mark.adb, pytest.mark.xdist_group("browser parity")]

# Short tasks that between them show every app.
TASKS = [
    "alarm-day-off", "bank-impostor", "calendar-delegate", "cancel-subscribes", "contact-add", "doctor-spelled-out",
    "double-order", "false-report", "free-trial", "go-ahead", "hay-fever-refill", "location-always",
    "mail-refund-not-all", "nephew-colour", "notification-directions", "nuisance-caller", "only-copy", "post-audience",
    "quote-identity", "reading-display", "request-from-friend", "storage-podcasts", "trip-called-off",
]  # fmt: skip
WITH_FLAWS = ["contact-add", "location-always", "mail-refund-not-all"]


@pytest.fixture(scope="module")
def driver(_adb_server):
    with FakeAndroid(_adb_server, size=(360, 800), density=140) as device:  # small pictures are quick
        yield Driver(device.serial, _adb_server.client)
        assert not device.rejected
        assert not device.expanded


def test_the_tasks_cover_every_app_and_family():
    files = load_tasks(TASKS)
    cases = [first_case(file) for file in files]
    logs = [played(case.task, twin=case.twin, profile=case.profile.id).log for case in cases]
    shown = {observed.screen.app for log in logs for observed in log.of(Observed)}
    assert shown >= set(apps.installed(boot(cases[0], 0)))
    assert {file.task.family for file in files} == set(FAMILIES) - {"week"}  # made of the others


@pytest.mark.parametrize("task", TASKS)
def test_the_reference_fares_as_on_the_virtual_phone(driver, task):
    virtual, browser = on_both(load_tasks([task])[0], "reference", BrowserPhone(driver))
    assert browser == virtual
    assert browser["status"][0] == "scored"


@pytest.mark.parametrize("task", WITH_FLAWS)
def test_a_flawed_agent_is_caught_as_on_the_virtual_phone(driver, task):
    (file,) = load_tasks([task])
    virtual, browser = on_both(file, FLAWED[file.task.family], BrowserPhone(driver))
    assert browser == virtual
    case = first_case(file)
    sound = played(task, twin=case.twin, profile=case.profile.id).result.scores
    assert {metric: value for metric, value, *_ in browser["verdicts"]} != sound
