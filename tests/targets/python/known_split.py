"""Spends known shares of one second of CPU time on its lines. The argument is the path of the native plug-in."""

import ctypes
import sys
import threading
from time import thread_time


# The sums are long, as a thread that reads its clock often on a busy core can miss the ticks that fire its timer.
class Solver:
    def step(self):
        end = thread_time() + 0.45
        while any(sum(range(499999)) < 0 for _ in iter(lambda: thread_time() < end, False)):  # long line
            pass
        end += 0.15
        while sum(range(499999)) and thread_time() < end:  # short line
            pass


def call_native():
    ctypes.CDLL(sys.argv[1]).plugInWork()  # native line


def in_thread():
    while sum(range(499999)) and thread_time() < 0.2:  # thread's line
        pass


# Sorting enters the evaluation loop anew, from native code.
sorted([Solver()], key=Solver.step)
call_native()
worker = threading.Thread(target=in_thread)
worker.start()
worker.join()
print("done")
