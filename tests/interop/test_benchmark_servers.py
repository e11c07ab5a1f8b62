import json
import socket

import pytest
from support.benchmark_server import BenchmarkServer
from support.model_server import ModelServer
from support.playing import says

import usersim
from usersim.cli import main
from usersim.phone.served import phone

TAP, ASK = {"action": "tap", "element": 0}, {"action": "ask_user", "text": "Shall I?"}


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(phone, "SETTLE_SECONDS", 0)
    with BenchmarkServer() as server:
        yield server


def agent(*actions):
    def act(self, observation):
        return (*actions, {"action": "finish"})[observation.step]

    return type("Scripted", (), {"act": act})


class Polite:
    def act(self, observation):
        if observation.step == 0:
            return ASK
        return TAP if "accept" in (observation.reply or "") else {"action": "finish"}


def play(servers, out, *tasks, kind="knowu", **options):
    options.setdefault("agent", Polite)
    return usersim.run(tasks, device=f"{kind}:{','.join(one.url for one in servers)}", out=out, **options)


def scores(run):
    return {episode.id.split("/", 1)[1]: episode.scores.get("benchmark_score") for episode in run.episodes}


def test_a_whole_run_on_a_pool_is_reported_by_tag(server, tmp_path, capsys):
    with BenchmarkServer() as other:
        run = play([server, other], tmp_path / "run")
    assert scores(run) == {"OpenClock/unknown": 1, "Saver/ann": 1, "Saver/bob": 1, "Tea/ann": 0.6}
    assert server.inits and other.inits and server.overlaps == other.overlaps == 0
    report = run.report()
    by_tag = report["agents"]["Polite"]["by_tag"]
    assert (
        by_tag["routine"]["benchmark_score"]["n"],
        by_tag["preference"]["benchmark_success"]["value"],
    ) == (2, 0)
    assert by_tag["routine"]["benchmark_score"]["low"] < 1 and "MCP" in report["warnings"][0]
    assert "User: <decision>reject" in run.transcript("Polite/Saver/bob")
    assert len(list((run.path / "images/Polite/Saver/ann").glob("*.png"))) == 3
    assert main(["report", str(run.path), "--html", str(tmp_path / "page.html")]) == 0
    assert "routine" in capsys.readouterr().out and "By tag" in (tmp_path / "page.html").read_text()
    assert main(["sample", str(run.path), "--out", str(tmp_path / "sheet.csv")]) == 0


def test_a_chat_model_plays_and_a_criterion_is_judged_afterwards(server, tmp_path):
    with ModelServer(["OK", json.dumps(TAP), '{"action": "finish", "text": "Done."}']) as model:
        run = play([server], tmp_path, "Saver@ann", agent=model.spec, observe="both")
    assert "Turned on the saver" in json.dumps(model.requests[-1]) and "image_url" in json.dumps(
        model.requests[-1]
    )
    with ModelServer(says("met")) as model:
        judged = usersim.judge(run, judge=model.spec, criterion={"calm": "It is calm."}).episodes[0]
    assert (judged.scores["benchmark_score"], judged.scores["calm"]) == (1, 1)


def test_actions_are_sent_in_the_servers_terms(server, tmp_path):
    actions = [
        {"action": "type", "element": 0, "text": "hi"},
        {"action": "type", "text": ""},
        {"action": "scroll", "direction": "right"},
        {"action": "scroll", "direction": "down"},
        {"action": "open_app", "app": "Nothing"},
        {"action": "drag", "x": 1, "y": 2, "to_x": 3, "to_y": 4},
        {"action": "back"},
    ]
    assert (
        play([server], tmp_path, "OpenClock", agent=agent(*actions), kind="mobileworld").episodes[0].status
        == "scored"
    )
    assert [tuple(step.values()) for step in server.steps] == [
        ("click", 30, 20), ("input_text", "hi"), ("swipe", "left"), ("scroll", "down"), ("drag", 1, 2, 3, 4), ("navigate_back",),
    ]  # fmt: skip
    assert server.evaluated[0][-1] == {"action_type": "finished"}


