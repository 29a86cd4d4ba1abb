"""Links and codes as they come out of a chat, with whatever was said round them."""

import re

from chargen.rules.words import fold

_KEYED = re.compile(r"(?P<kind>join|screen|sheet|return)/(?:#|%23)?(?P<key>[0-9a-f]{32})")
_KEY = re.compile("[0-9a-f]{32}")
_CAMPAIGN = re.compile(r"/c/([0-9a-z]+)")
_LONGEST = 2000


def _unbroken(text: str) -> str:
    """Mail breaks a long link across lines."""
    return fold(text[:_LONGEST]).replace(" ", "")


def keyed_path(text: str) -> str | None:
    """The path of the invite, private link, screen or shared sheet in `text`. A key alone is an invite."""
    text = _unbroken(text)
    if found := _KEYED.search(text):
        return (
            f"/return/#{found['key']}" if found["kind"] == "return" else f"/{found['kind']}/{found['key']}/"
        )
    return f"/join/{text}/" if _KEY.fullmatch(text) else None


def key_in(text: str) -> str:
    return found[0] if (found := _KEY.search(_unbroken(text))) else ""


def code_in(text: str, letters: str, length: int) -> str:
    """`bcd fgh`, or the code in `Code: BCDFGH.`"""
    said = fold(text[:_LONGEST]).upper()
    found = re.search(rf"\b[{letters}](?:\W*[{letters}]){{{length - 1}}}\b", said.replace("_", " "))
    return "".join(filter(str.isalnum, found[0] if found else said))


def campaign_id_in(text: str) -> str:
    """The id alone, or any address inside the campaign."""
    text = _unbroken(text)
    return found[1] if (found := _CAMPAIGN.search(text)) else text.strip("'/.,()<>")


def without_punctuation(path: str) -> str:
    """Up to the first mark that no address of ours has, and in lower case, as ours all are."""
    kept = re.split(r"[^/0-9a-z-]", path[:_LONGEST].lower(), maxsplit=1)[0]
    return kept.rstrip("/-") + "/"
