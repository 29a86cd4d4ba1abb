"""The dialogs of the card table. Each only prepares a move, which then goes over the socket."""

import json
from functools import cached_property

from django.http import HttpRequest, HttpResponse

from cards.games.meddling.deck import CLUB, HEART, suit
from cards.games.meddling.moves import PlayCard
from cards.games.meddling.routes import plan_at
from cards.games.meddling.view import Place, board_of, seat_views
from cards.presenters.table import Card
from cards.services.live.showing import room_of, state_of, turn_of
from cards.services.table.prompting import Cue
from cards.views.table import match_of
from chargen.models.campaign import Player
from chargen.rules.catalogue import Requirement
from chargen.rules.life import STOP_BELOW, Step
from chargen.rules.lives.naming import given
from chargen.rules.lives.people import EVENTS
from chargen.rules.refusal import Refusal
from chargen.rules.words import alphabetical
from chargen.services import seats
from chargen.services.building.goals import goal_of
from chargen.services.changes import changing
from chargen.views.access import gm_page, member_action, member_page, page
from chargen.views.fields import Text, Tick, posted
from chargen.views.picker import picker
from chargen.views.planner import Planner

ROLES = {
    "block": "Who stood in the way?",
    "romance": "Who was the lover?",
    "escape": "Who came to the rescue?",
    "upheaval": "Who was behind it?",
    "joker": "Who was behind it?",
}


class Look:
    """One look at a table, by one member."""

    def __init__(self, request: HttpRequest, me: Player, batch_id: int) -> None:
        self.request, self.me = request, me
        self.match = match_of(me, batch_id)
        self.room = room_of(self.match)
        self.catalogue = self.room.catalogue
        self.table = table = state_of(self.match)
        self.turn = turn_of(self.match, table)
        self.board = board_of(table, self.catalogue)
        self.mine = seat_views(table, self.board).get(self.match.cast.seat_of(me.id))

    def place(self) -> Place:
        """The member's own, or for a GM the one that they asked for."""
        if self.me.is_gm and (seat := self.request.GET.get("seat")):
            return self.found(next((each for each in self.board.places if each.seat == seat), None))
        return self.found(self.mine.place if self.mine else None)

    def found(self, place: Place | None) -> Place:
        if place is None:
            raise Refusal("There is no such seat or character at this table.")
        return place

    def dialog(self, name: str, /, move: dict[str, str] | None = None, **context: object) -> HttpResponse:
        template = f"table/dialogs/{name}.html"
        return page(
            self.request, self.me, template, room=self.room, turn=self.turn, move=json.dumps(move), **context
        )

    @cached_property
    def goal(self) -> Requirement | None:
        return goal_of(self.me, self.catalogue)

    def planner(self, place: Place) -> Planner:
        plan = plan_at(self.board, place, self.catalogue, self.goal) if self.goal else None
        return Planner(self.catalogue, place.character.life, plan)

    def picker(self, place: Place, route: tuple[Step, ...] = ()) -> object:
        return picker(
            self.catalogue,
            place.character.life,
            blocked=place.course.blocked,
            allowed=place.character.allowed,
            route=route,
        )


@member_page
def announce(request: HttpRequest, me: Player, batch_id: int) -> HttpResponse:
    look = Look(request, me, batch_id)
    place = look.place()
    move = {"do": "announce", "seat": place.seat, "character": place.character.name}
    planner = look.planner(place) if look.mine and look.mine.place is place else None
    return look.dialog(
        "announce",
        move,
        character=place.character,
        planner=planner,
        picker=look.picker(place, planner.steps if planner else ()),
        may_stop=look.board.phase == "announce" and place.character.life.points < STOP_BELOW,
    )


@member_page
def pick(request: HttpRequest, me: Player, batch_id: int) -> HttpResponse:
    look = Look(request, me, batch_id)
    place = look.place()
    if place.course.owes != "pick":
        raise Refusal(f"No pick is owed for {look.room.called(place.character.name)}.")
    move = {"do": "pick", "seat": place.seat, "template": place.course.template}
    return look.dialog(
        "pick", move, character=place.character, template=look.catalogue.by_id[place.course.template]
    )


