"""A campaign's ties, answered and on offer, in the same few queries however many there are."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import Any

from django.db.models import Q

from chargen.models.campaign import Campaign
from chargen.models.character import Character, StoryLine
from chargen.models.ties import Tie
from chargen.rules.lives.ages import ages_along
from chargen.rules.lives.circumstances import quotation_of, themes_in
from chargen.rules.lives.naming import in_a_sentence, place
from chargen.rules.setting import Setting
from chargen.rules.ties.bonds import Attachment
from chargen.rules.ties.offering import MOST, Matchmaker, Proposal
from chargen.rules.ties.party import Brush, Fellow, Seating
from chargen.services import signals
from chargen.services.association.roster import DEPARTED
from chargen.services.cast.sight import known_to, may_read, open_to
from chargen.services.lives.reading import Places
from chargen.services.setting import setting_of
from chargen.services.ties.consent import settle
from chargen.services.ties.people import role_in, the_dead, years_ago


def cast_of(campaign: Campaign) -> list[Character]:
    """The players' characters in play, the known who have a tie, and one more for a lone player."""
    ties, shown = campaign.ties.all(), campaign.characters.filter(open_to(None), ~DEPARTED, npc=True)
    guests = Q(pk__in=ties.values("one")) | Q(pk__in=ties.values("other")) | Q(pk__in=shown.values("pk")[:1])
    return list(
        campaign.characters.filter(known_to(None), (Q(npc=False) & ~DEPARTED) | guests)
        .exclude(name="", attributes={})
        .select_related("owner", "batch", "membership", "home", "belief")
        .prefetch_related("stack", "stories__person", "stories__event__person")
    )


def has_a_past(character: Character) -> bool:
    """Until then, the cards or its player have yet to say who it is."""
    is_settled = not (character.at_table or character.awaits_cards)
    return is_settled and character.is_apprenticed and bool(character.name or character.stack_closed)


def _may_be_offered(character: Character) -> bool:
    """A composed tie tells of a life, so never of one that the players may not read."""
    return not character.departure and may_read(None, character)


def ties_by_character(campaign: Campaign) -> dict[int, list[Tie]]:
    """Those that are agreed, in one query."""
    found: dict[int, list[Tie]] = {}
    ties = campaign.ties.filter(known_to(None, "one"), known_to(None, "other"))
    for tie in ties.select_related("one__owner", "other__owner"):
        for id in tie.pair if settle(tie).text else ():
            found.setdefault(id, []).append(tie)
    return found


def attachments(campaign: Campaign) -> dict[int, tuple[Attachment, ...]]:
    return {
        id: tuple(each.told_from(id) for each in ties) for id, ties in ties_by_character(campaign).items()
    }


def as_a_tie(offer: Proposal, characters: Mapping[int, Character]) -> Tie:
    """Unsaved, until somebody answers it."""
    one, other = characters[offer.one], characters[offer.other]
    return Tie(
        campaign_id=one.campaign_id,
        one=one,
        other=other,
        offered=True,
        proposed_bond=offer.bond,
        proposal=offer.text,
        frame=offer.frame,
        beat=offer.beat,
    )


class Company:
    """Read once for a page or a change. It writes nothing."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.characters = {each.id: each for each in cast_of(campaign)}
        self.stored = [each for each in campaign.ties.all() if each.pair <= self.characters.keys()]
        for tie in self.stored:
            tie.one, tie.other = self.characters[tie.one_id], self.characters.get(tie.other_id or 0)
            settle(tie)

    @cached_property
    def setting(self) -> Setting:
        return setting_of(self.campaign)

    @cached_property
    def seatings(self) -> dict[int, Seating]:
        answers: Sequence[tuple[object, Any]] = signals.tables_recalled.send(
            Campaign, campaign_id=self.campaign.pk
        )
        return {each.character: each for _, seatings in answers for each in seatings}

    @cached_property
    def fellows(self) -> dict[int, Fellow]:
        places, dead = Places(self.campaign.pk), the_dead(self.campaign)
        players = {(each.batch_id, each.owner_id): each.id for each in self.characters.values()}
        for id in self.seatings.keys() & self.characters.keys():
            players[self.characters[id].batch_id, self.seatings[id].player] = id
        return {
            id: self._fellow(each, places, players, dead)
            for id, each in self.characters.items()
            if has_a_past(each)
        }

    def matchmaker(self) -> Matchmaker:
        party = [each for id, each in self.fellows.items() if _may_be_offered(self.characters[id])]
        kept = {each.frame: each.pair for each in self.stored if each.frame}
        return Matchmaker(self.setting.ties, party, kept, mature=self.campaign.mature)

    @cached_property
    def ties(self) -> list[Tie]:
        """Each keeps its place in the list when it is answered."""
        offers = self.matchmaker().offers()
        answered = {each.pair: each for each in self.stored if each.offered}
        pairs = {each.pair for each in offers}
        # Those answered when the party was another count against what is offered now.
        load = Counter(id for pair in pairs | answered.keys() for id in pair)
        ties = []
        for offer in offers:
            if offer.pair in answered:
                ties.append(answered[offer.pair])
            elif max(counts := [load[id] for id in offer.pair]) <= MOST or min(counts) == 1:
                ties.append(as_a_tie(offer, self.characters))
            else:
                load.subtract(offer.pair)
        return [*ties, *(each for each in self.stored if not (each.offered and each.pair in pairs))]

    def _fellow(
        self,
        character: Character,
        places: Places,
        players: Mapping[tuple[int | None, int | None], int],
        dead: Collection[int],
    ) -> Fellow:
        steps, seating = character.steps, self.seatings.get(character.id)
        ages = ages_along(character.age, steps)
        home, belief = getattr(character, "home", None), getattr(character, "belief", None)
        region = home.region_id if home else None
        cities, brief = places.cities.get(region, [""]), character.batch.brief if character.batch else ""
        calling = character.calling

        def brush(line: StoryLine) -> Brush:
            person = line.person
            return Brush(
                kind=line.kind,
                ago=years_ago(character, ages, line),
                beat=line.beat,
                template=line.template,
                cancelled=line.cancelled,
                event=line.event.name if line.event and not line.event.struck else "",
                who=person.acquaintance.someone if person and not person.character_id else None,
                role=role_in(line) if person else "",
                dead=line.person_id in dead,
                by=players.get((line.batch_id, line.author_id)) if line.batch_id and line.author_id else None,
                part=person.character_id if person else None,
            )

        return Fellow(
            id=character.id,
            lot=character.lot,
            someone=character.someone,
            age=character.age,
            owner=character.owner_id,
            batch=character.batch_id,
            npc=character.npc,
            # A character's file does not say what was done with its shield.
            shielded=seating.shielded if seating else character.played_to > 0,
            background=steps[0].template.id,
            calling=calling,
            job=next((each.template.name for each in steps[:1:-1] if each.template.calling == calling), ""),
            region=place(places.name(region)),
            city=place(cities[character.lot % len(cities)]),
            faith=in_a_sentence(places.name(belief.religion_id if belief else None)),
            brief=quotation_of(brief),
            themes=tuple(sorted(themes_in(brief, self.setting.lives))),
            held=seating.held if seating else (),
            brushes=[brush(each) for each in character.stories.all() if not each.struck],
        )
