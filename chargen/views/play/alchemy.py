"""Foraging, the lists of ingredients, and potions."""

from django.http import HttpRequest, HttpResponse

from chargen.models import satchel
from chargen.models.campaign import Player
from chargen.rules.alchemy import LISTED, Ingredient
from chargen.rules.wounds.effects import MOST_OF, RECIPE_EFFECTS, PotionEffect
from chargen.services.changes import changing
from chargen.services.play import foraging, ingredients, potions
from chargen.services.play.nights import has_finished_character
from chargen.views.access import gm_action, member_action, member_page, page
from chargen.views.edits import edit_of, fields_of
from chargen.views.fields import MOST_ID, Line, OneOf, Text, Tick, Whole, posted
from chargen.views.forgiving import ask_first
from chargen.views.play.forms import Several, character_of, read_attempt_with_help, read_throw
from chargen.views.wounds import patient_of


def _name() -> Line:
    return Line("The name", satchel.NAME_LENGTH)


def _designed(request: HttpRequest, *rarities: str) -> Ingredient:
    return Ingredient(
        **posted(
            request,
            name=_name(),
            quality=Line("The quality", satchel.QUALITY_LENGTH),
            description=Line("The description", satchel.DESCRIPTION_LENGTH, required=False),
            rarity=OneOf("The rarity", rarities),
        )
    )


@member_page
def herbal(request: HttpRequest, me: Player) -> HttpResponse:
    if not has_finished_character(me.campaign):
        return page(request, me, "play/not_yet.html")
    return page(request, me, "play/herbal.html", listed=ingredients.listed_ingredients(me.campaign))


@gm_action
def add_ingredient(request: HttpRequest, me: Player) -> None:
    ingredients.add_to_list(me.campaign, _designed(request, *LISTED))


@gm_action
def strike_ingredient(request: HttpRequest, me: Player) -> None:
    name = posted(request, name=_name())["name"]
    with changing(me.campaign):
        ingredients.strike_from_list(me.campaign, name)
        ask_first(request, f"Strike {name} from the list? Its quality and description go with it.")


@member_action
def forage(request: HttpRequest, me: Player, character_id: int) -> None:
    place = posted(request, place=Line("The place", satchel.PLACE_LENGTH))["place"]
    foraging.forage(
        me, character_of(me, character_id), place, read_attempt_with_help(request), read_throw(request)
    )


@member_action
def gather(request: HttpRequest, me: Player, character_id: int) -> None:
    foraging.gather(me, character_of(me, character_id), **posted(request, name=_name()))


@member_action
def design(request: HttpRequest, me: Player, character_id: int) -> None:
    foraging.design(me, character_of(me, character_id), _designed(request, "rare", "unique"))


def _recipe(request: HttpRequest, me: Player, character_id: int) -> dict[str, object]:
    potion_id = posted(request, potion_id=Whole("The recipe", 1, MOST_ID, required=False))["potion_id"]
    if potion_id is None:
        return {}
    potion = character_of(me, character_id).potions.get(pk=potion_id)
    applied = potion.applied
    return {
        **fields_of(potion, "name", "effect"),
        "parts": list(potion.part_names),
        "applies": applied and applied.chosen,
        "amount": (applied and applied.amount) or None,
    }


def _applies(request: HttpRequest) -> PotionEffect | None:
    chosen = posted(request, applies=OneOf("The effect", RECIPE_EFFECTS.items(), required=False))["applies"]
    kind, _, element = chosen.partition("-")
    if kind in MOST_OF:
        return PotionEffect(
            kind, posted(request, amount=Whole("How much", 1, MOST_OF[kind]))["amount"], element
        )
    return PotionEffect(kind) if kind else None


@member_action
@edit_of(_recipe, unquoted=("applies",))
def write_recipe(request: HttpRequest, me: Player, character_id: int) -> None:
    recipe = posted(
        request,
        potion_id=Whole("The recipe", 1, MOST_ID, required=False),
        name=_name(),
        effect=Text("The effect", satchel.EFFECT_LENGTH, required=True),
        parts=Several(_name()),
    )
    potions.write_recipe(me, character_of(me, character_id), **recipe, applies=_applies(request))


@gm_action
def judge_recipe(request: HttpRequest, me: Player, potion_id: int) -> None:
    answer = posted(
        request,
        revision=Whole("The revision", 1, MOST_ID),
        remark=Line("The remark", satchel.DESCRIPTION_LENGTH, required=False),
        approve=Tick(),
    )
    potions.judge_recipe(me.campaign, potion_id, **answer)


@member_action
def brew(request: HttpRequest, me: Player, character_id: int, potion_id: int) -> None:
    potions.brew(me, character_of(me, character_id), potion_id)


@member_action
def use_dose(request: HttpRequest, me: Player, character_id: int, potion_id: int) -> None:
    potions.use_dose(me, character_of(me, character_id), potion_id, patient_of(request, me))


@member_action
def forget_recipe(request: HttpRequest, me: Player, character_id: int, potion_id: int) -> None:
    potions.forget_recipe(me, character_of(me, character_id), potion_id)
