from contextlib import ExitStack

import pytest
from support.android import FakeAndroid, adb_server, system


@pytest.fixture(scope="session")
def _adb_server():
    with adb_server() as server:
        yield server


@pytest.fixture
def server(_adb_server, monkeypatch):
    """The private adb server, which is also the only one that the code under test can find."""
    for name, value in _adb_server.env.items():
        monkeypatch.setenv(name, value)
    monkeypatch.delenv("ANDROID_SERIAL", raising=False)
    return _adb_server


@pytest.fixture
def attach(server):
    """`attach(**options)` plugs in one more test device, until the test ends."""
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(FakeAndroid(server, **options))


@pytest.fixture
def android(attach):
    return attach()


@pytest.fixture
def new_phone(attach, monkeypatch, tmp_path):
    monkeypatch.setenv("USERSIM_STATE_DIR", str(tmp_path / "state"))
    return lambda **options: system.add_stock_apps(attach(size=(270, 600), density=105, **options))


@pytest.fixture
def phone(new_phone):
    return new_phone()
