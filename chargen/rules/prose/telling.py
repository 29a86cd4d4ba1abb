"""Lives as prose. The same subjects always give the same words."""

from collections.abc import Sequence

from chargen.rules.prose.career import tell_career, tell_youth
from chargen.rules.prose.present import tell_present
from chargen.rules.prose.quill import Inkwell, Quill
from chargen.rules.prose.subject import UNTOLD, Biography, Subject
from chargen.rules.prose.threads import strands
from chargen.rules.setting import Setting


def _tell(quill: Quill, orphans: Sequence[str]) -> Biography:
    subject = quill.subject
    if not subject.steps:
        return UNTOLD
    woven = strands(quill, orphan=subject.steps[0].template.id in orphans)
    tell_youth(quill, woven)
    quill.new_paragraph()
    tell_career(quill, woven)
    if subject.grown:
        quill.new_paragraph()
        tell_present(quill, woven)
    return Biography(tuple(" ".join(each) for each in quill.paragraphs if each), tuple(quill.people))


def tell_lives(
    party: Sequence[Subject], setting: Setting, *, mature: bool = False, names: Sequence[str] = ()
) -> list[Biography]:
    """Each avoids the phrases of those before it, and calls nobody by one of the `names` or the party's."""
    own = [each.someone.name for each in party]
    well = Inkwell(
        book=setting.phrasebook,
        cultures=setting.cultures,
        read_as=setting.lives.named,
        templates=setting.catalogue.templates,
        mature=mature,
        party=[*own, *names],
        used={word for name in (*own, *names) for word in name.split()},
    )
    return [_tell(Quill(each, well), setting.lives.orphans) for each in party]
