"""The one door for pictures: each leaves as a small, upright JPEG that says nothing of itself."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

from PIL import Image, ImageOps, JpegImagePlugin, UnidentifiedImageError
from pillow_heif import register_heif_opener

from chargen.formats.reading import MOST_BYTES
from chargen.rules.refusal import Refusal

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)

FORMATS = ("JPEG", "PNG", "WEBP", "HEIF", "GIF")
SIDE = 560
MOST_KEPT_BYTES = 64_000
MOST_PIXELS = 65_000_000
# Cameras write HEIC and plain JPEG. The other formats cost more to unpack, and have no reason to be huge.
MOST_PIXELS_UNPACKED = 26_000_000
PAPER = "#f3e9d2"
END_OF_JPEG = b"\xff\xd9"


def _too_many_pixels(most: int) -> Refusal:
    return Refusal(f"The picture is too large: the limit is {most // 10**6} megapixels.", "file")


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    """Only its heading has been read."""
    if len(data) > MOST_BYTES:
        raise Refusal(f"The picture is too large: the limit is {MOST_BYTES // 10**6} MB.", "file")
    try:
        with Image.open(BytesIO(data), formats=FORMATS) as image:
            from_camera = image.format in ("JPEG", "MPO", "HEIF") and not image.info.get("progressive")
            if image.width * image.height > (most := MOST_PIXELS if from_camera else MOST_PIXELS_UNPACKED):
                raise _too_many_pixels(most)
            yield image
    except Refusal:
        raise
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise _too_many_pixels(MOST_PIXELS) from None
    except UnidentifiedImageError:
        raise Refusal("That is not a picture. Choose a JPEG, PNG, WebP, HEIC or GIF.", "file") from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error):
        raise Refusal("The picture is damaged or cut short.", "file") from None


def pixels_in(data: bytes) -> int:
    with _opened(data) as image:
        return image.width * image.height


def as_portrait(data: bytes) -> bytes:
    with _opened(data) as image:
        if _is_bare(image, data):
            image.load()
            return data
        image.draft(None, (SIDE, SIDE))
        small = _on_paper(_shrunk(image))
    for quality in (84, 72, 58, 40, 20, 5):
        small.save(out := BytesIO(), "JPEG", quality=quality, optimize=True)
        if out.tell() <= MOST_KEPT_BYTES:
            break
    return out.getvalue()


def _is_bare(image: Image.Image, data: bytes) -> bool:
    """As this door leaves it. Packing it again would blur it a little with every export."""
    return (
        isinstance(image, JpegImagePlugin.JpegImageFile)
        and image.mode == "RGB"
        and max(image.size) <= SIDE
        and len(data) <= MOST_KEPT_BYTES
        and [(marker, len(body)) for marker, body in image.applist] == [("APP0", 14)]
        and data.count(b"\xff\xda") == 1
        and data.find(END_OF_JPEG) == len(data) - len(END_OF_JPEG)
    )


def _shrunk(image: Image.Image) -> Image.Image:
    deep = image.mode.startswith("I")
    small = (image.point(lambda level: level / 256) if deep else image).convert(
        "RGBA" if image.has_transparency_data else "RGB"
    )
    small.thumbnail((SIDE, SIDE), Image.Resampling.LANCZOS)
    return ImageOps.exif_transpose(small)


def _on_paper(image: Image.Image) -> Image.Image:
    """A new image, so that nothing but pixels comes along."""
    paper = Image.new("RGB", image.size, PAPER)
    paper.paste(image, mask=image if image.mode == "RGBA" else None)
    return paper
