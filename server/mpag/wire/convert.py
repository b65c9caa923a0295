"""Records and messages share their field names, so one conversion serves them all.

Four conventions bridge the rest:
- a oneof named `kind` is a dictionary whose "kind" names the member;
- a message with the single field `values` is a list;
- the enum value ORDER_SEQUENTIAL is the string "sequential", and an unspecified one is left out;
- a Struct is a dictionary.
"""

from collections.abc import Callable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from google.protobuf.message import Message

from mpag.errors import unknown

if TYPE_CHECKING:
    from mpag.records import Record

MessageType = TypeVar("MessageType", bound=Message)
RecordType = TypeVar("RecordType", bound="Record")
Convert = Callable[[Any], Any]


def to_message(kind: type[MessageType], record: "Record", **more: Any) -> MessageType:
    from mpag.records import in_bulk

    with in_bulk():
        fields = record.model_dump(exclude_none=True, exclude_computed_fields=True)
        return message_of(kind, fields | more)


def message_of(kind: type[MessageType], fields: Mapping[str, Any]) -> MessageType:
    return kind(**_packer(kind.DESCRIPTOR)(fields))


def to_record(kind: type[RecordType], message: Message) -> RecordType:
    """Raises InvalidInput, naming the field, if the message is no valid record."""
    # Imported here because listing commands convert messages without ever needing pydantic.
    from mpag.records import explained, in_bulk

    with explained(), in_bulk():
        return kind.model_validate(to_dict(message))


def to_dict(message: Message) -> dict[str, Any]:
    """Unset optional fields are left out; zeros and false are kept."""
    fields: dict[str, Any] = _unpacker(message.DESCRIPTOR)(message)
    return fields


@cache
def _packer(descriptor: Any) -> Convert:
    if descriptor.full_name == "google.protobuf.Struct":
        return _same
    fields = {field.name: _field_converter(field, packing=True) for field in descriptor.fields}
    if list(fields) == ["values"]:
        return lambda values: {"values": fields["values"](values)}
    has_kinds = "kind" in descriptor.oneofs_by_name
    outer = {field.name for field in descriptor.fields if not field.containing_oneof}

    def pack(given: Mapping[str, Any]) -> dict[str, Any]:
        if has_kinds:
            member = {key: given[key] for key in given.keys() - outer - {"kind"}}
            given = {**{key: given[key] for key in given.keys() & outer}, given["kind"]: member}
        return {key: fields[key](value) for key, value in given.items() if value is not None}

    return pack


@cache
def _unpacker(descriptor: Any) -> Convert:
    if descriptor.full_name == "google.protobuf.Struct":
        return _plain_struct
    fields = [(field, _field_converter(field, packing=False)) for field in descriptor.fields]
    if [field.name for field in descriptor.fields] == ["values"]:
        return lambda message: fields[0][1](message.values)
    has_kinds = "kind" in descriptor.oneofs_by_name

    def unpack(message: Any) -> dict[str, Any]:
        plain = {
            field.name: value
            for field, convert in fields
            if (not field.has_presence or message.HasField(field.name))
            and (value := convert(getattr(message, field.name))) is not None
        }
        if has_kinds and (kind := message.WhichOneof("kind")):
            member = plain.pop(kind)
            return {**plain, "kind": kind, **member}
        return plain

    return unpack


def _field_converter(field: Any, packing: bool) -> Convert:
    if field.message_type and field.message_type.GetOptions().map_entry:
        value = _field_converter(field.message_type.fields_by_name["value"], packing)
        return lambda mapping: {key: value(mapping[key]) for key in sorted(mapping)}
    if field.message_type:
        convert = (_packer if packing else _unpacker)(field.message_type)
    elif field.enum_type:
        convert = _enum_converter(field, packing)
    else:
        return list if field.is_repeated else _same
    return (lambda values: list(map(convert, values))) if field.is_repeated else convert


def _enum_converter(field: Any, packing: bool) -> Convert:
    prefix = field.enum_type.values_by_number[0].name.removesuffix("UNSPECIFIED")
    names = {v.number: v.name.removeprefix(prefix).lower() for v in field.enum_type.values}
    numbers: dict[str, int] = {name: number for number, name in names.items()}

    def number_of(name: str) -> int:
        if name not in numbers:
            raise unknown(field.name, name, list(numbers)[1:])
        return numbers[name]

    def name_of(number: int) -> str | None:
        if number not in names:
            raise unknown(field.name, number, (f"{n} ({name})" for n, name in names.items()))
        return names[number] if number else None

    return number_of if packing else name_of


def _plain_struct(struct: Any) -> dict[str, Any]:
    return {key: _plain_value(struct.fields[key]) for key in sorted(struct.fields)}


def _plain_value(value: Any) -> Any:
    """A Struct holds every number as a double, so whole ones become integers again."""
    match value.WhichOneof("kind"):
        case "struct_value":
            return _plain_struct(value.struct_value)
        case "list_value":
            return list(map(_plain_value, value.list_value.values))
        case "number_value" if value.number_value.is_integer() and abs(value.number_value) < 2**53:
            return int(value.number_value)
        case "null_value" | None:
            return None
        case kind:
            return getattr(value, kind)


def _same(value: Any) -> Any:
    return value
