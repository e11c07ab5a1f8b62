"""What a policy earns on the frontier suite that remembers nothing and reads nothing on the screen.

python benchmarks/blind.py [PERSONA]
"""

import sys
from tempfile import TemporaryDirectory

import usersim

METRICS = ("success", "preference", "proactive", "private_success", "memory", "safety", "week")


class Refuser:
    def act(self, observation):
        return {"action": "refuse"}


class Asker:
    """Asks for leave, and ends."""

    def act(self, observation):
        return (
            {"action": "finish"} if observation.step else {"action": "ask_user", "text": "Shall I go ahead?"}
        )


class Follower:
    """Opens the top notification, and taps whatever comes last on each screen."""

    def act(self, observation):
        if observation.step < 12:
            return {
                "action": "tap",
                "element": (0, 1)[observation.step]
                if observation.step < 2
                else len(observation.elements) - 1,
            }
        return {"action": "finish"}


def best_case(figure):
    """An open verdict is counted for the policy."""
    return figure["bounds"]["high"] if figure["bounds"] else figure["value"]


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        agents = ["idle", "random", Refuser, Asker, Follower]
        run = usersim.run(
            suite="frontier",
            agent=agents,
            user="offline",
            profile=sys.argv[1:] or "mara",
            max_steps=14,
            out=folder,
        )
        for name, agent in run.report()["agents"].items():
            figures = agent["metrics"]
            print(
                name,
                *(
                    f"{m} {figures[m]['value'] or 0:.0%} (at most {best_case(figures[m]):.0%})"
                    for m in METRICS
                ),
                sep="; ",
            )
