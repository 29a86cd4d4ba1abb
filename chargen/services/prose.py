"""A life in prose: composed from what is known of it, until its player writes their own."""

import hashlib
import re
from collections.abc import Collection, Iterable

from msgspec.structs import replace

from chargen.models.association import Association
from chargen.models.campaign import Campaign, Player
from chargen.models.character import Character, StoryLine
from chargen.rules.gazetteer.entries import text_of, texts
from chargen.rules.lives.corpus import Corpus
from chargen.rules.lives.naming import mentions
from chargen.rules.lives.people import ROLE_OF
from chargen.rules.lives.respeaking import is_as_composed
from chargen.rules.prose.subject import Biography, Episode, Subject
from chargen.rules.prose.telling import tell_lives
from chargen.rules.refusal import Refusal
from chargen.rules.words import tidy
from chargen.services.building.editing import editing
from chargen.services.setting import setting_of

PROSE_LENGTH = 10_000
# So many lives are told together and share no phrase. It bounds what one sheet costs in a large campaign.
CIRCLE, NPC_CIRCLE = 20, 12


def biographies(campaign: Campaign, ids: Collection[int]) -> dict[int, Biography]:
    """For these characters, in the same few queries however many there are."""
    circles = _circles(campaign, ids)
    found = (
        campaign.characters.select_related("membership", "home__region", "belief__religion")
        .prefetch_related("stack", "home__region__entries", "belief__religion__entries")
        .prefetch_related("stories__person__character", "stories__event")
        .in_bulk([id for circle in circles for id in circle])
    )
    dying = StoryLine.objects.filter(character__campaign=campaign, dies=True, struck=False, cancelled=False)
    dead = set(dying.values_list("person", flat=True))
    association = Association.objects.filter(campaign=campaign).values_list("name", flat=True).first() or ""
    setting = setting_of(campaign)
    told: dict[int, Biography] = {}
    for circle in circles:
        party = [found[id] for id in circle if id in found]
        names = [str(line.person) for each in party for line in each.stories.all() if line.person]
        subjects = [_subject(each, association, dead, setting.lives) for each in party]
        # Those after the last one wanted lend only their names.
        told_to = max((at for at, each in enumerate(party, 1) if each.id in ids), default=0)
        names += [str(each) for each in party[told_to:]]
        lives = tell_lives(subjects[:told_to], setting, mature=campaign.mature, names=names)
        told |= {
            each.id: _own(each, life) or life
            for each, life in zip(party, lives, strict=False)
            if each.id in ids
        }
    return told


def biography_of(character: Character) -> Biography:
    return biographies(character.campaign, [character.id])[character.id]


def _circles(campaign: Campaign, ids: Collection[int]) -> list[list[int]]:
    everyone = list(campaign.characters.values_list("id", "npc"))
    played, others = ([id for id, npc in everyone if npc == wanted] for wanted in (False, True))
    casts = ((played, CIRCLE), (others, NPC_CIRCLE))
    circles = (cast[at : at + size] for cast, size in casts for at in range(0, len(cast), size))
    return [circle for circle in circles if any(id in ids for id in circle)]


def _episode(line: StoryLine, dead: Collection[int | None], corpus: Corpus) -> Episode:
    bare = Episode(line.position, line.kind, line.template, cancelled=line.cancelled)
    if line.struck:
        return bare
    wording = corpus.by_key.get(line.frame)
    told = replace(bare, text=line.text, composed=bool(wording and is_as_composed(wording.text, line.text)))
    if line.event and not line.event.struck:
        told = replace(told, event=line.event.name, news=line.event.text)
    # What one character is to another is for their players to say.
    if not line.person or line.person.character:
        return told
    role: str = ROLE_OF[line.kind]
    # Someone met in passing, or who only turned up in an event, is no more to this life than before.
    if "passing" in corpus.tags_of(line.frame) or (line.event and line.person.role != "enemy"):
        role = ""
    if corpus.ends_love(line.frame) and (line.kind == "romance" or "parts" in corpus.tags_of(line.frame)):
        role = "former"
    if role and line.person_id in dead:
        role = "dead" if role in ("lover", "former", "rescuer") else ""
    return replace(told, person=line.person.acquaintance.someone, role=role)


def _subject(character: Character, association: str, dead: Collection[int | None], corpus: Corpus) -> Subject:
    home, belief = getattr(character, "home", None), getattr(character, "belief", None)
    region = home.region.contents if home else ()
    cities = texts(region, "city") or [""]
    office = member.office if (member := getattr(character, "membership", None)) else ""
    episodes = [_episode(line, dead, corpus) for line in character.stories.all()]
    return Subject(
        lot=character.lot,
        someone=character.someone,
        age=character.age,
        steps=character.steps,
        episodes=episodes,
        grown=character.stack_closed and not character.at_table,
        meddled=character.at_table or character.played_to > 0 or bool(episodes),
        calling=character.calling,
        region=text_of(region, "name"),
        city=cities[character.lot % len(cities)],
        faith=text_of(belief.religion.contents, "name") if belief and belief.religion else "",
        belief=belief.rank if belief else 0,
        association=association if office or not character.npc else "",
        office=office,
        departure=character.departure,
        traits=character.traits,
        aging=character.aging,
        occupation=character.occupation,
        looks=character.looks,
    )


def _stamp(character: Character) -> str:
    """Of what a telling of the life would have to change for. It holds no id, and so survives an export."""
    facts = (
        (character.name, character.someone.pronouns.they, character.age, character.departure),
        [entry.template["name"] for entry in character.stack.all()],
        [(line.kind, line.cancelled, "" if line.struck else line.text) for line in character.stories.all()],
    )
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:16]


def _paragraphs(text: str) -> tuple[str, ...]:
    return tuple(each.strip() for each in re.split(r"\n\s*\n", text) if each.strip())


def _own(character: Character, composed: Biography) -> Biography | None:
    if not character.prose:
        return None
    outdated = character.prose_stamp not in ("", _stamp(character))
    kept = tuple(each for each in composed.people if mentions(character.prose, each.someone.name))
    return Biography(_paragraphs(character.prose), kept, own=True, outdated=outdated)


def _same(one: Iterable[str], other: Iterable[str]) -> bool:
    return list(map(tidy, one)) == list(map(tidy, other))


def write_prose(me: Player, character_id: int, prose: str) -> None:
    """Composed prose that comes back unchanged stays composed, and goes on following the life."""
    with editing(me, character_id) as character:
        if not _paragraphs(prose):
            raise Refusal("The life cannot be empty. To go back to the composed one, ask for it.", "prose")
        if character.prose or not _same(_paragraphs(prose), biography_of(character).paragraphs):
            character.prose, character.prose_stamp = prose, _stamp(character)


def stand_by_prose(me: Player, character_id: int) -> None:
    """Its player has seen that the life changed, and their words still do."""
    with editing(me, character_id) as character:
        character.prose_stamp = _stamp(character)


def compose_again(me: Player, character_id: int) -> None:
    with editing(me, character_id) as character:
        character.prose = character.prose_stamp = ""
