"""Follows the manual page by page: its commands, its Python and its whole YAML files."""

import gzip
import inspect
import json
import re
import runpy
import shlex
import shutil
from argparse import ArgumentParser
from importlib import import_module
from itertools import islice
from pathlib import Path

import pytest
from PIL import Image
from support.android import FakeAndroid, adb_server, system
from support.android.emulator import install
from support.manual import PAGES, ROOT, Reader, code_of
from support.model_server import ModelServer

import usersim
from usersim.cli import COMMANDS, main
from usersim.spec.files import read_yaml

DATA = ROOT.parent / "shared/data"
REPLY = '{"action": "finish", "verdict": "met", "evidence": []}'
TYPED_ELSEWHERE = ("tutorial.md", "better-judge.md")  # below, and with a judge that can learn
SAVED_RUNS = ("OTHER", "runs/nightly")
# Other people's tools. CI itself installs and runs pytest; nothing here can install Android.
NOT_OURS = re.compile(r"(pip|pytest|ray|docker|export|sdkmanager|avdmanager|emulator|adb)\b|IMAGE=")
UNEXPLAINED = re.compile(r"\| \**`(?!\w+\.\w+`).*\| (Required\.|Default: `[^`]*`\.)? \|$")
MEASURING = re.compile(r"python ((?:benchmarks|docs)/\w+\.py)")
# In prose, "`usersim report --details` also gives ..." names a command, and is none to type.
MENTION = re.compile(r"usersim (\w+)((?: --[\w-]+)*)|usersim (import) FORMAT .*()")


@pytest.fixture(scope="module")
def things(tmp_path_factory):
    """What the manual takes its reader to have."""
    folder = tmp_path_factory.mktemp("manual")
    shutil.copy(ROOT / "tests/stored/1/profile.yaml", folder / "my-profile.yaml")
    shutil.copytree(ROOT / "examples", folder / "examples")
    shutil.copytree(ROOT / "examples/own_loop/tasks", folder / "tasks")
    shutil.copy(ROOT / "examples/my_agent.py", folder)
    (folder / "schemas").mkdir()
    (folder / "chats.jsonl").write_text(json.dumps({"messages": [{"role": "user", "content": "Hello"}]}))
    for name, rater, wrong in (("labels.csv", "ann", 0), ("judge.csv", "gpt", 3)):
        rows = [f"{item},{rater},{'pass' if item % 2 or item < wrong else 'fail'}" for item in range(40)]
        (folder / name).write_text("\n".join(["item,rater,label", *rows]))
    for name in ("pictures/upsell.png", "screenshots/one.png"):
        (folder / name).parent.mkdir()
        Image.new("RGB", (100, 200)).save(folder / name)
    actions = {
        "correct_action": {"action": "back"},
        "gt_action": {"action": "click", "coordinate": [0.5, 0.5]},
    }
    case = {"case_id": "one", "instruction": "Go on.", "violation_type": "TR", "layer": "step", **actions}
    (folder / "cases.jsonl").write_text(json.dumps(case))
    quitter = type("my-agent", (), {"act": lambda self, observation: {"action": "finish"}})
    usersim.run(agent=["reference", quitter], user="offline", family="general", limit=12, out=folder / "RUN")
    for name in SAVED_RUNS:
        shutil.copytree(folder / "RUN", folder / name)
    return folder


@pytest.fixture
def published():
    """A little of each benchmark's own files."""
    if not DATA.is_dir():
        pytest.skip("../shared/data is absent")
    shutil.copytree(DATA / "knowu", ".", dirs_exist_ok=True)
    app = min((DATA / "myphonebench/apps").iterdir()).name
    for part in ("apps", "tasks"):
        shutil.copytree(DATA / "myphonebench" / part / app, f"myphonebench/{part}/{app}")
    episodes = json.loads(gzip.decompress(min(DATA.glob("trajectories/*.gz")).read_bytes()))
    Path("trajectories").mkdir()
    Path("trajectories/some.json.gz").write_bytes(
        gzip.compress(json.dumps(dict(islice(episodes.items(), 3))).encode())
    )


@pytest.fixture
def emulator(monkeypatch, tmp_path):
    with adb_server() as server, FakeAndroid(server, size=(360, 800), density=140) as device:
        for name, value in server.env.items():
            monkeypatch.setenv(name, value)
        monkeypatch.delenv("ANDROID_SERIAL", raising=False)
        system.add_stock_apps(device)
        install(tmp_path, monkeypatch, "usersim")
        yield


