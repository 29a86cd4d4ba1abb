from random import Random

from chargen.content import builtin
from chargen.formats.character import CharacterFile
from chargen.formats.markdown import as_markdown
from chargen.formats.reading import shaped
from chargen.rules import surprise
from chargen.rules.catalogue import Catalogue
from chargen.rules.life import born, lived
from chargen.rules.sheet import Choices, Source, sheet_of
from chargen.rules.timeline import Story
from tests.cast import case

CATALOGUE = builtin.catalogue()


def gisten(catalogue=CATALOGUE, **changes):
    file = shaped(case("gisten"), CharacterFile)
    choices = {"name": file.name, "age": 33, "scores": file.attributes, "steps": file.steps(CATALOGUE)}
    return sheet_of(Choices(**choices | changes), catalogue)


def values(figures):
    return {each.name: each.value for each in figures}


def test_the_worked_example_has_the_designers_figures_whatever_the_rules_now_say():
    expected = case("gisten.expected")
    for sheet in (gisten(), gisten(Catalogue())):
        for figures in ("attributes", "skills", "edges"):
            assert values(getattr(sheet, figures)) == expected[figures]
        assert (sheet.family, sheet.points_left) == ("Poor", 0)


def test_a_rank_names_the_templates_that_gave_it_picks_included():
    slight = next(each for each in gisten().skills if each.name == "Slight")
    assert slight.sources == (Source("Street Rat", 1), Source("Burglar", 1), Source("Burglar Advanced", 1))


def test_an_attribute_explains_the_limit_and_the_loss_to_age():
    scores = {"STR": 5, "COOR": 5, "AGY": 14, "END": 7, "INT": 6, "CHAR": 8}
    agility = gisten(scores=scores, age=34, aging={"AGY": 1}).attributes[2]
    assert agility.value == 14
    assert agility.sources[-2:] == (Source("The limit of 15", -1), Source("Age", -1))


def test_sources_add_up_and_the_latest_lifestyle_after_the_background_is_ones_own():
    rng = Random(1)
    for _ in range(50):
        age, scores = rng.randint(15, 61), surprise.scores(rng)
        steps = surprise.rest_of_life(CATALOGUE, born(age, scores), rng)
        life = lived(age, scores, steps)
        choices = Choices(name="", age=age, scores=scores, steps=steps, aging=surprise.aging(life, rng))
        sheet = sheet_of(choices, CATALOGUE)
        assert values(sheet.skills) == life.skills
        for figure in (*sheet.attributes, *sheet.skills, *sheet.edges):
            assert sum(source.amount for source in figure.sources) == figure.value
        lifestyles = (step.template.lifestyle for step in steps[:0:-1])
        assert sheet.lifestyle == next(filter(None, lifestyles), "")


def test_a_story_comes_just_before_the_step_that_it_bent():
    stories = [Story(3, "block", "5C", "Bo", "Sailor"), Story(3, "escape", "9D", "Ada")]
    life = gisten(stories=[Story(7, "joker", "X1", "Bo"), *stories]).life
    told = [event.card if event.is_story else event.step.template.name for event in life]
    assert told[2:6] == ["Thief", "5C", "9D", "Burglar"]
    assert told[-2:] == ["Warrior Advanced", "X1"]


def test_markdown_has_the_figures_and_keeps_users_text_as_text():
    story = Story(2, "romance", "QH", "@everyone", "Sailor", "A [link](x) *starred*", cancelled=True)
    text = as_markdown(gisten(name="O'Neil & <Sons>", stories=[story], gear="Rope\n\nLamp"))
    assert text.startswith("# O'Neil & \\<Sons\\>\n")
    assert "**Skills:** Sneak 6, Hide 4, " in text
    assert "**Gear:** Rope; Lamp" in text
    assert r"- Q♥ Romance: Sailor (played by \@everyone, escaped). A \[link\](x) \*starred\*" in text
