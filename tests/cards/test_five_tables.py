"""Twenty lives, made with cards at five tables of one campaign."""

import re
from collections import Counter

from chargen.models.character import StoryLine
from chargen.services.sheets import leaves, played
from tests.telling import played_by_bots


def test_twenty_lives_share_no_sentence_and_people_cross_from_table_to_table(gm):
    campaign = gm.player.campaign
    for seed, ages in enumerate([(30,) * 4, (33,) * 4, (26, 28, 31, 36), (24,) * 4, (35,) * 4]):
        played_by_bots(campaign, seed, ages, jokers=bool(seed % 2))
    sheets = [sheet for _, sheet in leaves(campaign, played(campaign))]
    assert len(sheets) == 20

    def runs(text):
        """Seven words together with no name among them."""
        words = re.findall(r"[\w’]+", text)
        found = zip(*(words[start:] for start in range(7)), strict=False)
        return {run for run in found if not any(word[0].isupper() for word in run)}

    shared = Counter(run for each in sheets for run in runs(each.biography.text))
    assert [" ".join(run) for run, count in shared.items() if count > 1] == []

    events = [each for sheet in sheets for each in sheet.life if each.is_story and each.event]
    assert events and all(each.gist for each in events)

    tables = Counter(
        person for person, _ in set(StoryLine.objects.exclude(person=None).values_list("person", "batch"))
    )
    travellers = [person for person, count in tables.items() if count > 1]
    assert travellers
    assert not StoryLine.objects.filter(person__in=travellers, dies=True).exists()
