"""The GM asks for a check: from each, from a group, or against someone."""

from django.http import HttpRequest, HttpResponse

from chargen.models.campaign import NAME_LENGTH, Player
from chargen.models.play import REASON_LENGTH
from chargen.rules.attributes import HIGHEST, LOWEST
from chargen.rules.dice.check import MOST_RANK, Check
from chargen.rules.dice.stakes import named_stakes
from chargen.rules.refusal import Refusal
from chargen.rules.words import fold, tidy
from chargen.services.play import calls
from chargen.services.play.asking import Asking, Opposition, Sheetless, ask_group, ask_opposed
from chargen.services.play.nights import mechanic_of
from chargen.services.play.prospects import prospects_of_asking
from chargen.views.access import gm_page, page
from chargen.views.fields import MOST_ID, Line, OneOf, Text, Whole, posted
from chargen.views.play.forms import Several, character_of, modifiers, read_throw

UNNAMED_RIVAL = "The opposition"


def _way(request: HttpRequest) -> str:
    way = OneOf("The kind of check", ("each", "group", "opposed"), required=False)
    return str(posted(request, way=way)["way"])


def _asking(request: HttpRequest) -> Asking:
    asked = posted(
        request,
        characters=Several(Whole("A character", 1, MOST_ID)),
        skill=Line("The skill", 80),
        reason=Line("The reason", REASON_LENGTH, required=False),
        **modifiers(),
    )
    texts = posted(request, dangers=Text("The list", 2000), opportunities=Text("The list", 2000))
    lines = {name: [tidy(line) for line in text.splitlines() if fold(line)] for name, text in texts.items()}
    return Asking(**asked, stakes=named_stakes(**lines))


def _opposition(request: HttpRequest, gm: Player) -> Opposition:
    sent = posted(
        request, rival=Whole("The opponent", 1, MOST_ID, required=False), rival_skill=Line("Their skill", 80)
    )
    if sent["rival"]:
        return Opposition(character_of(gm, sent["rival"]), sent["rival_skill"])
    figures = posted(
        request,
        who=Line("The name", NAME_LENGTH, required=False),
        rank=Whole("The rank", 0, MOST_RANK),
        attribute=Whole("The attribute", LOWEST, HIGHEST),
    )
    return Opposition(Sheetless(figures.pop("who") or UNNAMED_RIVAL, Check(**figures)), sent["rival_skill"])


def ask(request: HttpRequest, gm: Player) -> None:
    way, asking = _way(request), _asking(request)
    if way == "group":
        ask_group(gm, asking)
    elif way == "opposed":
        ask_opposed(gm, asking, _opposition(request, gm), read_throw(request))
    else:
        asked = (asking.characters, asking.skill, asking.small, asking.large, asking.reason, asking.stakes)
        calls.call_for_check(gm.campaign, *asked)


@gm_page
def asking_odds(request: HttpRequest, me: Player) -> HttpResponse:
    try:
        way = _way(request)
        opposition = _opposition(request, me) if way == "opposed" else None
        prospects = prospects_of_asking(me, _asking(request), way, opposition)
    except Refusal as refusal:
        return page(request, me, "play/asking_odds.html", sentence=str(refusal))
    return page(
        request, me, "play/asking_odds.html", prospects=prospects, about=mechanic_of(me.campaign).ABOUT
    )
