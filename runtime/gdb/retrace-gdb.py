"""Shows BASIC's values in gdb, and keeps `step` out of Retrace's headers."""

import contextlib
import functools
import itertools
import math
import operator
from typing import Any, Callable, Iterator, Optional, SupportsFloat

import gdb
import gdb.printing
import gdb.types
import gdb.xmethod

SKIPPED = ["-gfile retrace/basic/*.hpp", "-gfile retrace/emu/meter.hpp", "-rfunction ^qb::"]

OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
}

# Private members of qb::String and qb::Number.
LOCAL_PLACE = 0
INTEGER, LONG, DOUBLE = 0, 1, 3


class Shown:
    """A value that is one piece of text, or another value."""

    def __init__(self, show: Callable[[gdb.Value], Any], value: gdb.Value) -> None:
        self._show = show
        self._value = value

    def to_string(self) -> Any:
        return self._show(self._value)


def read(address: gdb.Value, size: int) -> bytes:
    return bytes(gdb.selected_inferior().read_memory(int(address), size)) if size else b""


def quoted(cp437: bytes) -> str:
    """As a C++ literal, and no longer than gdb would print one."""
    limit = gdb.parameter("print elements") or len(cp437)
    assert isinstance(limit, int)
    text = cp437[:limit].decode("cp437").replace("\\", "\\\\").replace('"', '\\"')
    text = "".join(f"\\{ord(each):03o}" if each < " " else each for each in text)
    text = text.encode(gdb.host_charset(), "backslashreplace").decode(gdb.host_charset())
    return f'"{text}"' + ("..." if len(cp437) > limit else "")


def characters(array: gdb.Value, size: int) -> bytes:
    return bytes(int(array[i]) & 0xFF for i in range(size))


def string(value: gdb.Value) -> str:
    size = int(value["size_"])
    if int(value["place_"]) == LOCAL_PLACE:
        return quoted(characters(value["local_"], min(size, value["local_"].type.sizeof)))
    return quoted(read(value["outside_"], size))


def fixed_string(value: gdb.Value) -> str:
    return quoted(characters(value["bytes_"], value["bytes_"].type.sizeof))


def text(value: gdb.Value) -> str:
    return quoted(read(value["data_"], min(int(value["size_"]), 32767)))


def real(value: SupportsFloat, is_double: bool) -> str:
    """With as many digits as QBasic prints."""
    return f"{float(value):.{16 if is_double else 7}g}"


def scalar(value: gdb.Value) -> Any:
    stored = value["value_"]
    if stored.type.strip_typedefs().code != gdb.TYPE_CODE_FLT:
        return stored
    return real(stored, stored.type.sizeof == 8)


def float80(significand: gdb.Value, sign_and_exponent: gdb.Value) -> float:
    """Decodes the x87's format, which gdb knows only on x86."""
    negative, exponent = divmod(int(sign_and_exponent), 0x8000)
    try:
        size = math.ldexp(int(significand), exponent - 16383 - 63)
    except OverflowError:
        size = math.nan if exponent == 0x7FFF and int(significand) != 1 << 63 else math.inf
    return -size if negative else size


def number(value: gdb.Value) -> Any:
    kind = int(value["type_"])
    if value["omitted_"]:
        return "_"
    if kind in (INTEGER, LONG):
        return value["low_"].cast(gdb.lookup_type("int"))
    return real(float80(value["low_"], value["high_"]), kind == DOUBLE)


def real_result(value: gdb.Value) -> str:
    wide, is_double = value["value"], bool(value["is_double"])
    if wide.type.strip_typedefs().code == gdb.TYPE_CODE_FLT:
        return real(wide, is_double)
    return real(float80(wide["significand_"], wide["sign_and_exponent_"]), is_double)