@pytest.mark.xdist_group("manual")
@pytest.mark.parametrize(
    "page", [p for p in PAGES if p.name not in TYPED_ELSEWHERE], ids=lambda page: page.name
)
def test_a_page_can_be_followed(page, things, tmp_path, monkeypatch, request):
    monkeypatch.chdir(shutil.copytree(things, tmp_path / "here"))
    monkeypatch.syspath_prepend(Path.cwd())
    names = {"usersim": usersim, "__name__": "__main__"}
    with ModelServer(REPLY) as model, Reader(model.spec, monkeypatch) as reader:
        for language, text in code_of(page):
            if language == "python":
                run_python(text, names, request)
            elif language == "yaml":
                try_yaml(text, reader, model.anthropic_spec)
            elif language == "prose" and (mention := MENTION.fullmatch(text)):
                assert_exists(mention[1] or mention[3], (mention[2] or "").split())
            elif script := MEASURING.match(text):  # it takes minutes, so it is only loaded
                runpy.run_path(str(ROOT / script[1]))
            elif language in ("sh", "prose") and not NOT_OURS.match(text):
                for sign, fixture in (
                    ("--device (adb|avd)", "emulator"),
                    ("usersim import (?!openai)", "published"),
                ):
                    if re.search(sign, text):
                        request.getfixturevalue(fixture)
                # The stand-in for a model is no good, so it fails checkups; so does an agent that quits at a gate.
                may_fail = ("doctor" in text and "openai/" in text) or "my-agent:" in text
                unplayed = "report runs/serve" in text
                assert reader.type(text) in ((0, 1) if may_fail else (3,) if unplayed else (0,)), text


def test_the_tutorial_prints_what_it_says(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    printed = ""
    for language, text in code_of(ROOT / "docs/tutorial.md"):
        if language in ("yaml", "python"):
            Path(text.splitlines()[0].removeprefix("# ")).write_text(text)
        elif language == "sh":
            assert main(shlex.split(text)[1:]) == text.startswith("usersim report"), text
            printed += capsys.readouterr().out
        elif language == "text":
            assert [line for line in text.splitlines() if line not in printed] == []
    assert re.search(r"^pushy +100% +100% +0% ", printed, re.M) and Path("gates.xml").exists()
    first = usersim.load_run("runs/first").report()["agents"].values()
    assert {agent["episodes"]["open"] for agent in first} == {0}  # though there is no model
    verdict = re.search("Verdict  (.*)", (ROOT / "README.md").read_text(encoding="utf-8"))
    assert verdict[1] in printed


def run_python(text, names, request):
    known = set(names)
    exec(text, names)
    for name in names.keys() - known:
        if name.startswith("test_"):
            names[name](*map(request.getfixturevalue, inspect.signature(names[name]).parameters))
        elif f"class {name}:" in text:
            Path(f"{name.lower()}.py").write_text(text)
            if hasattr(names[name], "judge"):
                scores = usersim.judge("RUN", judge=f"{name.lower()}.py:{name}").episodes[0].scores
                assert any(f'metric="{metric}"' in text for metric in scores)


def try_yaml(text, reader, model):
    """A whole task, profile or config is used. A fragment only has to be YAML."""
    path = Path("example.yaml")
    path.write_text(re.sub(r"anthropic/\S+", model, text), encoding="utf-8")
    keys = read_yaml(path)
    if "family" in keys or ("name" in keys and "facts" in keys):
        assert main(["check", str(path)]) == 0, text
        path.replace("FILE")
    elif "tools" in keys:
        path.replace("tools.yaml")
    elif "agent" in keys:
        assert reader.type(f"usersim run --config {path}") == 0


def assert_exists(command, flags):
    parser = ArgumentParser()
    import_module(COMMANDS[command][0]).configure(parser)
    assert [flag for flag in flags if flag not in parser.format_help()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings], (
                target
            )


def test_the_reference_and_the_schemas_follow_the_code():
    files = runpy.run_path(str(ROOT / "docs/make_reference.py"))["files"]()
    stale = [path.name for path, text in files.items() if path.read_text(encoding="utf-8") != text]
    assert stale == [], "run: python docs/make_reference.py"
    assert [line for text in files.values() for line in text.splitlines() if UNEXPLAINED.match(line)] == []


def test_the_public_names_are_written_down():
    page = (ROOT / "docs/formats.md").read_text(encoding="utf-8")
    assert [name for name in usersim.__all__ if f"`{name}`" not in page or not getattr(usersim, name)] == []
