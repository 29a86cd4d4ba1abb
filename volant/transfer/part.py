"""What a part of the campaign file is, and what it has to work with."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, TypeVar, cast

from django.db.models import Model

from chargen.models.campaign import Campaign
from chargen.rules.refusal import Refusal

M = TypeVar("M", bound=Model)


@contextmanager
def fault_at(place: str) -> Iterator[None]:
    """Says where in the file a refusal arose."""
    try:
        yield
    except Refusal as refusal:
        fault = str(refusal).removeprefix("The file has a fault: ")
        raise Refusal(f"The file has a fault in {place}: {fault}") from None


class Departure:
    """A campaign on its way into a file."""

    def __init__(self, campaign: Campaign, *, for_gm: bool, character_id: int | None = None) -> None:
        self.campaign = campaign
        self.for_gm = for_gm
        # A character's own file takes only its rows.
        self.narrowed = {"character": character_id} if character_id else {}
        self.numbers: dict[type[Model], dict[object, int]] = defaultdict(dict)
        # The rows that this reader may not have, nor any row that is about one of them.
        self.withheld: dict[type[Model], set[object]] = defaultdict(set)

    def number(self, model: type[Model], pk: object) -> int | None:
        """What the file calls a row that an earlier part wrote. None if it stayed behind."""
        return self.numbers[model].get(pk)


class Arrival:
    """A file on its way into a new campaign."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.rows: dict[type[Model], dict[int, Model]] = defaultdict(dict)

    def row(self, model: type[M], number: int) -> M:
        if number not in self.rows[model]:
            raise Refusal(f"No {model._meta.verbose_name} before it has the id {number}.")
        return cast(M, self.rows[model][number])


class Part(ABC):
    """One key of the file. Most parts are `Rows`."""

    key: ClassVar[str]
    # It came after the first release, so its field of `CampaignFile` follows theirs, whenever it is read.
    added: ClassVar[bool] = False

    @property
    @abstractmethod
    def shape(self) -> Any:
        """The type that msgspec holds its value to."""

    @property
    @abstractmethod
    def carries(self) -> set[str]:
        """The fields that it takes along, each as `Model.field`."""

    def glance(self, value: object) -> None:  # noqa: B027
        """Refuse its plain value, before it is held to its shape, if a later Volant plainly wrote it."""

    @abstractmethod
    def write(self, departure: Departure) -> object:
        """Its value, with no database id in it. None or an empty list leaves the key out."""

    @abstractmethod
    def read(self, value: Any, arrival: Arrival) -> None:
        """Stores a value of its shape, or refuses anything that a page could not show."""