class Array:
    """The bounds, and each element under its subscripts."""

    def __init__(self, value: gdb.Value) -> None:
        self._first = value["data_"].cast(element_type(value.type).pointer())
        rank = min(int(value["rank_"]), 60)  # before its constructor has run, it may hold anything
        extents = (value["extents_"][i] for i in range(rank))
        self._extents = [(int(each["lower"]), int(each["count"]) & 0xFFFF) for each in extents]

    def to_string(self) -> str:
        bounds = ", ".join(f"{lower} TO {lower + count - 1}" for lower, count in self._extents)
        return f"Array({bounds})" if bounds else "Array (not dimensioned)"

    def children(self) -> Iterator[tuple[str, gdb.Value]]:
        if not self._extents:
            return
        ranges = (range(lower, lower + count) for lower, count in self._extents)
        for subscripts in itertools.product(*ranges):
            yield f"({', '.join(map(str, subscripts))})", self.at(subscripts)

    def at(self, subscripts: tuple[int, ...]) -> gdb.Value:
        if len(subscripts) != len(self._extents):
            raise gdb.GdbError("Wrong number of dimensions")
        index = 0
        for subscript, (lower, count) in reversed(list(zip(subscripts, self._extents))):
            if not lower <= subscript < lower + count:
                raise gdb.GdbError("Subscript out of range")
            index = index * count + subscript - lower
        return self._first[index]


def element_type(array: gdb.Type) -> gdb.Type:
    return gdb.types.get_basic_type(array).template_argument(0)


def printers() -> gdb.printing.RegexpCollectionPrettyPrinter:
    shows: dict[str, Callable[[gdb.Value], Any]] = {
        "Scalar<.*>": scalar,
        "String": string,
        "FixedString<.*>": fixed_string,
        "Text": text,
        "Number": number,
        "Optional": lambda value: value["number_"],
        "WholeResult": lambda value: value["value"],
        "RealResult": real_result,
    }
    collection = gdb.printing.RegexpCollectionPrettyPrinter("retrace")
    for name, show in shows.items():
        collection.add_printer(name, f"^qb::{name}$", functools.partial(Shown, show))
    collection.add_printer("Array", "^qb::Array<.*>$", Array)
    return collection


class At(gdb.Function):
    """$at(array, i, ...) is the element array(i, ...), which gdb cannot call."""

    def invoke(self, *arguments: gdb.Value) -> gdb.Value:
        array, *subscripts = (each.referenced_value() if is_reference(each) else each for each in arguments)
        return Array(array).at(tuple(round(float(plain(each))) for each in subscripts))


def is_reference(value: gdb.Value) -> bool:
    return value.type.code == gdb.TYPE_CODE_REF


def plain(value: gdb.Value) -> gdb.Value:
    return value["value_"] if gdb.types.get_basic_type(value.type).code == gdb.TYPE_CODE_STRUCT else value


class Operation(gdb.xmethod.XMethodWorker):
    def __init__(self, operate: Callable[[gdb.Value, gdb.Value], Any], right: gdb.Type) -> None:
        self._operate = operate
        self._right = right

    def get_arg_types(self) -> gdb.Type:
        return self._right

    def __call__(self, *operands: gdb.Value) -> Any:
        this, right = operands
        return self._operate(plain(this.dereference()), plain(right))


class Operators(gdb.xmethod.XMethodMatcher):
    """For `break ... if i == 5`, with no call into the program."""

    def match(self, class_type: gdb.Type, method_name: str) -> Optional[list[Operation]]:
        operate = OPERATORS.get(method_name.removeprefix("operator"))
        if operate is None or not (class_type.tag or "").startswith("qb::Scalar<"):
            return None
        operations = []
        for right in ["double", *(f"qb::Scalar<{each}>" for each in ("short", "int", "float", "double"))]:
            with contextlib.suppress(gdb.error):  # the program need not use all four
                operations.append(Operation(operate, gdb.lookup_type(right)))
        return operations


def register() -> None:
    gdb.printing.register_pretty_printer(None, printers(), replace=True)
    gdb.xmethod.register_xmethod_matcher(None, Operators("retrace"), replace=True)  # type: ignore
    At("at")
    skipped = gdb.execute("info skip", to_string=True) or ""  # each run loads this script anew
    for skip in SKIPPED:
        if skip.split()[1] not in skipped:
            gdb.execute(f"skip {skip}", to_string=True)


register()
