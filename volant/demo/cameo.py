"""A portrait for the sample: a silhouette, such as is cut at fairs."""

from io import BytesIO

from PIL import Image, ImageDraw, ImageFilter

# In hundredths of the picture, from the back of the coat, over a cocked hat and down the face.
PROFILE = """
    14,100 20,86 34,76 37,68 30,70 22,76 20,68 29,58 27,46 29,38 12,37 22,27 32,14 47,9 60,15 70,26 87,33
    66,36 68,43 67,46 74,55 69,57 70,60 67.5,61.5 69,63 67,65 68,69 64,72 57,71 56,76 66,80 63,83
    72,90 76,100
"""
SIDE = 1000


def cameo() -> bytes:
    shade = Image.new("L", (SIDE, SIDE))
    ImageDraw.Draw(shade).polygon(
        [float(n) * SIDE / 100 for pair in PROFILE.split() for n in pair.split(",")], 255
    )
    rounded = shade.filter(ImageFilter.GaussianBlur(7)).point(lambda level: 255 * (level > 127))
    picture = Image.new("RGB", shade.size, "#ecd9a8")
    picture.paste("#26384b", mask=rounded)
    picture.save(out := BytesIO(), "PNG")
    return out.getvalue()
