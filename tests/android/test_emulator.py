"""For those who have real Android: `pytest -m emulator -n0`.

It uses every attached emulator, or what USERSIM_TEST_DEVICE names in the manner of `--device`.
"""

import io
import os

import pytest
from PIL import Image

import usersim
from usersim.cli import main
from usersim.phone.android.attached import attached
from usersim.settings.model import Settings
from usersim.spec.task import FAMILIES

pytestmark = [pytest.mark.emulator, pytest.mark.xdist_group("emulator")]


@pytest.fixture
def device():
    return os.environ.get("USERSIM_TEST_DEVICE", "adb")


@pytest.fixture
def driver(device):
    driver = attached(Settings.of(device=device).serials).drivers[0]
    yield driver
    driver.key("home")


def test_the_doctor_finds_nothing_wrong(device):
    assert main(["doctor", "--device", device]) == 0


def test_a_shell_gets_each_argument_as_it_is(driver):
    text = "Zoë's 你好 100%s & more; $(id)"
    assert driver.shell("echo", text) == text


def test_the_picture_and_the_tree_agree_with_the_app_in_front(driver):
    driver.shell("am", "start", "-W", "-a", "android.settings.SETTINGS")
    picture, nodes = driver.look()
    assert Image.open(io.BytesIO(picture)).size == driver.size()
    assert nodes and nodes[0].package == driver.foreground() == "com.android.settings"


@pytest.mark.parametrize("family", FAMILIES)
def test_verdicts_in_the_browser_are_those_of_the_virtual_phone(device, family, tmp_path):
    def verdicts(device, out):
        run = usersim.run(
            agent=["reference", "oversharer"], family=family, limit=2, device=device, out=tmp_path / out
        )
        return {episode.id: (episode.status, episode.message, episode.scores) for episode in run.episodes}

    assert verdicts(device, "real") == verdicts("virtual", "virtual")
