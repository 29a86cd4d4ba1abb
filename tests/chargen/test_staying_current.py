"""What is on show is what would happen: previews, waiting rolls and open checks."""

from django.core.files.uploadedfile import SimpleUploadedFile

from chargen.models.character import Character
from chargen.models.play import Call, Roll
from chargen.views.play import log
from tests.chargen.test_homebrew import text_of, upload
from tests.homebrew import HEADER, SAMPLE
from tests.playing import gisten


def test_a_refused_upload_ends_the_preview_of_the_last_one(gm):
    for refused in (b"\0\1\2", f"{HEADER}\n".encode(), b""):
        preview = upload(gm, SAMPLE)
        gm.is_refused("rules-upload", file=SimpleUploadedFile("next.csv", refused))
        assert "Apply the spreadsheet" not in text_of(gm.get("rules-spreadsheet"))
        gm.is_refused("rules-apply", seen=preview.seen)


def test_a_preview_names_every_template_that_it_would_hide(gm):
    preview = upload(gm, SAMPLE)
    shown = text_of(gm.get("rules-spreadsheet"))
    assert len(preview.absent) > 50
    assert all(f"<bdi>{template.name}</bdi>" in shown for template in preview.absent)
    assert "<bdi>Burglar</bdi>" not in shown


def waiting_rolls(gm, person, hero, count):
    gm.does("switch-mechanic", mechanic="starworm")
    for number in range(count):
        gm.does("call-for-check", characters=hero.id, skill="Fake", dangers=f"Danger {number}")
        person.does("roll-check", hero.id, call=Call.objects.get().id, entered="1 20")
    return [person.url("buy-stakes", roll.id) for roll in Roll.objects.all()]


def test_every_waiting_roll_has_its_controls_for_its_player_and_the_gm_alone(gm, ada, bo):
    hero = gisten(ada)
    controls = waiting_rolls(gm, ada, hero, 3)
    for person, expected in ((ada, 1), (gm, 1), (bo, 0)):
        for shown in (text_of(person.get("play", hero.id)), text_of(person.get("dice"))):
            assert [shown.count(each) for each in controls] == [expected] * 3


def test_a_waiting_roll_is_still_found_once_the_log_has_moved_on(gm, ada, bo, monkeypatch):
    monkeypatch.setattr(log, "ROLLS_A_PAGE", 2)
    hero, other = gisten(ada), gisten(bo)
    [control] = waiting_rolls(gm, ada, hero, 1)
    before = Roll.objects.get().id + 1
    for _ in range(7):
        bo.does("roll-check", other.id, skill="Fake")
    assert control in text_of(ada.get("play", hero.id))
    Character.objects.filter(pk=hero.pk).delete()
    assert f"?before={before}#" in text_of(gm.get("dice"))
    assert control in text_of(gm.get("dice", before=before))


def test_an_open_check_whose_call_has_gone_is_left_alone_and_its_odds_say_why(gm, ada):
    hero = gisten(ada)
    assert ada.get("check-form", hero.id, call=7, again="starpool").status_code == 204
    assert "withdrawn" in ada.get("check-odds", hero.id, call=7).content.decode()