@member_action
def card(request: HttpRequest, me: Player, batch_id: int) -> HttpResponse:
    """A POST, so that no card of a hand is ever in an address or a proxy's log."""
    look = Look(request, me, batch_id)
    move = posted(
        request, **{name: Text(name.title(), 200) for name in ("card", "character", "template", "on")}
    )
    if look.mine is None or move["card"] not in look.mine.hand:
        raise Refusal("That card is not in your hand.")
    code = move["card"]
    if suit(code) in (CLUB, HEART):
        place = look.found(
            next((each for each in look.board.places if each.character.name == move["character"]), None)
        )
        if suit(code) == CLUB:
            move["template"] = place.course.template
        elif not move["template"]:
            return look.dialog(
                "force", move, card=Card(code), character=place.character, picker=look.picker(place)
            )
    asked = posted(request, part=Text("The part", 200), another=Tick())
    cue = Cue(look.match, look.table, PlayCard(**move, part=asked["part"], seat=look.mine.place.seat))
    # Under the lock, so that two players who ask at once are not given one line.
    with changing(me.campaign):
        told = cue.suggest()
    suggestion = {
        "told": told,
        "title": told.title if told else "",
        "who": given(told.person.name) if told and told.person else "",
    }
    if asked["another"]:
        return look.dialog("suggestion", None, **suggestion)
    victim = next((each.play for each in look.board.lying if each.play.card == move["on"]), None)
    return look.dialog(
        "card",
        {"do": "play", **move},
        card=Card(code),
        character=look.room.called(move["character"]),
        template=look.catalogue.name_of(move["template"]),
        victim=victim and Card(victim.card),
        story=told.text if told else "",
        is_event=cue.kind in EVENTS,
        role=ROLES[cue.kind],
        parts=[(key, look.room.called(key), why) for key, why in cue.parts().items() if key != cue.target],
        required=look.board.options.stories == "required",
        **suggestion,
    )


@member_page
def story(request: HttpRequest, me: Player, batch_id: int, beat: int) -> HttpResponse:
    told = me.campaign.batches.get(pk=batch_id).stories.filter(beat=beat).order_by("id")
    lines = list(told.select_related("character", "person", "event"))
    line = next(iter(lines), None)
    if line is None or not (me.is_gm or (line.author_id == me.id and not (line.event or line).struck)):
        raise Refusal("That line is not yours to rewrite.")
    lives = [each for each in lines if each.event or (each.frame and each is not line)]
    shown = [each for each in lives if me.is_gm or not each.struck]
    return page(request, me, "table/dialogs/story.html", line=line, event=line.event, lives=shown)


@gm_page
def allow(request: HttpRequest, me: Player, batch_id: int) -> HttpResponse:
    look = Look(request, me, batch_id)
    character = look.place().character
    offers = [
        (
            template,
            [look.catalogue.wording(need) for need in template.requires if not character.life.meets(need)],
        )
        for template in look.catalogue.of_kind("profession")
        if character.life.may_take(template, allowed=True) and template.id not in character.allowed
    ]
    locked = sorted((offer for offer in offers if offer[1]), key=lambda offer: alphabetical(offer[0].name))
    return look.dialog(
        "allow", {"do": "allow", "character": character.name}, character=character, locked=locked
    )


@gm_page
def steer(request: HttpRequest, me: Player, batch_id: int) -> HttpResponse:
    look = Look(request, me, batch_id)
    keys, sitters = [place.seat for place in look.board.places], look.match.cast.seats
    people, seated = list(seats.people(me.campaign)), {each.player for each in sitters.values()}
    rows = [
        {
            "place": place,
            "sitter": sitters[place.seat],
            "person": sitters[place.seat].player in {each.id for each in people},
            "pass": json.dumps({"do": "pass", "seat": place.seat}),
            "earlier": json.dumps({"do": "reorder", "seats": _moved_up(keys, index)}),
        }
        for index, place in enumerate(look.board.places)
    ]
    spare = [each for each in people if each.id not in seated]
    return look.dialog("steer", match=look.match, board=look.board, rows=rows, spare=spare)


def _moved_up(keys: list[str], index: int) -> list[str]:
    moved = keys.copy()
    moved[index - 1], moved[index] = moved[index], moved[index - 1]
    return moved
