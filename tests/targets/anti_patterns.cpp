// anti_patterns SCENARIO faulty|fixed: a program with one fault that an advice rule looks for, or its fixed version.
// It prints how many seconds the scenario took.
#include "tests/targets/burn.h"
#include "tests/targets/opencl_setup.h"

#include <sched.h>
#include <unistd.h>

#include <chrono>
#include <functional>
#include <map>
#include <string>
#include <thread>

using namespace queuescope::target;

namespace {

constexpr std::size_t largeBytes = 32 << 20;

void runOn(int nthCpu, const cpu_set_t& allowed)
{
    cpu_set_t one;
    CPU_ZERO(&one);
    for (int cpu = 0; cpu < CPU_SETSIZE; ++cpu) {
        if (CPU_ISSET(cpu, &allowed) && nthCpu-- == 0)
            CPU_SET(cpu, &one);
    }
    sched_setaffinity(0, sizeof one, &one);
}

struct Scenarios {
    bool isFaulty;
    bool hasTwoDevices;
    cl_context context = nullptr;
    cl_command_queue queues[2]{};
    cl_mem buffers[2]{};
    cl_kernel kernel = nullptr;
    cl_uint units = 0;
    std::vector<char> data = std::vector<char>(largeBytes, 1);

    void setUp()
    {
        cl_device_id devices[]{allDevices().at(0), allDevices().at(0)};
        CHECK(clGetDeviceInfo(devices[0], CL_DEVICE_MAX_COMPUTE_UNITS, sizeof units, &units, nullptr));
        const cl_device_partition_property twoCores[]{CL_DEVICE_PARTITION_BY_COUNTS, 1, 1,
                                                      CL_DEVICE_PARTITION_BY_COUNTS_LIST_END, 0};
        if (units < 2 || (hasTwoDevices && clCreateSubDevices(devices[0], twoCores, 2, devices, nullptr) != CL_SUCCESS))
            std::exit(unsupported);
        context = clCreateContext(nullptr, hasTwoDevices ? 2 : 1, devices, nullptr, nullptr, nullptr);
        kernel = clCreateKernel(build(), "work", nullptr);
        for (const int side : {0, 1}) {
            queues[side] = clCreateCommandQueue(context, devices[side], 0, nullptr);
            buffers[side] = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, largeBytes, data.data(), nullptr);
        }
        for (const int side : {0, 1})
            work(side, side, 0);
        finish();
    }

    [[nodiscard]] cl_program build() const
    {
        const char* source = "__kernel void work(__global float* v, int steps) { float x = v[get_global_id(0)];"
                             "for (int i = 0; i < steps; ++i) x = x * 0.5f + 1; v[get_global_id(0)] = x; }"
                             "__kernel void scale(__global float* v) { v[get_global_id(0)] *= 0.5f; }"
                             "__kernel void shift(__global float* v) { v[get_global_id(0)] += 0.25f; }"
                             "__kernel void square(__global float* v) { v[get_global_id(0)] *= v[get_global_id(0)]; }"
                             "__kernel void all_three(__global float* v) { const size_t i = get_global_id(0);"
                             "const float x = v[i] * 0.5f + 0.25f; v[i] = x * x; }";
        cl_program program = clCreateProgramWithSource(context, 1, &source, nullptr, nullptr);
        CHECK(clBuildProgram(program, 0, nullptr, "", nullptr, nullptr));
        return program;
    }

