// known_lines SCENARIO: launches a kernel whose lines have known shares of its time, or whose arguments are hard to
// capture. It prints a checksum of its buffer.
#include "tests/targets/opencl_setup.h"

#include <future>
#include <numeric>
#include <string>

using namespace queuescope::target;

namespace {

constexpr const char* source = R"(typedef struct { float scale; int steps; } Settings;
__kernel void split(__global float* v, int n) {
    float x = v[get_global_id(0)];
    for (int i = 0; i < 3 * n; ++i) x = x * 0.999f + 0.5f; // long
    for (int i = 0; i < n; ++i) x = x * 0.998f + 0.25f; // short
    v[get_global_id(0)] = x;
}
__kernel void branch(__global float* v, int n) {
    float x = v[get_global_id(0)];
    if (get_global_id(0) & 1)
        for (int i = 0; i < 3 * n; ++i) x = x * 0.999f + 0.5f; // long
    else
        for (int i = 0; i < n; ++i) x = x * 0.998f + 0.25f; // short
    v[get_global_id(0)] = x;
}
__kernel void arguments(__global float* v, __global float* alias, __global const float* part, __constant float* table,
                        __local float* first, __local float* second, __global float* none, Settings settings) {
    const size_t own = get_local_id(0), at = get_global_id(0);
    first[own] = alias[at] + get_num_groups(0) + get_work_dim();
    second[own] = table[own] + part[own];
    barrier(CLK_LOCAL_MEM_FENCE);
    float x = first[get_local_size(0) - 1 - own] + second[(own + 1) % get_local_size(0)] + (none ? 1 : 0);
    for (int i = 0; i < settings.steps; ++i) x = x * settings.scale + 0.5f;
    v[at] = x;
    if (at == 4096 && settings.steps < 0) printf("%f\n", x);
}
__kernel void brief(__global float* v) { v[0] += 1; }
)";

constexpr std::size_t groupItems = 32;
constexpr std::size_t partBytes = 4096;

template <typename T>
void setArgument(cl_kernel kernel, cl_uint index, const T& value)
{
    CHECK(clSetKernelArg(kernel, index, sizeof(T), &value));
}

void setHardArguments(cl_context context, cl_kernel kernel, cl_mem buffer, int steps)
{
    const cl_buffer_region region{partBytes, partBytes};
    std::vector<float> table(groupItems);
    std::iota(table.begin(), table.end(), 7.0F);
    const struct {
        float scale;
        int steps;
    } settings{0.999F, steps};
    setArgument(kernel, 1, buffer);
    setArgument(kernel, 2, clCreateSubBuffer(buffer, 0, CL_BUFFER_CREATE_TYPE_REGION, &region, nullptr));
    setArgument(kernel, 3,
                clCreateBuffer(context, CL_MEM_COPY_HOST_PTR | CL_MEM_HOST_NO_ACCESS, table.size() * sizeof(float),
                               table.data(), nullptr));
    for (const cl_uint local : {4, 5})
        CHECK(clSetKernelArg(kernel, local, groupItems * sizeof(float), nullptr));
    CHECK(clSetKernelArg(kernel, 6, sizeof(cl_mem), nullptr));
    setArgument(kernel, 7, settings);
}

void runInCallback(cl_context context, const std::function<void()>& work)
{
    using Task = std::packaged_task<void()>;
    Task task(work);
    std::future<void> done = task.get_future();
    const cl_event event = clCreateUserEvent(context, nullptr);
    const auto run = [](cl_event, cl_int, void* data) { (*static_cast<Task*>(data))(); };
    CHECK(clSetEventCallback(event, CL_COMPLETE, run, &task));
    CHECK(clSetUserEventStatus(event, CL_COMPLETE));
    done.wait();
}

} // namespace

int main(int, char** argv)
{
    const std::string scenario = argv[1];
    Setup cl;
    const char* text = source;
    cl.program = clCreateProgramWithSource(cl.context, 1, &text, nullptr, nullptr);
    CHECK(clBuildProgram(cl.program, 0, nullptr, "", nullptr, nullptr));
    cl_uint units = 0;
    CHECK(clGetDeviceInfo(cl.device, CL_DEVICE_MAX_COMPUTE_UNITS, sizeof units, &units, nullptr));
    const std::size_t count = groupItems * units * 4;
    const std::size_t offset = 2 * partBytes / sizeof(float);
    std::vector<float> values(offset + count);
    std::iota(values.begin(), values.end(), 0.0F);
    const std::size_t bytes = values.size() * sizeof(float);
    const cl_mem buffer = clCreateBuffer(cl.context, CL_MEM_COPY_HOST_PTR, bytes, values.data(), nullptr);

    const bool isGated = scenario == "gated";
    const cl_kernel kernel =
        clCreateKernel(cl.program, isGated || scenario == "callback" ? "split" : scenario.c_str(), nullptr);
    const cl_kernel brief = clCreateKernel(cl.program, "brief", nullptr);
    setArgument(kernel, 0, buffer);
    setArgument(brief, 0, buffer);
    constexpr int steps = 10'000;
    if (scenario == "arguments")
        setHardArguments(cl.context, kernel, buffer, steps);
    else
        setArgument(kernel, 1, steps);
    // The gate opens only after the launches, so a capture that waited for it would never end.
    const cl_event gate = isGated ? clCreateUserEvent(cl.context, nullptr) : nullptr;
    const auto launchAll = [&] {
        for (int round = 0; round < 5; ++round) {
            CHECK(clEnqueueNDRangeKernel(cl.queue, kernel, 1, &offset, &count, &groupItems, gate ? 1 : 0,
                                         gate ? &gate : nullptr, nullptr));
            CHECK(clEnqueueTask(cl.queue, brief, 0, nullptr, nullptr));
        }
    };
    if (scenario == "callback")
        runInCallback(cl.context, launchAll);
    else
        launchAll();
    if (gate)
        CHECK(clSetUserEventStatus(gate, CL_COMPLETE));
    CHECK(clEnqueueReadBuffer(cl.queue, buffer, CL_TRUE, 0, bytes, values.data(), 0, nullptr, nullptr));
    std::printf("%.9g\n", std::accumulate(values.begin(), values.end(), 0.0));
}
