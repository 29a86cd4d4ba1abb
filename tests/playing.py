"""A character whose figures the tests of play can rely on."""

from chargen.content import builtin
from chargen.rules.life import Step
from chargen.services.characters import begin_character, write_steps
from tests.cast import case


def gisten(person, name="Gisten"):
    """Sneak 6 and Athletics 2 on AGY 11, Fake 1 on CHAR 10, INT 6; Shadows; Quiet 3 and Cocky 1."""
    written, templates = case("gisten"), builtin.catalogue().by_id
    character = begin_character(person.campaign, person.player)
    character.name, character.age, character.attributes = name, written["age"], written["attributes"]
    character.traits = list(written["traits"].items())
    character.maneuvers = [(each["name"], each["weapon"]) for each in written["maneuvers"]]
    character.stack_closed = True
    character.save()
    steps = [Step(templates[each["template"]], tuple(each.get("picks", ()))) for each in written["stack"]]
    write_steps(character, steps)
    return character
