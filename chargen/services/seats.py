"""Who belongs to a campaign, and which browsers are theirs."""

from django.db.models import QuerySet

from chargen.models.association import Association
from chargen.models.batch import Batch
from chargen.models.campaign import Admission, Campaign, Player, new_key
from chargen.models.goal import Goal
from chargen.rules.refusal import Refusal
from chargen.rules.words import fold, spelling
from chargen.services import campaigns, sharing, signals
from chargen.services.changes import changing
from chargen.services.topics import Topic

MOST_PLAYERS = 100
MOST_ASKS = 20


class NameTaken(Refusal):
    def __init__(self, player: Player) -> None:
        super().__init__(
            f"{player.name} already has a seat here. If that is not you, use another name.", "name"
        )
        self.player = player


def admissions(browser: str) -> QuerySet[Admission]:
    """The seat in which this browser now sits, in each of its campaigns."""
    held = Admission.objects.filter(browser=browser, granted=True, set_aside=False)
    return held.select_related("player__campaign")


def seats_set_aside(browser: str) -> QuerySet[Player]:
    """Its other seats, to which it can switch back."""
    held = Player.objects.filter(admissions__browser=browser, admissions__set_aside=True)
    return held.select_related("campaign")


def forget_seat(player: Player, browser: str) -> None:
    with changing(player.campaign):
        player.admissions.filter(browser=browser, set_aside=True).delete()


def present(campaign: Campaign) -> QuerySet[Player]:
    return campaign.players.filter(removed=False)


def people(campaign: Campaign) -> QuerySet[Player]:
    return present(campaign).filter(is_bot=False)


def _check_name(campaign: Campaign, name: str, but: Player | None = None) -> None:
    if but and spelling(but.name) == spelling(name):
        return
    for player in present(campaign):
        if player != but and fold(player.name) == fold(name):
            raise NameTaken(player)


def add_player(campaign: Campaign, name: str, *, is_bot: bool = False) -> Player:
    with changing(campaign, Topic.PLAYERS):
        _check_name(campaign, name)
        if present(campaign).count() >= MOST_PLAYERS:
            raise Refusal(f"A campaign seats at most {MOST_PLAYERS} players.", "name")
        return campaign.players.create(name=name, is_bot=is_bot)


def join(campaign: Campaign, name: str, browser: str) -> Player:
    with changing(campaign):
        if seated := admissions(browser).filter(player__campaign=campaign).first():
            return seated.player
        _check_name(campaign, name)
        if not campaign.door_open:
            raise Refusal("The GM has closed the door to new players.", "name")
        player = add_player(campaign, name)
        admit(player, browser)
        return player


def rename(player: Player, name: str) -> None:
    with changing(player.campaign, Topic.PLAYERS):
        _check_name(player.campaign, name, but=player)
        had = Player.objects.get(pk=player.pk).name
        Player.objects.filter(pk=player.pk).update(name=name)
        player.stories.update(played_by=name)
        player.campaign.rolls.filter(rolled_by=had).update(rolled_by=name)
        signals.player_renamed.send(Player, player=Player.objects.get(pk=player.pk), had=had)


def admit(player: Player, browser: str) -> None:
    """A browser sits in one seat of a campaign at a time, so any other that it has is set aside."""
    with changing(player.campaign, Topic.ACCESS, Topic.ASKS):
        others = Admission.objects.filter(browser=browser, player__campaign=player.campaign).exclude(
            player=player
        )
        others.filter(granted=False).delete()
        others.update(set_aside=True)
        player.admissions.update_or_create(browser=browser, defaults={"granted": True, "set_aside": False})


def replace_key(player: Player, keep_browser: str = "") -> str:
    """Whoever used a leaked link is shut out with it."""
    with changing(player.campaign, Topic.ACCESS, Topic.PLAYERS):
        player.key = new_key()
        player.save(update_fields=["key"])
        player.admissions.exclude(browser=keep_browser).delete()
    return player.key


def asks(campaign: Campaign) -> QuerySet[Admission]:
    return Admission.objects.filter(player__campaign=campaign, granted=False).select_related("player")


def askable(campaign: Campaign) -> QuerySet[Player]:
    """The seats that a browser may ask for. A GM's needs another GM to answer."""
    everyone = people(campaign)
    return everyone if everyone.filter(is_gm=True).count() > 1 else everyone.filter(is_gm=False)


def ask_for_seat(player: Player, browser: str) -> None:
    with changing(player.campaign, Topic.ASKS):
        asks(player.campaign).filter(browser=browser).delete()
        if asks(player.campaign).count() >= MOST_ASKS:
            raise Refusal("The GM has too many requests waiting. Ask them to answer some first.")
        ask, _ = player.admissions.get_or_create(browser=browser, defaults={"granted": False})
        if ask.set_aside:
            admit(player, browser)


def answer_ask(ask: Admission, *, approve: bool) -> None:
    with changing(ask.player.campaign, Topic.ASKS):
        if approve:
            admit(ask.player, ask.browser)
        else:
            ask.delete()


def _check_another_gm(player: Player) -> None:
    if not people(player.campaign).filter(is_gm=True).exclude(pk=player.pk).exists():
        raise Refusal("A campaign needs a GM. Name another first.")


def set_gm(player: Player, *, is_gm: bool) -> None:
    with changing(player.campaign, Topic.PLAYERS, Topic.ACCESS):
        if player.is_bot:
            raise Refusal("A bot cannot be a GM.")
        _check_another_gm(player)
        Player.objects.filter(pk=player.pk).update(is_gm=is_gm)
        signals.hands_changed.send(Player, campaign_id=player.campaign_id)


def remove(player: Player) -> None:
    """Their characters stay, for the GM to give away. One that was rolled for a bot and never dealt goes."""
    with changing(player.campaign, Topic.PLAYERS, Topic.CHARACTERS, Topic.ACCESS, Topic.ASKS):
        _check_another_gm(player)
        _shut_out(Player.objects.get(pk=player.pk))
        Player.objects.filter(pk=player.pk).update(removed=True, is_gm=False, key=new_key())
        if player.is_bot:
            player.characters.filter(batch__stage=Batch.Stage.GATHERING, stack_closed=False).delete()
        player.characters.update(owner=None)
        signals.hands_changed.send(Player, campaign_id=player.campaign_id)


def _shut_out(player: Player) -> None:
    """Ends every way in, link and right that they hold. Only the invite stays, since it is everyone's."""
    asks(player.campaign).filter(
        browser__in=player.admissions.filter(granted=True).values("browser")
    ).delete()
    player.admissions.all().delete()
    sharing.withdraw_known_to(player)
    if player.is_gm:
        campaigns.update_campaign(player.campaign, screen_key=new_key())
    Association.editors.through.objects.filter(player=player).delete()
    Goal.objects.filter(player=player).delete()
