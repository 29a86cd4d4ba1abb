"""The `volant` command. Each module of `volant.commands` adds its own subcommand."""

import argparse
import os
import sys
from collections.abc import Sequence

from django.core.exceptions import ImproperlyConfigured

from chargen.rules.refusal import Refusal
from volant import serve
from volant.commands import backup, check, demo, export, gm_link, import_, odds
from volant.site import add_data_dir


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="volant", description="With no command, serves the site.")
    serve.add_options(parser)
    add_data_dir(parser)
    subcommands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for command in (check, odds, demo, export, import_, backup, gm_link):
        command.add(subcommands)
    options = parser.parse_args(arguments)
    if "data_dir" in options:
        os.environ["VOLANT_DATA_DIR"] = options.data_dir
    try:
        options.run(options)
    except (Refusal, ImproperlyConfigured) as refusal:
        print(" ".join(str(refusal).splitlines()), file=sys.stderr)
        return 1
    return 0
