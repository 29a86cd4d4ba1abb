from chargen.rules.dice import starpool
from chargen.rules.dice.protocol import About

ABOUT = About(
    key="starworm",
    name="StarWorm",
    credit="clash bowley and Levi Kornelsen",
    theirs="Roll as in StarPool, after the GM has named the stakes. Each danger happens unless a success "
    "buys it off, and each opportunity costs a success.",
    ours="The odds shown are those of at least one success. Edges, trait points and criticals are as we "
    "have them in StarPool.",
    standing="published",
    has_stakes=True,
)
aim, resolve, odds, spread = starpool.aim, starpool.resolve, starpool.odds, starpool.spread
