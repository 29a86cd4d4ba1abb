import base64
import json
import re
import struct
import zlib
from io import BytesIO
from random import Random
from xml.etree import ElementTree

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from PIL import Image

from chargen.formats.portrait import MOST_KEPT_BYTES, SIDE, as_portrait
from chargen.models.portrait import Portrait
from chargen.rules.calling import callings
from chargen.rules.emblems.charges import OF_CALLING
from chargen.rules.emblems.drawing import emblem
from chargen.rules.refusal import Refusal
from chargen.services import likenesses
from chargen.services.setting import current_setting
from volant.transfer.campaigns import export_campaign, import_campaign
from volant.transfer.characters import import_character

ORIENTATION, MAKER, PLACE = 0x0112, 0x010F, 0x8825


def saved(image, kind, **options):
    image.save(out := BytesIO(), kind, **options)
    return out.getvalue()


def photo(kind="JPEG", size=(1200, 900)):
    """Stored on its side with red at the left, so that upright it is red above blue."""
    image = Image.new("RGB", size, "blue")
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    exif = Image.Exif()
    exif[ORIENTATION], exif[MAKER], exif[PLACE] = 6, "Pocket Camera", {1: "N", 2: (51.0, 30.0, 0.0)}
    return saved(image, kind, exif=exif.tobytes())


def claiming(side):
    """A PNG whose heading claims so many pixels."""
    png = saved(Image.new("1", (1, 1)), "PNG")
    heading = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    return png[:12] + heading + struct.pack(">I", zlib.crc32(heading)) + png[33:]


def upload(data):
    return SimpleUploadedFile("me.jpg", data)


def shown(page):
    return re.search(r'class="likeness" src="([^"]+)"', page.text)[1]


@pytest.mark.parametrize(
    ("kind", "size"),
    [
        ("JPEG", (4032, 3024)),
        ("JPEG", (120, 90)),
        ("PNG", (1200, 900)),
        ("WEBP", (800, 600)),
        ("HEIF", (640, 480)),
    ],
)
def test_a_phones_photo_is_made_small_and_upright_and_says_nothing_of_itself(kind, size):
    kept = as_portrait(photo(kind, size))
    image = Image.open(BytesIO(kept))
    assert image.width < image.height <= SIDE
    assert image.getpixel((9, 9))[0] > 200 and image.getpixel((9, image.height - 9))[2] > 200
    assert not image.getexif() and b"Pocket" not in kept and b"Exif" not in kept
    assert as_portrait(kept) == kept


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "grey"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", 233),
        ("I;16", 32768, "PNG", 128),
        ("CMYK", (0, 0, 0, 0), "JPEG", 255),
        ("P", 0, "GIF", 0),
    ],
)
def test_drawings_keep_their_shade_and_stand_on_paper(mode, colour, kind, grey):
    kept = as_portrait(saved(Image.new(mode, (40, 40), colour), kind))
    assert Image.open(BytesIO(kept)).convert("L").getpixel((5, 5)) == pytest.approx(grey, abs=4)


def test_nothing_rides_along_in_a_picture_that_is_already_small():
    image = Image.new("RGB", (60, 60))
    for data in (saved(image, "JPEG", comment="SECRET"), saved(image, "JPEG") + b"SECRET\xff\xd9"):
        assert b"SECRET" not in as_portrait(data)


def test_even_noise_is_kept_small():
    noise = Image.frombytes("RGB", (SIDE, SIDE), Random(1).randbytes(SIDE * SIDE * 3))
    assert len(as_portrait(saved(noise, "PNG"))) <= MOST_KEPT_BYTES


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF"])
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_damaged_picture_is_kept_or_refused_and_never_a_fault(kind):
    rng, whole, refused = Random(kind), photo(kind, (64, 48)), 0
    for _ in range(60):
        data = bytearray(whole[: rng.choice([len(whole), rng.randrange(1, len(whole))])])
        for _ in range(3):
            data[rng.randrange(len(data))] = rng.randrange(256)
        try:
            assert Image.open(BytesIO(as_portrait(bytes(data)))).format == "JPEG"
        except Refusal:
            refused += 1
    assert refused


