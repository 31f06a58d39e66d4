// Builds the given file with the working folder on the include path, and runs its kernel "work".
// The variable OPTIONS replaces its build options.
// Given a second file, it then removes that, and prints whether it can still have its binary.
#include "tests/targets/opencl_setup.h"

#include <fstream>

using namespace queuescope::target;

int main(int argc, char** argv)
{
    Setup cl;
    std::string text;
    std::getline(std::ifstream(argv[1]), text, '\0');
    const char* source = text.c_str();
    cl.program = clCreateProgramWithSource(cl.context, 1, &source, nullptr, nullptr);
    const char* options = std::getenv("OPTIONS");
    CHECK(clBuildProgram(cl.program, 0, nullptr, options ? options : "-I .", nullptr, nullptr));
    launch(cl.queue, cl.makeKernel("work"), nullptr, {}, 16);
    CHECK(clFinish(cl.queue));
    if (argc > 2 && std::remove(argv[2]) == 0) {
        std::size_t bytes = 0;
        CHECK(clGetProgramInfo(cl.program, CL_PROGRAM_BINARY_SIZES, sizeof bytes, &bytes, nullptr));
        std::printf("has a binary %d\n", bytes > 0);
    }
}
