"""usersim run."""

import argparse
import re
import shlex
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from usersim.cli.flags import add_settings, given_settings
from usersim.cli.output import Status, show_json, tell
from usersim.settings.flags import Group

_ENDS = """
Low: the agent ends at once. Likely: it takes the shortest way. High: it uses
every step. Caching lowers the cost, and long reasoning raises it. For a model
of unknown cost, give --price."""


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
    if options.pop("dry_run", False):
        return _dry_run(options, as_json=args.json)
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


def _dry_run(options: dict[str, Any], as_json: bool) -> Status:
    from usersim.prepare.forecast import forecast
    from usersim.report.text import plain
    from usersim.settings.model import Settings

    found = forecast(Settings.of(**options))
    if as_json:
        show_json(found)
        return Status.COMPLETE
    print(f"{found['episodes']:,} episodes to play. Nothing was called or written.")
    for one in found["models"]:
        print(
            "",
            plain(f"{one['model']}, as the {one['role']}"),
            f"{'':14}{'low':>14}{'likely':>14}{'high':>14}",
            sep="\n",
        )
        for name in ("calls", "input_tokens", "output_tokens", "cost"):
            values = [one[end][name] for end in ("low", "likely", "high")]
            cells = [f"{v:,}" if name != "cost" else "unknown" if v is None else f"${v:,.2f}" for v in values]
            print(f"{name.replace('_', ' '):14}" + "".join(f"{cell:>14}" for cell in cells))
    print(_ENDS if found["models"] else "No model takes part: 0 calls, 0 tokens and no cost.")
    return Status.COMPLETE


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
