import argparse
import json

import msgspec

from chargen.rules.dice.check import Check
from chargen.rules.dice.mechanics import MECHANICS, mechanic_named
from chargen.rules.numbers import whole_number
from chargen.rules.refusal import Refusal
from volant.site import Subcommands

FIGURES = {
    "rank": "the skill's rank; 0 is unskilled",
    "attribute": "the score of the skill's attribute",
    "small": "Small bonuses less Small penalties",
    "large": "Large bonuses less Large penalties",
    "edges": "ranks of Edges that fit",
    "trait-points": "trait points spent",
}


def add(subcommands: Subcommands) -> None:
    parser = subcommands.add_parser("odds", help="print the exact odds of a check")
    parser.add_argument("mechanic", help=", ".join(mechanic.ABOUT.key for mechanic in MECHANICS))
    for name, meaning in FIGURES.items():
        needed = name in ("rank", "attribute")
        parser.add_argument(f"--{name}", dest=name, required=needed, default="0", metavar="N", help=meaning)
    parser.set_defaults(run=run)


def _whole(name: str, typed: str) -> int:
    # With `type=int`, argparse would answer with its usage and exit 2.
    if (number := whole_number(typed)) is None:
        raise Refusal(f"--{name} must be a whole number, and “{typed}” is not one.")
    return number


def run(options: argparse.Namespace) -> None:
    mechanic = mechanic_named(options.mechanic)
    figures = {name.replace("-", "_"): _whole(name, getattr(options, name)) for name in FIGURES}
    check = msgspec.convert(figures, Check)
    odds = mechanic.odds(check)
    report = {
        "mechanic": mechanic.ABOUT.key,
        **figures,
        "roll": mechanic.aim(check),
        "success": float(odds.success_or_better),
        "success_exactly": str(odds.success_or_better),
        "grades": {grade: float(chance) for grade, chance in odds.by_grade.items()},
    }
    print(json.dumps(report, indent=2))
