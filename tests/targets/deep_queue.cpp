// Enqueues 10,000 kernels from two threads without a wait, on queues that start only when all are enqueued.
#include "tests/targets/opencl_setup.h"

#include <thread>

using namespace queuescope::target;

int main()
{
    const Setup cl;
    cl_event gate = clCreateUserEvent(cl.context, nullptr);
    cl_command_queue second = cl.makeQueue();
    const auto fill = [&](cl_command_queue queue) {
        cl_kernel kernel = clCreateKernel(cl.program, "nothing", nullptr);
        cl_mem buffer = cl.makeBuffer();
        CHECK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffer));
        launch(queue, kernel, nullptr, {gate}, 1);
        for (int count = 1; count < 5000; ++count)
            launch(queue, kernel, nullptr, {}, 1);
    };
    std::thread other(fill, second);
    fill(cl.queue);
    other.join();
    CHECK(clSetUserEventStatus(gate, CL_COMPLETE));
    CHECK(clFinish(cl.queue));
    CHECK(clFinish(second));
}
