"""Changes its frames as fast as it can, in every way, so that signals find them half built."""

import asyncio
import os
import threading
from time import thread_time


class Shortlived:
    def __init__(self):
        self.value = 1

    def __del__(self):
        self.value = 0


def recurse(depth):
    return recurse(depth - 1) + 1 if depth else 0


def fail():
    raise ValueError


async def count():
    return sum(number for number in range(20))


def churn(seconds):
    end = thread_time() + seconds
    rounds = 0
    while thread_time() < end:
        rounds += 1
        assert max(range(200), key=lambda _: Shortlived().value) == 0
        assert recurse(500) == 500
        assert asyncio.run(count()) == 190
        try:
            fail()
        except ValueError:
            pass
        # Each function's line follows from its name, and its code object soon makes way for the next.
        line = rounds % 7 + 1
        scope = {}
        source = "\n" * (line - 1) + f"def made{line}(): sum(range(30000))"
        exec(compile(source, "made.py", "exec"), scope)  # noqa: S102
        scope.pop(f"made{line}")()


child = os.fork()
if child == 0:
    churn(0.3)
    os._exit(0)
threads = [threading.Thread(target=churn, args=(0.3,)) for _ in range(3)]
for thread in threads:
    thread.start()
for thread in threads:
    thread.join()
print("child ended with", os.waitpid(child, 0)[1])
