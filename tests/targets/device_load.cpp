// Fills every device for about a second, pauses, then runs one work item on each. In between it allocates and releases
// memory. It prints how long each kernel ran, by its own events.
#include "tests/targets/opencl_setup.h"

#include <algorithm>
#include <thread>

using namespace queuescope::target;

namespace {

constexpr const char* source = R"(
float work(int rounds)
{
    float value = get_global_id(0);
    for (int round = 0; round < rounds; ++round)
        value = value * 0.999f + 0.5f;
    return value;
}
#define KERNEL(name) __kernel void name(__global float* out, int rounds, __local float* extra) { \
    __local float own[64]; \
    own[get_local_id(0) % 64] = work(rounds); \
    barrier(CLK_LOCAL_MEM_FENCE); \
    out[get_global_id(0) % 64] = own[rounds % 64]; }
KERNEL(measure) KERNEL(saturate) KERNEL(lonely)
)";

class Load {
public:
    explicit Load(cl_device_id device) : m_setup(CL_QUEUE_PROFILING_ENABLE, device)
    {
        const char* text = source;
        m_program = clCreateProgramWithSource(m_setup.context, 1, &text, nullptr, nullptr);
        CHECK(clBuildProgram(m_program, 1, &device, nullptr, nullptr, nullptr));
        cl_uint units = 0;
        CHECK(clGetDeviceInfo(device, CL_DEVICE_MAX_COMPUTE_UNITS, sizeof units, &units, nullptr));
        m_items = std::size_t{units} * 64 * 256;
    }

    void saturate(double seconds) { run("saturate", m_items, 64, roundsFor(seconds, m_items, 64)); }
    void runAlone(double seconds) { run("lonely", 1, 1, roundsFor(seconds, 1, 1)); }

    void holdMemory() const
    {
        cl_mem whole = clCreateBuffer(m_setup.context, 0, 1 << 20, nullptr, nullptr);
        const cl_buffer_region region{0, 1024};
        cl_mem part = clCreateSubBuffer(whole, 0, CL_BUFFER_CREATE_TYPE_REGION, &region, nullptr);
        CHECK(clRetainMemObject(whole));
        CHECK(clReleaseMemObject(whole));
        CHECK(clReleaseMemObject(whole));
        std::this_thread::sleep_for(std::chrono::milliseconds(500));
        CHECK(clReleaseMemObject(part));
    }

private:
    cl_int roundsFor(double seconds, std::size_t globalSize, std::size_t localSize)
    {
        double rounds = 16;
        cl_ulong tookNs = 0;
        while ((tookNs = run("measure", globalSize, localSize, static_cast<cl_int>(rounds))) < 20'000'000)
            rounds *= 4;
        return static_cast<cl_int>(std::min(2e9, rounds * seconds * 1e9 / static_cast<double>(tookNs)));
    }

    cl_ulong run(const char* name, std::size_t globalSize, std::size_t localSize, cl_int rounds) const
    {
        cl_kernel kernel = clCreateKernel(m_program, name, nullptr);
        cl_event event = nullptr;
        CHECK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &m_setup.buffer));
        CHECK(clSetKernelArg(kernel, 1, sizeof rounds, &rounds));
        CHECK(clSetKernelArg(kernel, 2, 1000, nullptr));
        CHECK(clEnqueueNDRangeKernel(m_setup.queue, kernel, 1, nullptr, &globalSize, &localSize, 0, nullptr, &event));
        CHECK(clFinish(m_setup.queue));
        const cl_ulong tookNs = stampOf(event, CL_PROFILING_COMMAND_END) - stampOf(event, CL_PROFILING_COMMAND_START);
        std::printf("%s %llu\n", name, static_cast<unsigned long long>(tookNs));
        return tookNs;
    }

    Setup m_setup;
    cl_program m_program;
    std::size_t m_items;
};

} // namespace

int main()
{
    std::vector<std::jthread> threads;
    for (cl_device_id device : allDevices()) {
        threads.emplace_back([load = Load(device)]() mutable {
            load.saturate(1);
            load.holdMemory();
            load.runAlone(0.5);
        });
    }
}
