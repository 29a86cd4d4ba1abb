"""Records a release: its surface, a site in mid-evening, its files, and what it showed for each.

    mkdir /tmp/release && git archive af661ec | tar -x -C /tmp/release
    PYTHONPATH=/tmp/release python tests/released/record.py

It is run once for a release, on that release's code, and what it wrote is never changed.
"""

import json
import lzma
import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from volant.site import open_site


def keep(name, content):
    from seeing import FOLDER

    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    (FOLDER / f"{name}.xz").write_bytes(lzma.compress(data))


def by_line(sections):
    """One line to an entry, so that it can be searched."""

    def written(section):
        if not isinstance(section, dict):
            return json.dumps(section)
        entries = (
            f"  {json.dumps(key)}: {json.dumps(it, ensure_ascii=False)}" for key, it in section.items()
        )
        return "{\n" + ",\n".join(entries) + "\n }"

    return "{\n" + ",\n".join(f" {json.dumps(key)}: {written(it)}" for key, it in sections.items()) + "\n}\n"


def record_files(files, scratch):
    from seeing import seen

    from volant.commands.check import judge
    from volant.transfer.campaigns import export_campaign, import_campaign

    results = {}
    for name, data in files.items():
        keep(name, data)
        if name.startswith("campaign"):
            campaign = import_campaign(data).campaign
            results[name] = {
                "seen": seen(campaign),
                "again": json.loads(export_campaign(campaign, for_gm=True)),
            }
        else:
            (scratch / name).write_bytes(data)
            results[name] = judge(scratch / name)
    return results


def record(scratch):
    from evening import Evening
    from seeing import FOLDER, go_back, seen
    from surface import surface

    (FOLDER / "surface.json").write_text(by_line(surface()))
    evening = Evening()
    with closing(sqlite3.connect(scratch / "volant.sqlite3")) as site:
        site.execute("VACUUM INTO ?", [str(scratch / "copy")])
    keep("site.sqlite3", (scratch / "copy").read_bytes())

    campaign, files = evening.campaign, evening.files()
    results = {"campaign": campaign.id, "cookies": evening.cookies, "opened": seen(campaign)}
    results["matches"] = {"table": evening.table.pk, "talks": evening.talks.pk, "practice": evening.practice}
    results["moves"] = evening.play_to_the_end()
    results["ended"] = seen(campaign)
    files |= evening.last_files()
    go_back(evening.talks, evening.talks_before)
    go_back(evening.table, evening.table_before)
    results["rewound_to"] = {"table": evening.table_before, "talks": evening.talks_before}
    results["rewound"] = seen(campaign)
    results["files"] = record_files(files, scratch)
    keep("results.json", results)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["VOLANT_DATA_DIR"] = folder
        open_site()
        record(Path(folder))
