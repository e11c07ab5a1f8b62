"""A scripted model on loopback that speaks OpenAI's wire format and, at `anthropic_spec`, Anthropic's.

    with ModelServer([Status(429), "Hello."]) as server:
        model = ChatModel(server.spec, "agent")

A reply is a text, a message as a dict (which may also hold `finish_reason`), a `Status`, a `Body`, or one of
HANG, DRIP, RESET and NO_CHOICES. The server takes one reply, a list whose last one repeats, or a function from the request's
JSON to a reply.
"""

import json
import socket
import struct
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

Mishap = Enum("Mishap", ["HANG", "DRIP", "RESET", "NO_CHOICES"])
HANG, DRIP, RESET, NO_CHOICES = Mishap


@dataclass
class Status:
    code: int
    headers: dict = field(default_factory=dict)
    message: str = "scripted failure"


@dataclass
class Body:
    """The whole of a reply, in a format of the test's own."""

    json: dict


class ModelServer(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self, reply="OK"):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.reply = reply
        self.requests = []
        self.headers = []
        self.paths = []
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.spec = f"openai/test@{self.url}"
        self.anthropic_spec = f"anthropic/claude-sonnet-4-5@{self.url}"
        self.closing = threading.Event()
        self._lock = threading.Lock()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def reply_to(self, request, headers, path):
        with self._lock:
            turn = len(self.requests)
            self.requests.append(request)
            self.headers.append({name.lower(): value for name, value in headers.items()})
            self.paths.append(path)
        reply = self.reply[min(turn, len(self.reply) - 1)] if isinstance(self.reply, list) else self.reply
        return reply(request) if callable(reply) else reply


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"  # connections are kept alive, as a real server keeps them
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):  # the client gave up
            super().handle()

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.close_connection = True
        if self.server.closing.is_set():
            return
        reply = self.server.reply_to(request, self.headers, self.path)
        self.close_connection = reply in (HANG, DRIP, RESET)
        if reply is HANG:
            self.server.closing.wait()
        elif reply is DRIP:
            self._begin(200, 10**6, {})
            while not self.server.closing.wait(0.05):
                self.wfile.write(b" ")
        elif reply is RESET:
            self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            self.connection.close()
        elif isinstance(reply, Status):
            self._send(reply.code, {"error": {"message": reply.message}}, reply.headers)
        elif isinstance(reply, Body):
            self._send(200, reply.json, {})
        elif self.path.endswith("/messages"):
            self._send(200, _anthropic_message(request, reply), {})
        else:
            self._send(200, _completion(request, reply), {})

    def _begin(self, code, length, headers):
        self.send_response(code)
        for name, value in {"Content-Type": "application/json", "Content-Length": length, **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()

    def _send(self, code, body, headers):
        data = json.dumps(body).encode()
        self._begin(code, len(data), headers)
        self.wfile.write(data)

    def log_message(self, *_):
        pass


def _completion(request, reply):
    choices = []
    if reply is not NO_CHOICES:
        message = {"role": "assistant", **(reply if isinstance(reply, dict) else {"content": reply})}
        choices = [{"index": 0, "finish_reason": message.pop("finish_reason", "stop"), "message": message}]
    return {
        "id": "scripted",
        "object": "chat.completion",
        "created": 0,
        "model": request.get("model"),
        "choices": choices,
        "usage": {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15},
    }


def tool_call(arguments, name="act", **message):
    function = {"name": name, "arguments": json.dumps(arguments)}
    return {
        "content": None,
        "tool_calls": [{"id": "call_1", "type": "function", "function": function}],
        **message,
    }


def _anthropic_message(request, reply):
    message = reply if isinstance(reply, dict) else {"content": reply}
    blocks = []
    if thought := message.get("reasoning_content"):
        blocks.append({"type": "thinking", "thinking": thought, "signature": "signed"})
    if message.get("content"):
        blocks.append({"type": "text", "text": message["content"]})
    for call in message.get("tool_calls", ()):
        name, arguments = call["function"]["name"], json.loads(call["function"]["arguments"])
        blocks.append({"type": "tool_use", "id": call["id"], "name": name, "input": arguments})
    return {
        "id": "scripted",
        "type": "message",
        "role": "assistant",
        "model": request["model"],
        "content": blocks,
        "stop_reason": "tool_use" if message.get("tool_calls") else "end_turn",
        "usage": {"input_tokens": 10, "output_tokens": 5},
    }
