"""usersim run."""

import argparse
import re
import shlex
import sys
from contextlib import redirect_stdout
from pathlib import Path

from usersim.cli.flags import (
    add_device_flags,
    add_gate_flags,
    add_judge_flags,
    add_param_flag,
    add_play_flags,
    add_selection_flags,
    at_least,
)
from usersim.cli.output import Status, tell


def configure(parser: argparse.ArgumentParser) -> None:
    # A flag that is not given is not passed on, so `usersim.run` alone holds the defaults.
    parser.argument_default = argparse.SUPPRESS
    parser.usage = "%(prog)s [TASK ...] [options]"
    parser.epilog = (
        "A MODEL is a litellm name, optionally with an endpoint: openai/qwen@http://127.0.0.1:8000/v1"
    )

    add = parser.add_argument_group("who takes part").add_argument
    add(
        "--agent",
        action="append",
        help="a model, a built-in agent or file.py:Class; repeatable (default: the built-in agents)",
    )
    add("--config", metavar="FILE", help="a YAML file of these options; flags win")
    add("--user", metavar="MODEL", help="who plays the user: a model, `local` or `offline`")
    add_judge_flags(add)
    add_device_flags(add)

    add_selection_flags(parser.add_argument_group("which episodes").add_argument)

    add = parser.add_argument_group("how they are played").add_argument
    add_play_flags(add)
    add("--engine", choices=("local", "ray"), help="play in this process (the default), or on Ray's workers")
    add("--concurrency", type=at_least(1), metavar="N", help="episodes under way at once")
    add("--episode-timeout", type=float, metavar="SECONDS", help="a longer episode is a fault")
    add("--agent-version", metavar="TEXT", help="marks a new model behind an old name, for the cache too")
    add("--no-cache", action="store_true", help="neither read nor store model replies")

    add = parser.add_argument_group("chat models").add_argument
    add("--tools", choices=("auto", "native", "text"), help="how the agent gives actions (default: auto)")
    add("--marks", action=argparse.BooleanOptionalAction, help="draw the elements' numbers on screenshots")
    add("--grid", metavar="WxH|image|fraction", help="the agent's coordinates (default: by model family)")
    add("--system-prompt", metavar="FILE", help="replaces the agent's; ${standard} in it stands for ours")
    add_param_flag(add, "agent")
    add_param_flag(add, "user")

    add = parser.add_argument_group("the result").add_argument
    add("--out", metavar="DIR", help="the run's folder, resumed if it exists (default: a new one in ./runs)")
    add("--fresh", action="store_true", help="discard the run in --out and start again")
    add("--json", action="store_true", default=False, help="print the report as JSON")
    add_gate_flags(add)


def execute(args: argparse.Namespace) -> Status:
    from usersim import api
    from usersim.cli.progress import ProgressBar
    from usersim.cli.scores import gate, present, requirements
    from usersim.record.folder import RunFolder
    from usersim.report.gates import refuse_typos
    from usersim.report.summary import summarize
    from usersim.wiring.config import with_config
    from usersim.wiring.options import CommandOptions

    options = {name: value for name, value in vars(args).items() if name not in ("json", "typed")}
    options = with_config(CommandOptions, options)
    args.fresh_in_config = options.get("fresh") and "fresh" not in args
    junit = options.pop("junit", None)
    required = requirements(options.pop("require", None), junit)
    refuse_typos(required)
    bar = ProgressBar()
    try:
        # An agent's own prints must not end up in the report.
        with redirect_stdout(sys.stderr), bar:
            run = api.run(**options, progress=bar.update)
    except KeyboardInterrupt:
        if bar.path:
            tell(f"Interrupted. Finished episodes are kept. To resume: {_resume(args, bar.path)}")
        else:
            tell("Interrupted.")
        return Status.INTERRUPTED
    summary = summarize([RunFolder(run.path)])
    gate(summary, required, junit)
    return present(summary, as_json=args.json, resume=_resume(args, run.path))


def _resume(args: argparse.Namespace, out: Path) -> str:
    """The command as typed, with its folder, and without the flag that would throw the work away."""
    from usersim.llm.address import is_secret, redact

    words = [word for word in args.typed if word != "--fresh"]
    if args.fresh_in_config:
        return f"the same command with --out {shlex.quote(str(out))}, once `fresh` is out of the config file"
    names = (name for word in words for name in re.findall(r"([\w-]+)(?:=|\"\s*:)", word))
    holds_a_key = any(map(is_secret, names)) or any(redact(word) != word for word in words)
    if holds_a_key:
        return f"the same command with --out {shlex.quote(str(out))} and without --fresh"
    return shlex.join(["usersim", *words, *([] if "out" in args else ["--out", str(out)])])
