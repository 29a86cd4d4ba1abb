"""The campaign as a pack: its name, looks, words and parts, its file, and its sample party."""

from typing import Any, get_args

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from msgspec.structs import asdict, replace

from chargen.models.campaign import Player
from chargen.rules.packs import judging
from chargen.rules.packs.about import (
    BLURB_LENGTH,
    CREDIT_LENGTH,
    EMBLEM_LENGTH,
    HOUSE,
    MOST_CREDITS,
    NAME_LENGTH,
    PART_LABELS,
    PARTS,
)
from chargen.rules.packs.palette import COLOURS, Backdrop, Lettering, Palette
from chargen.rules.packs.words import NOUNS, WORD_LENGTH, Noun
from chargen.rules.refusal import Refusal
from chargen.rules.setting import Setting
from chargen.rules.words import tidy
from chargen.services import packs
from chargen.services.catalogues import rules_of
from chargen.services.setting import setting_of
from chargen.views.access import gm_action, gm_page
from chargen.views.edits import edit_of
from chargen.views.fields import Line, OneOf, Text, posted
from chargen.views.homebrew.pages import rules_page
from chargen.views.packs.choosing import described, pack_file

COLOUR_LABELS = {
    "high": "Backdrop, top",
    "low": "Backdrop, foot",
    "paper": "Paper",
    "ink": "Ink",
    "masthead": "Masthead",
    "accent": "Accent",
    "link": "Links",
}
PART_OF = {"religion": "religions", "miracle": "religions", "tribe": "tribes"}
# The others are of Volant's world, and our other packs have no tables for them.
IN_ANY_WORLD = ("religions", "tribes", "fights", "negotiation")
NOUN_LABELS = {
    "nation": "The group’s homeland",
    "region": "A part of it",
    "city": "A settlement",
    "association": "What the players run",
    "religion": "A faith",
    "tribe": "An outside people",
    "miracle": "A wonder that faith grants",
    "monster": "A foe",
    "crown": "The large coin",
    "penny": "The small coin",
}


def _nouns(setting: Setting) -> dict[str, Noun]:
    coinage = setting.outfitter.coinage
    coins = {"crown": coinage.large, "penny": coinage.small}
    used = (name for name in NOUNS if PART_OF.get(name) in (None, *setting.about.parts))
    return {name: setting.words.noun(name) for name in used} | {
        name: Noun(coin.one, coin.many) for name, coin in coins.items()
    }


def _stored(request: HttpRequest, me: Player) -> dict[str, object]:
    setting = setting_of(me.campaign)
    about, nouns = setting.about, _nouns(setting)
    return {
        "name": about.name,
        "blurb": about.blurb,
        "credits": "\n".join(about.credits),
        "emblem": about.emblem,
        "parts": list(about.parts),
        **asdict(about.palette),
        **{name: noun.one for name, noun in nouns.items()},
        **{f"{name}_plural": noun.plural for name, noun in nouns.items()},
    }


@gm_page
def page(request: HttpRequest, me: Player) -> HttpResponse:
    pack, stored = packs.as_pack(me.campaign), _stored(request, me)
    faults = judging.faults(pack)
    return rules_page(
        request,
        me,
        rules_of(me.campaign),
        "pack",
        "pack",
        **described(pack),
        stored=stored,
        faults=faults,
        colours=[(name, COLOUR_LABELS[name], stored[name]) for name in COLOURS],
        letterings=get_args(Lettering),
        backdrops=get_args(Backdrop),
        all_parts={
            part: label
            for part, label in PART_LABELS.items()
            if pack.about.key in (HOUSE, "") or part in (*IN_ANY_WORLD, *pack.about.parts)
        },
        nouns=[(name, NOUN_LABELS[name], noun) for name, noun in _nouns(pack).items()],
    )


def _credits(typed: str) -> tuple[str, ...]:
    lines = tuple(filter(None, map(tidy, typed.splitlines())))
    if len(lines) > MOST_CREDITS or any(len(line) > CREDIT_LENGTH for line in lines):
        raise Refusal(
            f"Credits can have {MOST_CREDITS} lines of {CREDIT_LENGTH} characters at most.", "credits"
        )
    return lines


def _noun(old: Noun, one: str, many: str) -> Noun:
    """A plural that was left as it stood follows its singular."""
    if one == old.one:
        return old if many == old.plural else replace(old, many=many)
    return Noun(one, "" if many == old.plural else many)


def _colour(name: str) -> forms.Field:
    sentence = f"{COLOUR_LABELS[name]} must be a colour such as #26384b."
    return forms.RegexField(
        r"^#[0-9a-fA-F]{6}\Z", strip=True, error_messages=dict.fromkeys(("required", "invalid"), sentence)
    )


@gm_action
@edit_of(_stored, unquoted=("parts", "emblem", *COLOURS))
def restyle(request: HttpRequest, me: Player) -> HttpResponse:
    setting = setting_of(me.campaign)
    old = _nouns(setting)
    form: dict[str, Any] = posted(
        request,
        name=Line("The pack’s name", NAME_LENGTH),
        blurb=Line("What it is about", BLURB_LENGTH, required=False),
        credits=Text("The credits", MOST_CREDITS * (CREDIT_LENGTH + 1)),
        emblem=Text("The emblem", EMBLEM_LENGTH),
        lettering=OneOf("The lettering", get_args(Lettering)),
        backdrop=OneOf("The backdrop", get_args(Backdrop)),
        **{name: _colour(name) for name in COLOURS},
        **{name: Line("A word", WORD_LENGTH) for name in old},
        **{f"{name}_plural": Line("A plural", WORD_LENGTH, required=False) for name in old},
    )
    about = replace(
        setting.about,
        name=form["name"],
        blurb=form["blurb"],
        credits=_credits(form["credits"]),
        emblem=form["emblem"],
        parts=tuple(each for each in PARTS if each in request.POST.getlist("parts")),
        palette=Palette(**{name: form[name].lower() for name in Palette.__struct_fields__}),
    )
    new = {name: _noun(noun, form[name], form[f"{name}_plural"]) for name, noun in old.items()}
    packs.restyle(me.campaign, about, {name: noun for name, noun in new.items() if noun != old[name]})
    # The whole page, since its masthead and style sheet have changed too.
    return redirect("rules-pack", me.campaign_id)


@gm_page
def download(request: HttpRequest, me: Player) -> HttpResponse:
    return pack_file(packs.as_pack(me.campaign))


@gm_action
def add_sample_party(request: HttpRequest, me: Player) -> None:
    packs.add_sample_party(me)
