"""A number for each lane, as one value that Numba keeps in the processor's vector registers.

Numba's own loops over so few numbers spend longer checking for overlap than adding.
"""

import operator
from collections.abc import Callable
from typing import Any, Final, cast

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable

from truco_rules.solver.positions import LANES

# What follows is called only from compiled code, without its first argument.
intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = extending.intrinsic
_FLOAT: Final = ir.FloatType()
_VECTOR: Final = ir.VectorType(_FLOAT, LANES)
_FAST: Final = ("fast",)


class _VectorType(types.Type):
    pass


_vector: Final = _VectorType("vector")
register_model(_VectorType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))  # type: ignore[no-untyped-call]


def _row(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, values[0]).data
    return builder.gep(builder.bitcast(data, _VECTOR.as_pointer()), [values[1]])


@intrinsic
def load(_: Any, table: Any, row: Any) -> Any:
    """A row of a table that is by row and lane."""
    return _vector(table, types.intp), lambda *call: call[1].load(_row(*call), align=4)


@intrinsic
def store(_: Any, table: Any, row: Any, value: Any) -> Any:
    def code(*call: Any) -> None:
        call[1].store(call[3][2], _row(*call), align=4)

    return types.void(table, types.intp, _vector), code


@intrinsic
def every_lane(_: Any, number: Any) -> Any:
    def code(_: Any, builder: Any, __: Any, values: Any) -> Any:
        first = builder.insert_element(_VECTOR(None), values[0], cgutils.int32_t(0))
        return builder.shuffle_vector(first, first, ir.VectorType(cgutils.int32_t, LANES)(None))

    return _vector(types.float32), code


@intrinsic
def total(_: Any, value: Any) -> Any:
    def code(_: Any, builder: Any, __: Any, values: Any) -> Any:
        kind = ir.FunctionType(_FLOAT, [_FLOAT, _VECTOR])
        add_up = builder.module.declare_intrinsic(f"llvm.vector.reduce.fadd.v{LANES}f32", fnty=kind)
        return builder.call(add_up, [_FLOAT(0), values[0]], fastmath=_FAST)

    return types.float32(_vector), code


@intrinsic
def greater(_: Any, first: Any, second: Any) -> Any:
    def code(_: Any, builder: Any, __: Any, values: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", *values), *values)

    return _vector(_vector, _vector), code


def _teach(operation: Callable[..., Any], instruction: str) -> None:
    typed, lowered = cast(Any, type_callable), cast(Any, lower_builtin)
    typed(operation)(lambda _: lambda first, second: _vector if first == second == _vector else None)
    lowered(operation, _vector, _vector)(
        lambda _, builder, __, values: getattr(builder, instruction)(*values, flags=_FAST)
    )


for _operation, _instruction in (("add", "fadd"), ("sub", "fsub"), ("mul", "fmul"), ("truediv", "fdiv")):
    _teach(getattr(operator, _operation), _instruction)
