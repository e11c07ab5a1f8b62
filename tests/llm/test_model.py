import asyncio
import pickle
import sqlite3
import subprocess
import sys
import traceback
from contextlib import closing

import diskcache
import pytest
from support.model_server import DRIP, HANG, NO_CHOICES, RESET, ModelServer, Status

from usersim.llm import (
    ChatModel,
    Completion,
    ToolCall,
    TooLong,
    Unusable,
    cache,
    metering,
    redact,
    wire,
    without_keys,
)
from usersim.llm.model import ATTEMPTS
from usersim.spec.errors import Fault, InputError

HELLO = [{"role": "user", "content": "Hello"}]
KEY = "sk-test-0123456789abcdef"
SCORE = {"type": "object", "required": ["score"], "properties": {"score": {"type": "integer", "maximum": 5}}}


def say(model, **params):
    return asyncio.run(model.say(HELLO, **params))


def test_importing_is_light():
    code = "import sys, usersim.llm; print(sorted({'litellm', 'openai', 'jsonschema'} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


@pytest.mark.parametrize(
    "mishap",
    [
        Status(429),
        Status(409),
        Status(500),
        Status(503),
        RESET,
        NO_CHOICES,
        "",
        {"content": "Hal", "finish_reason": "abort"},
    ],
)
def test_a_passing_failure_is_retried(mishap):
    with ModelServer([mishap, "Hi"]) as server:
        assert say(ChatModel(server.spec, "agent")).text == "Hi"
    assert len(server.requests) == 2


@pytest.mark.parametrize(
    ("mishap", "requests"),
    [
        (Status(500), ATTEMPTS),
        (NO_CHOICES, ATTEMPTS),
        (Status(401), 1),
        (Status(429, message="insufficient_quota"), 1),
    ],
)
def test_an_outage_is_a_fault_and_is_not_cached(mishap, requests):
    with ModelServer(mishap) as server:
        model = ChatModel(server.spec, "user")
        with pytest.raises(Fault) as caught:
            say(model)
        assert (caught.value.party, len(server.requests)) == ("user", requests)
        server.reply = "Back"
        assert say(model).text == "Back"


def test_a_model_that_only_ever_says_nothing_is_no_outage():
    with ModelServer("") as server:
        assert say(ChatModel(server.spec, "agent")) == Completion("")


@pytest.mark.parametrize("wait", ["3600", "Fri, 01 Jan 2100 00:00:00 GMT"])
def test_no_retry_comes_sooner_than_the_server_asked(wait):
    with ModelServer([Status(429, {"Retry-After": wait}), "Hi"]) as server, pytest.raises(Fault):
        say(ChatModel(server.spec, "agent"))
    assert len(server.requests) == 1


@pytest.mark.parametrize("mishap", [HANG, DRIP])
def test_a_slow_endpoint_ends_at_the_deadline(mishap):
    with ModelServer(mishap) as server, pytest.raises(Fault, match=r"no reply within 0\.3 s"):
        say(ChatModel(server.spec, "agent", deadline=0.3))


def test_a_request_past_the_context_is_told_apart():
    refusal = Status(400, message="This model's maximum context length is 2048 tokens")
    with ModelServer(refusal) as server, pytest.raises(TooLong):
        say(ChatModel(server.spec, "agent"))


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("<think>Hm</think>Hi", Completion("Hi", "Hm")),
        ("Hm</think>Hi", Completion("Hi", "Hm")),
        ({"content": None, "reasoning_content": "Hm", "finish_reason": "length"}, Completion("", "Hm", True)),
        (
            {"tool_calls": [{"id": "1", "type": "function", "function": {"name": "go", "arguments": "{}"}}]},
            Completion("", tool_calls=(ToolCall("go", "{}", "1"),)),
        ),
    ],
)
def test_a_reply_is_taken_apart_and_replays_with_the_server_off(reply, expected):
    with ModelServer(reply) as server:
        model = ChatModel(server.spec, "agent")
        assert say(model) == expected
    assert say(pickle.loads(pickle.dumps(model))) == expected


def test_salts_and_parameters_keep_replies_apart_and_every_call_is_metered():
    usages, texts = [], []
    with ModelServer(["a", "b", "c", "d"]) as server:
        for salt, temperature, cached in [
            ("1", 0, True),
            ("2", 0, True),
            ("1", 0, True),
            ("1", 1, True),
            ("1", 0, False),
        ]:
            with metering(usages.append, salt):
                texts.append(
                    say(
                        ChatModel(server.spec, "agent", cache=cached, run="one"), temperature=temperature
                    ).text
                )
    assert texts == ["a", "b", "a", "c", "d"]
    assert [(u.cached_calls, u.input_tokens, u.cost) for u in usages[1:3]] == [(0, 10, None), (1, 0, 0)]


