import argparse
import sys

from chargen.rules.addresses import campaign_id_in
from chargen.rules.refusal import Refusal
from volant.site import Subcommands, add_data_dir, open_site


def add(subcommands: Subcommands) -> None:
    parser = subcommands.add_parser("export", help="write a whole campaign to standard output")
    parser.add_argument("id", help="what follows /c/ in the campaign's address")
    add_data_dir(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    open_site()
    from chargen.models.campaign import Campaign
    from volant.transfer.campaigns import export_campaign

    wanted = campaign_id_in(options.id)
    if not wanted.isascii() or (campaign := Campaign.objects.filter(pk=wanted).first()) is None:
        raise Refusal(f"No campaign here has the id {options.id!r}; it is what follows /c/ in its address.")
    sys.stdout.buffer.write(export_campaign(campaign, for_gm=True))