def test_what_is_no_picture_or_too_large_gets_a_sentence_and_changes_nothing(ada):
    character = ada.rolls()
    ada.does("set-portrait", character.id, file=upload(photo()))
    before = list(Portrait.objects.values_list())
    for data, cause in [
        (b"", "not a picture"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a picture"),
        (photo()[:2000], "cut short"),
        (photo() + bytes(20_000_000), "20 MB"),
        *((claiming(side), "megapixels") for side in (6000, 10_000, 60_000)),
    ]:
        assert cause in ada.is_refused("set-portrait", character.id, file=upload(data))
    assert list(Portrait.objects.values_list()) == before


def test_a_portrait_replaces_the_emblem_until_it_is_removed(ada):
    character = ada.rolls()
    first = shown(ada.get("sheet", character.id))
    assert ada.client.get(first)["Content-Type"] == "image/svg+xml"
    ada.does("set-portrait", character.id, file=upload(photo()))
    second = shown(ada.get("print-book"))
    assert second != first and ada.client.get(second)["Content-Type"] == "image/jpeg"
    ada.does("remove-portrait", character.id)
    assert shown(ada.get("characters")) == first and not Portrait.objects.exists()


def test_a_likeness_is_cached_by_its_viewer_alone_and_weighs_on_no_page(ada):
    character = ada.rolls()
    ada.does("set-portrait", character.id, file=upload(photo()))
    with CaptureQueriesContext(connection) as queries:
        address = shown(ada.get("sheet", character.id))
    assert not any('"chargen_portrait"' in each["sql"] for each in queries)
    answer = ada.client.get(address)
    assert re.fullmatch(r"private, max-age=\d+, immutable", answer["Cache-Control"])
    again = ada.client.get(address.split("?")[0], headers={"If-None-Match": answer["ETag"]})
    assert (again.status_code, again["Cache-Control"]) == (304, "private, no-cache")


def test_a_likeness_is_served_only_to_those_who_may_see_the_sheet(gm, ada, bo, outsider):
    character, other = ada.rolls(), bo.rolls()
    address, guest, screen = shown(ada.get("sheet", character.id)), Client(), Client()
    screen.get(f"/screen/{gm.campaign.screen_key}/")
    ada.does("share-sheet", character.id, shared="on")
    shared = shown(guest.get(f"/sheet/{character.share.key}/"))
    allowed = [(bo.client, address), (screen, address), (guest, shared)]
    barred = [
        (outsider.client, address),
        (guest, address),
        (guest, shared.replace(f"/{character.id}/", f"/{other.id}/")),
    ]
    assert [client.get(url).status_code for client, url in allowed + barred] == [200] * 3 + [404] * 3

    ada.does("share-sheet", character.id)
    gm.does("remove-player", bo.player.id)
    type(gm.campaign).objects.filter(pk=gm.campaign.pk).update(screen_key="another")
    assert [client.get(url).status_code for client, url in allowed] == [404] * 3


def test_a_campaign_holds_no_more_portraits_than_its_file_can(ada, monkeypatch):
    assert likenesses.MOST_PORTRAITS * MOST_KEPT_BYTES * 4 / 3 < 13_000_000
    monkeypatch.setattr(likenesses, "MOST_PORTRAITS", 1)
    first, second = ada.rolls(1), ada.rolls(2)
    for _ in range(2):
        ada.does("set-portrait", first.id, file=upload(photo()))
    assert "at most 1 portraits" in ada.is_refused("set-portrait", second.id, file=upload(photo()))


def test_portraits_and_emblems_travel_in_both_files(ada, outsider):
    party = [ada.rolls(1), ada.rolls(2)]
    ada.does("set-portrait", party[0].id, file=upload(photo()))

    def seen(characters):
        return [likenesses.likeness_of(type(each).objects.get(pk=each.pk)) for each in characters]

    copy = import_campaign(export_campaign(ada.campaign, for_gm=False)).campaign
    assert seen(copy.characters.all()) == seen(party)
    files = [ada.get("download-character", each.id).content for each in party]
    assert seen([import_character(copy, file, None) for file in files]) == seen(party)


def test_a_files_picture_goes_through_the_same_door(ada):
    document = json.loads(ada.get("download-character", ada.rolls().id).content)

    def bringing(image):
        rows = [{"id": 1, "character": 1, "image": base64.b64encode(image).decode()}]
        return import_character(ada.campaign, json.dumps(document | {"portraits": rows}).encode(), ada.player)

    assert bytes(bringing(photo()).portrait.image) == as_portrait(photo())
    for image, cause in [(b"<script>", "not a picture"), (claiming(9000), "megapixels")]:
        with pytest.raises(Refusal, match=cause):
            bringing(image)
    assert ada.campaign.characters.count() == 2


def test_every_house_calling_has_figures_of_its_own():
    assert set(callings(current_setting().catalogue)) <= set(OF_CALLING)
    assert len({emblem(5, calling) for calling in [*OF_CALLING, "pearl diver"]}) == len(OF_CALLING) + 1


def test_a_party_of_one_calling_differs_in_pattern_and_not_only_in_colour(ada):
    drawings = [ElementTree.fromstring(emblem(ada.rolls(seed).lot, "thief")) for seed in range(10)]
    assert len({each.find("{*}path").get("d") for each in drawings}) == 10
