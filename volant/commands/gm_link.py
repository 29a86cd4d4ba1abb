import argparse

from chargen.rules.addresses import campaign_id_in
from chargen.rules.refusal import Refusal
from chargen.rules.words import listed, recognised
from volant.site import Subcommands, add_data_dir, open_site, usual_address


def add(subcommands: Subcommands) -> None:
    parser = subcommands.add_parser(
        "gm-link", help="issue a new private link for a GM; with no ID, list campaigns"
    )
    parser.add_argument("id", metavar="ID", nargs="?", help="the campaign's id, as in /c/ID/")
    parser.add_argument("--name", help="which GM, if not the first")
    parser.add_argument("--site", help="the site's address, if not VOLANT_PUBLIC_URL or this computer")
    add_data_dir(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    open_site()
    from chargen.models.campaign import Campaign
    from chargen.services import seats
    from chargen.services.days import day_of
    from chargen.views.links import private_path

    if options.id is None:
        for each in Campaign.objects.filter(practice=False).order_by("created"):
            print(each.id, day_of(each, each.created), "".join(filter(str.isprintable, each.name)))
        return
    if (campaign := Campaign.objects.filter(pk=campaign_id_in(options.id)).first()) is None:
        raise Refusal(f"No campaign has the id {options.id}. With no id, this command lists them.")
    gms = seats.people(campaign).filter(is_gm=True)
    meant = recognised(options.name or "", (each.name for each in gms))
    if (gm := next((each for each in gms if not options.name or each.name == meant), None)) is None:
        raise Refusal(f"That campaign is run by {listed(each.name for each in gms)}, not {options.name}.")
    seats.replace_key(gm)
    print("The old link and the browsers that used it are shut out. The new link is:")
    print((options.site or usual_address()).rstrip("/") + private_path(gm))
