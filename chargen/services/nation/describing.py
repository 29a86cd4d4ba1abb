"""An article laid out under its headings, for reading and for editing."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from chargen.models.campaign import Campaign
from chargen.models.nation import Article
from chargen.rules.gazetteer import region
from chargen.rules.gazetteer.entries import Entries, Entry, free_slot, put, text_of, under
from chargen.rules.gazetteer.headings import MOST_IN_A_LIST, Heading
from chargen.rules.gazetteer.maps import draw_map
from chargen.rules.gazetteer.maps.plat import Plat
from chargen.rules.gazetteer.outline import PUBLISHED, ReadyRegion, Rubrics
from chargen.rules.gazetteer.skyland import Skyland, draw
from chargen.rules.gazetteer.tables import Option, Tables
from chargen.rules.words import counted
from chargen.services.nation.reading import gazetteer_of
from chargen.services.setting import setting_of


class Row(Struct, frozen=True):
    label: str
    entry: Entry
    option: Option | None
    source: str

    @property
    def city_size(self) -> str:
        return region.CITY_SIZES[self.entry.points]


class Part(Struct, frozen=True):
    """`rows` has a blank for each entry that the heading is owed."""

    heading: Heading
    rows: list[Row]
    budget: region.Budget | None

    @property
    def said(self) -> list[Row]:
        return [row for row in self.rows if row.entry.text or row.entry.points]

    @property
    def text(self) -> str:
        return ", ".join(row.entry.text for row in self.said)

    @property
    def is_full(self) -> bool:
        """Of a list that its pack keeps short."""
        return self.heading.most < MOST_IN_A_LIST and len(self.rows) >= self.heading.most

    @property
    def point_choices(self) -> list[tuple[int, str]]:
        if self.heading.key == "city":
            return [(n, f"{size.title()}, {counted(n, 'point')}") for n, size in region.CITY_SIZES.items()]
        return [(n, str(n)) for n in range(1, region.MOST_POINTS[self.heading.key] + 1)]


class Description(Struct, frozen=True):
    article: Article
    sections: dict[str, list[Part]]
    parts: dict[str, Part]
    budgets: list[region.Budget]
    ship: str | None
    rubrics: Rubrics = PUBLISHED

    @property
    def titled(self) -> list[tuple[str, str, list[Part]]]:
        """Each section's published title, the pack's, and its parts."""
        return [(key, self.rubrics.title(key), parts) for key, parts in self.sections.items()]

    @property
    def added(self) -> list[Part]:
        """The pack's own headings, outside the sections that are always shown whole."""
        own = (each for each in self.rubrics.outline.heading if each.section not in ("Resources", "Oddities"))
        return [self.parts[each.key] for each in own if each.of == self.article.kind]

    @property
    def has_blanks(self) -> bool:
        rows = [row.entry for part in self.parts.values() for row in part.rows]
        return (
            any(budget.left for budget in self.budgets)
            or not all(part.rows for part in self.parts.values())
            or not all(entry.text and (entry.good or entry.heading != "city") for entry in rows)
        )

    @property
    def all_kept(self) -> bool:
        said = [row.entry.kept for part in self.parts.values() for row in part.said]
        return bool(said) and all(said)


class Atlas(Struct, frozen=True):
    nation: Description | None
    regions: list[Description]
    religions: list[Description]
    tribes: list[Description]
    picture: Skyland | Plat | None
    on_offer: list[ReadyRegion] = []

    @property
    def descriptions(self) -> list[Description]:
        return [*filter(None, [self.nation]), *self.regions, *self.religions, *self.tribes]

    @property
    def all_kept(self) -> bool:
        return all(each.all_kept for each in self.descriptions)


def picture_of(regions: Sequence[Article], rubrics: Rubrics) -> Skyland | Plat | None:
    if not (contents := [each.contents for each in regions]):
        return None
    return draw(contents, rubrics.idiom) if rubrics.idiom.uses("skyland") else draw_map(contents, rubrics)


def describe_all(campaign: Campaign) -> Atlas:
    gazetteer, setting = gazetteer_of(campaign), setting_of(campaign)
    tables, rubrics = setting.nation_tables(mature=campaign.mature), setting.rubrics
    present = [tables.outline.ready(text_of(each.contents, "name")) for each in gazetteer.regions]
    return Atlas(
        describe(tables, gazetteer.nation, rubrics) if gazetteer.nation else None,
        [describe(tables, each, rubrics) for each in gazetteer.regions],
        [describe(tables, each, rubrics) for each in gazetteer.religions],
        [describe(tables, each, rubrics) for each in gazetteer.tribes],
        picture_of(gazetteer.regions, rubrics),
        [each for each in tables.outline.region if each not in present],
    )


def describe(tables: Tables, article: Article, rubrics: Rubrics = PUBLISHED) -> Description:
    entries, headings = article.contents, rubrics.headings[article.kind]
    budgets = region.budgets(entries) if article.kind == Article.Kind.REGION else {}
    if budgets:
        labels = {key: headings[key].label for key in region.RESOURCES}
        labels["city"] = f"{rubrics.idiom.word('City')} points"
        budgets |= {key: replace(budgets[key], label=label) for key, label in labels.items()}
    sections = {
        title: [_part(tables, entries, heading, budgets.get(heading.key)) for heading in section]
        for title, section in rubrics.sections[article.kind].items()
    }
    parts = {part.heading.key: part for section in sections.values() for part in section}
    return Description(
        article, sections, parts, list(budgets.values()), region.largest_ship(entries), rubrics
    )


def _part(tables: Tables, entries: Entries, heading: Heading, budget: region.Budget | None) -> Part:
    key = heading.key
    owed = 0 if heading.noun else budget.allowed if budget else 1
    while len(under(entries, key)) < owed:
        entries = put(entries, Entry(key, free_slot(entries, key)))
    rows = [
        Row(
            f"{heading.noun or heading.label} {number}" if heading.noun or budget else heading.label,
            entry,
            tables.option(key, entry.text),
            entry.good and tables.source_of(entries, entry.good),
        )
        for number, entry in enumerate(under(entries, key), 1)
    ]
    return Part(heading, rows, budget)
