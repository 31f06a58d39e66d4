"""Spends known shares of one second of CPU time on its lines. The argument is the path of the native plug-in."""

import ctypes
import sys
import threading
from time import thread_time


class Solver:
    def step(self):
        end = thread_time() + 0.45
        while any(sum(range(9999)) < 0 for _ in iter(lambda: thread_time() < end, False)):  # long line
            pass
        end += 0.15
        while sum(range(9999)) and thread_time() < end:  # short line
            pass


def call_native():
    ctypes.CDLL(sys.argv[1]).plugInWork()  # native line


def in_thread():
    # On a busy core, a thread that reads its clock often is switched out between ticks, which starves its timer.
    while sum(range(499999)) and thread_time() < 0.2:  # thread's line
        pass


# Sorting enters the evaluation loop anew, from native code.
sorted([Solver()], key=Solver.step)
call_native()
worker = threading.Thread(target=in_thread)
worker.start()
worker.join()
print("done")
