import json
from random import Random

import pytest

from chargen.models.campaign import Campaign
from chargen.services.characters import begin_character, roll_character
from tests.cast import AWKWARD_NAMES, Person
from tests.lives import CARDS, play_on
from volant.demo import make_demo
from volant.transfer.campaigns import export_campaign, import_campaign

pytestmark = pytest.mark.django_db


def lived_in(seed):
    """The demo from another seed, after an evening of whatever else people do."""
    rng = Random(seed)
    campaign = make_demo(seed).campaign
    Campaign.objects.filter(pk=campaign.pk).update(
        mature=rng.random() < 0.5, skipped=["printing"][: seed % 2]
    )
    for name in rng.sample(AWKWARD_NAMES, 3):
        person = Person.joining(campaign, name)
        batch = campaign.batches.create(name=name, cards=rng.random() < 0.5, hand_size=rng.randint(1, 5))
        character = roll_character(campaign, rng, owner=person.player, batch=batch, age=rng.randint(15, 61))
        character.name = character.notes = name
        character.save()
        character.stack.filter(position=rng.randrange(3)).update(allowed=True)
        for kind in rng.sample(list(CARDS), 3):
            play_on(character, person, kind, name, struck=rng.random() < 0.3, cancelled=rng.random() < 0.3)
        begin_character(campaign, person.player).delete()
        begin_character(campaign, person.player)
    return campaign


@pytest.mark.parametrize("seed", range(4))
def test_export_import_and_export_again_agree(seed):
    for_gm = seed % 3 != 0
    first = export_campaign(lived_in(seed), for_gm=for_gm)
    again = export_campaign(import_campaign(first).campaign, for_gm=for_gm)
    assert json.loads(again) == json.loads(first)
    assert again == first
