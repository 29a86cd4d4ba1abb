"""A file's words and numbers as people type them, made into those that its shape names."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from msgspec import inspect

from chargen.rules.numbers import whole_number
from chargen.rules.words import recognised

# Nothing that we read has a list or a word this long, so these are left for the shape to refuse.
MOST_ITEMS, LONGEST_WORD = 100_000, 40
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_LISTS = (inspect.ListType, inspect.VarTupleType, inspect.SetType, inspect.FrozenSetType)

_described = cache(inspect.type_info)


def tidied(document: object, shape: Any) -> object:
    """Whatever cannot be made to fit stays as it is."""
    return _tidied(document, _described(shape))


def word_among(typed: Any, words: Iterable[Any]) -> Any:
    if not isinstance(typed, str) or typed in (words := tuple(words)):
        return typed
    if len(typed) > LONGEST_WORD or not typed.isprintable():
        return typed
    meant = recognised(typed.replace("_", " "), (word for word in words if isinstance(word, str)))
    return typed if meant is None else meant


def _tidied(value: Any, shape: inspect.Type) -> Any:
    if not value or not isinstance(value, str | dict | list) or len(value) > MOST_ITEMS:
        return value
    if isinstance(shape, inspect.Metadata):
        words = (shape.extra or {}).get("words")
        return word_among(value, words) if words else _tidied(value, shape.type)
    if isinstance(shape, inspect.UnionType):
        return _as_one_of(value, shape.types)
    if isinstance(value, str):
        return _typed(value, shape)
    if isinstance(value, dict):
        return _keyed(value, shape)
    if isinstance(shape, _LISTS):
        return [_tidied(each, shape.item_type) for each in value]
    if isinstance(shape, inspect.TupleType) and len(value) == len(shape.item_types):
        return list(map(_tidied, value, shape.item_types))
    return value


def _typed(text: str, shape: inspect.Type) -> Any:
    match shape:
        case inspect.LiteralType():
            return word_among(text, shape.values)
        case inspect.EnumType():
            return word_among(text, (member.value for member in shape.cls))
        case inspect.IntType():
            return text if (number := whole_number(text)) is None else number
        case inspect.BoolType():
            return _TRUTHS.get(word_among(text, _TRUTHS), text)
    return text


def _keyed(value: dict[str, Any], shape: inspect.Type) -> dict[str, Any]:
    """A key that would take another's place stays as it is, so nothing is dropped."""
    pairs: Iterable[tuple[Any, inspect.Type | None]]
    if isinstance(shape, inspect.DictType):
        pairs = ((_tidied(key, shape.key_type), shape.value_type) for key in value)
    elif isinstance(shape, inspect.StructType):
        fields = {field.encode_name: field.type for field in shape.fields}
        meant = (key if key in fields else word_among(key, fields) for key in value)
        pairs = ((key, fields.get(key)) for key in meant)
    else:
        return value
    result = {}
    for (key, item), (new, item_shape) in zip(value.items(), pairs, strict=True):
        free = new not in value and new not in result
        result[new if free else key] = _tidied(item, item_shape) if item_shape else item
    return result


def _as_one_of(value: Any, shapes: tuple[inspect.Type, ...]) -> Any:
    tagged = {each.tag: each for each in shapes if isinstance(each, inspect.StructType) and each.tag_field}
    if tagged and isinstance(value, dict):
        field = next(iter(tagged.values())).tag_field
        if not isinstance(tag := word_among(value.get(field), tagged), str) or tag not in tagged:
            return value
        return _tidied(value | {field: tag}, tagged[tag])
    if isinstance(value, str) and any(isinstance(each, inspect.StrType) for each in shapes):
        return value
    for shape in shapes:
        value = _tidied(value, shape)
    return value