def test_a_cache_that_another_process_is_writing_stalls_no_other_call_and_loses_no_reply():
    async def both(kept, other):
        await kept.check()
        with closing(sqlite3.connect(cache.folder() / "replies" / "cache.db", isolation_level=None)) as rival:
            rival.execute("BEGIN IMMEDIATE")
            waiting = asyncio.create_task(kept.say(hello))
            while len(server.requests) < 2:
                await asyncio.sleep(0.01)
            for _ in range(3):
                await other.say(hello)
            assert not waiting.done()
        return await waiting

    hello = [{"role": "user", "content": "Hello"}]
    with ModelServer("Hi") as server:
        kept = ChatModel(server.spec, "agent")
        assert asyncio.run(both(kept, ChatModel(server.spec, "agent", cache=False))).text == "Hi"
    assert asyncio.run(kept.say(hello)).text == "Hi"


def test_a_known_model_has_a_price():
    usages = []
    with ModelServer() as server, metering(usages.append):
        say(ChatModel(f"openai/gpt-4o@{server.url}", "agent"))
    assert usages[0].cost > 0


def test_a_model_with_a_fixed_temperature_can_be_called_and_the_change_is_told():
    with ModelServer() as server:
        assert say(model := ChatModel(f"openai/o3@{server.url}", "agent"), temperature=0).text == "OK"
    assert "temperature" not in server.requests[0] and model.changes == {"no temperature"}


def test_the_users_parameters_win():
    with ModelServer() as server:
        say(ChatModel(server.spec, "agent", params={"temperature": 0.7}), temperature=0)
    assert server.requests[0]["temperature"] == 0.7


def test_a_pickled_row_is_never_loaded():
    with diskcache.Cache(str(cache.folder() / "replies")) as plain:
        plain.set("row", {"pickled": True})
    with sqlite3.connect(cache.folder() / "replies" / "cache.db") as database:
        assert database.execute("select mode from Cache").fetchone() == (diskcache.core.MODE_PICKLE,)
    assert cache.read("row") is None


