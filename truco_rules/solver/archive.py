"""Named tuples of arrays, to and from one NumPy archive. Nothing in it is a pickle, and none is read."""

import io
import json
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

import numpy as np

_Whole = TypeVar("_Whole")
_REST = "rest"


def packed(whole: object) -> bytes:
    arrays: dict[str, Any] = {}

    def set_aside(array: Any) -> str:
        arrays[name := str(len(arrays))] = array
        return name

    rest = json.dumps(whole, default=set_aside)
    np.savez_compressed(file := io.BytesIO(), allow_pickle=False, **arrays, **{_REST: np.array(rest)})
    return file.getvalue()


def unpacked(path: str, kind: type[_Whole]) -> _Whole:
    with np.load(path, allow_pickle=False) as arrays:

        def restored(value: Any, kind: Any) -> Any:
            origin, parts = get_origin(kind), get_args(kind)
            if origin is np.ndarray:
                return arrays[value]
            if origin is list or parts[-1:] == (...,):
                return origin(restored(each, parts[0]) for each in value)
            if origin is tuple:
                return tuple(restored(*pair) for pair in zip(value, parts, strict=True))
            if hasattr(kind, "_fields"):
                return kind(*(restored(*pair) for pair in zip(value, get_type_hints(kind).values(), strict=True)))
            return value

        return restored(json.loads(str(arrays[_REST])), kind)  # type: ignore[no-any-return]
