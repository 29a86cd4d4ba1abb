"""Which people and turns of its own a life gets. The more that cards gave it, the fewer it needs."""

from msgspec import Struct

from chargen.rules.lives.ages import ages_along
from chargen.rules.lot import dealt, drawn
from chargen.rules.phrases import Someone
from chargen.rules.prose.phrasebook import Thread
from chargen.rules.prose.quill import Quill
from chargen.rules.prose.subject import Subject

FIRST_TURN, FIRST_LOVE = 18, 20
# What a turn leads to needs some years to have come about.
YEARS_SINCE, YEARS_SINCE_LOVE = 3, 5
TWO_TURNS_FROM = 42
FEW_CARDS, MANY_CARDS = 3, 9


class Strand(Struct, frozen=True):
    """A thread in one life. `age` is that of its turn."""

    thread: Thread
    who: Someone
    age: int = 0


def _ages_for(subject: Subject, thread: Thread) -> range:
    """When its turn could have come."""
    if thread.role == "lover" or thread.mature:
        return range(FIRST_LOVE, subject.age - YEARS_SINCE_LOVE + 1)
    first, last = FIRST_TURN, subject.age - YEARS_SINCE
    if thread.calling:
        ages = ages_along(subject.age, subject.steps)
        spells = [
            (ages[at], ages[at + 1])
            for at, step in enumerate(subject.steps)
            if step.template.calling == thread.calling and step.template.price > 1
        ]
        began, ended = spells[0] if spells else (0, 0)
        first, last = max(first, began + 1), min(last, ended - 1)
    return range(first, last + 1)


def _suits(quill: Quill, thread: Thread, orphan: bool) -> bool:
    subject = quill.subject
    # At a table, love and family are for the cards to bring, and for a shield to keep away.
    if subject.meddled and thread.role in ("lover", "kin"):
        return False
    if (thread.mature and not quill.well.mature) or (orphan and thread.role == "kin"):
        return False
    if thread.turn and len(subject.episodes) > FEW_CARDS:
        return False
    return not thread.turn or bool(_ages_for(subject, thread))


def _clash(one: Thread, other: Thread) -> bool:
    return one == other or one.role == other.role in ("lover", "kin")


def strands(quill: Quill, *, orphan: bool) -> list[Strand]:
    subject, well = quill.subject, quill.well
    cards = sum(bool(each.text) and not each.cancelled for each in subject.episodes)
    pools = {
        "childhood": [each for each in well.book.threads if each.childhood],
        "calling": [each for each in well.book.threads if each.calling == subject.calling != ""],
        "any": [each for each in well.book.threads if not (each.childhood or each.calling)],
    }
    wanted = [["childhood"]] * (cards < MANY_CARDS)
    if subject.grown and cards < FEW_CARDS:
        by_calling = drawn(subject.lot, "by calling", (True, False)) or subject.age >= TWO_TURNS_FROM
        wanted.append(["calling", "any", "childhood"] if by_calling else ["any", "calling", "childhood"])
        wanted += [["any"]] * (subject.age >= TWO_TURNS_FROM)
    found: list[Strand] = []
    for order in wanted:
        suited = [
            thread
            for name in order
            for thread in dealt(subject.lot, name, pools[name])
            if _suits(quill, thread, orphan) and not any(_clash(thread, each.thread) for each in found)
        ]
        if thread := min(suited, key=lambda each: each.now in well.used, default=None):
            well.used.add(thread.now)
            ages = _ages_for(subject, thread) if thread.turn else [0]
            apart = [age for age in ages if all(abs(age - each.age) > 2 for each in found)]
            age = drawn(subject.lot, thread.now, apart or ages)
            who = quill.walk_on(thread.role, thread.pronouns, local=bool(thread.childhood))
            found.append(Strand(thread, who, age))
    return found
