// Builds the given file with the working folder on the include path, and runs its kernel "work".
#include "tests/targets/opencl_setup.h"

#include <fstream>

using namespace queuescope::target;

int main(int, char** argv)
{
    Setup cl;
    std::string text;
    std::getline(std::ifstream(argv[1]), text, '\0');
    const char* source = text.c_str();
    cl.program = clCreateProgramWithSource(cl.context, 1, &source, nullptr, nullptr);
    CHECK(clBuildProgram(cl.program, 0, nullptr, "-I .", nullptr, nullptr));
    launch(cl.queue, cl.makeKernel("work"), nullptr, {}, 16);
    CHECK(clFinish(cl.queue));
}
