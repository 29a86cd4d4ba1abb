import argparse
import json
from pathlib import Path

from cards.formats import table
from chargen.formats import character, region
from chargen.formats.reading import read_document
from volant.site import Subcommands, read_file

JUDGES = {"volant-character": character.judge, "volant-table": table.judge, "volant-region": region.judge}


def add(subcommands: Subcommands) -> None:
    parser = subcommands.add_parser("check", help="hold a file against the rules and print the result")
    parser.add_argument("file", type=Path)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    document = read_document(read_file(options.file), *JUDGES)
    print(json.dumps(JUDGES[document["format"]](document), indent=2))
