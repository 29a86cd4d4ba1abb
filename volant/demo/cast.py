"""People, factions and places under each veil, a scene, and an enemy brought out of someone's past."""

from random import Random

from chargen.models.campaign import Player
from chargen.rules.cast.veil import Veil
from chargen.services.cast import factions
from chargen.services.cast.reading import usual_region
from chargen.services.cast.revealing import set_veil
from chargen.services.cast.rolling import add_to_cast, fill_blanks
from chargen.services.ties.embodying import embody
from chargen.services.ties.hooks import party_of
from chargen.services.ties.people import bystanders
from chargen.services.ties.reading import Company


def furnish(gm: Player, rng: Random) -> None:
    campaign, region = gm.campaign, usual_region(gm.campaign)

    def rolled(kind: str, veil: Veil, *, in_scene: bool = False) -> int:
        id: int = add_to_cast(campaign, rng, kind, region=region, in_scene=in_scene).pk
        set_veil(campaign, id, veil)
        return id

    for dossier in campaign.dossiers.all():
        fill_blanks(campaign, dossier.pk, rng)
    people = bystanders(campaign, party_of(Company(campaign)))
    embody(gm, max(people, key=lambda each: (not each.dead, "enemy" in each.roles.values())).key, rng)
    rolled("place", Veil.HIDDEN)
    rolled("place", Veil.SHOWN, in_scene=True)
    rolled("person", Veil.FACE, in_scene=True)
    for veil, standing, clock in (Veil.FACE, 1, 0), (Veil.HIDDEN, -1, 4), (Veil.SHOWN, -2, 2):
        faction = rolled("faction", veil)
        factions.shift_standing(campaign, faction, standing)
        factions.tick(campaign, faction, clock)
