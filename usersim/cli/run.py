"""usersim run."""

import argparse
import re
import shlex
import sys
from contextlib import redirect_stdout
from pathlib import Path

from usersim.cli.flags import add_settings, given_settings
from usersim.cli.output import Status, tell
from usersim.settings.flags import Group


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [TASK ...] [options]"
    parser.epilog = (
        "A MODEL is a litellm name, optionally with an endpoint: openai/qwen@http://127.0.0.1:8000/v1"
    )

    parser.add_argument("--config", metavar="FILE", help="a YAML file of these options; flags win")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    add_settings(parser, *Group)


def execute(args: argparse.Namespace) -> Status:
    from usersim import api
    from usersim.cli.progress import ProgressBar
    from usersim.cli.scores import gate, present, requirements
    from usersim.record.folder import RunFolder
    from usersim.report.gates import refuse_typos
    from usersim.report.regression import add_changes
    from usersim.report.summary import summarize
    from usersim.settings.config import with_config
    from usersim.settings.model import CommandSettings

    options = with_config(CommandSettings, given_settings(args))
    options.pop("config", None)
    args.fresh_in_config = options.get("fresh") and "fresh" not in args
    junit = options.pop("junit", None)
    baseline = RunFolder(Path(old).expanduser()) if (old := options.pop("baseline", None)) else None
    required = requirements(options.pop("require", None), junit, baseline)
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
    if baseline:
        add_changes(summary, [RunFolder(run.path)], baseline)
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
