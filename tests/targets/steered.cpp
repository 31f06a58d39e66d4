// Launches the kernel that each line of its input names, after the one before, and answers "done". With an argument,
// its queue has profiling.
#include "tests/targets/opencl_setup.h"

#include <iostream>
#include <map>

using namespace queuescope::target;

int main(int argc, char**)
{
    const Setup cl(argc > 1 ? CL_QUEUE_PROFILING_ENABLE : 0);
    std::map<std::string, cl_kernel> kernels;
    cl_event last = nullptr;
    for (std::string name; std::getline(std::cin, name); std::cout << "done" << std::endl) {
        if (!kernels.contains(name))
            kernels[name] = cl.makeKernel(name.c_str());
        cl_event event = nullptr;
        launch(cl.queue, kernels[name], &event, last ? std::vector{last} : std::vector<cl_event>());
        CHECK(clSetEventCallback(
            event, CL_COMPLETE, [](cl_event, cl_int, void*) {}, nullptr));
        CHECK(clFinish(cl.queue));
        if (last)
            CHECK(clReleaseEvent(last));
        last = event;
    }
    cl_int first = 0;
    CHECK(clEnqueueReadBuffer(cl.queue, cl.buffer, CL_TRUE, 0, sizeof first, &first, 0, nullptr, nullptr));
    std::cout << first << std::endl;
}