def test_a_providers_key_is_not_sent_to_another_endpoint(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with ModelServer() as server:
        say(ChatModel(server.spec, "agent"))
    assert KEY not in str(server.headers)


@pytest.mark.parametrize("form", ["http://{key}@{host}", "http://:{key}@{host}", "http://{host}?key={key}"])
def test_a_key_in_the_url_reaches_the_server_and_nothing_else(form, capfd):
    with ModelServer([f"You sent {KEY}", Status(401, message=f"Bad key {KEY}")]) as server:
        spec = "openai/test@" + form.format(key=KEY, host=server.url.removeprefix("http://"))
        model = ChatModel(spec, "agent")
        said = say(model)
        with pytest.raises(Fault) as caught:
            say(model, temperature=1)
    assert KEY in server.headers[0]["authorization"] + server.paths[0]
    assert server.paths[0].startswith("/v1/chat/completions")
    assert model.name == redact(spec) == server.spec
    assert KEY not in "".join([said.text, *traceback.format_exception(caught.value), *capfd.readouterr()])
    assert not any(KEY.encode() in file.read_bytes() for file in cache.folder().rglob("*") if file.is_file())


def test_a_login_in_the_url_is_sent_as_one():
    with ModelServer() as server:
        say(ChatModel(server.spec.replace("//", "//me:pw@"), "agent"))
    assert server.headers[0]["authorization"] == "Basic bWU6cHc="


@pytest.mark.parametrize(
    "reply", ['Here:\n```json\n{"score": 4, "ok": true}\n```', "{'score': 4, 'ok': True}"]
)
def test_ask_reads_fences_and_python(reply):
    with ModelServer(reply) as server:
        assert asyncio.run(ChatModel(server.spec, "judge").ask(HELLO, SCORE)) == {"score": 4, "ok": True}


def test_ask_shows_the_error_once():
    with ModelServer(['{"score": 9}', '{"score": 5}']) as server:
        assert asyncio.run(ChatModel(server.spec, "judge").ask(HELLO, SCORE)) == {"score": 5}
    assert "9 is greater than the maximum" in server.requests[1]["messages"][-1]["content"]


@pytest.mark.parametrize(
    ("reply", "partial"),
    [
        ("I give it 4.", None),
        ('{"score": 9}', {"score": 9}),
        ('{"score": 5} or {"score": 1}', None),
        ('<think>{"score": 5}', None),
    ],
)
def test_an_unusable_verdict_is_raised_and_asked_for_afresh(reply, partial):
    with ModelServer([reply, reply, '{"score": 2}']) as server:
        model = ChatModel(server.spec, "judge")
        with pytest.raises(Unusable) as caught:
            asyncio.run(model.ask(HELLO, SCORE))
        assert caught.value.partial == partial
        assert asyncio.run(model.ask(HELLO, SCORE)) == {"score": 2}


@pytest.mark.parametrize("reply", ["Banana", ""])
def test_check_passes_on_any_reply_and_is_never_cached(reply):
    with ModelServer([reply, Status(401)]) as server:
        model = ChatModel(server.spec, "judge")
        asyncio.run(model.check())
        with pytest.raises(InputError, match="the judge's model"):
            asyncio.run(model.check())


@pytest.mark.parametrize(
    ("spec", "advice"),
    [
        ("openai/gpt-4o", "set OPENAI_API_KEY"),
        ("anthropic/claude-sonnet-4-5", "set ANTHROPIC_API_KEY"),
        ("nonesuch", "provider/name"),
        ("openai/x@127.0.0.1:8000", "provider/name"),
        ("openai/x@ftp://127.0.0.1", "not an http"),
        ("", "provider/name"),
    ],
)
def test_check_says_what_to_do_before_any_request(spec, advice, monkeypatch):
    for name in ("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"):
        monkeypatch.delenv(name, raising=False)
    asyncio.run(wire.load())
    monkeypatch.setattr("litellm.acompletion", lambda **_: pytest.fail("a request was made"))
    with pytest.raises(InputError, match=advice):
        asyncio.run(ChatModel(spec, "agent").check())


def test_check_reports_a_cache_that_cannot_be_opened(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("USERSIM_CACHE_DIR", str(tmp_path / "file"))
    with ModelServer() as server, pytest.raises(InputError, match="USERSIM_CACHE_DIR"):
        asyncio.run(ChatModel(server.spec, "agent").check())


def test_a_query_that_picks_a_model_keeps_replies_apart_and_a_new_key_does_not():
    with ModelServer(["a", "b", "c"]) as server:
        queries = ["route=1&key=old", "route=2&key=old", "route=1&key=new"]
        assert [say(ChatModel(f"{server.spec}?{query}", "agent", run="one")).text for query in queries] == [
            "a",
            "b",
            "a",
        ]


def test_a_password_that_is_a_plain_word_stays_in_a_reply(monkeypatch):
    monkeypatch.setenv("DATABASE_PASSWORD", "passport")
    with ModelServer("Read passport") as server:
        assert say(ChatModel(server.spec, "agent")).text == "Read passport"


def test_one_model_serves_successive_event_loops_quietly():
    code = """if True:
        import asyncio, sys
        from usersim.llm import ChatModel
        model = ChatModel(sys.argv[1], "agent", cache=False)
        for _ in range(3):
            print(asyncio.run(model.say([{"role": "user", "content": "Hello"}])).text)
    """
    with ModelServer(["a", "b", "c"]) as server:
        done = subprocess.run([sys.executable, "-c", code, server.spec], capture_output=True, text=True)
    assert (done.stdout.split(), done.stderr) == (["a", "b", "c"], "")


@pytest.mark.parametrize(
    "spec",
    [
        f"openai/x@{KEY}@127.0.0.1:9/v1",
        f"openai/x@{KEY}@model.example/v1",
        f"openai/x@model.example/v1?key={KEY}",
        f"http://127.0.0.1:9/{KEY}",
        *(f"openai/x@http://ab{mark}{KEY}@127.0.0.1:9/v1" for mark in "/?#"),
    ],
)
def test_a_misspelt_address_is_refused_without_its_key(spec):
    with pytest.raises(InputError) as caught:
        ChatModel(spec, "agent")
    assert KEY not in str(caught.value)


@pytest.mark.parametrize(
    "spec",
    [
        "vertex_ai/claude-sonnet-4@20250514",
        "cloudflare/@cf/meta/llama-3.1",
        "x@http://127.0.0.1:9/run/@cf/v1",
    ],
)
def test_a_name_or_a_path_may_hold_an_at_sign(spec):
    assert ChatModel(spec, "agent").name == spec


def test_parameters_are_recorded_without_keys_however_they_are_named():
    headers = {"Proxy-Auth": KEY, "X-API-Key": KEY, "anthropic-beta": "on"}
    params = {"extra_headers": headers, "authToken": KEY, "max_tokens": 5, "monkey": 1}
    assert without_keys(params) == {"extra_headers": {"anthropic-beta": "on"}, "max_tokens": 5, "monkey": 1}


def test_a_server_named_in_the_environment_shares_no_replies_with_another(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.delenv("OPENAI_API_BASE", raising=False)
    for word in ("stand-in", "real"):
        with ModelServer(word) as server:
            monkeypatch.setenv("OPENAI_BASE_URL", server.url)
            assert say(ChatModel("openai/test", "agent")).text == word
