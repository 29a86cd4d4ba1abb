"""Every creature that a campaign has, its own and its setting's, each under a key that never changes."""

from msgspec import Struct
from msgspec.structs import replace

from chargen.models.campaign import Campaign, Player
from chargen.models.monsters import Specimen
from chargen.rules.monsters.creature import Creature, Spoil
from chargen.rules.monsters.knowledge import as_known
from chargen.rules.refusal import Refusal
from chargen.rules.setting import Setting
from chargen.rules.words import alphabetical
from chargen.services.setting import setting_of

NO_SUCH = "There is no such creature in this campaign’s bestiary."


class Species(Struct, frozen=True):
    key: str
    creature: Creature
    learned: frozenset[str] = frozenset()
    own: bool = False
    # Its harvest, while the campaign has no alchemy.
    unused: tuple[Spoil, ...] = ()

    @property
    def whole(self) -> Creature:
        """As it is stored."""
        return replace(self.creature, harvest=self.unused) if self.unused else self.creature

    @property
    def known(self) -> tuple[str, ...]:
        """What the party brings to a fight with it."""
        return tuple(fact for fact in ("power", "weakness", "figures") if fact in self.learned)

    def for_players(self) -> "Species":
        """A key may spell a name, so there is none until the creature has been seen."""
        key = self.key if "seen" in self.learned else ""
        return Species(key, as_known(self.creature, self.learned), self.learned)


def _species(key: str, row: Specimen | None, built_in: Creature | None, setting: Setting) -> Species | None:
    own = row.creature if row else None
    if (creature := own or built_in) is None:
        return None
    species = Species(key, creature, frozenset(row.learned if row else ()), own=own is not None)
    if setting.idiom.uses("alchemy"):
        return species
    return replace(species, creature=replace(creature, harvest=()), unused=creature.harvest)


def all_species(campaign: Campaign) -> list[Species]:
    """Its own first, the newest at the top. Then the setting's monsters and its people, by name."""
    setting = setting_of(campaign)
    built_in = setting.bestiary.creatures
    rows = {row.key: row for row in campaign.specimens.order_by("-id")}
    own = [key for key, row in rows.items() if row.design is not None]
    others = sorted(
        built_in.keys() - own, key=lambda key: (built_in[key].human, alphabetical(built_in[key].name))
    )
    found = (_species(key, rows.get(key), built_in.get(key), setting) for key in (*own, *others))
    return [each for each in found if each]


def find_species(campaign: Campaign, key: str) -> Species | None:
    row = campaign.specimens.filter(key=key).first() if key.isprintable() else None
    setting = setting_of(campaign)
    return _species(key, row, setting.bestiary.creatures.get(key), setting)


def species_of(campaign: Campaign, key: str) -> Species:
    if (found := find_species(campaign, key)) is None:
        raise Refusal(NO_SUCH)
    return found


def known_species(campaign: Campaign) -> list[Species]:
    """All that the players may read. The order tells nothing of a name that they have not learned."""
    known = (each.for_players() for each in all_species(campaign) if each.learned)
    return sorted(
        known, key=lambda each: (not each.key, alphabetical(each.creature.name), each.creature.lore.sign)
    )


def species_for(me: Player) -> list[Species]:
    return all_species(me.campaign) if me.is_gm else known_species(me.campaign)
