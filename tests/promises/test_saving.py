"""Every action, as the pages offer it: done once, never over someone's change, never destroying unasked."""

import json
from contextlib import contextmanager
from urllib.parse import parse_qsl

from django.db import connection, transaction
from django.urls import resolve

from tests.hosting.forms import Sample, samples, shown_in
from tests.hosting.test_malformed_forms import greta, known_things  # noqa: F401
from tests.promises.routes import all_routes, everything_stored

# Their fields start with a suggestion, and not with something stored that could have changed since.
SUGGESTIONS = """
    sell-asset lose-asset reverse-entry roll-npc learn-maneuver take-template set-goal set-table-goal
    roll-check forage roll-bare negotiation-roll open-negotiation copy-campaign upload-character rules-apply
    rules-update-character open-fight add-creature harvest-creature roll-cast open-dogfight open-battle
"""
# What these delete is nobody's work, or one tap brings it back.
DESTROY_NOTHING = {
    "write-entry write-good keep-entry keep-article set-entry-points roll-article": "It is stored afresh.",
    "take-template change-picks drop-template set-age set-attributes": "The builder warns of other losses.",
    "deal practice surprise-me rules-update-character": "A stack is stored afresh.",
    "reverse-entry set-veil": "The journal drops its note of something that is itself kept.",
    "association-editors share-sheet choose-home": "A setting.",
}


@contextmanager
def trying():
    """Yields the tables written to, by kind of statement, and afterwards puts everything back."""
    written = []

    def note(execute, sql, params, many, context):
        result = execute(sql, params, many, context)
        verb, table = sql.split()[0], sql.partition('"')[2].partition('"')[0]
        if verb == "INSERT" or (verb in ("UPDATE", "DELETE") and context["cursor"].rowcount):
            written.append((verb, table))
        return result

    with transaction.atomic(), connection.execute_wrapper(note):
        yield written
        transaction.set_rollback(True)


def send(gm, path, fields, intent="first"):
    return gm.client.post(path, fields, headers={"HX-Request": "true", "Volant-Intent": intent})


def agreeing(gm, sample):
    response = send(gm, sample.path, sample.fields, "asked")
    if response.get("Content-Type") == "application/json" and (token := response.json().get("agree")):
        return send(gm, sample.path, sample.fields | {"agreed": token}), True
    return response, False


def posts(gm):
    found = samples(gm.client, known_things(gm))
    return [(name, each) for name, alike in found.items() for each in alike if each.method == "post"]


def check_once(gm, actions):
    acted = set()
    for name, sample in [*actions, ("start", Sample("post", "/start/", {"campaign": "New", "name": "Gil"}))]:
        with trying() as written:
            first = send(gm, sample.path, sample.fields)
            if first.status_code >= 400 and "/c/" not in sample.path:
                continue
            if {table for _, table in written} - {"chargen_receipt"}:
                acted.add(name)
            written.clear()
            again = send(gm, sample.path, sample.fields)
            assert not written, name
            assert (again.status_code, again.content) == (first.status_code, first.content), name
            for header in ("HX-Redirect", "Location", "HX-Trigger", "Volant-Undo", "Volant-Intent"):
                assert again.get(header) == first.get(header), name
    assert {"buy-asset", "record-money", "new-character", "start", "practice", "copy-campaign"} <= acted
    assert len(acted) > 60


def check_edits(gm, actions):
    guarded, unguarded = set(), set()
    for name, sample in actions:
        form = sample.element
        if (
            form is None
            or form.name != "form"
            or form.has_attr("data-reset")
            or not (shown := shown_in(form))
        ):
            continue
        filled = form.select(
            "[selected], [checked], input[value]:not([type=hidden], [type=radio], [type=checkbox])"
        )
        is_filled = any(each.get("value") != "" for each in filled) or any(it.text for it in form("textarea"))
        if not hasattr(resolve(sample.path).func, "stored"):
            unguarded |= {name} if is_filled or "change" in form.get("hx-trigger", "") else set()
            continue
        for field in shown:
            mine = sample.fields | shown | {field: "Mine"}
            with trying():
                fresh = send(gm, sample.path, mine | {"as_seen": json.dumps([shown])})
                assert fresh.status_code != 409, f"{name} disagrees with its page about {field}"
            with trying() as written:
                stale = send(gm, sample.path, mine | {"as_seen": json.dumps([shown | {field: ["Old"]}])})
                if stale.status_code == 409:
                    assert {table for _, table in written} == {"chargen_receipt"}, name
                    guarded.add(name)
                else:
                    assert "onward" in sample.fields or form.select_one("[name=key][value='']"), (name, field)
    forgotten = unguarded - set(SUGGESTIONS.split()) - {"rules-upload", "set-portrait"}
    assert not forgotten, "Give these @edit_of, or list them under SUGGESTIONS"
    assert {"write-entry", "write-charter", "rules-save-template", "update-member", "change-batch"} <= guarded


def asks_on_the_page(element):
    """By a question, or by standing in a dialog or on a page of its own behind a red button."""
    return (
        element is None or element.has_attr("hx-confirm") or bool(element.select("button.danger:not([type])"))
    )


def check_forgiving(gm, actions):
    before, undone, careless = everything_stored(), set(), set()
    for name, sample in actions:
        with trying() as written:
            response, asked = agreeing(gm, sample)
            if offer := dict(parse_qsl(response.get("Volant-Undo", ""))):
                assert everything_stored() != before, name
                assert send(gm, offer["path"], {"key": offer["key"]}, "undo").status_code == 204, name
                assert everything_stored() == before, name
                undone.add(name)
            elif response.status_code < 400 and not asked and not asks_on_the_page(sample.element):
                careless |= {name for verb, _ in written if verb == "DELETE"}
    careless -= set(" ".join(DESTROY_NOTHING).split())
    assert not careless, "Make these undoable, have them ask first, or list them under DESTROY_NOTHING"
    assert {
        "roll-nation",
        "roll-article",
        "roll-good",
        "roll-charter",
        "remove-entry",
        "surprise-me",
    } <= undone


def test_every_action_saves_in_the_one_way(greta, subtests):  # noqa: F811
    greta.does("lock-association")
    greta.does("keep-article", greta.campaign.articles.filter(kind="region").last().id)
    actions = posts(greta)
    posting = {each.name for each in all_routes() if "POST" in getattr(each.view, "methods", [])}
    assert posting <= {name for name, _ in actions}
    for check in (check_once, check_edits, check_forgiving):
        with subtests.test(check.__name__):
            check(greta, actions)
