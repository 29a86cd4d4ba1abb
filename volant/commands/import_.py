import argparse
from pathlib import Path

from volant.site import Subcommands, add_data_dir, open_site, read_file


def add(subcommands: Subcommands) -> None:
    parser = subcommands.add_parser("import", help="make a new campaign from a file and print its id")
    parser.add_argument("file", type=Path)
    add_data_dir(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    data = read_file(options.file)
    open_site()
    from volant.transfer.campaigns import import_campaign
    from volant.transfer.welcome import welcome

    print(welcome(import_campaign(data)))
