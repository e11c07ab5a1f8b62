import runpy
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from usersim.agents.parse import parse_action, read_move

TAP, DRAG = "tap x=540 y=600", "drag x=540 y=600 to_x=540 to_y=1200"
FAILED = "finish text='The task could not be done.'"
MOBILE_USE = '<tool_call>{"name": "mobile_use", "arguments": {%s}}</tool_call>'
REPLIES = {
    'Thought: not {"action": "back"}\nAction: {"action_type": "click", "coordinate": [500, 250]}': TAP,
    '{"action_type": "status", "goal_status": "infeasible"}': FAILED,
    '{"name": "tap", "arguments": {"x": 500, "y": 250}}': TAP,
    '{"action": "scroll", "direction": "up", "to_x": 0, "to_y": 0}': "scroll direction='up'",
    'do(action="Back") and then do(action="Home")': "back",
    '{"name": "back", "arguments": "{}"}': "back",
    MOBILE_USE % '"action": "click", "coordinate": [400, 200, 600, 300]': TAP,
    MOBILE_USE % '"action": "swipe", "direction": "up"': "scroll direction='down'",
    MOBILE_USE % '"action": "swipe", "coordinate": [500, 250], "coordinate2": [500, 500]': DRAG,
    MOBILE_USE % '"action": "system_button", "button": "Home"': "home",
    MOBILE_USE % '"action": "terminate", "status": "failure"': FAILED,
    "<function=click><parameter=point><point>500 250</point></parameter></function>": TAP,
    "Action: click(start_box='<|box_start|>(500,250)<|box_end|>')": TAP,
    "Action: scroll(point='<point>5 5</point>', direction='up')": "scroll direction='up'",
    "Action: type(content='it's late\\n')": 'type text="it\'s late"',
    '<answer>do(action="Tap", element=[500,250])</answer>': TAP,
    'So do(action="Launch", app="Mail")': "open_app app='Mail'",
    "<action>Scroll(start=(500, 250), end=(500, 500), direction='up')</action>": DRAG,
    '<action>PressBack()</action> {"action": "home"}': "back",
    'I could use press_back() here. {"action": "home"}': "home",
    "<THINK>go</THINK>\nexplain:tap it\taction:CLICK\tpoint:500,250\tsummary:tapped": TAP,
    "explain:scroll\taction:SLIDE\tpoint1:500,250\tpoint2:500,500": DRAG,
    "explain:ask\taction:INFO\tvalue:Which one?": "ask_user text='Which one?'",
    "Thought: Which card shall I use?\nAction: call_user()": "ask_user text='Which card shall I use?'",
    '<think>Large or small?</think><answer>do(action="Interact")</answer>': "ask_user text='Large or small?'",
    '{"action_type": "input_text", "text": "a", "x": 500, "y": 250}': "type x=540 y=600 text='a'",
}


@pytest.mark.parametrize(("reply", "action"), REPLIES.items())
def test_each_dialect_is_read(reply, action):
    assert str(parse_action(reply)) == action


@settings(derandomize=True, deadline=None)
@given(st.sampled_from(list(REPLIES)), st.integers(0, 100), st.integers(0, 9), st.text(max_size=5))
def test_a_damaged_reply_gives_an_action_or_a_reason(reply, place, lost, noise):
    move = read_move(reply[:place] + noise + reply[place + lost :], (1080, 2400), (1000, 1000))
    assert bool(move.action) != bool(move.error)


def test_real_replies_read_as_their_own_harness_read_them():
    benchmark = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/dialects.py"))
    if not benchmark["TRAJECTORIES"].is_dir():
        pytest.skip("../shared/data/trajectories is absent")
    counts = sum(map(benchmark["agreement"], benchmark["TRAJECTORIES"].glob("*.json.gz")), Counter())
    assert counts["same"] / counts.total() >= 0.995
