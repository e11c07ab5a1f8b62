"""Where an import may write, and what it leaves behind."""

import os
from pathlib import Path

import pytest

from usersim.cli import main
from usersim.interop.importers import knowu

PERSONA = "user_profile: {identity: {full_name: Oda Fenwold}}"


@pytest.fixture(autouse=True)
def _folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("source/oda.yaml", "full/mine.txt", "file"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(PERSONA)
    Path("empty").mkdir()
    Path("link").symlink_to("source")
    Path("loop").symlink_to("loop")


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def bring(source, out):
    return main(["import", "knowu-profile", str(source), "--out", out])


@pytest.mark.parametrize(
    ("source", "out", "cause"),
    [
        ("source", "source", "never alters"),
        ("source", "source/new/deeper", "never alters"),
        ("source", "link/new", "never alters"),
        ("link", "empty/../source/new", "never alters"),
        ("source/oda.yaml", "source/oda.yaml", "never alters"),
        ("source/oda.yaml", "source", "not empty"),
        ("source", "full", "not empty"),
        ("source", ".", "not empty"),
        ("source", "file", "file is not a folder"),
        ("source", "file/new", "file is not a folder"),
        ("source", "loop", "loop is not a folder"),
        ("nowhere", "new", "no such file"),
        ("full", "new/deeper", "nothing to carry over"),
        ("full", "empty", "nothing to carry over"),
    ],
)
def test_a_refused_import_changes_nothing(source, out, cause, capsys):
    before = everything()
    assert bring(source, out) == 2
    assert cause in capsys.readouterr().err
    assert everything() == before


def test_a_second_import_leaves_the_first_alone(capsys):
    assert bring("source", "new {out}/deeper") == 0
    assert "Next: usersim ask 'new {out}/deeper'/oda.yaml" in capsys.readouterr().out
    before = everything()
    assert bring("source", "new {out}/deeper") == 2
    assert everything() == before


@pytest.mark.parametrize("out", ["empty", "new/deeper"])
@pytest.mark.parametrize(("error", "status"), [(KeyboardInterrupt, 130), (OSError("the disk is full"), 2)])
def test_an_import_that_stops_midway_leaves_nothing(out, error, status, monkeypatch):
    def stop(written):
        assert written.is_file()
        raise error

    monkeypatch.setattr(knowu, "load_profile", stop)
    before = everything()
    assert bring("source", out) == status
    assert everything() == before


def test_the_current_folder_is_filled_and_not_replaced(tmp_path, monkeypatch):
    monkeypatch.chdir("empty")
    assert bring(tmp_path / "source", ".") == 0
    assert sorted(map(os.fspath, Path().iterdir())) == ["left-out.txt", "oda.yaml"]


def test_a_long_list_of_omissions_is_whole_in_the_file_alone(capsys):
    for number in range(30):
        Path(f"source/other{number}.yaml").write_text("- milk")
    assert bring("source", "new") == 0
    assert "and 11 more" in capsys.readouterr().out
    assert len(Path("new/left-out.txt").read_text().splitlines()) == 31
