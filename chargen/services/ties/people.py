"""Everyone whom the stories and the prose have brought into the characters' lives."""

import re
from collections.abc import Mapping, Sequence

from chargen.models.campaign import Campaign, Player
from chargen.models.character import Character, StoryLine
from chargen.models.lives import StoryPerson
from chargen.models.ties import Embodiment
from chargen.rules.lives.ages import ages_along
from chargen.rules.lives.naming import mentions
from chargen.rules.lives.people import ROLE_OF
from chargen.rules.prose.subject import Biography
from chargen.rules.ties.party import Appearance, Bystander
from chargen.services.cast.sight import open_to
from chargen.services.prose import biographies


def role_in(line: StoryLine) -> str:
    """What its person is to its life."""
    assert line.person is not None
    return line.person.role if line.event_id else ROLE_OF[line.kind]


def years_ago(character: Character, ages: Sequence[int], line: StoryLine) -> int:
    return max(character.age - ages[min(line.position, len(ages) - 1)], 0)


def the_dead(campaign: Campaign) -> set[int]:
    dying = StoryLine.objects.filter(character__campaign=campaign, dies=True, struck=False, cancelled=False)
    return set(dying.values_list("person", flat=True))


def bystanders(
    campaign: Campaign,
    characters: Sequence[Character],
    told: Mapping[int, Biography] | None = None,
    viewer: Player | None = None,
) -> list[Bystander]:
    """`characters` come from `reading.cast_of`. `told` saves composing their prose a second time."""
    made = list(
        Embodiment.objects.filter(
            open_to(viewer, "character"), character__campaign=campaign, character__npc=True
        )
    )
    by_person = {each.person_id: each.character_id for each in made}
    by_name = {(each.walked_on_id, each.name): each.character_id for each in made}
    dead, seen = the_dead(campaign), dict[StoryPerson, list[Appearance]]()
    for character in characters:
        lines = [each for each in character.stories.all() if not (each.struck or each.cancelled)]
        ages = ages_along(character.age, character.steps) if lines else ()
        for line in lines:
            ago = years_ago(character, ages, line)
            behind = line.event.person if line.event and not line.event.struck else None
            for person in dict.fromkeys((line.person, behind)):
                if person and not person.character_id:
                    in_it = person == line.person
                    role, text = (role_in(line), line.text) if in_it else ("enemy", "")
                    event = line.event.name if line.event and not line.event.struck else ""
                    met = Appearance(character.id, role, ago, text, line.frame * in_it, event)
                    seen.setdefault(person, []).append(met)
    found = [
        Bystander(
            f"p{each.id}",
            each.name,
            each.pronouns,
            tuple(met),
            each.trade,
            each.id in dead,
            by_person.get(each.id),
            each.id,
        )
        for each, met in seen.items()
    ]
    told = told or biographies(campaign, {each.id for each in characters})
    for character in (each for each in characters if each.id in told):
        life = told[character.id]
        for each in life.people:
            name, spoken = each.someone.name, each.someone.pronouns
            met = Appearance(character.id, each.role, text=sentences_about(name, life.paragraphs))
            # The prose makes up a master before it knows whether its sentence has room for one.
            if each.role == "master" and not met.text:
                continue
            found.append(
                Bystander(
                    f"w{character.id}:{name}",
                    name,
                    f"{spoken.they}/{spoken.them}",
                    (met,),
                    npc=by_name.get((character.id, name)),
                )
            )
    return found


def sentences_about(name: str, paragraphs: Sequence[str]) -> str:
    sentences = (each for text in paragraphs for each in re.split(r"(?<=[.!?”])\s+(?=[A-Z])", text))
    return " ".join(each for each in sentences if mentions(each, name))
