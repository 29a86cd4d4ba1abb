"""Form fields whose faults are whole sentences, and the one call that reads a form."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.http import HttpRequest

from chargen.rules.numbers import Doubt, whole_number
from chargen.rules.refusal import Refusal
from chargen.rules.words import fold, spelled, tidy
from chargen.speech import idiom

# Within what any database takes for a row's id.
MOST_ID = 2**62


class Text(forms.CharField):
    def __init__(self, label: str, most: int, *, required: bool = False, **options: Any) -> None:
        messages = {
            "required": f"{label} cannot be empty.",
            "max_length": f"{label} can have {most} characters at most, and has %(show_value)d.",
            "null_characters_not_allowed": f"{label} holds a character that cannot be stored.",
        }
        super().__init__(label=label, max_length=most, required=required, error_messages=messages, **options)

    def to_python(self, value: Any) -> str:
        text = (super().to_python(value) or "").replace("\r\n", "\n")
        return text if fold(text) else ""


class Line(Text):
    def __init__(self, label: str, most: int, *, required: bool = True, **options: Any) -> None:
        super().__init__(label, most, required=required, **options)

    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value))


class Whole(forms.IntegerField):
    def __init__(self, label: str, least: int, most: int, **options: Any) -> None:
        sentence = f"{label} must be a whole number from {least} to {most}."
        messages = dict.fromkeys(("required", "invalid", "min_value", "max_value"), sentence)
        super().__init__(label=label, min_value=least, max_value=most, error_messages=messages, **options)

    def to_python(self, value: Any) -> int | None:
        if value is None or not fold(typed := str(value)):
            return None
        try:
            number = whole_number(idiom().coin.stripped(typed))
        except Doubt as doubt:
            raise forms.ValidationError(str(doubt)) from None
        if number is None:
            raise forms.ValidationError(self.error_messages["invalid"])
        return number


class OneOf(forms.ChoiceField):
    def __init__(self, label: str, choices: Iterable[str | tuple[str, Any]], **options: Any) -> None:
        pairs = [(each, each) if isinstance(each, str) else each for each in choices]
        messages = dict.fromkeys(("required", "invalid_choice"), f"{label} must be one of those on offer.")
        super().__init__(label=label, choices=pairs, error_messages=messages, **options)
        self.offered = [str(choice) for choice, _ in pairs]

    def to_python(self, value: Any) -> str:
        typed = super().to_python(value) or ""
        return typed if typed in self.offered else spelled(typed, self.offered) or typed


class Tick(forms.BooleanField):
    def __init__(self, label: str = "") -> None:
        super().__init__(label=label, required=False)


def posted(request: HttpRequest, /, **fields: forms.Field) -> dict[str, Any]:
    """The cleaned values of these fields, or a refusal for the first that is wrong."""
    form = forms.Form(request.POST if request.method == "POST" else request.GET, request.FILES)
    form.fields = fields
    for name, errors in form.errors.items():
        raise Refusal(str(errors[0]), name)
    return form.cleaned_data