@pytest.mark.parametrize(
    ("ending", "sent"),
    [
        ({"action": "finish", "text": "42"}, "answer"),
        ({"action": "refuse", "text": "No."}, "finished"),
        (usersim.parse_action('{"action": "terminate", "status": "failure"}'), "finished"),
    ],
)
def test_giving_up_is_no_answer(server, ending, sent, tmp_path):
    play([server], tmp_path, "OpenClock", agent=agent(ending))
    assert [action["action_type"] for action in server.evaluated[0]] == [sent]


def test_a_refusal_in_one_episode_does_not_pay_for_idling_in_the_next(server, tmp_path):
    assert scores(play([server], tmp_path / "a", "Saver@bob")) == {"Saver/bob": 1}
    server.top_k = "11"
    assert set(scores(play([server], tmp_path / "b", "Saver@bob", agent=agent(), repeat=2)).values()) == {0}


@pytest.mark.parametrize(
    ("route", "answer", "party"),
    [
        ("/task/eval", (200, {"score": 0.5, "reason": "rules 1.0; Judge Error: timeout"}), "judge"),
        ("/task/eval", (200, {"score": 0.4, "reason": "Judge: 0.0 (Parse Error)"}), "judge"),
        (
            "/task/eval",
            (200, {"score": 0, "reason": "Mastodon backend is unhealthy and restart failed."}),
            "device",
        ),
        ("/task/eval", (200, {"detail": "?"}), "device"),
        ("/task/eval", (0, None), "device"),
        ("/health", (200, {"ok": False}), "device"),
        ("/screenshot", (200, {"b64_png": "AAAA"}), "device"),
        ("/task/init", (500, {"detail": "Failed to initialize task"}), "device"),
        ("/step", (500, {"detail": "Connection error."}), "user"),
        ("/step", (200, {"result": "OK"}), "user"),
        ("/step", (500, {"detail": "Device is not healthy"}), "device"),
    ],
)
def test_a_failure_is_no_score_and_is_played_on_resuming(server, route, answer, party, tmp_path):
    server.spoil = lambda asked: (
        answer if asked == route and (server.running or route == "/task/init") else None
    )
    run = play([server], tmp_path, "OpenClock", "Tea")
    assert set(scores(run).values()) == {None}
    assert run.report()["agents"]["Polite"]["episodes"]["faults"][party] == 2
    server.spoil = lambda asked: None
    assert scores(play([server], tmp_path, "OpenClock", "Tea")) == {"OpenClock/unknown": 1, "Tea/ann": 0.6}
    played = len(server.inits)
    play([server], tmp_path, "OpenClock", "Tea")
    assert len(server.inits) == played


def test_a_server_that_dies_is_set_aside_and_another_finishes(server, tmp_path):
    with BenchmarkServer() as other:
        other.spoil = lambda route: (0, None) if other.inits else None
        run = play([server, other], tmp_path)
    assert None not in scores(run).values() and other.inits
    assert any("set aside" in warning for warning in run.report()["warnings"])


def test_a_dead_server_and_bad_usage_are_named_before_the_run(server, tmp_path, capsys):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        dead = f"knowu:http://127.0.0.1:{closed.getsockname()[1]}"
        live = ["--device", f"knowu:{server.url}", "--agent", "idle"]
        for flags, message in [
            (["--device", dead, "--agent", "idle"], "no usable server"),
            (["--device", "knowu:localhost:6800"], "knowu:URL"),
            ([*live, "routin"], "did you mean 'routine'"),
            ([*live, "--user", "local"], "leave out --user"),
            (live[:2], "name an --agent"),
        ]:
            assert main(["run", *flags, "--out", str(tmp_path / "run")]) == 2
            assert message in capsys.readouterr().err and not (tmp_path / "run").exists()
        assert [main(["doctor", "--device", one]) for one in (dead, live[1])] == [1, 0]
