"""Prints the function and the line of each flush and wait. All its calls have the same native stack."""

import ctypes
import sys
import threading

cl = ctypes.CDLL("libOpenCL.so.1")
cl.clCreateContext.restype = cl.clCreateCommandQueue.restype = ctypes.c_void_p
platform, device = ctypes.c_void_p(), ctypes.c_void_p()


def make_queue() -> ctypes.c_void_p:
    cl.clGetPlatformIDs(1, ctypes.byref(platform), None)
    cl.clGetDeviceIDs(platform, ctypes.c_uint64(0xFFFFFFFF), 1, ctypes.byref(device), None)
    context = ctypes.c_void_p(cl.clCreateContext(None, 1, ctypes.byref(device), None, None, None))
    return ctypes.c_void_p(cl.clCreateCommandQueue(context, device, ctypes.c_uint64(0), None))


queue = make_queue()


def at(function: str) -> ctypes.c_void_p:
    print(function, sys._getframe(1).f_lineno)
    return queue


def step() -> None:
    cl.clFlush(at("clFlush"))
    cl.clFlush(at("clFlush"))


for _ in range(3):
    step()
    cl.clFinish(at("clFinish"))
thread = threading.Thread(target=step)
thread.start()
thread.join()
# Each of these code objects is freed before the next is made, and so may get its address.
for line in range(1, 6):
    exec(compile("\n" * line + "cl.clFinish(at('clFinish'))", __file__, "exec"))  # noqa: S102
