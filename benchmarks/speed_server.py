"""A loopback model for speed.py that replies after a fixed delay. It prints its port.

A GET returns the calls a second since the last GET, from the first request to the last reply, and the share of
the input that repeated the start of the request before. A picture counts as 4,000 characters.
"""

import json
import re
import sys
import time
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import pairwise
from os.path import commonprefix

APPS = ("settings", "messages", "calendar", "contacts", "files", "mail", "clock")
calls: list[tuple[float, float]] = []
requests: list[bytes] = []


def repeated() -> float:
    def sized(picture: re.Match[str]) -> str:
        return sha256(picture[0].encode()).hexdigest().ljust(4000)

    texts = [re.sub(r'data:image[^"]*', sized, json.dumps(json.loads(one)["messages"])) for one in requests]
    same = sum(len(commonprefix(pair)) for pair in pairwise(texts))  # noqa: RUF071
    return same / max(1, sum(map(len, texts)))


class Server(ThreadingHTTPServer):
    request_queue_size = 256


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        began = time.monotonic()
        request = self.rfile.read(int(self.headers["Content-Length"]))
        requests.append(request)
        time.sleep(float(sys.argv[1]))
        action = {"action": "open_app", "app": APPS[len(request) % len(APPS)]}
        message = {"role": "assistant", "content": json.dumps(action)}
        calls.append((began, time.monotonic()))
        self.answer(
            {
                "id": "speed",
                "object": "chat.completion",
                "created": 0,
                "model": "speed",
                "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
                "usage": {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2},
            }
        )

    def do_GET(self) -> None:
        rate = len(calls) / (calls[-1][1] - min(calls)[0]) if calls else 0
        counted = {"calls": len(calls), "rate": rate, "repeated": repeated()}
        requests.clear()
        calls.clear()
        self.answer(counted)

    def answer(self, content: object) -> None:
        body = json.dumps(content).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        pass


if __name__ == "__main__":
    server = Server(("127.0.0.1", 0), Handler)
    print(server.server_port, flush=True)
    server.serve_forever()
