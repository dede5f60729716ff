"""The modules that the laptop's Python and Blinka lend: the board's names, and no others."""

import array
import builtins
import functools
import importlib
import json
import re
import struct
from collections.abc import Callable
from typing import Any

NAMES = {
    "__future__": "annotations",
    "binascii": "a2b_base64 b2a_base64 crc32 hexlify unhexlify",
    "bitmaptools": "arrayblit blit boundary_fill draw_circle draw_line draw_polygon fill_region "
    "readinto rotozoom",
    "collections": "OrderedDict deque namedtuple",
    "digitalio": "DigitalInOut Direction DriveMode Pull",
    "io": "BytesIO StringIO",
    "json": "load loads",
    "math": "acos asin atan atan2 ceil copysign cos degrees e exp fabs floor fmod frexp isfinite "
    "isinf isnan ldexp log modf pi pow radians sin sqrt tan trunc",
    "micropython": "const",
    "rainbowio": "colorwheel",
    "vectorio": "Circle Polygon Rectangle",
    "zlib": "decompress",
}
# The numbers differ between laptops too.
ERRORS = dict(  # noqa: C408
    EPERM=1, ENOENT=2, EIO=5, EBADF=9, EAGAIN=11, ENOMEM=12, EACCES=13, EEXIST=17, ENODEV=19,
    EISDIR=21, EINVAL=22, ENOSPC=28, EROFS=30, EOPNOTSUPP=95, ECONNRESET=104, ENOBUFS=105,
    ECONNREFUSED=111, EADDRINUSE=112, ECONNABORTED=113, ETIMEDOUT=116, EHOSTUNREACH=118,
    EINPROGRESS=119, EALREADY=120, ENOTCONN=128,
)  # fmt: skip
ONLY_IN_PYTHON = (
    "FileExistsError FileNotFoundError IOError IsADirectoryError ModuleNotFoundError "
    "NotADirectoryError PermissionError RecursionError UnboundLocalError UnicodeDecodeError "
    "UnicodeEncodeError ascii exit format quit vars"
)
BUILTINS = {k: v for k, v in vars(builtins).items() if k not in ONLY_IN_PYTHON.split()}
LONG_AS_INT = str.maketrans("lL", "iI")  # a laptop's long may have 8 bytes
COUNTED_REPEAT = re.compile(r"(?<!\\)\{\d+,?\d*\}")


def borrowed_modules(not_modelled: set[str]) -> dict[str, dict[str, Any]]:
    def check_pattern(pattern: Any) -> Any:
        if COUNTED_REPEAT.search(str(pattern)):
            not_modelled.add("{n} in a regular expression, which a board takes for plain text")
        return pattern

    return {
        **_plain(),
        "array": {"array": Array},
        "errno": {**ERRORS, "errorcode": {number: name for name, number in ERRORS.items()}},
        "json": {**_plain()["json"], "dump": _dump, "dumps": _dumps},
        "re": _filtered(re, "compile match search sub", check_pattern),
        "struct": _filtered(struct, "calcsize pack pack_into unpack unpack_from", _short_longs),
    }


@functools.cache
def _plain() -> dict[str, dict[str, Any]]:
    return {
        module: {name: getattr(importlib.import_module(module), name) for name in names.split()}
        for module, names in NAMES.items()
    }


def _filtered(module: Any, names: str, change: Callable[[Any], Any]) -> dict[str, Any]:
    """Some of a module's functions, each with its first argument passed through `change`."""

    def call(function: Any, first: Any, *others: Any, **options: Any) -> Any:
        return function(change(first), *others, **options)

    return {name: functools.partial(call, getattr(module, name)) for name in names.split()}


def _short_longs(layout: Any) -> Any:
    return layout.translate(LONG_AS_INT) if isinstance(layout, str) else layout


class Array(array.array):  # type: ignore[type-arg]
    def __new__(cls, kind: str, *items: Any) -> Any:
        return super().__new__(cls, _short_longs(kind), *items)


Array.__name__ = "array"


def _dumps(value: object, /, *, separators: tuple[str, str] | None = None) -> str:
    return json.dumps(value, separators=separators, ensure_ascii=False)


def _dump(value: object, stream: Any, /, *, separators: tuple[str, str] | None = None) -> None:
    stream.write(_dumps(value, separators=separators))
