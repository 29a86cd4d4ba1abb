"""Templates are laid out for their readers, and sent without that layout."""

import re

from django.template import Origin
from django.template.loaders import filesystem

_BOXES = "button|dd|div|dt|h[1-6]|legend|li|ol|option|p|section|select|summary|td|text|th|ul"
# A template tag may hold a ">" of its own.
_OPENED = re.compile(rf"(<(?:{_BOXES})(?:\s(?:{{%.*?%}}|[^>])*+)?>)\n\s*")
_CLOSING = re.compile(rf"\n\s*(?=>|</(?:{_BOXES})>)")
_BETWEEN = re.compile(r"\n\s*")


class Compact(filesystem.Loader):
    """Indentation would be a third of a page, and would keep `:empty` from ever matching."""

    def get_contents(self, origin: Origin) -> str:
        return _BETWEEN.sub(" ", _CLOSING.sub("", _OPENED.sub(r"\1", super().get_contents(origin))))
