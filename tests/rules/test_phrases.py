import pytest

from chargen.rules.phrases import Someone, fill, fits, needs, with_article
from chargen.rules.pronouns import HE, SHE, THEY, Pronouns, read_pronouns
from chargen.rules.refusal import Refusal


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("", THEY),
        ("any", THEY),
        ("they/them/themselves", THEY),
        (" She / Her ", SHE),
        ("she/her/hers", SHE),
        ("she/they", SHE),
        ("He, him, his.", HE),
        ("(he or they)", HE),
        ("ze/zir", Pronouns("ze", "zir", "zir", "zirs", "zirself")),
        ("ve/ver/vis", Pronouns("ve", "ver", "vis", "vis", "verself")),
        ("xe/xem/xir", Pronouns("xe", "xem", "xir", "xirs", "xemself")),
        ("thon/thon/thons/thons/thonself", Pronouns("thon", "thon", "thons", "thons", "thonself")),
    ],
)
def test_pronouns_are_read_as_people_type_them(typed, meant):
    assert read_pronouns(typed) == meant


@pytest.mark.parametrize("typed", ["ve/ver", "a/b/c/d/e/f", "{name}/x/y", "1/2/3"])
def test_pronouns_that_cannot_be_declined_are_refused_with_what_is_wanted(typed):
    with pytest.raises(Refusal, match="three to five forms"):
        read_pronouns(typed)


@pytest.mark.parametrize(
    ("pronouns", "told"),
    [
        (SHE, "She was sure of herself, and keeps her word."),
        (THEY, "They were sure of themself, and keep their word."),
        (read_pronouns("xe/xem"), "Xe was sure of xemself, and keeps xyr word."),
    ],
)
def test_verbs_agree_with_the_pronoun(pronouns, told):
    phrase = "{they} {was|were} sure of {themself}, and {keeps|keep} {their} word."
    assert fill(phrase, {"name": Someone("Kit", pronouns)}) == told


def test_other_people_have_pronouns_articles_and_possessives_of_their_own():
    facts = {"name": Someone("Kit"), "lover": Someone("Jonas", HE), "job": "Owl Rider", "ship": "The Wren"}
    phrase = "{A job} took {lover's} place on {the ship}. {lover.they} {lover.was|were} glad for {them}."
    assert fill(phrase, facts) == "An Owl Rider took Jonas’s place on the Wren. He was glad for them."


@pytest.mark.parametrize(
    "said",
    ["an heir", "a unicorn", "an Urchin", "a Usurer", "an Élite", "a one-eyed cook", "an Unnamed", "a 李雲"],
)
def test_the_article_follows_the_sound(said):
    assert with_article(said.split(" ", 1)[1]) == said


def test_a_users_text_is_never_read_as_a_slot():
    assert fill("{name} met {rival}.", {"name": Someone("{rival}"), "rival": "{they} \\1 Jr."}) == (
        "{rival} met {they} \\1 Jr."
    )


def test_a_phrase_says_which_facts_it_needs():
    phrase = "{They} left {the city} with {Lover's} bird, as {rival.they} knew."
    assert needs(phrase) == {"name", "city", "lover", "rival"}
    assert not fits(phrase, {"name": "Kit", "city": "", "lover": "Tam", "rival": "Rue"})
    assert fits("At {age}.", {"age": 0})
