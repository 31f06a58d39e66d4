"""Runs one piece of code again and again, each time with its last statement a line lower.

Each code object is freed before the next is made, so they get the same addresses. The statement spends 0.1 s on the
CPU and then sleeps, on each of the lines 54 to 61 of made.py.
"""

import time


def work():
    end = time.thread_time() + 0.1
    while time.thread_time() < end:
        sum(range(9999))
    time.sleep(0.1)


# The tables of lines have one length, and differ only near their ends.
VERSIONS = [compile("x = 0\n" * 50 + "\n" * gap + "work()", "made.py", "exec") for gap in range(3, 11)]
for table in [bytearray(version.co_linetable) for version in VERSIONS]:
    exec(VERSIONS[0].replace(co_linetable=bytes(table)))  # noqa: S102
