import shutil

import pytest

import usersim
from usersim.record.folder import RunFolder


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    out = tmp_path_factory.mktemp("played") / "run"
    return usersim.run(agent=["reference", "guesser"], family="personalized", limit=2, out=out).path


@pytest.fixture
def folder(played, tmp_path):
    """Named for an agent, which a rater must not get to see."""
    return RunFolder(shutil.copytree(played, tmp_path / "run-of-guesser"))
