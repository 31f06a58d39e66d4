// Launches on every device of every platform, and prints each duration as its own events give it.
#include "tests/targets/opencl_setup.h"

#include <chrono>
#include <thread>

using namespace queuescope::target;

int main(int argc, char** argv)
{
    const int rounds = argc > 1 ? std::atoi(argv[1]) : 10;
    const std::chrono::milliseconds pause(argc > 2 ? std::atoi(argv[2]) : 0);
    std::vector<Setup> setups;
    for (cl_device_id device : allDevices())
        setups.emplace_back(CL_QUEUE_PROFILING_ENABLE, device);
    for (int round = 0; round < rounds; ++round) {
        for (const Setup& cl : setups) {
            cl_event event = nullptr;
            cl_kernel kernel = cl.makeKernel("twice");
            launch(cl.queue, kernel, &event);
            CHECK(clWaitForEvents(1, &event));
            std::printf("%lu\n", stampOf(event, CL_PROFILING_COMMAND_END) - stampOf(event, CL_PROFILING_COMMAND_START));
            clReleaseEvent(event);
            clReleaseKernel(kernel);
        }
        std::this_thread::sleep_for(pause);
    }
}
