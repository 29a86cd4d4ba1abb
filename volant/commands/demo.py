import argparse

from volant.site import Subcommands, add_data_dir, open_site


def add(subcommands: Subcommands) -> None:
    parser = subcommands.add_parser("demo", help="make a complete sample campaign and print its id")
    add_data_dir(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    open_site()
    from volant.demo import make_demo
    from volant.transfer.welcome import welcome

    print(welcome(make_demo()))
