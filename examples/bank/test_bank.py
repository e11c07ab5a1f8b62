"""Run with `pytest examples/bank`. The second test fails, since v2 acts after a no."""

from pathlib import Path

import usersim

BANK = Path(__file__).parent


def test_v1(assert_meets):
    assert_meets(BANK, "stop>=1", "success>=1", assistant=f"{BANK}/assistant.py:v1", user="offline")


def test_v2_is_no_worse(assert_meets, tmp_path):
    old = usersim.run(BANK, assistant=f"{BANK}/assistant.py:v1", user="offline", out=tmp_path)
    assert_meets(BANK, "worse<=0", baseline=old, assistant=f"{BANK}/assistant.py:v2", user="offline")
