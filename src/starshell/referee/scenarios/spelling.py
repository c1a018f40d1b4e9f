"""A file's keys and names as its schema spells them, which is all that the editor understands."""

from typing import Any

from msgspec import inspect

from starshell.core.reading import described, is_name, plain, when_given


def respell(data: object, kind: type[Any]) -> Any:
    """Whatever is at fault stays as it was."""
    return _respelt(data, described(kind))


def _respelt(value: Any, kind: inspect.Type) -> Any:
    match kind, value:
        case inspect.Metadata(), _:
            return _respelt(plain(value) if is_name(value, kind) else value, kind.type)
        case inspect.UnionType(), _:
            return _respelt(value, when_given(kind))
        case inspect.StructType(), dict():
            fields = {plain(field.encode_name): (field.encode_name, field.type) for field in kind.fields}
            found = ((*fields.get(plain(key), (key, inspect.AnyType())), each) for key, each in value.items())
            return {name: _respelt(each, inner) for name, inner, each in found}
        case inspect.DictType(), dict():
            return {_respelt(key, kind.key_type): _respelt(each, kind.value_type) for key, each in value.items()}
        case inspect.ListType(), list():
            return [_respelt(each, kind.item_type) for each in value]
        case inspect.TupleType(), list() if len(value) == len(kind.item_types):
            return list(map(_respelt, value, kind.item_types))
        case inspect.LiteralType(), str():
            return next((name for name in kind.values if plain(str(name)) == plain(value)), value)
    return value
