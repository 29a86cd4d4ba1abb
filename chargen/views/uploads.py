from typing import Any

from django import forms

from chargen.formats.reading import MOST_BYTES


class Upload(forms.FileField):
    def __init__(self) -> None:
        messages = dict.fromkeys(("required", "invalid", "missing"), "Choose a file first.")
        super().__init__(allow_empty_file=True, error_messages=messages)

    def clean(self, data: Any, initial: Any = None) -> bytes:
        """Stops one byte past the limit, which is enough for a reader to refuse it."""
        return bytes(super().clean(data, initial).read(MOST_BYTES + 1))
