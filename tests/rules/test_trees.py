from chargen.content import builtin
from chargen.rules.catalogue import Requirement, Template
from chargen.rules.trees import MOST_LEVELS, trees


def profession(id, *parents):
    return Template(id, id, "profession", 1, tuple(Requirement(template=each) for each in parents))


def shapes(templates):
    return [[template.id for template in tree] for tree in trees(templates)]


def test_a_profession_hangs_under_the_one_it_follows():
    [thief] = [
        tree for tree in trees(builtin.catalogue().of_kind("profession")) if tree.template.id == "thief"
    ]
    assert [template.id for template in thief.branches[0]] == ["burglar", "burglar-advanced"]


def test_several_parents_circles_and_missing_parents_each_appear_once():
    templates = [
        profession("both", "a", "b"),
        profession("a"),
        profession("b"),
        profession("hen", "egg"),
        profession("egg", "hen"),
        profession("itself", "itself"),
        profession("orphan", "gone"),
    ]
    assert shapes(templates) == [["a", "both"], ["b"], ["itself"], ["orphan"], ["hen", "egg"]]


def test_a_very_long_chain_goes_on_in_further_trees():
    chain = [profession(str(number), str(number - 1)) for number in range(2000)]
    grown = shapes(chain)
    assert {len(tree) for tree in grown} == {MOST_LEVELS}
    assert [id for tree in grown for id in tree] == [template.id for template in chain]
