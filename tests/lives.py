"""Characters with known figures and stories."""

from chargen.content import builtin
from chargen.formats.character import CharacterFile
from chargen.formats.reading import shaped
from chargen.rules.catalogue import Template
from chargen.services.characters import write_steps
from tests.cast import case

KITE_FIGHTER = Template(
    "kite-fighter", "Kite Fighter", "profession", 5, skills={"Kites": 3}, description="Strings of glass."
)
CARDS = {"block": "5C", "romance": "QH", "upheaval": "10S", "escape": "KD", "joker": "X1"}


def gisten(person, **changes):
    """The designer's worked example, as one of the cast's characters."""
    file = shaped(case("gisten"), CharacterFile)
    values = {
        "owner": person.player,
        "name": file.name,
        "age": file.age,
        "attributes": file.attributes,
        "stack_closed": True,
        "traits": list(file.traits.items()),
        "maneuvers": [(each.name, each.weapon) for each in file.maneuvers],
        "occupation": file.occupation,
    }
    character = person.campaign.characters.create(**values | changes)
    write_steps(character, file.steps(builtin.catalogue()))
    return character


def play_on(character, person, kind, text, position=2, **more):
    return character.stories.create(
        position=position,
        kind=kind,
        card=CARDS[kind],
        author=person.player,
        played_by=person.player.name,
        text=text,
        **more,
    )
