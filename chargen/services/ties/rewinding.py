"""A composed tie goes with the cards that it tells of."""

from collections.abc import Collection

from django.db.models import Q

from chargen.models.ties import Tie
from chargen.rules.ties.grounds import WHOLE_LIFE


def drop_undone(character_ids: Collection[int], beats_left: Collection[int]) -> None:
    of_a_life = Q(beat=WHOLE_LIFE) & (Q(one__in=character_ids) | Q(other__in=character_ids))
    of_a_card = Q(beat__gt=WHOLE_LIFE, other__in=character_ids) & ~Q(beat__in=beats_left)
    Tie.objects.filter(of_a_life | of_a_card).delete()
