"""The builder: one step at a time, beside a summary of the character so far."""

import secrets

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.urls import reverse

from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.rules.age import BANDS, band_of
from chargen.rules.catalogue import KINDS, Catalogue
from chargen.rules.life import STOP_BELOW
from chargen.rules.planner.plan import plan
from chargen.rules.pronouns import USUAL
from chargen.rules.words import alphabetical
from chargen.services import seats
from chargen.services.building.goals import goal_of
from chargen.services.catalogues import offered_to
from chargen.services.characters import begin_character
from chargen.views.access import member_action, member_page, page
from chargen.views.builder.checklist import checklist, current
from chargen.views.builder.steps import CONTEXTS, Context
from chargen.views.fields import MOST_ID, Whole, posted
from chargen.views.picker import picker
from chargen.views.planner import Planner

SEEDS = 2**31
STACK_STEPS = dict(zip(("background", "apprenticeship", "professions"), KINDS, strict=True))


def to_step(me: Player, character_id: int, step: str = "") -> HttpResponseRedirect:
    """With no step, to the first that has something left."""
    query = {"step": step} if step else None
    return HttpResponseRedirect(reverse("build", args=[me.campaign_id, character_id], query=query))


@member_action
def new_character(request: HttpRequest, me: Player) -> HttpResponse:
    batch_id = posted(request, batch=Whole("The batch", 1, MOST_ID, required=False))["batch"]
    batch = me.campaign.batches.get(pk=batch_id) if batch_id else None
    return to_step(me, begin_character(me.campaign, me, batch).id)


def _stack(me: Player, character: Character, catalogue: Catalogue, step: str) -> Context:
    steps, position = character.steps, KINDS.index(STACK_STEPS[step])
    if step == "professions":
        chosen, before = slice(position, None), steps
        closed = character.at_table or character.awaits_cards
    else:
        chosen, before = slice(position, position + 1), steps[:position]
        closed = character.at_table or position < character.played_to
    entries = [
        {
            "step": each,
            "fixed": character.at_table or at < character.played_to,
            "picks": list(zip(each.picks, each.template.choices, strict=False)),
        }
        for at, each in enumerate(steps)
    ]
    life = character.life_after(before)
    context: Context = {"entries": entries[chosen], "stops_early": life.points >= STOP_BELOW}
    if not closed or (step == "professions" and not character.at_table):
        goal = goal_of(me, catalogue)
        planner = context["planner"] = Planner(catalogue, life, plan(catalogue, life, goal) if goal else None)
        context["picker"] = None if closed else picker(catalogue, life, route=planner.steps)
    return context


@member_page
def build(request: HttpRequest, me: Player, character_id: int) -> HttpResponse:
    characters = me.campaign.characters.select_related("batch", "owner").prefetch_related("stack")
    character = characters.get(pk=character_id)
    if not character.may_be_edited_by(me):
        return redirect("sheet", me.campaign_id, character.id)
    tasks = checklist(character)
    task = current(tasks, request.GET.get("step", "professions" if character.at_table else ""))
    at = tasks.index(task)
    catalogue, life, band = offered_to(character), character.life, band_of(character.age)
    context: Context = {}
    if task.step in STACK_STEPS:
        context = _stack(me, character, catalogue, task.step)
    elif task.step in CONTEXTS:
        context = CONTEXTS[task.step](character, catalogue)
    with_cards = character.at_table or character.awaits_cards
    template = "cards" if with_cards and task.step == "professions" else task.step
    return page(
        request,
        me,
        f"builder/steps/{template}.html",
        character=character,
        life=life,
        band=band,
        points=life.points if life else band.points,
        skills=sorted(life.skills.items(), key=lambda pair: (-pair[1], alphabetical(pair[0])))
        if life
        else [],
        tasks=tasks,
        task=task,
        usual_pronouns=USUAL,
        to_do=[each for each in tasks if each.left],
        back=tasks[at - 1] if at else None,
        onward=next(iter(tasks[at + 1 :]), None),
        later_bands=BANDS[BANDS.index(band) + 1 :],
        others=[player for player in seats.people(me.campaign) if player != character.owner],
        # The page holds the seed, so that a surprise that was warned of is the one that then happens.
        seed=secrets.randbelow(SEEDS),
        **context,
    )
