"""Country, jobs, tribes and all that is met on the surface."""

from functools import cache

from msgspec import Struct

from chargen.content.loader import load
from chargen.rules.expeditions.vignettes import Vignette
from chargen.rules.expeditions.wilds import Country, Errand, Purpose, Secret, TribalLore, Wilds

POOLS = ("happenings", "gates", "rooms", "vaults", "feet", "summits", "harvests", "quarries", "surveys")


class _Jobs(Struct, forbid_unknown_fields=True):
    errands: dict[Purpose, Errand]
    pasts: dict[str, tuple[Secret, ...]]


@cache
def wilds() -> Wilds:
    countries, jobs = load("expeditions/countries", dict[str, Country]), load("expeditions/jobs", _Jobs)
    files = {**{key: f"places/{key}" for key in countries}, **{pool: pool for pool in POOLS}}
    pools = {key: tuple(load(f"expeditions/{it}", dict[str, Vignette]).values()) for key, it in files.items()}
    return Wilds(countries, jobs.errands, jobs.pasts, load("expeditions/tribes", TribalLore), pools)
