"""Making a whole non-player character of someone in the stories."""

from random import Random

from chargen.models.association import Member
from chargen.models.campaign import Player
from chargen.models.cast import DOSSIER_NOTES_LENGTH, JOTTING_LENGTH, Dossier
from chargen.models.ties import Embodiment
from chargen.rules.age import OLDEST, YOUNGEST
from chargen.rules.cast.people import Extra
from chargen.rules.phrases import capital
from chargen.rules.refusal import Refusal
from chargen.rules.ties.bonds import PARTS, YEARS_OLDER
from chargen.rules.words import listed
from chargen.services.cast.rolling import bring_on
from chargen.services.changes import FOR_GM, changing
from chargen.services.ties.hooks import party_of
from chargen.services.ties.people import bystanders
from chargen.services.ties.reading import Company
from chargen.services.topics import Topic


def embody(gm: Player, key: str, rng: Random) -> Dossier:
    """They keep their name, pronouns and trade, and are hidden. Asking again gives the same one."""
    with changing(gm.campaign, FOR_GM + Topic.TIES):
        company = Company(gm.campaign)
        people = bystanders(gm.campaign, party_of(company), viewer=gm)
        if (person := next((each for each in people if each.key == key), None)) is None:
            raise Refusal("That person is no longer in anybody’s story.")
        if person.npc:
            return Dossier.objects.get(character=person.npc)
        first_id, role = next(iter(person.roles.items()))
        first = company.characters[first_id]
        age = max(YOUNGEST, min(OLDEST, first.age + rng.randint(*YEARS_OLDER[role])))
        calling = company.setting.ties.calling_of(person.trade)
        extra = Extra(person.name, person.pronouns, age, calling, capital(person.trade))
        dossier = bring_on(gm.campaign, rng, extra, first.home.region if hasattr(first, "home") else None)
        dossier.known = " ".join(
            f"{PARTS[role]} {listed(str(company.characters[id]) for id in ids)}."
            for role, ids in person.lives_by_role.items()
        )[:JOTTING_LENGTH]
        dossier.notes = "\n\n".join([*person.told(), dossier.notes])[:DOSSIER_NOTES_LENGTH]
        dossier.save()
        assert dossier.character is not None
        Embodiment.objects.create(
            character=dossier.character,
            name=person.name,
            person_id=person.story_person,
            walked_on=None if person.story_person else first,
        )
        if person.dead:
            Member.objects.create(character=dossier.character, status=Member.Status.DEAD)
        return dossier
