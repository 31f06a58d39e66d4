// Builds one source in several ways, and launches its kernel a different number of times for each.
#include "tests/targets/opencl_setup.h"

using namespace queuescope::target;

namespace {

cl_program makeProgram(const Setup& cl, const char* source)
{
    return clCreateProgramWithSource(cl.context, 1, &source, nullptr, nullptr);
}

void launchFrom(const Setup& cl, cl_program program, const char* name, int count)
{
    cl_kernel kernel = clCreateKernel(program, name, nullptr);
    CHECK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &cl.buffer));
    for (int index = 0; index < count; ++index)
        launch(cl.queue, kernel);
    CHECK(clFinish(cl.queue));
    CHECK(clReleaseKernel(kernel));
}

void buildAndLaunch(const Setup& cl, cl_program program, const char* options, int count)
{
    CHECK(clBuildProgram(program, 0, nullptr, options, nullptr, nullptr));
    launchFrom(cl, program, "scale", count);
}

void linkAndLaunch(const Setup& cl, const char* options, int count)
{
    cl_program part = makeProgram(cl, "__kernel void shift(__global int* v) { v[get_global_id(0)] += N; }");
    CHECK(clCompileProgram(part, 0, nullptr, options, 0, nullptr, nullptr, nullptr, nullptr));
    launchFrom(cl, clLinkProgram(cl.context, 0, nullptr, "", 1, &part, nullptr, nullptr, nullptr), "shift", count);
}

} // namespace

int main()
{
    const Setup cl;
    const char* source = "__kernel void scale(__global int* v) { v[get_global_id(0)] *= N; }";
    cl_program first = makeProgram(cl, source);
    buildAndLaunch(cl, first, "-w -D N=2", 1);
    buildAndLaunch(cl, makeProgram(cl, source), "-w -D N=3", 2);
    buildAndLaunch(cl, makeProgram(cl, source), "-w -D N=2", 4);
    buildAndLaunch(cl, first, "-w -D N=4", 8);
    linkAndLaunch(cl, "-DN=5", 16);
    linkAndLaunch(cl, "-DN=6", 32);
}
