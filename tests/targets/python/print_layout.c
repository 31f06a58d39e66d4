// Prints the numbers of python::Layout, in its order, from the headers of the Python that it is compiled against.
#define Py_BUILD_CORE
#include <Python.h>
#include <internal/pycore_frame.h>
#include <internal/pycore_interp.h>
#include <internal/pycore_runtime.h>
#if PY_MINOR_VERSION >= 14
#include <internal/pycore_interpframe.h>
#endif

#define PRINT(value) printf("%d ", (int)(value))

int main(void)
{
    PRINT(PY_MINOR_VERSION);
#if PY_MINOR_VERSION >= 13
    PRINT(offsetof(_Py_DebugOffsets, runtime_state.interpreters_head));
    PRINT(offsetof(_Py_DebugOffsets, interpreter_state.next));
    PRINT(offsetof(_Py_DebugOffsets, interpreter_state.threads_head));
#else
    PRINT(offsetof(_PyRuntimeState, interpreters.head));
    PRINT(offsetof(PyInterpreterState, next));
    PRINT(offsetof(PyInterpreterState, threads.head));
#endif
    PRINT(offsetof(PyThreadState, next));
#if PY_MINOR_VERSION >= 13
    PRINT(offsetof(PyThreadState, current_frame));
    PRINT(-1);
    PRINT(offsetof(_PyInterpreterFrame, f_executable));
    PRINT(offsetof(_PyInterpreterFrame, instr_ptr));
#else
    PRINT(offsetof(PyThreadState, cframe));
    PRINT(offsetof(_PyCFrame, current_frame));
    PRINT(offsetof(_PyInterpreterFrame, f_code));
    PRINT(offsetof(_PyInterpreterFrame, prev_instr));
#endif
    PRINT(offsetof(_PyInterpreterFrame, previous));
    PRINT(offsetof(_PyInterpreterFrame, owner));
#if PY_MINOR_VERSION == 11
    PRINT(offsetof(_PyInterpreterFrame, is_entry));
#else
    PRINT(-1);
#endif
    PRINT(offsetof(PyCodeObject, co_firstlineno));
    PRINT(offsetof(PyCodeObject, co_filename));
    PRINT(offsetof(PyCodeObject, co_qualname));
    PRINT(offsetof(PyCodeObject, co_linetable));
    PRINT(offsetof(PyCodeObject, _co_firsttraceable));
    PRINT(offsetof(PyCodeObject, co_code_adaptive));
    PRINT(sizeof(PyASCIIObject));
    PRINT(sizeof(PyCompactUnicodeObject));
    return 0;
}
