"""Whether the first evening has given way to play, and the party as the GM's screen shows it."""

from django.db.models import prefetch_related_objects
from msgspec import Struct

from chargen.models.campaign import Campaign, Player
from chargen.models.character import Character
from chargen.rules.homebrew.lineage import Renames, renamed_ranks
from chargen.rules.ties.bonds import Attachment
from chargen.services import seats
from chargen.services.association.roster import DEPARTED
from chargen.services.belongings.arms import at_a_glance
from chargen.services.catalogues import renames_for
from chargen.services.play.checks import Trait, traits_of
from chargen.services.play.nights import has_finished_character, play_of
from chargen.services.play.rolling import public_rolls
from chargen.services.ties.reading import attachments

BEST_SKILLS = 4
# One player who tries the dice while the others build has not begun the game.
ROLLERS_AT_PLAY = 2


class Glance(Struct, frozen=True):
    character: Character
    best: list[tuple[str, int]]
    traits: list[Trait]
    carrying: str
    ties: tuple[Attachment, ...]


def _nobody_is_awaited(campaign: Campaign) -> bool:
    party = list(campaign.characters.filter(npc=False).exclude(DEPARTED).prefetch_related("stack"))
    players = set(seats.people(campaign).filter(is_gm=False).values_list("id", flat=True))
    served = {character.owner_id for character in party}
    return bool(players) and players <= served and all(character.is_finished for character in party)


def under_way(campaign: Campaign) -> bool:
    """Until this is so, the navigation and the home page are those of the first evening."""
    if play_of(campaign).night > 1:
        return True
    if not has_finished_character(campaign):
        return False
    rollers = public_rolls(campaign).order_by().values("who").distinct()[:ROLLERS_AT_PLAY]
    return "characters" in campaign.skipped or len(rollers) == ROLLERS_AT_PLAY or _nobody_is_awaited(campaign)


def party(campaign: Campaign, characters: list[Character]) -> list[Glance]:
    members = [character for character in characters if not character.npc]
    prefetch_related_objects(members, "spent_traits", "purse", "belongings")
    carrying = at_a_glance(members)
    ties, renames = attachments(campaign), renames_for(campaign)
    return [
        Glance(
            character,
            _best(character, renames(character)),
            traits_of(character),
            carrying[character.id],
            ties.get(character.id, ()),
        )
        for character in members
    ]


def _best(character: Character, renames: Renames) -> list[tuple[str, int]]:
    """By the names under which the GM would ask for them."""
    skills = renamed_ranks(life.skills, renames) if (life := character.life) else {}
    return sorted(skills.items(), key=lambda skill: -skill[1])[:BEST_SKILLS]


def still_in_the_builder(campaign: Campaign, finished: list[Character]) -> list[Character]:
    """A latecomer, or someone whom a birthday has given points to spend."""
    members = campaign.characters.filter(npc=False, at_table=False).exclude(DEPARTED)
    return list(members.exclude(pk__in=[each.pk for each in finished]))


def characters_of(player: Player) -> list[Character]:
    """Those still in the story, finished or not."""
    characters = player.characters.filter(npc=False).exclude(DEPARTED)
    return list(characters.select_related("owner", "membership").prefetch_related("stack"))


def last_played(characters: list[Character]) -> Character:
    rolled = public_rolls(characters[0].campaign).filter(character__in=characters)
    latest = rolled.values_list("character", flat=True).first()
    return next((character for character in characters if character.id == latest), characters[0])
