// LIBPYTHON SCRIPT ARGUMENT: loads Python only once it is running, as a program with plug-ins does, and runs the
// script.
#include <dlfcn.h>
#include <string>

int main(int argc, char** argv)
{
    void* python = argc == 4 ? dlopen(argv[1], RTLD_NOW | RTLD_GLOBAL) : nullptr;
    if (!python)
        return 2;
    reinterpret_cast<void (*)(int)>(dlsym(python, "Py_InitializeEx"))(0);
    const std::string code =
        "import runpy, sys; sys.argv = ['', '" + std::string(argv[3]) + "']; runpy.run_path('" + argv[2] + "')";
    const int status = reinterpret_cast<int (*)(const char*)>(dlsym(python, "PyRun_SimpleString"))(code.c_str());
    reinterpret_cast<void (*)()>(dlsym(python, "Py_Finalize"))();
    return status == 0 ? 0 : 1;
}
