"""Prints the line of each launch."""

import sys

import numpy  # type: ignore
import pyopencl  # type: ignore
import pyopencl.array  # type: ignore


def here() -> None:
    print("kernel", sys._getframe(1).f_lineno)


queue = pyopencl.CommandQueue(pyopencl.create_some_context(interactive=False))
values = pyopencl.array.to_device(queue, numpy.ones(64, numpy.int32))
twice = pyopencl.Program(queue.context, "kernel void twice(global int* v) { *v *= 2; }").build().twice
for _round in range(2):
    _ = here(), twice(queue, (1,), None, values.data)
    _ = here(), values + values
queue.finish()
