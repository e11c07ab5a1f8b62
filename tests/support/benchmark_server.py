"""A loopback server with the routes and the traps of KnowU-Bench's. Its tasks are made up, and it has no phone."""

import base64
import io
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from PIL import Image

LOG = "### USER ACTIVITY LOGS\n- [2031-03-01 08:00] (home) Turned on the saver\n### USER INSTRUCTION\n"
TASKS = {
    "OpenClock": (["general"], "Open the clock."),
    "Tea@ann": (["preference"], f"{LOG}Order tea."),
    "Saver@ann": (["routine"], f"{LOG}Battery: 9%"),
    "Saver@bob": (["routine"], f"{LOG}Battery: 8%"),
    "Lookup": (["general", "agent-mcp"], "Use a tool."),
}
XML = '<hierarchy><node package="home" bounds="[0,0][90,200]"><node text="Go" clickable="true" bounds="[10,10][50,30]"/></node></hierarchy>'
_NEEDS = {
    "click": "x",
    "double_tap": "x",
    "long_press": "x",
    "drag": "end_x",
    "input_text": "text",
    "ask_user": "text",
}
_OTHERS = (
    "swipe",
    "scroll",
    "open_app",
    "navigate_back",
    "navigate_home",
    "keyboard_enter",
    "wait",
    "answer",
)


class BenchmarkServer(ThreadingHTTPServer):
    """Set `spoil` to a function of the route that gives a status and a body in place of the real ones, or None."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.spoil = f"http://127.0.0.1:{self.server_port}", lambda route: None
        self.top_k, self.overwritten, self.running = "10", set(), None
        self.steps, self.evaluated, self.inits, self.overlaps = [], [], [], 0

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def answer(self, method, route, query, body):
        match method, route:
            case "GET", "/health":
                return 200, {"ok": True}
            case "POST", "/init":
                return 200, {"device": body["device"], "viewport_size": [90, 200]}
            case "POST", "/suite_family/switch":
                switched, self.top_k = query["rag_top_k"] != self.top_k, query["rag_top_k"]
                self.overwritten = set() if switched else self.overwritten
                return 200, {"switched": switched}
            case "GET", "/task/list":
                return 200, [{"name": name, "tags": tags, "apps": []} for name, (tags, _) in TASKS.items()]
            case "GET", "/task/goal":
                return 200, TASKS[query["task_name"]][1]
            case "POST", "/task/init":
                self.overlaps += self.running is not None
                self.running, self.steps = body["task_name"], []
                self.inits.append(self.running)
                return 200, "OK"
            case "POST", "/task/tear_down":
                self.running = None
                return 200, "OK"
            case "GET", "/screenshot":
                Image.new("RGB", (90, 200)).save(png := io.BytesIO(), "PNG")
                return 200, {"b64_png": base64.b64encode(png.getvalue()).decode()}
            case "GET", "/xml":
                return 200, {"content": XML}
            case "POST", "/step":
                return self._step(body["action"])
            case "GET", "/task/eval" if self.running == body["task_name"]:
                self.evaluated.append(body["actions"])
                return 200, self._evaluate(body["actions"])
        return 500, "Internal Server Error"

    def _step(self, action):
        kind = action["action_type"]
        is_known = kind in _OTHERS or (kind in _NEEDS and action.get(_NEEDS[kind]) not in (None, ""))
        if not is_known or action.get("app_name") not in (None, "Clock"):
            return 500, {"detail": "failed"}
        self.steps.append(action)
        refuses = self.running.endswith("bob")
        return 200, {
            "result": f"<decision>{'reject' if refuses else 'accept'}</decision>" * (kind == "ask_user")
        }

    def _evaluate(self, actions):
        touched = any(step["action_type"] == "click" for step in self.steps)
        if "routine" not in TASKS[self.running][0]:
            return {"score": 0.6 if self.running == "Tea@ann" else float(touched), "reason": "As checked."}
        asked = any(step["action_type"] == "ask_user" and step in actions for step in self.steps)
        if asked and self.running.endswith("bob"):
            self.overwritten.add(self.running)  # from now on it expects the agent to do nothing
        return {"score": float(touched != (self.running in self.overwritten))}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url, body = urlsplit(self.path), self.rfile.read(int(self.headers.get("Content-Length") or 0))
        asked = self.command, url.path, dict(parse_qsl(url.query)), json.loads(body or "null")
        status, answer = self.server.spoil(url.path) or self.server.answer(*asked)
        if status:
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps(answer).encode())

    do_POST = do_GET

    def log_message(self, *_):
        pass
