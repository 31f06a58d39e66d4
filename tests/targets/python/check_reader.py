"""Holds the reader in the library of the first argument against what Python says of its own frames."""

import argparse
import asyncio
import ctypes
import sys
import threading
import types
import unittest

# CDLL releases the GIL for each call, and PyDLL keeps it.
LIBRARIES = [kind(sys.argv[1]) for kind in (ctypes.CDLL, ctypes.PyDLL)]
for library in LIBRARIES:
    library.probeStack.restype = library.probeLine.restype = ctypes.c_char_p
    library.probeLine.argtypes = [ctypes.py_object, ctypes.c_uint32]


def true_frames():
    frame = sys._getframe(1)
    frames = []
    while frame:
        frames.append(f"{frame.f_code.co_qualname}|{frame.f_code.co_filename}|{frame.f_lineno}")
        frame = frame.f_back
    return frames


def stacks(room=2000):
    found = []
    for library in LIBRARIES:
        for is_checked in (0, 1):
            found.append((library.probeStack(is_checked, room).decode().splitlines(), true_frames()))
    return found


def recurse(depth, room):
    return recurse(depth - 1, room) if depth else stacks(room)


def code_objects(code):
    yield code
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from code_objects(constant)


class Reader(unittest.TestCase):
    def check(self, found):
        self.assertEqual(len(found), 4)
        for read, true in found:
            self.assertEqual([frame for frame in read if "|" in frame], true)
            self.assertNotIn("_PyEval_EvalFrameDefault", read)
            self.assertNotIn("cut", read)

    def test_recursion(self):
        self.check(recurse(300, 2000))

    def test_generator(self):
        self.check(next(stacks() for _ in range(1)))

    def test_coroutine(self):
        async def inner():
            await asyncio.sleep(0)
            return stacks()

        async def outer():
            return await inner()

        self.check(asyncio.run(outer()))

    def test_specialised_constructor(self):
        class Made:
            def __init__(self):
                self.found = stacks()

        for _ in range(100):
            self.check(Made().found)

    def test_thread(self):
        found = []
        thread = threading.Thread(target=lambda: found.extend(stacks()))
        thread.start()
        thread.join()
        self.check(found)

    def test_names_beyond_ascii(self):
        for name in ("größe", "速度", "𠮷"):
            scope = {"stacks": stacks}
            exec(compile(f"def {name}():\n\n    return stacks()", f"/{name}/a.py", "exec"), scope)  # noqa: S102
            self.check(scope[name]())

    def test_native_frames_lie_between(self):
        found = []

        def compare(*_):
            found.extend(stacks())
            return 0

        ctypes.CDLL(None).lfind(
            b"a", b"a", ctypes.byref(ctypes.c_size_t(1)), ctypes.c_size_t(1), ctypes.CFUNCTYPE(ctypes.c_int)(compare)
        )
        self.check(found)
        for read, true in found:
            expected = ["probeStack", true[0], true[1], "lfind", true[2]]
            self.assertEqual([frame for frame in read if frame in expected], expected)

    def test_cut_stack(self):
        for read, true in recurse(50, 10):
            self.assertEqual(read[0], "cut")
            self.assertEqual([frame for frame in read if "|" in frame], true[:10])
            self.assertLess(read.index(true[9]), read.index("__libc_start_main"))

    def test_every_line_of_a_large_module(self):
        with open(argparse.__file__, encoding="utf-8") as file:
            module = compile(file.read(), "a.py", "exec")
        for code in code_objects(module):
            for start, end, line in code.co_lines():
                for offset in (start, end - 2) if line else ():
                    read = LIBRARIES[0].probeLine(code, offset // 2).decode()
                    self.assertEqual(read, f"{code.co_qualname}|a.py|{line}")

    def test_bad_pointers(self):
        self.assertGreater(LIBRARIES[0].probeBadPointers(20000), 100)


unittest.main(argv=sys.argv[:1])