    void work(int queue, int buffer, int steps, std::size_t groups = 1, cl_event after = nullptr,
              cl_event* done = nullptr) const
    {
        const std::size_t one = 1;
        CHECK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffers[buffer]));
        CHECK(clSetKernelArg(kernel, 1, sizeof steps, &steps));
        CHECK(clEnqueueNDRangeKernel(queues[queue], kernel, 1, nullptr, &groups, &one, after ? 1 : 0,
                                     after ? &after : nullptr, done));
        CHECK(clFlush(queues[queue]));
    }

    void upload(int buffer, bool blocks) const
    {
        CHECK(
            clEnqueueWriteBuffer(queues[0], buffers[buffer], blocks, 0, largeBytes, data.data(), 0, nullptr, nullptr));
        CHECK(clFlush(queues[0]));
    }

    void finish() const
    {
        for (cl_command_queue queue : queues)
            CHECK(clFinish(queue));
    }

    static void repeat(int times, const std::function<void(int)>& step)
    {
        for (int round = 0; round < times; ++round)
            step(round);
    }

    void finishEach() const
    {
        repeat(60, [&](int) {
            work(0, 0, 1'000'000);
            if (isFaulty)
                CHECK(clFinish(queues[0]));
            burn(0.002);
        });
    }
    void blocking() const
    {
        repeat(40, [&](int round) {
            upload(round % 2, isFaulty);
            burn(0.003);
        });
    }
    void uploads() const
    {
        repeat(40, [&](int round) {
            if (isFaulty || round == 0)
                upload(0, false);
            work(0, 1, 1'000'000); // If it wrote the uploaded buffer, each upload would be needed.
        });
    }
    void rebuild() const
    {
        repeat(8, [&](int) {
            if (isFaulty)
                clReleaseProgram(build());
            work(0, 0, 1'000'000);
            finish();
        });
    }
    void reallocate()
    {
        repeat(20, [&](int) {
            if (isFaulty) {
                clReleaseMemObject(buffers[0]);
                buffers[0] = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, largeBytes, data.data(), nullptr);
            }
            work(0, 0, 1'000'000);
            finish();
        });
    }
    void shortKernels() const
    {
        repeat(isFaulty ? 20'000 : 120, [&](int round) {
            work(0, 0, isFaulty ? 1 : 100'000);
            if (round % 4 == 0)
                finish();
        });
    }
    void underfill() const
    {
        const int groups = isFaulty ? 1 : 8 * static_cast<int>(units);
        repeat(4, [&](int) { work(0, 0, 32'000'000 / groups, groups); });
    }
    void inTurns() const
    {
        repeat(8, [&](int) {
            work(0, 0, 8'000'000);
            if (isFaulty)
                finish();
            work(1, 1, 8'000'000);
            finish();
        });
    }
    void uneven() const
    {
        repeat(8, [&](int) {
            work(0, 0, 1'000'000, isFaulty ? 2 : 10);
            work(1, 1, 1'000'000, isFaulty ? 18 : 10);
            finish();
        });
    }
    void starve() const
    {
        work(1, 1, 200'000'000);
        repeat(10, [&](int) {
            burn(0.01);
            work(0, 0, 1000);
            CHECK(clFinish(queues[0]));
        });
    }
    void joinThreads() const
    {
        repeat(2, [&](int) {
            std::thread([&] {
                work(1, 1, 60'000'000);
                finish();
            }).join();
            work(0, 0, 1000);
            finish();
        });
    }
    void barrier()
    {
        queues[0] = clCreateCommandQueue(context, allDevices().at(0), CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, nullptr);
        work(0, 0, 60'000'000);
        work(0, 1, 1000);
        CHECK(clEnqueueBarrierWithWaitList(queues[0], 0, nullptr, nullptr));
        work(0, 1, 1000);
    }
    void readBack() const
    {
        repeat(4000, [&](int round) {
            work(0, 0, 1);
            float result = 0;
            if (isFaulty || round % 400 == 0)
                CHECK(clEnqueueReadBuffer(queues[0], buffers[0], CL_TRUE, 0, sizeof result, &result, 0, nullptr,
                                          nullptr));
        });
    }
    void fuse() const
    {
        const cl_program program = build();
        const std::size_t items = largeBytes / sizeof(float);
        std::vector<cl_kernel> chain;
        for (const char* name : isFaulty ? std::vector{"scale", "shift", "square"} : std::vector{"all_three"}) {
            chain.push_back(clCreateKernel(program, name, nullptr));
            CHECK(clSetKernelArg(chain.back(), 0, sizeof(cl_mem), &buffers[0]));
        }
        repeat(60, [&](int) {
            for (cl_kernel step : chain)
                CHECK(clEnqueueNDRangeKernel(queues[0], step, 1, nullptr, &items, nullptr, 0, nullptr, nullptr));
        });
    }
    void hostWork() const
    {
        repeat(10, [&](int) {
            if (isFaulty)
                burn(0.04);
            work(0, 0, 8'000'000);
            finish();
        });
    }
    /// This and the next show their fault only on a discrete GPU.
    void pageable() const
    {
        cl_mem pinned = clCreateBuffer(context, CL_MEM_ALLOC_HOST_PTR, largeBytes, nullptr, nullptr);
        void* mapped =
            clEnqueueMapBuffer(queues[0], pinned, CL_TRUE, CL_MAP_WRITE, 0, largeBytes, 0, nullptr, nullptr, nullptr);
        std::vector<char> ordinary(largeBytes);
        char* source = isFaulty ? ordinary.data() : static_cast<char*>(mapped);
        repeat(200, [&](int round) {
            source[0] = static_cast<char>(round);
            CHECK(clEnqueueWriteBuffer(queues[0], buffers[0], CL_TRUE, 0, largeBytes, source, 0, nullptr, nullptr));
        });
    }
    void unhidden() const
    {
        cl_mem pinned = clCreateBuffer(context, CL_MEM_ALLOC_HOST_PTR, largeBytes, nullptr, nullptr);
        auto* source = static_cast<char*>(
            clEnqueueMapBuffer(queues[0], pinned, CL_TRUE, CL_MAP_WRITE, 0, largeBytes, 0, nullptr, nullptr, nullptr));
        repeat(400, [&](int round) {
            source[0] = static_cast<char>(round);
            CHECK(clEnqueueWriteBuffer(queues[isFaulty ? 0 : 1], buffers[1 - round % 2], CL_FALSE, 0, largeBytes,
                                       source, 0, nullptr, nullptr));
            work(0, round % 2, 400'000);
            finish();
        });
    }
    void fail() const { clSetKernelArg(kernel, isFaulty ? 7 : 0, sizeof(cl_mem), &buffers[0]); }
    void leak() const
    {
        repeat(100, [&](int) {
            cl_mem buffer = clCreateBuffer(context, CL_MEM_READ_WRITE, 64, nullptr, nullptr);
            if (!isFaulty)
                clReleaseMemObject(buffer);
        });
    }

    [[gnu::noinline]] static void prepareOnHost() { burn(0.2); }
    /// Leaves the first device idle for each cause in turn.
    void idle() const
    {
        const std::function<cl_event()> delays[]{[] {
                                                     prepareOnHost();
                                                     return nullptr;
                                                 },
                                                 [] {
                                                     usleep(200'000);
                                                     return nullptr;
                                                 },
                                                 [&] {
                                                     repeat(3, [&](int) { clReleaseProgram(build()); });
                                                     return nullptr;
                                                 },
                                                 [&] {
                                                     cl_event done = nullptr;
                                                     work(1, 1, 60'000'000, 1, nullptr, &done);
                                                     return done;
                                                 }};
        for (const auto& delay : delays) {
            work(0, 0, 1000, 1, delay());
            finish();
        }
        cl_event signal = clCreateUserEvent(context, nullptr);
        work(0, 0, 1000, 1, signal);
        usleep(200'000);
        CHECK(clSetUserEventStatus(signal, CL_COMPLETE));
    }
};

} // namespace

int main(int argc, char** argv)
{
    const std::map<std::string, std::function<void(Scenarios&)>> onOneDevice{{"finish", &Scenarios::finishEach},
                                                                             {"blocking", &Scenarios::blocking},
                                                                             {"uploads", &Scenarios::uploads},
                                                                             {"rebuild", &Scenarios::rebuild},
                                                                             {"reallocate", &Scenarios::reallocate},
                                                                             {"short", &Scenarios::shortKernels},
                                                                             {"underfill", &Scenarios::underfill},
                                                                             {"read-back", &Scenarios::readBack},
                                                                             {"fuse", &Scenarios::fuse},
                                                                             {"host", &Scenarios::hostWork},
                                                                             {"pageable", &Scenarios::pageable},
                                                                             {"unhidden", &Scenarios::unhidden},
                                                                             {"fail", &Scenarios::fail},
                                                                             {"leak", &Scenarios::leak},
                                                                             {"barrier", &Scenarios::barrier}};
    const std::map<std::string, std::function<void(Scenarios&)>> onTwoDevices{{"turns", &Scenarios::inTurns},

                                                                              {"uneven", &Scenarios::uneven},
                                                                              {"starve", &Scenarios::starve},
                                                                              {"idle", &Scenarios::idle},
                                                                              {"join", &Scenarios::joinThreads}};
    if (argc != 3)
        return 2;
    const std::string name = argv[1];
    Scenarios scenarios{std::string(argv[2]) == "faulty", onTwoDevices.contains(name)};

    // The runtime's workers inherit the first CPU, which the fixed version then leaves to them.
    cpu_set_t allowed;
    sched_getaffinity(0, sizeof allowed, &allowed);
    if (name == "starve")
        runOn(0, allowed);
    scenarios.setUp();
    if (name == "starve" && !scenarios.isFaulty)
        runOn(1, allowed);

    const auto start = std::chrono::steady_clock::now();
    (scenarios.hasTwoDevices ? onTwoDevices : onOneDevice).at(name)(scenarios);
    scenarios.finish();
    std::printf("%f\n", std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
}
