"""How a life stands today."""

import re
from collections import Counter
from collections.abc import Sequence

from chargen.rules.catalogue import LIFESTYLES
from chargen.rules.lives.naming import given, in_a_sentence, place
from chargen.rules.lot import dealt, drawn
from chargen.rules.prose.quill import Pool, Quill
from chargen.rules.prose.subject import Subject
from chargen.rules.prose.threads import Strand
from chargen.rules.words import fold

YOUNG = 21
SENTENCES = 3
ENDINGS = 2
# The pool for today. A life that draws "opening" is told from today, and then goes back.
SHAPES = ("any", "member", "opening")
# Whom a life would sooner end on.
DEAREST = ("dead", "lover", "former", "enemy", "rescuer", "obstacle")


def _fortune(subject: Subject) -> str:
    known = [each for step in subject.steps if (each := step.template.lifestyle) in LIFESTYLES]
    if not known or not subject.steps[0].template.lifestyle:
        return ""
    climb = LIFESTYLES.index(known[-1]) - LIFESTYLES.index(known[0])
    return "risen" if climb > 0 else "fallen" if climb < 0 else str(known[0])


def _remark(quill: Quill) -> None:
    """Not all that could be said, which would be a form. What its player chose comes first."""
    subject = quill.subject
    words = [word for word, _ in sorted(subject.traits, key=lambda trait: -trait[1])]
    edges = Counter(edge for step in reversed(subject.steps) for edge in step.template.edges)
    mark = re.search(r"\bwith ([^.;:!?]+)\.?$", subject.looks)
    facts = {
        "trait": f"“{words[0].lower() if words[0].istitle() else words[0]}”" if words else "",
        "faith": in_a_sentence(subject.faith),
        "region": place(subject.region),
        "mark": mark[1] if mark else "",
    }
    chosen: list[list[Pool]] = [
        [*(("trait", word.capitalize()) for word in words[:2]), ("trait", "any")],
        [("faith", str(subject.belief))] if subject.belief else [],
    ]
    befallen: dict[str, list[Pool]] = {
        "aging": [("aging", name) for name, lost in Counter(subject.aging).most_common(2) if lost > 1],
        "fortune": [("fortune", _fortune(subject))],
        "edge": [("edge", name) for name, _ in edges.most_common(2)],
        "faith": [] if subject.belief else [("faith", "0")],
        "home": [("home", "any")],
        "looks": [("seen", "any")],
    }
    others = [befallen[name] for name in dealt(subject.lot, "remarks", list(befallen))]
    for pools in chosen:
        quill.say(pools, must=False, **facts)
    for pools in others:
        if len(quill.paragraphs[-1]) < SENTENCES:
            quill.say(pools, must=False, **facts)


def _end(quill: Quill, strands: Sequence[Strand]) -> None:
    told = " ".join(sentence for paragraph in quill.paragraphs for sentence in paragraph)
    lived = [each for each in quill.subject.episodes if not each.cancelled]
    # As in the finale, a life ends with its last lover.
    last = next((each.person for each in reversed(lived) if each.kind == "romance"), None)
    latest = {each.person: each.role for each in lived if each.person and each.role}
    latest |= {
        each.person: "lover" if each.person == last and each.role == "lover" else "former"
        for each in lived
        if each.person and each.role in ("lover", "former")
    }
    met = [(role, who) for who, role in latest.items() if role in DEAREST and given(who.name) in told]
    kept = sorted(met, key=lambda pair: DEAREST.index(pair[0]))[: max(ENDINGS - len(strands), 1)]
    for role, who in reversed(kept):
        quill.say([("afterwards", role)], must=False, who=who)
    # The first to come in is the last to be left.
    for strand in reversed(strands):
        now = strand.thread.now
        follows = quill.paragraphs[-1] and quill.paragraphs[-1][-1].startswith(quill.called.name)
        if follows and not quill.called.pronouns.takes_plural_verbs:
            now = re.sub(r"^\{name\}(?! and)", "{they}", now)
        quill.write(now, who=strand.who)


def tell_present(quill: Quill, strands: Sequence[Strand]) -> None:
    subject = quill.subject
    last = subject.steps[-1].template.name
    dearest = max(reversed(subject.steps), key=lambda step: step.template.price).template.name
    news = subject.occupation if fold(subject.occupation) not in (fold(last), fold(dearest)) else ""
    association = in_a_sentence(subject.association)
    shape = drawn(subject.lot, "shape", SHAPES) if strands and not subject.departure else "any"
    if shape == "member" and (subject.office or not association):
        shape = "any"
    usual = ["working", *["young"] * (subject.age <= YOUNG), "any"]
    stage = [subject.departure] if subject.departure else usual if shape == "any" else [shape]
    quill.forget_age()
    quill.say([("today", each) for each in stage], subject.age, occupation=news, association=association)
    if subject.departure == "dead":
        return
    if not subject.departure and shape != "member":
        pools = [("association", "office"), ("association", "any")]
        quill.say(pools, must=False, association=association, office=subject.office)
    _remark(quill)
    if shape == "opening":
        quill.paragraphs.insert(0, quill.paragraphs.pop())
    quill.new_paragraph()
    _end(quill, strands)
