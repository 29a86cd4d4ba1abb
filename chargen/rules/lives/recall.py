"""Who may come back into a life, given what has been told of them."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct

from chargen.rules.lives.people import ROLE_OF, Acquaintance
from chargen.rules.lives.saga import Lifetime, Memory, Saga

MOST_APPEARANCES = 4
# The years after someone's first line in which they may return, and the gap in age that a shared lover spans.
LIFESPAN, ELDERS_SPAN, GENERATION = 25, 12, 12


class Returner(Struct, frozen=True):
    """`other` is the life that they come from, if it is not this one."""

    person: Acquaintance
    other: int | None
    may_die: bool
    may_be_loved: bool


def returners(saga: Saga, life: Lifetime) -> dict[str, list[Returner]]:
    """By the tag of the lines that could bring them back."""
    told: dict[int, list[Memory]] = defaultdict(list)
    for memory in (*saga.elsewhere, *saga.memories):
        # A player's character is in a story only when that player says so.
        if memory.person and memory.person.character is None and memory.person.id not in saga.engaged:
            told[memory.person.id].append(memory)
    found = defaultdict(list)
    for lines in told.values():
        for tag, returner in _ways_back(saga, life, lines):
            found[tag].append(returner)
    return found


def _ways_back(saga: Saga, life: Lifetime, lines: list[Memory]) -> Iterator[tuple[str, Returner]]:
    person = lines[0].person
    assert person is not None
    # Lives run at different speeds, so a line that was told earlier may still lie in this life's future.
    past = [line for line in lines if line.stands and line.ago >= life.ago]
    past = [line for line in past if "passing" not in saga.corpus.tags_of(line.frame)]
    # Nobody is met again, or mourned, in the very year of their last line.
    own = [line for line in lines if line.life == life.id]
    here = [line for line in own if line in past] if all(line.ago > life.ago for line in own) else []
    if (
        len({(line.event or line.event_id or -index - 1) for index, line in enumerate(lines)})
        >= MOST_APPEARANCES
    ):
        return
    if deaths := [line for line in lines if line.dies]:
        if deaths[0] in past:
            yield from (
                (f"dead:{role}", Returner(person, None, False, False)) for role in _roles(person, here)
            )
        return
    tags = {tag for line in lines for tag in saga.corpus.tags_of(line.frame)}
    if max(line.ago for line in lines) - life.ago > (ELDERS_SPAN if "elder" in tags else LIFESPAN):
        return
    # Nobody is killed off behind the backs of another table's players.
    may_die = all(line.ago >= life.ago and line.stands and line.life in saga.lives for line in lines)
    may_be_loved = not {"related", "elder"} & tags
    has_gone = any("parts" in saga.corpus.tags_of(line.frame) for line in own)
    for role in () if has_gone else _roles(person, here):
        yield f"own:{role}", Returner(person, None, may_die, may_be_loved)
    if not own:
        for line in past:
            for role in _roles(person, [line]):
                other = saga.life(line.life)
                if not (role == "lover" and other.shielded):
                    is_of_an_age = abs(other.age - life.age) <= GENERATION
                    yield f"other:{role}", Returner(person, line.life, may_die, may_be_loved and is_of_an_age)


def _roles(person: Acquaintance, lines: list[Memory]) -> list[str]:
    """Someone who only turned up in an upheaval is not the enemy of that life."""
    roles = {ROLE_OF[line.kind] for line in lines}
    return sorted(roles if person.role == "enemy" else roles - {"enemy"})
