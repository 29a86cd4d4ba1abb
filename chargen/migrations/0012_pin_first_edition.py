"""A campaign that nobody had looked at was not pinned yet, and was begun under the first edition."""

import hashlib
from typing import Any

import msgspec
from django.db import migrations

from chargen.content.editions import FIRST_EDITION, edition


def pin(apps: Any, schema_editor: Any) -> None:
    campaigns, rulebooks, rules = (
        apps.get_model("chargen", name).objects for name in ("Campaign", "Rulebook", "CampaignRules")
    )
    if loose := list(campaigns.filter(rules=None)):
        text = msgspec.json.encode(edition(FIRST_EDITION))
        first, _ = rulebooks.get_or_create(
            hash=hashlib.sha256(text).hexdigest(), defaults={"catalogue": text.decode()}
        )
        rules.bulk_create(rules.model(campaign=each, edition=first) for each in loose)


class Migration(migrations.Migration):
    dependencies = [("chargen", "0011_almanac")]

    operations = [migrations.RunPython(pin, migrations.RunPython.noop)]
