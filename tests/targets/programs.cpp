// Builds one program that is broken, and links another from two parts.
#include "tests/targets/opencl_setup.h"

#include <array>

using namespace queuescope::target;

int main()
{
    const Setup cl;
    const auto create = [&](const std::string& text) {
        const char* source = text.c_str();
        return clCreateProgramWithSource(cl.context, 1, &source, nullptr, nullptr);
    };
    clBuildProgram(create("__kernel void broken() { undeclared_name = 1; }"), 0, nullptr, nullptr, nullptr, nullptr);
    const std::array parts{create("int helper(void) { return 5; } // " + std::string(10'000, 'x') + " größe\n"),
                           create("int helper(void); __kernel void linked(__global int* v) { v[0] = helper(); }")};
    for (cl_program part : parts)
        CHECK(clCompileProgram(part, 0, nullptr, nullptr, 0, nullptr, nullptr, nullptr, nullptr));
    cl_program linked = clLinkProgram(cl.context, 0, nullptr, nullptr, 2, parts.data(), nullptr, nullptr, nullptr);
    cl_kernel kernel = nullptr;
    CHECK(clCreateKernelsInProgram(linked, 1, &kernel, nullptr));
    CHECK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &cl.buffer));
    launch(cl.queue, kernel);
    CHECK(clFinish(cl.queue));
}
