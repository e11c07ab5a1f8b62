import subprocess
import sys
import zipfile
from pathlib import Path

import yaml
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[1]


def test_the_wheel_runs_the_main_job_outside_the_checkout(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
        assert {name.split("/")[0] for name in archive.namelist() if ".dist-info" not in name} == {
            "usersim",
            "judges",
        }
    program = (
        "import sys; sys.path.insert(0, 'site'); from usersim.spec.files import bundled; print(bundled('tasks'));"
        "from usersim.cli import main; sys.exit(main(['run', '--agent', 'reference', '--limit', '12']))"
    )
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert Path(done.stdout.splitlines()[0]).parts[-4:] == ("site", "usersim", "_bundled", "tasks")
    assert "100%" in done.stdout


def test_bundled_files_parse_where_pyyaml_was_built_without_libyaml():
    folders = (ROOT / name for name in ("usersim", "judges", "tasks", "profiles", "examples"))
    files = [file for folder in folders for file in folder.rglob("*.yaml") if file.parent.name != "starters"]
    assert len(files) > 200
    for file in files:
        with file.open(encoding="utf-8") as text:
            assert yaml.compose(text, yaml.SafeLoader)
