"""The sample campaign, played on weekly for years. A month of the story takes four game nights."""

from django.apps import apps
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import F, Max

from chargen.models.play import Play
from chargen.rules.belongings.gear import Holding
from chargen.rules.cast.veil import Veil
from chargen.services.association import ledger, notes
from chargen.services.belongings import loot, trading
from chargen.services.calendar import answering, passing
from chargen.services.cast import factions, scene
from chargen.services.cast.revealing import set_veil
from chargen.services.cast.rolling import add_to_cast
from chargen.services.journal import passages
from chargen.services.play import nights, rolling
from chargen.services.play.attempts import Attempt
from chargen.services.play.checks import skills_of
from chargen.services.setting import setting_of
from chargen.services.training import awards
from tests.promises.routes import campaign_routes

NIGHTS_A_MONTH, MONTHS_A_YEAR, DAYS_A_MONTH = 4, 13, 30
ROLLS_A_NIGHT = 30
WRITTEN = "We flew at first light, and were lied to by noon. Nobody is to mention the heron again. " * 6
# These hold every night, and so must grow.
OF_THE_WHOLE = ("print-book", "print-journal", "association-sheet", "download-campaign")


def everyday_pages():
    return [route for route in campaign_routes() if not route.posts and route.name not in OF_THE_WHOLE]


def address_of(route, things):
    return route.address(things) + "?q=heron" * (route.name == "search")


def _meet(campaign, rng, kinds):
    scene.end_scene(campaign)
    for kind, veil in zip(kinds, (Veil.FACE, Veil.HIDDEN, Veil.SHOWN, Veil.SHOWN), strict=False):
        dossier = add_to_cast(campaign, rng, kind, in_scene=True)
        set_veil(campaign, dossier.pk, veil)
        if kind == "faction":
            factions.tick(campaign, dossier.pk, 1)


def _trade(gm, party):
    rope = setting_of(gm.campaign).outfitter.items["rope"]
    loot.hand_out(gm, None, [Holding(rope)], 60, "the wreck")
    ledger.record_money(gm, "income", "Salvage", 30)
    ledger.record_money(gm, "expense", "Harbour dues", 2)
    for character in party:
        trading.pay(gm, None, character.id, 10, "a share")
        trading.buy(gm, character.id, "rations")


def play_night(gm, rng, *, last):
    campaign = gm.campaign
    nights.start_night(campaign, nights.play_of(campaign).night)
    night, party = nights.play_of(campaign).night, nights.party_in_play(campaign)
    _meet(campaign, rng, ["person", "person", "place", *["faction"] * last])
    for character in rng.choices(party, k=ROLLS_A_NIGHT):
        rolling.roll_for(gm, character, Attempt(rng.choice(skills_of(character)).name), rolling.Throw(rng))
    _trade(gm, party[:4])
    for author in (gm, party[0].owner, party[1].owner):
        passages.write_passage(author, night, WRITTEN)
    for _ in range(2):
        notes.add_note(campaign, WRITTEN)
    pupil = rng.choice(party)
    awards.award(gm, pupil.id, rng.choice(skills_of(pupil)).name, 1)
    passing.pass_days(gm, 7 + last * (DAYS_A_MONTH % 7))
    for incident in answering.incidents_of(campaign).filter(answered=False):
        answering.answer(gm, incident.id, None, rng)


@transaction.atomic
def play_month(gm, rng):
    for night in range(1, NIGHTS_A_MONTH + 1):
        play_night(gm, rng, last=night == NIGHTS_A_MONTH)


class Month:
    """One month that is really played, and whose rows can then be stored again many times, in a second."""

    LATER = {"night": NIGHTS_A_MONTH, "number": NIGHTS_A_MONTH, "start": DAYS_A_MONTH}

    def __init__(self, gm, rng):
        models = list(apps.get_app_config("chargen").get_models(include_auto_created=True))
        before = {model: self._last_id(model) for model in models if model._meta.auto_field}
        play_month(gm, rng)
        rows = {model: list(model.objects.filter(pk__gt=id).values()) for model, id in before.items()}
        self.rows = {model: each for model, each in rows.items() if each}
        self.strides = {model: self._last_id(model) - before[model] for model in self.rows}
        self.campaign, self.before, self.copies = gm.campaign, before, 0

    @staticmethod
    def _last_id(model):
        return model.objects.aggregate(last=Max("pk"))["last"] or 0

    def _copy(self, model, row, copy):
        row = dict(row)
        for field in model._meta.concrete_fields:
            value, of = row[field.attname], model if field.primary_key else field.related_model
            if of in self.rows and value and value > self.before[of]:
                row[field.attname] += copy * self.strides[of]
            elif field.attname in self.LATER:
                row[field.attname] += copy * self.LATER[field.attname]
        return model(**row)

    @transaction.atomic
    def repeat(self, months):
        copies = range(self.copies + 1, self.copies + months + 1)
        self.copies += months
        self.campaign.dossiers.update(in_scene=False)
        for model, rows in self.rows.items():
            model.objects.bulk_create(self._copy(model, row, copy) for copy in copies for row in rows)
        with connection.cursor() as cursor:
            for statement in connection.ops.sequence_reset_sql(no_style(), list(self.rows)):
                cursor.execute(statement)
        Play.objects.filter(campaign=self.campaign).update(night=F("night") + months * NIGHTS_A_MONTH)
        scene_now = self.campaign.dossiers.filter(in_scene=True).reverse().values_list("id", flat=True)
        self.campaign.dossiers.exclude(pk__in=list(scene_now[:4])).update(in_scene=False)
        kept = self.campaign.rolls.values_list("id", flat=True)[: rolling.MOST_ROLLS]
        self.campaign.rolls.filter(pk__lt=min(kept)).delete()
