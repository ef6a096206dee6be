"""32 floats that compiled code holds in vector registers and treats as one number.

Numba leaves short loops over arrays scalar, so the kernels ask for vector instructions outright. LLVM
splits them to fit the processor. None of this can be called from plain Python.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

LANES = 32

Lanes = Any
"""Supports + * / with another, lane by lane."""

_VECTOR = ir.VectorType(ir.FloatType(), LANES)


class _LanesType(types.Type):
    def __init__(self) -> None:
        super().__init__("Lanes")


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _VECTOR)  # type: ignore[no-untyped-call]


_LANES = _LanesType()


def compiled_only(declare: Callable[..., Any]) -> Callable[..., Any]:
    """Make a function for compiled code from one that returns its signature and how to emit it."""
    return intrinsic(declare)


def _row_pointer(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    array = context.make_array(signature.args[0])(context, builder, args[0])
    start = builder.gep(array.data, [builder.mul(args[1], args[1].type(LANES))])
    return builder.bitcast(start, _VECTOR.as_pointer())


def _pick(builder: Any, vector: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(
        vector, vector, ir.Constant(ir.VectorType(cgutils.int32_t, len(lanes)), lanes)
    )


_ROWS = types.float32[:, ::1]


@compiled_only
def load(_typing: Any, _rows: Any, _row: Any) -> Any:
    """A row of a float32 array that is 32 wide."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_row_pointer(context, builder, signature, args), align=4)

    return _LANES(_ROWS, types.int64), emit


@compiled_only
def store(_typing: Any, _rows: Any, _row: Any, _value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[2], _row_pointer(context, builder, signature, args), align=4)

    return types.none(_ROWS, types.int64, _LANES), emit


@compiled_only
def spread(_typing: Any, _number: Any) -> Any:
    """The same number in every lane."""

    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        first = builder.insert_element(ir.Constant(_VECTOR, ir.Undefined), args[0], cgutils.int32_t(0))
        return _pick(builder, first, [0] * LANES)

    return _LANES(types.float32), emit


@compiled_only
def with_first(_typing: Any, _value: Any, _number: Any) -> Any:
    """The lanes with another number in the first."""

    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.insert_element(args[0], args[1], cgutils.int32_t(0))

    return _LANES(_LANES, types.float32), emit


@compiled_only
def total(_typing: Any, _value: Any) -> Any:
    """The sum of the lanes, added in a fixed order so that every processor rounds alike."""

    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        sums, lanes = args[0], list(range(LANES))
        while half := len(lanes) // 2:
            sums = builder.fadd(_pick(builder, sums, lanes[:half]), _pick(builder, sums, lanes[half:]))
            lanes = lanes[:half]
        return builder.extract_element(sums, cgutils.int32_t(0))

    return types.float32(_LANES), emit


@compiled_only
def at_least_zero(_typing: Any, _value: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        zero = ir.Constant(_VECTOR, None)
        return builder.select(builder.fcmp_ordered(">", args[0], zero), args[0], zero)

    return _LANES(_LANES), emit


def _define(function: Callable[..., Any], instruction: str) -> None:
    declare: Any = type_callable(function)
    declare(lambda _typing: lambda a, b: _LANES if a == b == _LANES else None)
    implement = lower_builtin(function, _LanesType, _LanesType)  # type: ignore[no-untyped-call]
    implement(lambda _context, builder, _signature, args: getattr(builder, instruction)(*args))


_define(operator.add, "fadd")
_define(operator.iadd, "fadd")
_define(operator.mul, "fmul")
_define(operator.imul, "fmul")
_define(operator.truediv, "fdiv")
