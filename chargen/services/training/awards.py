"""Active points: players speak up for each other, and the GM gives 1 to 3."""

from django.db.models import QuerySet

from chargen.models.campaign import Campaign, Player
from chargen.models.character import Character
from chargen.models.journal import Happening
from chargen.models.training import Commendation
from chargen.rules.refusal import Refusal
from chargen.rules.training.studies import MOST_AWARDED
from chargen.rules.words import counted
from chargen.services.changes import changing
from chargen.services.journal.happenings import note, take_back
from chargen.services.play.nights import play_of
from chargen.services.topics import Topic
from chargen.services.training.points import check_room, earn, forfeit, subject_named, subject_now, trainee

MOST_COMMENDATIONS = 20_000
MOST_WAITING_EACH = 12


def commendations_of(campaign: Campaign) -> QuerySet[Commendation]:
    return Commendation.objects.filter(character__campaign=campaign, character__npc=False)


def _tonights(character: Character, name: str) -> Commendation:
    subject, night = subject_named(character, name), play_of(character.campaign).night
    if found := character.commendations.filter(night=night, subject=subject).first():
        return found
    check_room(character, subject)
    if commendations_of(character.campaign).count() >= MOST_COMMENDATIONS:
        raise Refusal(f"A campaign holds at most {MOST_COMMENDATIONS:,} awards of points.")
    return character.commendations.create(night=night, subject=subject)


def speak_up(me: Player, character_id: int, subject: str, remark: str) -> None:
    with changing(me.campaign, Topic.CALENDAR):
        character = trainee(me.campaign, character_id)
        if character.owner_id == me.id:
            raise Refusal(f"{character} is your own, so someone else must speak up for them.")
        commendation = _tonights(character, subject)
        if commendation.points is not None:
            raise Refusal(
                f"The GM has already judged {commendation.subject} for {character} tonight.", "subject"
            )
        if character.commendations.filter(points=None).count() > MOST_WAITING_EACH:
            raise Refusal(f"{MOST_WAITING_EACH} of {character}’s feats are waiting for the GM already.")
        commendation.voices.update_or_create(player=me, defaults={"remark": remark})


def _settle(character: Character, commendation: Commendation, points: int) -> None:
    """`points` takes the place of what was given before, so that two GMs who agree give it once."""
    if not 0 <= points <= MOST_AWARDED:
        raise Refusal(f"An award is 1 to {MOST_AWARDED} points.", "points")
    if points == commendation.points:
        return
    subject, had, raised = subject_now(character, commendation.subject), commendation.points or 0, ""
    if points > had:
        check_room(character, subject)
        more, raised = earn(character, subject, "active", points - had)
        points = had + more
    else:
        forfeit(character, subject, "active", had - points)
    character.save(update_fields=["training"])
    commendation.subject, commendation.points = subject, points
    commendation.save()
    if points:
        told = f"{character} earned {counted(points, 'active point')} in {subject}." + f" {raised}." * bool(
            raised
        )
        note(character.campaign, Happening.Kind.TRAINING, told, about=commendation)
    else:
        take_back(character.campaign, commendation)


def award(me: Player, character_id: int, subject: str, points: int) -> None:
    """For tonight, whether or not anyone has spoken up."""
    with changing(me.campaign, Topic.CALENDAR, Topic.CHARACTERS):
        character = trainee(me.campaign, character_id)
        _settle(character, _tonights(character, subject), points)


def judge(me: Player, commendation_id: int, points: int) -> None:
    """0 passes it over, or takes back what was given."""
    with changing(me.campaign, Topic.CALENDAR, Topic.CHARACTERS):
        commendation = commendations_of(me.campaign).get(pk=commendation_id)
        character = trainee(me.campaign, commendation.character_id) if points else commendation.character
        _settle(character, commendation, points)
