// Stops its agent and makes more calls than a ring holds. While records are being dropped, it makes a kernel with a
// long name. Once the agent runs again, it makes another and launches both.
#include "tests/targets/opencl_setup.h"

#include <csignal>
#include <unistd.h>

using namespace queuescope::target;

int main()
{
    const Setup cl;
    const std::string longName(200, 'x');
    const std::string source = "__kernel void " + longName + "() {}";
    const char* text = source.c_str();
    cl_program program = clCreateProgramWithSource(cl.context, 1, &text, nullptr, nullptr);
    CHECK(clBuildProgram(program, 0, nullptr, nullptr, nullptr, nullptr));

    kill(getppid(), SIGSTOP);
    for (int call = 0; call < 200'000; ++call)
        clRetainKernel(nullptr);
    clCreateKernel(program, longName.c_str(), nullptr);
    kill(getppid(), SIGCONT);
    usleep(500'000);

    launch(cl.queue, cl.makeKernel("twice"));
    CHECK(clFinish(cl.queue));
    std::puts("done");
}
