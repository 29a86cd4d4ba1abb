import json

import pytest

from cards.formats import table
from tests.cast import CASES, case
from volant.cli import main


def check(document, tmp_path, capsys):
    path = tmp_path / "table.json"
    path.write_text(json.dumps(document))
    return main(["check", str(path)]), *capsys.readouterr()


@pytest.mark.parametrize("name", ["gisten", "two-rounds"])
def test_the_worked_examples_give_their_results(name, capsys):
    assert main(["check", str(CASES / f"{name}.json")]) == 0
    assert case(f"{name}.expected").items() <= json.loads(capsys.readouterr().out).items()


def test_letter_case_and_stray_spaces_in_moves_do_not_matter(tmp_path, capsys):
    document = case("two-rounds")
    document["deck"] = [card.lower() for card in document["deck"]]
    for move in document["moves"]:
        move |= {
            key: f" {move[key].swapcase()} "
            for key in ("seat", "do", "card", "on", "character", "template")
            if key in move
        }
    _, out, _ = check(document, tmp_path, capsys)
    assert case("two-rounds.expected").items() <= json.loads(out).items()


def test_a_move_by_nobody_or_for_nothing_is_skipped(tmp_path, capsys):
    moves = [{"seat": "Nobody", "do": "pass"}, {"seat": "North", "do": "announce", "template": "wizard"}]
    _, out, _ = check(case("two-rounds") | {"moves": moves}, tmp_path, capsys)
    assert json.loads(out)["refused"] == [0, 1]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file["deck"].append("5C"), "5C twice"),
        (lambda file: file["deck"].append("X1"), "jokers are out"),
        (lambda file: file["deck"].append("1H"), "no card"),
        (lambda file: file.pop("deck"), "too few"),
        (lambda file: file["seats"].pop(), "2 seats and 3 characters"),
        (lambda file: file.update(seats=["North"], characters=file["characters"][:1]), "2 to 10 seats"),
        (lambda file: file["characters"][1].update(name="ash"), "Two characters"),
        (lambda file: file["characters"][1]["stack"].pop(), "Birch has no Apprenticeship"),
        (
            lambda file: file["characters"][2]["attributes"].update(STR=6),
            "Cedar: The attributes add up to 46",
        ),
        (lambda file: file["options"].update(hand_size=6), "hand_size"),
        (lambda file: file["options"].update(redraw="always"), "redraw"),
        (lambda file: file["moves"].append({"seat": "North", "do": "cheat"}), "moves[25].do"),
    ],
)
def test_a_table_that_breaks_a_rule_gets_one_sentence(spoil, cause, tmp_path, capsys):
    spoil(document := case("two-rounds"))
    status, out, err = check(document, tmp_path, capsys)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err


def test_a_table_that_is_too_slow_to_replay_is_refused(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(table, "MOST_SECONDS", -1)
    status, out, err = check(case("two-rounds"), tmp_path, capsys)
    assert (status, out) == (1, "") and "to replay" in err
