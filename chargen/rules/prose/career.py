"""The years of a life from its birth to its last Profession."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from chargen.rules.catalogue import Template
from chargen.rules.lives.ages import ages_along
from chargen.rules.lives.naming import in_words, place
from chargen.rules.phrases import with_article
from chargen.rules.prose.episodes import tell_round, with_room
from chargen.rules.prose.quill import Pool, Quill
from chargen.rules.prose.retelling import with_plain_jobs
from chargen.rules.prose.subject import Episode
from chargen.rules.prose.threads import Strand
from chargen.rules.words import listed

FIRST_PROFESSION = 2
# With more to tell than this, small jobs get a mention and no sentence of their own.
ROOM, MOST_SMALL = 7, 2
MOST_IN_A_LIST = 4
WORDS_A_PARAGRAPH = 85


def is_ours(template: Template) -> bool:
    """One that a GM has changed keeps its id, and may no longer be what was written about."""
    return template.standing != "homebrew"


def job(quill: Quill, template: Template) -> str:
    if not is_ours(template):
        return template.name
    return next(iter(quill.well.book.pool("title", template.id)), template.name.lower().replace("'", "’"))


def _own(heading: str, template: Template) -> list[Pool]:
    return [(heading, template.id)] * is_ours(template)


def tell_youth(quill: Quill, strands: Sequence[Strand]) -> None:
    subject = quill.subject
    background, *later = (step.template for step in subject.steps)
    region = place(subject.region)
    home = place(subject.city) or region or quill.choose([("nowhere", "any")], {})
    if region and subject.city:
        home = f"{home}, in {region},"
    facts = {"place": home, "job": job(quill, background)}
    if born := quill.choose([*_own("born", background), ("born", "any")], facts):
        quill.write(born, name=subject.someone, **facts)
    for strand in strands:
        if strand.thread.childhood:
            quill.write(strand.thread.childhood, who=strand.who)
    if later:
        pools = [*_own("apprenticed", later[0]), ("apprenticed", "any")]
        age = ages_along(subject.age, subject.steps)[1]
        quill.say(pools, age, job=job(quill, later[0]), master=quill.walk_on("master"))


def _tell_step(quill: Quill, template: Template, began: int, ended: int) -> None:
    years = f"{in_words(ended - began)} years" if ended - began > 2 else ""
    pools = [*_own("step", template), ("calling", template.calling), ("calling", "any")]
    quill.say(pools, began, job=job(quill, template), years=years)


def _tell_second_chance(quill: Quill, job: str, age: int, earlier: Sequence[Episode]) -> bool:
    """A Profession that a club once blocked, or that a heart nearly forced."""
    for each in earlier:
        if each.template == job and each.kind == ("romance" if each.cancelled else "block"):
            who = {"who": each.person} if each.person and each.role != "dead" else {}
            quill.thwarted = False
            return quill.say([("again", each.kind)], age, must=False, job=job, **who)
    return False


def _mention(quill: Quill, small: list[tuple[Template, int]]) -> None:
    if len(small) == 1 and quill.say(_own("step", small[0][0]), small[0][1], must=False):
        small.clear()
    while small:
        jobs, age = [job(quill, template) for template, _ in small[:MOST_IN_A_LIST]], small[0][1]
        pool = ("passing", "several" if jobs[1:] else "one")
        quill.say([pool], age, job=jobs[0], jobs=listed(map(with_article, jobs)))
        del small[:MOST_IN_A_LIST]


def _told_in_full(quill: Quill, turns: int) -> set[int]:
    """The dear Professions, and while there is room the small ones: first those that led somewhere."""
    subject = quill.subject
    templates = dict(enumerate(step.template for step in subject.steps[FIRST_PROFESSION:]))
    dear = {at for at, each in templates.items() if each.price > 1}
    led = {id for at in dear for id in templates[at].follows}
    small = sorted(templates.keys() - dear, key=lambda at: (at != 0, templates[at].id not in led, at))
    room = min(max(ROOM - len(dear) - turns - len(subject.episodes), 1), MOST_SMALL)
    return {at + FIRST_PROFESSION for at in (*dear, *small[:room])}


def _in_plain_words(episode: Episode, jobs: Mapping[str, str], named: Sequence[str]) -> Episode:
    """`named` has the templates that a line of this life may name, the longest first."""
    text = episode.text
    if episode.composed:
        text = with_plain_jobs(text, [(each, jobs[each]) for each in named if each in jobs])
    return replace(episode, template=jobs.get(episode.template, episode.template), text=text)


def tell_career(quill: Quill, strands: Sequence[Strand]) -> None:
    subject = quill.subject
    templates, ages = [step.template for step in subject.steps], ages_along(subject.age, subject.steps)
    turns = sorted((each for each in strands if each.age and subject.grown), key=lambda each: each.age)
    in_full = _told_in_full(quill, len(turns))
    jobs = {each.name: job(quill, each) for each in (*quill.well.templates, *templates)}
    names = {*(each.name for each in templates), *(each.template for each in subject.episodes)}
    cast = sorted(names, key=lambda name: (-len(name), name))
    episodes = [_in_plain_words(each, jobs, cast) for each in with_room(subject.episodes, subject.age)]
    small: list[tuple[Template, int]] = []
    last = len(templates)
    for at in range(FIRST_PROFESSION, last + 1):
        due = [each for each in turns if each.age < ages[at] or at == last]
        cards = [each for each in episodes if min(max(each.position, FIRST_PROFESSION), last) == at]
        if due or cards or at in in_full or at == last:
            _mention(quill, small)
        for strand in due:
            quill.write(strand.thread.turn, strand.age, who=strand.who)
            turns.remove(strand)
        to_come = sum(each >= at for each in (*in_full, *(episode.position for episode in episodes)))
        if len(" ".join(quill.paragraphs[-1]).split()) >= WORDS_A_PARAGRAPH and to_come > 1:
            quill.new_paragraph()
        if tell_round(quill, cards, ages[at], jobs[templates[at].name] if at < last else "") or at == last:
            continue
        taken = jobs[templates[at].name]
        if _tell_second_chance(quill, taken, ages[at], [each for each in episodes if each.position < at]):
            continue
        if at in in_full or quill.thwarted or any(each.template == taken for each in cards):
            _tell_step(quill, templates[at], ages[at], ages[at + 1])
        else:
            small.append((templates[at], ages[at]))
